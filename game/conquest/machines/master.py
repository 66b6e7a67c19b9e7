"""Conquest's master, which plans a whole turn and mends the plan as the dice fall."""

import math
from collections.abc import Hashable
from random import Random

from msgspec.structs import replace

from game.conquest import actions
from game.conquest.actions import ALWAYS, ASK, END, STOP
from game.conquest.holdings import income
from game.conquest.machines.campaigns import Positions, Sight
from game.conquest.machines.general import General, Level
from game.conquest.machines.guessing import imagined, unfogged
from game.conquest.odds import MOST_WHITE
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Phase
from game.core.budget import Budget
from game.core.dice import RecordedDice
from game.core.master import Criticism, Master, shares
from game.core.setup import Seat

_MOST_WIDTH = 256
_HORIZON, _DECISIVENESS = 4, 3.5
"""A seat's strength is its armies and so many turns' income, and its chance goes by this power."""


class ConquestMaster(Master[Conquest, ConquestView]):
    """Conquest's strongest machine, which also gives its hints and reviews."""

    def __init__(self, level: Level, rules: Conquest, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._general, self._least = General(level, rules, seat, random), level.sight
        self._turn: Hashable = None
        self._actions = 0

    def choose(self, view: ConquestView, seconds: float | None) -> str:
        """Half of the time goes on a turn's plan, and ever less on each mending of it."""
        if view.phase is Phase.DEFEND:
            return ALWAYS
        turn = self.rules.turn(view)
        self._turn, self._actions = turn, (self._actions + 1) * (turn == self._turn)
        share = 1 / (12 + 2 * self._actions) if self._actions else 0.5
        return self.advise(view, Budget.of(seconds, self.stop, share))

    def advise(self, view: ConquestView, budget: Budget) -> str:
        if view.phase is Phase.DEFEND:
            return f"defend {MOST_WHITE}"
        return self._widen(unfogged(self.rules, view, self.seat), budget, 1)[0]

    def criticise(self, view: ConquestView, played: str, budget: Budget) -> Criticism | None:
        """The cost is in armies."""
        action = actions.parse(self.rules.world, played)
        if view.phase is Phase.DEFEND or action.verb in (STOP, ASK, "take", "trade", "capital"):
            return None
        view = unfogged(self.rules, view, self.seat)
        better, value, sight = self._widen(view, budget, 2)
        best = actions.parse(self.rules.world, better)
        if action == best or (
            action.lands == best.lands != [] and view.phase is not Phase.REINFORCE
        ):
            return Criticism(better, 0)
        lost = value - self._value(view, played, sight)
        return Criticism(better, max(0, 1 - math.exp(-lost)) * self._strength(view, self.seat))

    def chances(self, view: ConquestView) -> list[float]:
        playing = (seat for seat in view.order if seat not in view.out)
        scores = {seat: _DECISIVENESS * math.log(self._strength(view, seat)) for seat in playing}
        return shares(scores, len(view.order))

    def _widen(self, view: ConquestView, budget: Budget, uses: int) -> tuple[str, float, Sight]:
        """Decide again with a wider search, while there is room for that so many times over."""
        campaigner, sight = self._general.campaigner, self._least
        while True:
            before = campaigner.work
            action, value = self._general.decide(view, sight)
            budget.spend(work := campaigner.work - before + 1e-4)
            growth = min(_MOST_WIDTH / sight.width, 0.7 * budget.room / work / uses, 12)
            if growth < 2:
                return action, value, sight
            sight = sight._replace(width=int(sight.width * growth))

    def _value(self, view: ConquestView, played: str, sight: Sight) -> float:
        """Of the best turn that begins with an action."""
        general, (verb, lands, *_) = self._general, actions.parse(self.rules.world, played)
        if verb == "claim":
            return float(general.claims(view, lands)[0])
        if verb in ("attack", "blitz"):
            forced = general.attack(view, sight, self.rules.world.ways.T.tolist().index(lands))
            assert forced
            return forced.value
        state = imagined(self.rules, view, self.seat)
        state, _ = self.rules.apply(state, self.seat, played, RecordedDice(()))
        after = unfogged(self.rules, self.rules.view(state, self.seat), self.seat)
        if verb in (END, "fortify"):
            return float(general.campaigner.values(view, Positions.of(after))[0])
        phase = Phase.REINFORCE if after.reserves[self.seat] else Phase.ATTACK
        if view.phase is Phase.DEPLOY and after.phase is not Phase.DEPLOY:
            phase = Phase.ATTACK
        resumed = replace(after, turn=self.seat, phase=phase, round=view.round)
        return general.decide(resumed, sight).value

    def _strength(self, view: ConquestView, seat: Seat) -> float:
        armies = self.rules.strength(view, seat)[1] + view.reserves[seat] * (view.round == 1)
        return armies + _HORIZON * income(self.rules.world, view.owners, seat).total
