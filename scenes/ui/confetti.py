"""Confetti: one burst that flutters down and is gone."""

from collections.abc import Sequence

import numpy as np
import pygame

from scenes.ui.canvas import Canvas
from scenes.ui.theme import Colour

_PIECES = 130
_SECONDS = 5.0


class Confetti:
    """Thrown up from the two lower corners. Places are shares of the window."""

    def __init__(self, colours: Sequence[Colour]) -> None:
        random = np.random.default_rng()
        self._time = 0.0
        self._colours = [colours[index % len(colours)] for index in range(_PIECES)]
        self._side = np.arange(_PIECES) // len(colours) % 2
        self._reach = random.uniform((0.03, 0.55), (0.6, 1.25), (_PIECES, 2))
        self._fall = random.uniform(0.28, 0.42, _PIECES)
        self._spin = random.uniform(-9, 9, (2, _PIECES))

    def update(self, seconds: float) -> bool:
        """True until the frame after the last piece has fallen."""
        falling = self._time < _SECONDS
        self._time += seconds
        return falling

    def finish(self) -> None:
        self._time = _SECONDS

    def draw(self, canvas: Canvas) -> None:
        if (time := self._time) >= _SECONDS:
            return
        across, up = (self._reach * (1 - np.exp(-3.5 * time))).T
        turn, flip = self._spin * time
        x = np.abs(self._side - across) + 0.008 * np.sin(flip / 2)
        centres = x * canvas.size[0] + 1j * (1.02 - up + self._fall * time) * canvas.size[1]
        corners = np.outer(np.cos(flip), [-5j, -5j, 5j, 5j]) + np.array([-9, 9, 9, -9])
        outlines = centres[:, None] + corners * np.exp(1j * turn)[:, None] * canvas.scale
        points = np.dstack([outlines.real, outlines.imag]).tolist()
        for colour, outline in zip(self._colours, points, strict=True):
            pygame.draw.polygon(canvas.surface, colour, outline)
