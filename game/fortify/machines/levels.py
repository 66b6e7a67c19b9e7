"""Fortify's levels and regulars, for where players choose their squares, and the list of them.

Artillery decides most regions, but it runs out early. What the weaker levels miss is that infantry
and cavalry outrank it, in a region that they fill.
"""

from abc import abstractmethod

import numpy as np

from game.core.master import MASTER
from game.fortify.machines import kernels
from game.fortify.machines.kernels import (
    ARTILLERY,
    BUILDER,
    FIGHTER,
    FOOT,
    GUNS,
    OPEN,
    REGION,
    Ints,
)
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
            return max(squares[:2], key=lambda at: field[GUNS, regions[at]] > 0)
        return min(squares, key=lambda at: field[FOOT, regions[at]])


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

    style = BUILDER

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        square = self.habit(view, field, self.style)
        return squares[0] if square < 0 else square


class Mouse(Easy):
    """It sends its artillery to where it has most already."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        if self.kind(view) == ARTILLERY:
            return max(squares, key=lambda at: field[GUNS, field[REGION, at]])
        return super().pick(view, field, squares)


class _Marcher(Medium):
    """A `medium` whose foot takes the square that it likes best, unless another gains a region."""

    @abstractmethod
    def liking(self, field: Ints, square: int) -> float: ...

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        if self.kind(view) != ARTILLERY:
            squares = sorted(squares, key=lambda at: -self.liking(field, at))
        return super().pick(view, field, squares)


class Toad(_Marcher):
    """Its foot goes where it has most already, though to any square there."""

    def liking(self, field: Ints, square: int) -> float:
        return int(field[FOOT, field[REGION, square]])


class Bear(_Marcher):
    """Its foot goes as near to the middle of the board as it can."""

    def liking(self, field: Ints, square: int) -> float:
        rows, columns = self.rules.regions.shape
        row, column = divmod(square, columns)
        return -float(abs(2 * row + 1 - rows) + abs(2 * column + 1 - columns))


class Cat(_Marcher):
    """Its foot goes where its rival has most."""

    def liking(self, field: Ints, square: int) -> float:
        return int(field[FOOT + 1, field[REGION, square]])


class Slug(Hard):
    """It spoils its rival's region, when that pays better than filling its own."""

    style = FIGHTER


MACHINES = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    MASTER: FortifyMaster,
    "mouse": Mouse,
    "toad": Toad,
    "bear": Bear,
    "cat": Cat,
    "slug": Slug,
}
"""Rabbit and Fox need no more than their levels: one spreads thin, and the other fills a region."""
