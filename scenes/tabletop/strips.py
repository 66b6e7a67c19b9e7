"""The strips round a board: its heading, the steps of a turn, the status line and any warning."""

import math
from collections.abc import Sequence

from pygame import FRect

from scenes.tables.layouts import TALL_STATUS, heading_growth
from scenes.tables.table import Stages
from scenes.ui import theme
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.theme import SeatStyle

_STATUS, _LARGE_STATUS = 22, 34
_YOUR_TURN = "{}, your turn: "


def addressed(name: str, prompt: str) -> str:
    """The status for somebody whose turn it is."""
    return _YOUR_TURN.format(name) + prompt


def unaddressed(name: str, status: str) -> str:
    """A status without that opening, for where it has been said already."""
    before, opening, prompt = status.partition(_YOUR_TURN.format(name))
    return before + prompt[:1].upper() + prompt[1:] if opening else status


def draw_heading(canvas: Canvas, rect: FRect, title: str, parts: Sequence[str]) -> None:
    """Under the title go as many of the last `parts` as fit."""
    spacing = rect.h / 106
    size = spacing / heading_growth()
    canvas.heading(title, (rect.x, rect.y + 24 * spacing), 48 * size, rect.w)
    parts, small = [part for part in parts if part], 12 + 8 * size
    while len(parts) > 1 and canvas.measure("  ·  ".join(parts), small - 2) > rect.w:
        del parts[0]
    at = (rect.x + 2, rect.y + 75 * spacing)
    canvas.text("  ·  ".join(parts), at, small, theme.now.muted, room=rect.w)


def draw_light(canvas: Canvas, board: FRect, seats: Sequence[SeatStyle]) -> None:
    """A glow round a board that waits for one seat alone."""
    if len(seats) == 1:
        canvas.halo(board, theme.mix(seats[0].colour, theme.WHITE, 0.15), 30)


def draw_panel(canvas: Canvas, rect: FRect, title: str) -> None:
    canvas.panel(rect)
    if title:
        canvas.heading(title, (rect.x + 22, rect.y + 34), 26)


def draw_stages(canvas: Canvas, rect: FRect, stages: Stages) -> None:
    """All of them if they fit, and else only the current one."""
    now, shown = theme.now, dict(enumerate(stages.names))
    if max(canvas.measure(name, 17) + 22 for name in stages.names) > rect.w / len(shown):
        shown = {index: name for index, name in shown.items() if index == stages.current}
    pill = rect.move_to(w=min(170 * now.text_size, rect.w / (len(shown) or 1)) - 8)
    for index, name in shown.items():
        is_now = index == stages.current
        canvas.panel(pill, now.chosen if is_now else now.well, now.line, pill.h)
        label = f"{index + 1}  {name}" if len(shown) > 1 and pill.w > 140 else name
        style = (19, now.on_chosen if is_now else now.faint, Weight.SEMIBOLD)
        canvas.text(label, pill.center, *style, align="centre", room=pill.w - 14)
        pill = pill.move(pill.w + 8, 0)


def draw_status(
    canvas: Canvas, line: FRect, status: str, advice: str, seats: Sequence[SeatStyle]
) -> None:
    """It is paper, edged with a seat's colour, while it waits for that seat alone."""
    is_lit = len(seats) == 1
    with theme.on_paper(wanted=is_lit):
        edge = seats[0].colour if is_lit else theme.now.line
        canvas.panel(line, line=edge, radius=16, thickness=4 if is_lit else 1.4)
        x, y = line.x + 16, line.centery
        for style in seats:
            canvas.marble(style, (x + 16, y), 32)
            x += 42
        room = line.right - x - 14
        if line.h >= TALL_STATUS and canvas.fits(status, _LARGE_STATUS + 2, room):
            canvas.text(status, (x, y), _LARGE_STATUS, weight=Weight.BOLD, room=room)
        elif advice and line.h >= enlarged(22) + enlarged(18) + 20:
            canvas.text(advice, (x, y + 0.8 * enlarged(18)), 18, theme.now.accent, room=room)
            canvas.text(status, (x, y - 0.6 * enlarged(22)), 22, weight=Weight.BOLD, room=room)
        elif canvas.measure(status, _STATUS, Weight.BOLD) > room * 1.1 * theme.now.text_size:
            canvas.paragraph(status, FRect(x, line.y + 3, room, line.h - 6), 19, theme.now.text)
        else:
            canvas.text(status, (x, y), _STATUS, weight=Weight.BOLD, room=room)


def draw_thinking(canvas: Canvas, line: FRect, seconds: float) -> None:
    """A light that runs to and fro along the foot of the status line."""
    track = line.inflate(-32, 0)
    light = FRect(track.x, track.bottom - 11, min(120, track.w / 3), 4)
    if not theme.now.is_still:
        light.x += (track.w - light.w) * (1 - math.cos(4 * seconds)) / 2
    canvas.panel(light, theme.mix(theme.GOLD, theme.INK, 0.3), None, 2)


def draw_warning(canvas: Canvas, board: FRect, ceiling: float, warning: str) -> None:
    """A banner over the top of a board's frame."""
    width = min(board.w, canvas.measure(warning, 20, Weight.SEMIBOLD) + 48)
    banner = FRect(0, 0, width, 20 + enlarged(20)).move_to(center=(board.centerx, board.y + 7))
    banner.y = max(banner.y, ceiling)
    canvas.panel(banner, theme.ALERT, theme.DANGER, 20)
    style = (20, theme.WHITE, Weight.SEMIBOLD)
    canvas.text(warning, banner.center, *style, align="centre", room=width - 24)
