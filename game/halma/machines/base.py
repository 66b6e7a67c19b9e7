"""The base class of Halma's levels and baselines."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from game.core.machine import Machine
from game.core.setup import Seat
from game.halma.board import Square
from game.halma.machines.portable import Floats
from game.halma.moves import PASS, Move, Path, legal_moves, move_text
from game.halma.rules import Halma
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.beam import Beam


def ends_of(paths: list[Path]) -> list[Move]:
    return [(path[0], path[-1]) for path in paths]


class HalmaMachine(Machine[Halma, HalmaState]):
    """A machine that passes when it must, and otherwise picks a move."""

    def choose(self, view: HalmaState, seconds: float | None) -> str:
        paths = list(legal_moves(self.rules.board, view.cells, self.seat))
        if not paths:
            return PASS
        move = self.pick(view, paths)
        return move_text(self.rules.board, (move[0], move[-1]))

    @abstractmethod
    def pick(self, view: HalmaState, paths: list[Path]) -> Sequence[Square]:
        """A move, as squares of which the first and last count. `paths` are the legal ones."""

    def beam(self, view: HalmaState, seat: Seat, costs: Floats) -> "Beam":
        from game.halma.machines.beam import Beam

        return Beam(self.rules, view, seat, costs)

    def jitter(self, size: float) -> Floats:
        """A little chance for each square's cost, which breaks ties and varies the games."""
        return np.array([size * self.random.random() for _ in range(self.rules.board.size)])
