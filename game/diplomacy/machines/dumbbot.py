"""The `dumbbot` baseline, after David Norman's DumbBot.

It is a yardstick for the other machines, so it must never be improved.
"""

from collections import deque
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.diplomacy.actions import write_turn
from game.diplomacy.machines.machine import DiplomacyMachine
from game.diplomacy.orders import Order, Verb, hold, move, support
from game.diplomacy.realm import NOBODY, RACES, Province
from game.diplomacy.state import DiplomacyView

_WEIGHTS = (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1)


class DumbBot(DiplomacyMachine):
    """A baseline machine, whose play never changes."""

    @cached_property
    def _near(self) -> NDArray[np.float64]:
        """1 for each province with itself and with each neighbour."""
        near = np.eye(self.rules.realm.size)
        for province, others in enumerate(self.rules.realm.borders):
            near[province, others] = 1
        return near

    def values(self, view: DiplomacyView) -> list[float]:
        return self._appraise(view)[0]

    def negotiate_or_order(self, view: DiplomacyView) -> str:
        values, competition = self._appraise(view)
        armies, borders = view.position.armies_of(self.seat), self.rules.realm.borders
        self.random.shuffle(armies)
        queue, deferred = deque(armies), set()
        orders: dict[Province, Order] = {}
        while queue:
            at = queue.popleft()
            ways = sorted([at, *borders[at]], key=values.__getitem__, reverse=True)
            while at not in orders:
                to = ways.pop(self._pick([values[way] for way in ways]))
                if to in queue and at not in deferred:  # the friend there should choose first
                    deferred.add(at)
                    queue.append(at)
                    break
                if to == at:
                    orders[at] = hold(at)
                elif (friend := _friend_at(to, orders)) is None:
                    if to not in queue:
                        orders[at] = move(at, to)
                elif competition[to] > (friend == to):
                    orders[at] = support(at, friend, to)
        for at in (at for at in armies if orders[at].verb is Verb.HOLD):
            friends = {to: _friend_at(to, orders) for to in borders[at]}
            needs = {
                to: friend
                for to, friend in friends.items()
                if friend is not None and competition[to] > (friend == to)
            }
            if needs:
                to = max(needs, key=values.__getitem__)
                orders[at] = support(at, needs[to], to)
        return write_turn(self.rules.realm, orders.values())

    def _appraise(self, view: DiplomacyView) -> tuple[list[float], list[float]]:
        """Each province's value, and the most armies that one rival has in or beside it."""
        position, depots = view.position, self.rules.realm.depots
        owners = position.holders[depots] % (len(RACES) + 1)  # nobody counts as one more race
        counts = np.bincount(owners, minlength=len(RACES) + 1)
        sizes = counts**2 + 4 * counts + 16
        forces = self._near @ (position.armies[:, None] == np.arange(len(RACES)))
        own = forces[:, self.seat].copy()
        forces[:, self.seat] = 0
        beside = forces - (position.armies[:, None] == np.arange(len(RACES)))
        defence = ((beside > 0) * sizes[:NOBODY]).max(axis=1)
        proximity = np.zeros(len(own))
        proximity[depots] = np.where(
            owners == self.seat, 400 * defence[depots], 600 * sizes[owners]
        )
        competition = forces.max(axis=1)
        values = 1000 * (own - competition)
        for weight in _WEIGHTS:
            values += weight * proximity
            # Not `@`, which adds in an order that depends on the processor.
            proximity = (self._near * proximity).sum(axis=1) / 5
        return values.tolist(), competition.tolist()

    def _pick(self, values: list[float]) -> int:
        """From the best, step to the next less often the more it is worse."""
        index = 0
        while index + 1 < len(values):
            drop = (values[index] - values[index + 1]) / max(abs(values[index]), 1e-9)
            if self.random.random() >= 0.5 * (1 - 5 * drop):
                break
            index += 1
        return index


def _friend_at(to: Province, orders: dict[Province, Order]) -> Province | None:
    """The army already ordered to move to a province, or to stay in it."""
    if to in orders and orders[to].verb is not Verb.MOVE:
        return to
    return next((at for at, one in orders.items() if one.verb is Verb.MOVE and one.to == to), None)
