"""Confetti: one burst that flutters down and is gone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import uniform

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.theme import Colour

_PIECES, _ON_A_PHONE = 130, 56
_SECONDS = 7.0
_TURNS, _WIDTHS = 16, 4


class Confetti:
    """One burst of confetti from the two lower corners. Places are shares of its area."""

    def __init__(self, colours: Sequence[Colour]) -> None:
        def spread(least: float, most: float) -> shapes.Field:
            return np.array([uniform(least, most) for _ in range(_PIECES)])

        self._time = 0.0
        self._colours, self._colour = tuple(colours), np.arange(_PIECES) % len(colours)
        self._side = np.arange(_PIECES) // len(colours) % 2
        self._reach = np.column_stack([spread(0.03, 0.6), spread(0.55, 1.25)])
        self._fall = spread(0.19, 0.3)
        self._spin = np.array([spread(-9, 9), spread(-9, 9)])

    def update(self, seconds: float) -> bool:
        """True until the frame after the last piece has fallen."""
        falling = self._time < _SECONDS
        self._time += seconds
        return falling

    def finish(self) -> None:
        self._time = _SECONDS

    def draw(self, canvas: Canvas, width: float) -> None:
        """It keeps to a width from the left of the window."""
        if (time := self._time) >= _SECONDS:
            return
        across, up = (self._reach * (1 - np.exp(-3.5 * time))).T
        turn, flip = self._spin * time
        x = np.abs(self._side - across) + 0.008 * np.sin(flip / 2)
        y = 1.02 - up + self._fall * time
        turns = (turn / np.pi * _TURNS).astype(int) % _TURNS
        widths = (np.abs(np.cos(flip)) * (_WIDTHS - 0.01)).astype(int)
        count, side = (_ON_A_PHONE, 16) if device.now.is_phone else (_PIECES, 22)
        side, shown = canvas.px(side), np.flatnonzero(y[:count] < 1.02)
        scraps = _scraps(side, self._colours)[self._colour, turns, widths][shown]
        left, top = (
            (shares[shown] * pixels - side / 2).astype(int).tolist()
            for shares, pixels in ((x, canvas.px(width)), (y, canvas.size[1]))
        )
        canvas.blits([*zip(scraps, zip(left, top, strict=True), strict=True)])


@lru_cache(maxsize=2)
def _scraps(side: int, colours: Sequence[Colour]) -> NDArray[np.object_]:
    """Every picture of a piece: by colour, by how it has turned, and by how wide it looks."""
    scraps = np.empty((len(colours), _TURNS, _WIDTHS), object)
    for turn, width in product(range(_TURNS), range(_WIDTHS)):
        half = (width + 1) / _WIDTHS
        corners = (pygame.Vector2(x, y * half) for x, y in ((-2, -1), (2, -1), (2, 1), (-2, 1)))
        turned = (corner.rotate(180 * turn / _TURNS) * 0.44 for corner in corners)
        white = shapes.polygons([[(corner.x, corner.y) for corner in turned]], side, theme.WHITE)
        for number, colour in enumerate(colours):
            scraps[number, turn, width] = shapes.tinted(white, colour)
    return scraps
