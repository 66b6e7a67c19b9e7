"""Confetti: one burst that flutters down and is gone."""

from collections.abc import Sequence
from functools import lru_cache
from random import uniform

import numpy as np
import pygame

from scenes.ui import device, shapes
from scenes.ui.canvas import Canvas
from scenes.ui.theme import Colour

_PIECES, _ON_A_PHONE = 130, 56
_SECONDS = 7.0
_TURNS = 16


class Confetti:
    """One burst of confetti from the two lower corners. Places are shares of its area."""

    def __init__(self, colours: Sequence[Colour]) -> None:
        def spread(least: float, most: float) -> shapes.Field:
            return np.array([uniform(least, most) for _ in range(_PIECES)])

        self._time = 0.0
        self._colours = [colours[index % len(colours)] for index in range(_PIECES)]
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
        widths = np.ceil(np.abs(np.cos(flip)) * 4) / 4
        count, side = (_ON_A_PHONE, 16) if device.now.is_phone else (_PIECES, 22)
        side, room = canvas.px(side), (canvas.px(width), canvas.size[1])
        corners = (np.column_stack([x, y]) * room - side / 2).round().astype(int).tolist()
        scraps = map(_scrap, [side] * count, self._colours, turns.tolist(), widths.tolist())
        pieces = zip(scraps, corners, strict=False)
        canvas.blits([(scrap, (x, y)) for scrap, (x, y) in pieces if y < room[1]])


@lru_cache(maxsize=1024)
def _scrap(side: int, colour: Colour, turn: int, width: float) -> pygame.Surface:
    corners = (pygame.Vector2(x, y * width) for x, y in ((-2, -1), (2, -1), (2, 1), (-2, 1)))
    turned = (corner.rotate(180 * turn / _TURNS) * 0.44 for corner in corners)
    return shapes.polygons([[(corner.x, corner.y) for corner in turned]], side, colour)
