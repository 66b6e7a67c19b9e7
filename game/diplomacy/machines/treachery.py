"""The regulars who may break a pact, and how they weigh a stab against keeping their word."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.diplomacy.deals import judged, pacts
from game.diplomacy.machines import kernels
from game.diplomacy.machines.kernels import Field, Ints, Temper
from game.diplomacy.machines.master import DiplomacyMaster
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.tactics import Skill, Tactician, profile_of
from game.diplomacy.orders import Order
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.state import DiplomacyView

_CUNNING = Skill(guesses=8, depth=2, tries=40, temper=Temper(prudence=0.7))
_PATIENT_TURNS = 24
"""By this turn at the latest, Fox has stopped waiting for a better moment."""


class Stab(NamedTuple):
    """Orders that break one pact, and what they gain over loyal ones, on average."""

    orders: list[Order]
    gain: float


class Turncoat(Strategist):
    """A machine that breaks a pact when that gains it enough. It still gives promised supports."""

    stabbed_in: float = math.inf
    """The turn of its latest stab."""

    @abstractmethod
    def price(self, view: DiplomacyView) -> float | None:
        """The least gain for which it would break its word now, if there is one."""

    def worth(self, view: DiplomacyView, depots: Ints) -> int:
        """Of ending a turn with these numbers of depots, by race."""
        return int(depots[self.seat])

    def orders(self, view: DiplomacyView, promised: Sequence[Order]) -> list[Order]:
        loyal, price = super().orders(view, promised), self.price(view)
        if price is None or not loyal or not pacts(view.deals):
            return loyal
        best = max(self._stabs(view, promised, loyal), key=lambda stab: stab.gain, default=None)
        if best is None or best.gain < price:
            return loyal
        self.stabbed_in = view.position.turn
        return best.orders

    def _stabs(
        self, view: DiplomacyView, promised: Sequence[Order], loyal: list[Order]
    ) -> Iterator[Stab]:
        """At most one for each pact. It supposes that the others keep their word."""
        random = Random(f"{self.mood}/{view.position.turn}")
        plotter = Tactician(self.rules.realm, self.seat, _CUNNING, random)
        field, guesses = plotter.foresee(view, promised)
        fair = self._outcome(view, field, guesses, loyal)
        for pact in pacts(view.deals):
            freed = replace(view, deals=tuple(deal for deal in view.deals if deal != pact))
            orders = plotter.reply(freed, plotter.field(freed, promised), guesses)
            everyone = [orders if race == self.seat else [] for race in range(len(RACES))]
            if judged(self.rules.realm, view.position, pact, everyone).traitor == self.seat:
                yield Stab(orders, self._outcome(view, field, guesses, orders) - fair)

    def _outcome(
        self, view: DiplomacyView, field: Field, guesses: Ints, orders: Sequence[Order]
    ) -> float:
        """The mean worth of some orders, over the guesses."""
        size, own = self.rules.realm.size, [order.at for order in orders]
        profiles, work = guesses.copy(), np.zeros((kernels.SCRATCH_ROWS, size), np.int64)
        profiles[:, own], total = profile_of(size, orders)[own], 0
        for profile in profiles:
            kernels.resolve(field.armies, field.races, profile, work)
            comers = work[kernels.WINNER, field.depots]
            holders = np.where(comers < 0, field.holders[field.depots], field.races[comers])
            total += self.worth(view, np.bincount(holders[holders != NOBODY], minlength=len(RACES)))
        return total / len(profiles)


class Cat(Turncoat):
    """It betrays whenever that is likely to gain it a depot."""

    def price(self, view: DiplomacyView) -> float:
        return 0.5


class Fox(Turncoat):
    """It betrays once. At first it would do so only for two depots, and at last as Cat does."""

    def price(self, view: DiplomacyView) -> float | None:
        turn = view.position.turn
        # The view forgets a breach when its victim leaves, and a resumed game has only the view.
        if self.stabbed_in < turn or any(deal.traitor == self.seat for deal in view.deals):
            return None
        self.stabbed_in = math.inf  # any stab has been taken back
        last = min(self.rules.goal.last_turn or _PATIENT_TURNS, _PATIENT_TURNS)
        return 0.5 + 1.5 * max(0, 1 - turn / last)


class Owl(Turncoat, DiplomacyMaster):
    """The master, but that it breaks its word when that is likely to win the game at once."""

    def price(self, view: DiplomacyView) -> float | None:
        most = sum(self.rules.strength(view.position, self.seat))
        return 0.5 if self._is_last(view) or self._is_victory(most) else None

    def worth(self, view: DiplomacyView, depots: Ints) -> int:
        own = int(depots[self.seat])
        leads = int((depots >= own).sum()) == 1
        return self._is_victory(own) or (self._is_last(view) and leads)

    def _is_last(self, view: DiplomacyView) -> bool:
        return view.position.turn == self.rules.goal.last_turn

    def _is_victory(self, depots: int) -> bool:
        return self.rules.goal.is_enough(depots)
