"""Fortify's master."""

from itertools import product

import numpy as np

from game.core.budget import Budget
from game.core.master import PlayoutMaster, Trial
from game.fortify.field import LAST_TURN
from game.fortify.machines import kernels
from game.fortify.machines.kernels import BUILDER, CARELESS, OPEN, REGION, SPOILER, Floats, Ints
from game.fortify.machines.machine import FortifyMachine
from game.fortify.rules import Fortify, FortifyState

_STYLES = np.array([(SPOILER, rival) for rival in (CARELESS, CARELESS, BUILDER, SPOILER)] * 4)
"""A master's own style and its rival's, for a batch of playouts. It cannot tell whom it faces."""
_TURN_WORK = 2.2e-7
_TIE = 0.3
"""What a tie is worth, where a win is 1."""


class FortifyMaster(FortifyMachine, PlayoutMaster[Fortify, FortifyState]):
    """A machine that plays out each region's best squares, for filling it and for spoiling it."""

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
