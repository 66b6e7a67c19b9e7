"""Confetti: one burst that flutters down and is gone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, product
from random import uniform
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.theme import Colour

_PIECES, _ON_A_PHONE = 108, 56
_SECONDS, _MOMENTS = 7.0, 120
"""How long it lasts, and how many places a piece has in each second."""
_TURNS, _WIDTHS, _BATCH = 16, 4, 16


class Confetti:
    """One burst of confetti from the two lower corners. Places are shares of its area."""

    def __init__(self, colours: Sequence[Colour]) -> None:
        def spread(least: float, most: float) -> shapes.Field:
            return np.array([uniform(least, most) for _ in range(_PIECES)], np.float32)

        self._time = 0.0
        self._colours, self._colour = tuple(colours), np.arange(_PIECES) % len(colours)
        self._side = np.arange(_PIECES, dtype=np.float32) // len(colours) % 2
        self._reach = np.array([spread(0.03, 0.6), spread(0.55, 1.25)])
        self._fall = spread(0.19, 0.3)
        self._spin = np.array([spread(-9, 9), spread(-9, 9)])
        self._flight = lru_cache(maxsize=1)(self._work_out_flight)

    def update(self, seconds: float) -> bool:
        """True until the frame after the last piece has fallen."""
        falling = self._time < _SECONDS
        self._time += seconds
        return falling

    def finish(self) -> None:
        self._time = _SECONDS

    def draw(self, canvas: Canvas, width: float) -> None:
        """It keeps to a width from the left of the window."""
        if self._time >= _SECONDS:
            return
        count, side = (_ON_A_PHONE, 16) if device.now.is_phone else (_PIECES, 22)
        batch, moment = divmod(int(self._time * _MOMENTS), _BATCH)
        room = canvas.px(width), canvas.size[1]
        sprites, corners, is_shown = self._flight(batch, canvas.px(side), *room)
        left, top = corners[moment].tolist()
        pieces = zip(sprites[moment, :count], zip(left, top, strict=True), strict=False)
        canvas.blits([*compress(pieces, is_shown[moment].tolist())])

    def _work_out_flight(
        self, batch: int, side: int, width: int, height: int
    ) -> tuple[NDArray[Any], ...]:
        """For many moments at once, as numpy takes longer to start on such sums than to do them."""
        time = (batch * _BATCH + np.arange(_BATCH, dtype=np.float32)[:, None]) / _MOMENTS
        across, up = self._reach[:, None] * (1 - np.exp(-3.5 * time))
        turn, flip = self._spin[:, None] * time
        x = np.abs(self._side - across) + 0.008 * np.sin(flip / 2)
        y = 1.02 - up + self._fall * time
        turns = (turn / np.pi * _TURNS).astype(np.int16) % _TURNS
        widths = (np.abs(np.cos(flip)) * (_WIDTHS - 0.01)).astype(np.int16)
        scraps, halves = _scraps(side, self._colours)
        corners = [x * width - halves[turns, widths, 0], y * height - halves[turns, widths, 1]]
        return scraps[self._colour, turns, widths], np.stack(corners, 1).astype(np.int16), y < 1.02


@lru_cache(maxsize=2)
def _scraps(side: int, colours: Sequence[Colour]) -> tuple[NDArray[np.object_], shapes.Field]:
    """Every picture of a piece, by its colour, turn and width; and half the size of each shape."""
    scraps = np.empty((len(colours), _TURNS, _WIDTHS), object)
    halves = np.empty((_TURNS, _WIDTHS, 2), np.float32)
    for turn, width in product(range(_TURNS), range(_WIDTHS)):
        half = (width + 1) / _WIDTHS
        corners = (pygame.Vector2(x, y * half) for x, y in ((-2, -1), (2, -1), (2, 1), (-2, 1)))
        turned = (corner.rotate(180 * turn / _TURNS) * 0.44 for corner in corners)
        white = shapes.polygons([[(corner.x, corner.y) for corner in turned]], side, theme.WHITE)
        white = white.subsurface(white.get_bounding_rect(8))
        halves[turn, width] = white.width / 2, white.height / 2
        for number, colour in enumerate(colours):
            scraps[number, turn, width] = shapes.tinted(white, colour)
    return scraps, halves
