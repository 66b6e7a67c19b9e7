"""Charts of a game: one with a line for each seat, or a table of figures."""

import math
from dataclasses import dataclass, field, replace

import numpy as np
import pygame
from pygame import FRect

from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.shapes import Point
from scenes.ui.theme import SeatStyle

_MOST_POINTS = 160
_MARBLE = 24
_NARROW = 440
_DARKEST = 100
"""A line that is darker than this would be lost on a panel, but for a pale edge."""


@dataclass(frozen=True)
class Chart:
    """A line chart's data. Both axes take in 0, unless the lines begin far from it."""

    title: str
    x_label: str
    lines: dict[SeatStyle, list[Point]]
    y_suffix: str = ""
    marks: dict[str, Point] = field(default_factory=dict)
    """Places to point out, each by a character or two."""


@dataclass(frozen=True)
class TallyRow:
    """A seat's figures or, with no seat, a heading with a note."""

    label: str
    style: SeatStyle | None = None
    figures: tuple[int, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Tally:
    """A table of figures."""

    columns: tuple[str, ...]
    rows: list[TallyRow]


def draw_tally(canvas: Canvas, tally: Tally, area: FRect) -> None:
    """Where it is narrow, a heading's note has a row of its own."""
    is_narrow = area.w < _NARROW
    rows = [part for row in tally.rows for part in (_parted(row) if is_narrow else [row])]
    pitch = min(44, area.h / (len(rows) + 1))
    column = min(112, 0.78 * area.w / len(tally.columns))
    edges = [area.right - 10 - column * n for n in reversed(range(len(tally.columns)))]
    for heading, x in zip(tally.columns, edges, strict=True):
        at = (x, area.y + pitch / 2)
        canvas.text(heading, at, 18, theme.now.muted, align="right", room=column - 6)
    for number, row in enumerate(rows, 1):
        y = area.y + pitch * (number + 0.5)
        if row.style is None:
            if row.label:
                canvas.rule(area.x, y - pitch / 2, area.w)
            width = canvas.text(
                row.label, (area.x, y), 21, weight=Weight.SEMIBOLD, room=area.w / (2 - is_narrow)
            )
            canvas.text(
                row.note, (area.x + width + 14, y), 18, theme.now.accent, room=area.w - width - 14
            )
            continue
        x = area.x + (12 if is_narrow else 26)
        canvas.marble(row.style, (x, y), _MARBLE)
        canvas.text(row.label, (x + 24, y), 20, room=edges[0] - x - (48 if is_narrow else 84))
        for figure, x in zip(row.figures, edges, strict=True):
            canvas.text(str(figure), (x, y), 20, align="right")


def _parted(row: TallyRow) -> list[TallyRow]:
    return [replace(row, note=""), TallyRow("", note=row.note)] if row.note else [row]


def round_step(most: float, ticks: int) -> int:
    """A step of 1, 2 or 5 times a power of ten that covers `most` in at most `ticks`.

    >>> round_step(100, 5), round_step(57, 8)
    (20, 10)
    """
    power: int = 10 ** max(0, math.floor(math.log10(max(1, most / ticks))))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * ticks >= most)


def draw_chart(canvas: Canvas, chart: Chart, area: FRect) -> None:
    """Draw on a picture that is kept: this is too slow for every frame, and for a `Screen`."""
    tall = area.h > 400
    size = 20 + 4 * tall
    if canvas.fits(chart.title, size + 2, area.w) or not device.now.is_phone:
        canvas.text(chart.title, (area.x, area.y + 16), size, weight=Weight.SEMIBOLD, room=area.w)
    else:
        canvas.paragraph(chart.title, area.move_to(y=area.y - 6, h=56), 19, theme.now.text)
    top, foot = (66, 62) if tall else (50, 52)
    plot = FRect(area.x + 52, area.y + top, area.w - 52 - 1.5 * _MARBLE, area.h - top - foot)
    points = np.array([(1, 1), *(point for line in chart.lines.values() for point in line)])
    x_most, y_most = points.max(axis=0)
    y_least = min(0, points[:, 1].min())
    x_first = points[1:, 0].min(initial=x_most)
    x_step = round_step(x_most - x_first + 1, int(plot.w // 70))
    x_least, y_step = int(max(0, x_first - 1)) // x_step * x_step, round_step(y_most - y_least, 5)
    y_least, y_most = math.floor(y_least / y_step) * y_step, math.ceil(y_most / y_step) * y_step

    def place(x: float, y: float) -> Point:
        across, up = (x - x_least) / (x_most - x_least), (y - y_least) / (y_most - y_least)
        return plot.x + plot.w * across, plot.bottom - plot.h * up

    for y in range(y_least, y_most + 1, y_step):
        height = place(0, y)[1]
        canvas.rule(plot.x, height, plot.w, theme.now.muted if y_least < y == 0 else theme.now.line)
        canvas.text(
            f"{y}{chart.y_suffix}", (plot.x - 10, height), 16, theme.now.muted, align="right"
        )
    for x in range(x_least, int(x_most) + 1, x_step):
        canvas.text(str(x), (place(x, 0)[0], plot.bottom + 20), 16, theme.now.muted, align="centre")
    canvas.text(
        chart.x_label, (plot.centerx, area.bottom - 12), 17, theme.now.muted, align="centre"
    )
    for style, line in chart.lines.items():
        thinned = [*line[:: len(line) // _MOST_POINTS + 1], line[-1]]
        places = [place(*point) for point in thinned]
        if max(style.colour) < _DARKEST:
            _stroke(canvas, places, theme.now.muted, 2.6)
        _stroke(canvas, places, style.colour, 1.3)
    taken: list[pygame.Vector2] = []
    for style, line in chart.lines.items():
        end = pygame.Vector2(place(*line[-1]))
        while any(end.distance_to(other) < 0.6 * _MARBLE for other in taken):
            end.x -= 4
        taken.append(end)
        canvas.marble(style, end, _MARBLE)
    for label, point in chart.marks.items():
        draw_badge(canvas, label, place(*point))


def draw_badge(canvas: Canvas, label: str, at: Point) -> None:
    canvas.sprite(shapes.disc(canvas.px(28), theme.now.text, theme.NIGHT, canvas.px(2)), at)
    canvas.text(label, at, 17, theme.NIGHT, Weight.BOLD, align="centre")


def _stroke(canvas: Canvas, points: list[Point], colour: theme.Colour, reach: float) -> None:
    """A thick line with smooth edges: thin smooth lines, side by side."""
    line, reach = np.array(points) * canvas.scale, reach * canvas.scale
    for shift in (*shapes.regular(10, reach), *shapes.regular(5, reach / 2)):
        pygame.draw.aalines(canvas.surface, colour, False, (line + shift).tolist())
