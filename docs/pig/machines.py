"""Pig's machines: three levels that hold at a fixed pot, and a master that plays games out."""

from functools import partial
from random import Random

from docs.pig.rules import HOLD, ROLL, Pig, PigState
from game.core.budget import Budget
from game.core.dice import FairDice
from game.core.machine import Machine
from game.core.master import MASTER, PlayoutMaster, Trial, shares
from game.core.setup import Seat

_SOUND_POT = 20
_PLAYOUT_WORK = 1e-4


def habit(rules: Pig, view: PigState, enough: int) -> str:
    return HOLD if view.pot >= min(enough, rules.goal - view.scores[view.turn]) else ROLL


class Holder(Machine[Pig, PigState]):
    """A machine that holds once its pot is big enough."""

    def __init__(self, rules: Pig, seat: Seat, random: Random, enough: int) -> None:
        super().__init__(rules, seat, random)
        self._enough = enough

    def choose(self, view: PigState, seconds: float | None) -> str:
        return habit(self.rules, view, self._enough)


class PigMaster(PlayoutMaster[Pig, PigState]):
    """Pig's master, which plays each choice out many times."""

    def candidates(self, view: PigState) -> list[str]:
        return self.rules.options(view, self.seat)

    def trial(self, view: PigState, action: str, budget: Budget) -> Trial:
        def wins(seed: int) -> float:
            budget.spend(_PLAYOUT_WORK)
            rules, dice = self.rules, FairDice(Random(seed))
            state, _ = rules.apply(view, self.seat, action, dice)
            while rules.waiting(state):
                state, _ = rules.apply(state, state.turn, habit(rules, state, _SOUND_POT), dice)
            return float(state.scores[self.seat] >= rules.goal)

        return wins

    def chances(self, view: PigState) -> list[float]:
        return shares({seat: score / _SOUND_POT for seat, score in enumerate(view.scores)}, 2)


MACHINES = {
    "easy": partial(Holder, enough=4),
    "medium": partial(Holder, enough=10),
    "hard": partial(Holder, enough=_SOUND_POT),
    MASTER: PigMaster,
}
