"""The lettering and sparks across a board at a big moment."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from scenes.tables.moment import Moment
from scenes.ui import art, lettering, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.motion import clamp, ease_out

SECONDS = 1.7
_POP_SECONDS, _POP_STEPS = 0.16, (0.5, 0.8, 1.1)
_TILT, _SPARK_SIZES = 6, 7


class Celebration:
    """One moment's shout, the larger and the more sparkling the bigger the moment."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self._time = moment, 0.0
        self._place: Vector2 | None = None
        """As shares of the board's width and height."""
        random, count = Random(moment.shout), 0 if moment.is_mishap else round(34 * moment.size)
        self._sparks = [
            (Vector2(random.uniform(0.35, 1), 0).rotate(360 * n / count), random.uniform(0.5, 1))
            for n in range(count)
        ]
        """Each with where it is bound, and for what share of the time it shines."""

    @property
    def is_over(self) -> bool:
        return self._time >= SECONDS

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas, board: FRect, busy: Vector2 | None = None) -> None:
        """It takes no input. It is beside the board's `busy` place, or else in its upper part."""
        size, room = canvas.px(52 + 56 * self.moment.size), canvas.px(0.84 * board.w)
        if self._place is None:
            width = min(room, lettering.width(self.moment.shout, size, Weight.DISPLAY))
            self._place = _beside(busy, board, width / canvas.scale) if busy else Vector2(0.5, 0.2)
        centre = self._place.elementwise() * Vector2(board.size) + board.topleft
        if not theme.now.is_still:
            self._draw_sparks(canvas, centre, min(board.w, board.h))
        step = int(len(_POP_STEPS) * self._time / _POP_SECONDS)
        zoom = 1 if theme.now.is_still or step >= len(_POP_STEPS) else _POP_STEPS[step]
        canvas.sprite(_tilted(self.moment.shout, size, room, zoom), centre)

    def _draw_sparks(self, canvas: Canvas, centre: Vector2, span: float) -> None:
        for bound, life in self._sparks:
            if (age := self._time / (life * SECONDS)) < 1:
                flown = Vector2(0.48 * bound.x, 0.2 * bound.y) * span * ease_out(age)
                size = math.ceil(_SPARK_SIZES * life * clamp(min(6 * age, 2 * (1 - age)), 0.01))
                at = centre + flown + (0, 0.07 * span * age * age)
                canvas.sprite(_spark(canvas, size), at)


def _beside(busy: Vector2, board: FRect, width: float) -> Vector2:
    """Above a place, or below one that is near the top, and within the board.

    >>> _beside(Vector2(100, 10), FRect(0, 0, 100, 100), 44)
    Vector2(0.7, 0.3)
    """
    x, y = (busy - board.topleft).elementwise() / Vector2(board.size)
    margin = 0.08 + width / board.w / 2
    return Vector2(clamp(x, margin, 1 - margin), y - 0.2 if y > 0.35 else y + 0.2)


def make_sparks(canvas: Canvas) -> Iterator[Surface]:
    return (_spark(canvas, size + 1) for size in range(_SPARK_SIZES))


def _spark(canvas: Canvas, size: int) -> Surface:
    return art.picture("sparkle", canvas.px(6 * size))


@lru_cache(maxsize=8)
def _tilted(shout: str, pixels: int, room: int, zoom: float) -> Surface:
    return pygame.transform.rotozoom(lettering.gilded(shout, pixels, room), _TILT, zoom)
