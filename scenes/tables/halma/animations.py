"""How Halma's events look while they happen."""

import math
from abc import ABC, abstractmethod

import numpy as np

from game.core.setup import Seat
from game.halma.moves import Path
from game.halma.state import Cells
from scenes.tables.halma.painter import Painter
from scenes.tables.moment import BIG_RUN
from scenes.tables.table import Animation
from scenes.ui.audio import HOP_NOTES
from scenes.ui.motion import arc, clamp, ease_in_out

_FLYING = 0.72
"""The share of each hop that the piece spends in the air. For the rest it is landing."""


class HalmaAnimation(Animation, ABC):
    """The base class of Halma's animations."""

    @abstractmethod
    def draw(self, painter: Painter) -> None:
        """Draw every piece, over the empty board."""


class Flight(HalmaAnimation):
    """A piece slides one step, or arcs hop by hop. Hops before `flown` were seen already."""

    def __init__(self, cells: Cells, path: Path, jumps: int, flown: int = 0) -> None:
        self._cells, self._path = cells, path
        self._jumping, self._flown = jumps > 0, flown
        hops = len(path) - 1 - flown
        self._each = 0.34 if hops < 4 else 0.28
        notes = (
            f"hop{min(flown + hop + 1, HOP_NOTES)}" if jumps else "step" for hop in range(hops)
        )
        sounds = (((hop + _FLYING) * self._each, note) for hop, note in enumerate(notes))
        super().__init__(hops * self._each, sounds)

    def draw(self, painter: Painter) -> None:
        path = self._path
        hop, within = divmod(self.time / self._each, 1)
        hop = min(self._flown + int(hop), len(path) - 2)
        share, landing = clamp(within / _FLYING), clamp((within - _FLYING) / (1 - _FLYING))
        painter.highlight(path[0], 150)
        painter.highlight(path[-1], 150)
        painter.pieces(self._cells, without=path[:1])
        seat = int(self._cells[path[0]]) - 1
        if len(path) > BIG_RUN:
            painter.streak(seat, path[: hop + 1 + (share == 1)])
        if self._jumping:
            painter.trail(path, hop + share, jumping=True)
            painter.landings(path[1:-1])
        here, there = (painter.art.centres[square] for square in path[hop : hop + 2])
        ground = here.lerp(there, share if self._jumping else ease_in_out(share))
        weight = 1 if self._jumping else 0.25
        painter.piece(seat, ground, weight * arc(share), weight * math.sin(math.pi * landing))


class Departure(HalmaAnimation):
    """A seat's pieces shrink away."""

    def __init__(self, cells: Cells, seat: Seat) -> None:
        super().__init__(0.7, [(0.0, "leave")])
        self._cells, self._seat = cells, seat

    def draw(self, painter: Painter) -> None:
        leaving = np.flatnonzero(self._cells == self._seat + 1).tolist()
        painter.pieces(self._cells, without=leaving)
        size = 0.99 - 0.99 * ease_in_out(self.time / self.duration)
        for square in leaving:
            painter.piece(self._seat, painter.art.centres[square], size=size)
