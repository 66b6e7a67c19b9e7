"""Diplomacy's master: the best reply to many imagined turns, with rivals of all sorts."""

import math
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import cycle, product

import numpy as np

from game.core.budget import Budget
from game.core.jit import seed_kernels
from game.core.master import Criticism, Master, shares
from game.diplomacy.actions import READY, clauses, orders_after, write_turn
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.legal import survivors
from game.diplomacy.machines import kernels
from game.diplomacy.machines.kernels import Field, Ints, Temper
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.tactics import Skill, Tactician, profile_of
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Phase, Status

_RIVALS = ((1, 1), (1, 3), (2, 4))
"""Kinds of rival: how often they reply to each other, and with how many tries for an army."""
_THEIR_SKILL = Skill(guesses=4, depth=0, tries=0, temper=Temper(prudence=1.0))
_HABIT, _MEMORY = 0.75, 3
"""How often it expects a rival to repeat one of so many turns."""
_MOST_GUESSES = 240
_ARMY_WORK, _CALL_WORK = 7e-8, 3e-5
"""Of judging a profile, for each army in it; and of calling on the kernel at all."""
_ARMY = 0.6
"""What an army is worth, in depots."""
_ENDLESS = 24
"""How many turns it reckons are left in a game with no limit."""


class DiplomacyMaster(Strategist, Master[Diplomacy, DiplomacyView]):
    """Slug Diplomacy's strongest machine, which also gives its hints and reviews."""

    _plan: tuple[Hashable, list[Order]] = None, []
    """Orders that it has worked out, after all that they depend on."""
    _seen: tuple[tuple[Outcome, ...], ...] = ()
    """The latest resolutions of the game that it is playing."""

    def choose(self, view: DiplomacyView, seconds: float | None) -> str:
        self._budget = Budget.of(seconds, self.stop)
        return Strategist.choose(self, view, seconds)

    def bide(self, view: DiplomacyView, promised: Sequence[Order]) -> None:
        """It thinks while people do, and then again only if a deal has changed something."""
        if self.rules.setup.people:
            self.orders(view, promised)

    def orders(self, view: DiplomacyView, promised: Sequence[Order]) -> list[Order]:
        deals = tuple(deal for deal in view.deals if deal.status in (Status.AGREED, Status.BROKEN))
        if self._plan[0] == (key := (view.position.turn, view.position.armies.tobytes(), deals)):
            return self._plan[1]
        orders = self._search(view, promised, self._budget, 1)
        if not (self.stop and self.stop.is_set()):
            self._plan = key, orders
        if view.position.outcomes not in self._seen[-1:]:
            self._seen = *self._seen[-_MEMORY:], view.position.outcomes
        return orders

    def advise(self, view: DiplomacyView, budget: Budget) -> str:
        return write_turn(self.rules.realm, self._best(view, budget, 1), view.orders)

    def criticise(self, view: DiplomacyView, played: str, budget: Budget) -> Criticism | None:
        """A round's orders are judged together, as the turn is ended. The cost is in depots."""
        if clauses(played)[-1] != [READY] or not (best := self._best(view, budget, 0.75)):
            return None
        choices = best, orders_after(self.rules.realm, view.orders, played)
        if view.position.phase is Phase.ORDERS:
            guesses = self._guesses(view, (), budget, 1)  # fresh, as the others flatter the best
            first, second = (self._worth(view, orders, guesses) for orders in choices)
        else:
            values = self.values(view)
            first, second = (_regrouped(orders, values, view) for orders in choices)
        return Criticism(write_turn(self.rules.realm, best, view.orders), first - second)

    def chances(self, view: DiplomacyView) -> list[float]:
        position, last = view.position, self.rules.goal.last_turn
        doubt = 0.3 + 0.5 * math.sqrt(last - position.turn if last else _ENDLESS)
        strengths = {race: self.rules.strength(position, race) for race in survivors(position)}
        scores = {race: (0.8 * one[0] + 0.2 * one[1]) / doubt for race, one in strengths.items()}
        return shares(scores, len(RACES))

    def _best(self, view: DiplomacyView, budget: Budget, share: float) -> list[Order]:
        if view.position.phase is not Phase.ORDERS:
            return self.regroup(view)
        promised = self.negotiator(view).promised()
        return self._search(view, promised, budget, share)

    def _search(
        self, view: DiplomacyView, promised: Sequence[Order], budget: Budget, share: float
    ) -> list[Order]:
        if not (armies := len(view.position.armies_of(self.seat))):
            return []
        guesses = self._guesses(view, promised, budget, 0.3 * share)
        (field, temper), best = self._aims(view, promised), guesses[0].copy()
        while budget.used < share:
            kernels.reply(field, self.seat, guesses, 6 * armies, temper, best)
            budget.spend(_CALL_WORK + 6 * armies * len(guesses) * len(field.armies) * _ARMY_WORK)
        return self.tactician.orders_in(view, best)

    def _guesses(
        self, view: DiplomacyView, promised: Sequence[Order], budget: Budget, share: float
    ) -> Ints:
        seed_kernels(self.random.getrandbits(31))
        field, count = self._rival.field(view, promised), _THEIR_SKILL.guesses
        found: list[Ints] = []
        for depth, tries in cycle(_RIVALS):
            if len(found) >= len(_RIVALS) and (
                budget.used >= share or len(found) * count >= _MOST_GUESSES
            ):
                break
            found.append(self._rival.guess(view, field, promised, count, depth, tries))
            judging = 3 * tries * len(field.armies) ** 2 * _ARMY_WORK
            budget.spend(count * depth * (len(RACES) * _CALL_WORK + judging))
        guesses = np.concatenate(found)
        self._recall(view, field, guesses)
        return guesses

    def _recall(self, view: DiplomacyView, field: Field, guesses: Ints) -> None:
        """In some guesses, a rival's armies that have not moved do as they did in a recent turn."""
        turns = [*self._seen, view.position.outcomes][-_MEMORY:]
        for guess, race in product(guesses, set(survivors(view.position)) - {self.seat}):
            for one in self.random.choice(turns) if self.random.random() < _HABIT else ():
                at, to, helped = one.order.at, one.order.to, one.order.helped
                is_possible = helped is None or field.races[helped] != NOBODY
                if one.race == race == field.races[at] and is_possible and not field.bound[at]:
                    guess[at] = to, -1 if helped is None else helped

    @cached_property
    def _rival(self) -> Tactician:
        """It does not suppose that the others share its tastes."""
        return Tactician(self.rules.realm, self.seat, _THEIR_SKILL, self.random)

    def _aims(self, view: DiplomacyView, promised: Sequence[Order]) -> tuple[Field, Temper]:
        """In the last turn, nothing counts but depots."""
        field = self.tactician.field(view, promised)
        if view.position.turn != self.rules.goal.last_turn:
            return field, self.tactician.skill.temper
        return field._replace(pulls=0 * field.pulls), Temper(prudence=0.0, rout=0.0, glee=0.0)

    def _worth(self, view: DiplomacyView, orders: Sequence[Order], guesses: Ints) -> float:
        field, temper = self._aims(view, ())
        profile = profile_of(self.rules.realm.size, orders)
        return kernels.reply(field, self.seat, guesses, 1, temper, profile)


def _regrouped(orders: Sequence[Order], values: Sequence[float], view: DiplomacyView) -> float:
    """What some retreats, builds or forced disbands are worth."""
    kept = sum(_ARMY + values[one.to] for one in orders if one.verb is not Verb.DISBAND)
    lost = sum(values[one.at] for one in orders if one.verb is Verb.DISBAND)
    return kept - lost * (view.position.phase is Phase.ADJUST)
