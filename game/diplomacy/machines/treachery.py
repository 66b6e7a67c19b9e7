"""The regulars who may break their word, and how they weigh a stab against keeping it."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.core.jit import seed_kernels
from game.diplomacy.deals import breaches, standing
from game.diplomacy.machines.appraisal import Prospect
from game.diplomacy.machines.kernels import Ints
from game.diplomacy.machines.master import DiplomacyMaster
from game.diplomacy.machines.standings import Standings
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.survey import profile_of
from game.diplomacy.orders import Order
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.state import Act, DiplomacyView

_TRIES = 25
_PATIENT_TURNS = 24
"""By this turn at the latest, Fox has stopped waiting for a better moment."""
_THE_GAME = 3
"""What winning counts for with Cat and Fox, in depots."""


class Stab(NamedTuple):
    """Orders that wrong one race, and what they gain over loyal ones, on average."""

    orders: list[Order]
    gain: float


class Turncoat(Strategist):
    """A machine that breaks its word to a race when that gains it enough."""

    @abstractmethod
    def price(self, view: DiplomacyView) -> float | None:
        """The least gain for which it would break its word now, if there is one."""

    def worth(self, view: DiplomacyView, depots: Ints) -> int:
        """Of ending a turn with these numbers of depots, by race."""
        return int(depots[self.seat]) + _THE_GAME * self.wins(view, depots)

    def wins(self, view: DiplomacyView, depots: Ints) -> bool:
        own, goal = int(depots[self.seat]), self.rules.goal
        ends = goal.is_enough(own) or view.position.turn == goal.last_turn
        return ends and int((depots >= own).sum()) == 1

    def orders(self, view: DiplomacyView) -> list[Order]:
        loyal, price = super().orders(view), self.price(view)
        if price is None or not loyal or not standing(view.deals):
            return loyal
        best = max(self._stabs(view, loyal), key=lambda stab: stab.gain, default=None)
        return best.orders if best and best.gain >= price else loyal

    def _stabs(self, view: DiplomacyView, loyal: list[Order]) -> Iterator[Stab]:
        """At most one for each race that has its word. It supposes that they expect none."""
        appraiser, deals = self.appraiser(view), standing(view.deals)
        plotter, prospect = appraiser.tactician, appraiser.prospect(deals)
        fair = prospect.holders(self.seat, prospect.best)
        honest = max(self._mean_worth(view, fair), self._outcome(view, prospect, loyal))
        for victim in sorted({deal.other(self.seat) for deal in deals}):
            freed = plotter.field(view, [deal for deal in deals if victim not in deal.parties])
            seed_kernels(self.mood + view.position.turn)
            plotter.reply(freed, prospect.guesses, best := prospect.best.copy(), _TRIES)
            if breaches(self.rules.realm, view, orders := plotter.orders_in(view, best)):
                yield Stab(orders, self._outcome(view, prospect, orders) - honest)

    def _outcome(self, view: DiplomacyView, prospect: Prospect, orders: Sequence[Order]) -> float:
        profile = profile_of(self.rules.realm.size, orders)
        return self._mean_worth(view, prospect.holders(self.seat, profile))

    def _mean_worth(self, view: DiplomacyView, holders: Ints) -> float:
        owners = holders[:, self.rules.realm.depots]
        counts = (np.bincount(row[row != NOBODY], minlength=len(RACES)) for row in owners)
        return sum(self.worth(view, depots) for depots in counts) / len(owners)


class Cat(Turncoat):
    """It betrays whenever that is likely to gain it a depot."""

    def price(self, view: DiplomacyView) -> float:
        return 0.6


class Fox(Turncoat):
    """It betrays once: at first only for two depots, and at last for less than Cat would."""

    def price(self, view: DiplomacyView) -> float | None:
        if any(deed.act is Act.BETRAYED and deed.by == self.seat for deed in view.deeds or ()):
            return None
        if any(deal.traitor == self.seat for deal in view.deals):  # a released host tells no deeds
            return None
        last = min(self.rules.goal.last_turn or _PATIENT_TURNS, _PATIENT_TURNS)
        most = max(Standings(self.rules, view.position).depots.values())
        nearness = most / (self.rules.goal.depots or math.inf)
        progress = max(view.position.turn / last, nearness * nearness)
        return 0.3 + 1.5 * max(0, 1 - progress)


class Owl(Turncoat, DiplomacyMaster):
    """The master, but that it breaks its word when that is likely to win the game at once."""

    def price(self, view: DiplomacyView) -> float | None:
        return 0.5 if Standings(self.rules, view.position).could_win(self.seat) else None

    def worth(self, view: DiplomacyView, depots: Ints) -> int:
        return self.wins(view, depots)
