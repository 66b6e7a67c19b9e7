"""Fortify's levels, for where players choose their squares, and the list of its machines.

Artillery decides most regions, but it runs out early. What the weaker levels miss is that infantry
and cavalry outrank it, in a region that they fill.
"""

from abc import abstractmethod

import numpy as np

from game.core.master import MASTER
from game.fortify.machines import kernels
from game.fortify.machines.kernels import ARTILLERY, BUILDER, OPEN, REGION, Ints
from game.fortify.machines.machine import FortifyMachine
from game.fortify.machines.master import FortifyMaster
from game.fortify.rules import FortifyState


class Placer(FortifyMachine):
    """A machine that takes the square that it likes best among those where its piece would stay."""

    @abstractmethod
    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int: ...

    def choose(self, view: FortifyState, seconds: float | None) -> str:
        options, field = self.rules.options(view, self.seat), self.field(view)
        squares = np.flatnonzero(field[OPEN]).tolist()
        if len(options) == 1 or not squares:
            return options[0]
        self.random.shuffle(squares)
        return self.write(self.pick(view, field, squares))


class Easy(Placer):
    """A beginner, who spreads its foot evenly and often adds artillery to its own."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        regions = field[REGION]
        if self.kind(view) == ARTILLERY:
            return max(squares[:2], key=lambda at: field[kernels.GUNS, regions[at]] > 0)
        return min(squares, key=lambda at: field[kernels.FOOT, regions[at]])


class Medium(Placer):
    """A machine that puts artillery where it gains a region now, and minds nothing else."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        def margin(square: int) -> int:
            after = field.copy()
            kernels.place(after, self.around, 0, self.kind(view), square)
            return kernels.margin(after)

        return max(squares, key=margin)


class Hard(Placer):
    """A machine that fills one region with foot and sends its artillery to the others."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        square = self.habit(view, field, BUILDER)
        return squares[0] if square < 0 else square


MACHINES = {"easy": Easy, "medium": Medium, "hard": Hard, MASTER: FortifyMaster}
