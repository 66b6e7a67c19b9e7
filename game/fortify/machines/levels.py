"""Fortify's machines, for where players choose their squares.

Artillery decides most regions, but it runs out early. What the weaker levels miss is that infantry
and cavalry outrank it, in a region that they fill.
"""

from abc import abstractmethod
from functools import cached_property
from itertools import product

import numpy as np

from game.boards.grids import square_name
from game.core.budget import Budget
from game.core.machine import Machine
from game.core.master import MASTER, PlayoutMaster, Trial
from game.fortify.field import EMPTY, KINDS, LAST_TURN, STOCK, kind_for, neighbours
from game.fortify.machines import kernels
from game.fortify.machines.kernels import (
    ARTILLERY,
    BUILDER,
    CARELESS,
    OPEN,
    REGION,
    SPOILER,
    Floats,
    Ints,
)
from game.fortify.rules import Fortify, FortifyState

_STYLES = np.array([(SPOILER, rival) for rival in (CARELESS, CARELESS, BUILDER, SPOILER)] * 4)
"""A master's own style and its rival's, for a batch of playouts. It cannot tell whom it faces."""
_TURN_WORK = 2.2e-7
_TIE = 0.3
"""What a tie is worth, where a win is 1."""


class Reader(Machine[Fortify, FortifyState]):
    """Sees a view as the kernels do, with itself as player 0."""

    @cached_property
    def around(self) -> Ints:
        board: Ints = np.arange(self.rules.regions.size).reshape(self.rules.regions.shape)
        beside = ([board[at] for at in neighbours(board, *one)] for one in np.ndindex(board.shape))
        return np.array([found + [board.size] * (4 - len(found)) for found in beside])

    def field(self, view: FortifyState) -> Ints:
        regions = self.rules.regions.ravel()
        field = np.zeros((kernels.ROWS, len(regions) + 1), np.int64)
        field[REGION, :-1], field[OPEN, :-1] = regions, 1
        field[kernels.SIZE] = field[kernels.ROOM] = np.bincount(regions, minlength=len(regions) + 1)
        field[kernels.STOCK, : len(STOCK)] = list(STOCK.values())
        for square, piece in enumerate(view.board.ravel().tolist()):
            if piece != EMPTY:
                player, kind = piece.islower() ^ self.seat, list(KINDS).index(piece.upper())
                kernels.place(field, self.around, player, kind, square)
        return field

    def kind(self, view: FortifyState) -> int:
        return list(KINDS).index(kind_for(view.die or 1))

    def write(self, square: int) -> str:
        row, column = divmod(square, self.rules.regions.shape[1])
        return f"place {square_name(column, row)}"


class Placer(Reader):
    """Takes the square that it likes best among those where its piece would stay."""

    @abstractmethod
    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int: ...

    def choose(self, view: FortifyState, seconds: float | None) -> str:
        options, field = self.rules.options(view, self.seat), self.field(view)
        squares = np.flatnonzero(field[OPEN]).tolist()
        if len(options) == 1 or not squares:
            return options[0]
        self.random.shuffle(squares)
        return self.write(self.pick(view, field, squares))


class Beginner(Placer):
    """Spreads its foot evenly, and often adds artillery to its own instead of claiming a region."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        regions = field[REGION]
        if self.kind(view) == ARTILLERY:
            return max(squares[:2], key=lambda at: field[kernels.GUNS, regions[at]] > 0)
        return min(squares, key=lambda at: field[kernels.FOOT, regions[at]])


class Grabber(Placer):
    """Puts artillery where it gains a region now, and thinks that nothing else matters."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        def margin(square: int) -> int:
            after = field.copy()
            kernels.place(after, self.around, 0, self.kind(view), square)
            return kernels.margin(after)

        return max(squares, key=margin)


class Builder(Placer):
    """Fills one region with foot and sends its artillery to the others, but defends nothing."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        square = kernels.pick(field, self.around, 0, self.kind(view), BUILDER, self.random.random())
        return squares[0] if square < 0 else square


class FortifyMaster(Reader, PlayoutMaster[Fortify, FortifyState]):
    """Plays out the best squares of each region, both for filling it and for spoiling it."""

    def candidates(self, view: FortifyState) -> list[str]:
        options, field, kind = (
            self.rules.options(view, self.seat),
            self.field(view),
            self.kind(view),
        )
        squares = np.flatnonzero(field[OPEN]).tolist()
        if len(options) == 1 or not squares:
            return options[:1]
        self.random.shuffle(squares)
        habit = kernels.pick(field, self.around, 0, kind, SPOILER, self.random.random())
        chosen = [habit] * (habit >= 0)  # first, so that it is played where nothing tells
        for region, spoils in product(range(kernels.REGIONS), (False, True)):
            inside = [at for at in squares if field[REGION, at] == region]
            inside.sort(key=lambda at: -kernels.appeal(field, self.around, kind, at, spoils))
            chosen += inside[: 1 if spoils else 2]
        return [self.write(square) for square in dict.fromkeys(chosen)]

    def trial(self, view: FortifyState, action: str, budget: Budget) -> Trial:
        field, turns = self.field(view), LAST_TURN - view.turns - 1
        row, column = self.rules.squares[action.lower().split()[1]]
        if field[OPEN, square := row * view.board.shape[1] + column]:
            kernels.place(field, self.around, 0, self.kind(view), square)

        def worth(seed: int) -> float:
            budget.spend(len(_STYLES) * (turns + 10) * _TURN_WORK)
            _, ties, wins = self._tally(field, 1, turns, _STYLES, seed)
            return float(wins + _TIE * ties)

        return worth

    def chances(self, view: FortifyState) -> list[float]:
        style = SPOILER if self.rules.has_choices else CARELESS
        mover, styles = view.turn ^ self.seat, np.full((400, 2), style)
        losses, ties, wins = self._tally(self.field(view), mover, LAST_TURN - view.turns, styles, 0)
        return [float((wins if seat == self.seat else losses) + ties / 2) for seat in (0, 1)]

    def _tally(self, field: Ints, mover: int, turns: int, styles: Ints, seed: int) -> Floats:
        tally = np.zeros(3)
        kernels.playouts(field, self.around, mover, turns, styles, seed, tally)
        return tally


MACHINES = {"easy": Beginner, "medium": Grabber, "hard": Builder, MASTER: FortifyMaster}
