"""Curved lines and arrows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from scenes.ui.canvas import Stroke
from scenes.ui.motion import arc
from scenes.ui.shapes import Place, Point
from scenes.ui.theme import Colour

Line = NDArray[np.float64]

_INK: Colour = (18, 18, 24)


def smoothed(points: Sequence[Point]) -> Line:
    """A line with its corners cut, again and again, and its ends where they were."""
    line = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([3 * line[:-1] + line[1:], line[:-1] + 3 * line[1:]], axis=1) / 4
        line = np.vstack([line[0], cuts.reshape(-1, 2), line[-1]])
    return line


def evenly(line: Line, step: float) -> Line:
    """Points along a line about `step` apart, with both ends."""
    along = np.r_[0, np.hypot(*np.diff(line, axis=0).T).cumsum()]
    stops = np.linspace(0, along[-1], max(2, round(along[-1] / step)) + 1)
    return np.column_stack([np.interp(stops, along, axis) for axis in line.T])


def along_bow(way: Vector2, share: float) -> Vector2:
    """A point on the gentle curve from the origin to `way`. The way back bows the other way."""
    return way * share + way.rotate(-90) * 0.1 * arc(share)


def arrowhead(tip: Vector2, heading: Vector2, length: float) -> list[Vector2]:
    back = -heading.normalize() * length if heading else Vector2(length, 0)
    return [tip + back.rotate(30), tip, tip + back.rotate(-30)]


def fill(surface: Surface, outline: Sequence[Place], colour: Colour, edge: Colour) -> None:
    pygame.draw.polygon(surface, colour, outline)
    pygame.draw.aalines(surface, edge, True, outline)


@lru_cache(maxsize=96)
def arrow(way: tuple[int, int], clear: tuple[int, int], width: int, colour: Colour) -> Stroke:
    """An arrow from the origin along `way`, which keeps `clear` of its two ends."""
    whole = Vector2(way) or Vector2(1, 0)
    length = whole.length()
    first, last = min(clear[0] / length, 0.3), 1 - min(clear[1] / length, 0.35)
    head = min(2.9 * width, 0.8 * (last - first) * length)
    neck = last - 0.8 * head / length
    spine = [along_bow(whole, share) for share in np.linspace(first, neck, 12).tolist()]
    tip = along_bow(whole, last)
    sides = []
    for index, (point, onward) in enumerate(zip(spine, [*spine[1:], tip], strict=True)):
        aside = (onward - point).normalize().rotate(90) * min(width, head / 2) * (0.28 + index / 50)
        sides.append((point - aside, point + aside))
    outline = [left for left, _ in sides] + arrowhead(tip, tip - spine[-1], head)
    outline += [right for _, right in reversed(sides)]
    xs, ys = zip(*outline, strict=True)
    low = Vector2(min(xs), min(ys)) // 1 - (3, 3)
    sprite = Surface(Vector2(max(xs), max(ys)) - low + (4, 4), pygame.SRCALPHA)
    sprite.fill((*_INK, 0))
    fill(shadow := sprite.copy(), outline := [point - low for point in outline], _INK, _INK)
    sprite.fblits([(shadow, shift) for shift in ((-1, 0), (1, 0), (0, -1), (0, 2))])
    fill(sprite, outline, colour, colour)
    return sprite, (int(low[0]), int(low[1]))
