"""What all of Diplomacy's machines do alike: retreat, build and disband by a province's value."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from game.core.machine import Machine
from game.diplomacy.actions import DRAW, write_turn
from game.diplomacy.legal import adjustment, commands, legal_orders
from game.diplomacy.orders import Order, Verb
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Phase


class DiplomacyMachine(Machine[Diplomacy, DiplomacyView]):
    """The base class of Slug Diplomacy's machines."""

    @abstractmethod
    def values(self, view: DiplomacyView) -> Sequence[float]:
        """How much it wants an army in each province."""

    @abstractmethod
    def negotiate_or_order(self, view: DiplomacyView) -> str:
        """Its next action in the Diplomacy round."""

    def choose(self, view: DiplomacyView, seconds: float | None) -> str:
        if self.rules.may_tire(view.position, self.seat):
            return DRAW
        if view.position.phase is Phase.ORDERS:
            return self.negotiate_or_order(view)
        return write_turn(self.rules.realm, self.regroup(view), view.orders)

    def regroup(self, view: DiplomacyView) -> list[Order]:
        """Its orders after a resolution, or for an adjustment."""
        realm, position = self.rules.realm, view.position
        if not (provinces := commands(realm, position, self.seat)):
            return []
        values = self.values(view)
        if position.phase is Phase.RESULTS:
            return list(self._retreats(view, values))
        due = adjustment(realm, position, self.seat)
        chosen = sorted(provinces, key=values.__getitem__, reverse=due > 0)[: abs(due)]
        return [next(legal_orders(realm, position, at)) for at in chosen]

    def _retreats(self, view: DiplomacyView, values: Sequence[float]) -> Iterator[Order]:
        realm, taken = self.rules.realm, set()
        for at in commands(realm, view.position, self.seat):
            ways = [one for one in legal_orders(realm, view.position, at) if one.to not in taken]
            best = max(ways, key=lambda one: (one.verb is Verb.RETREAT, values[one.to]))
            taken.add(best.to)
            yield best
