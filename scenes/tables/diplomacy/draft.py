"""An order while it is being put together. The map and the drop-downs fill in the same one."""

from collections.abc import Iterable

from game.core.setup import Seat
from game.diplomacy.legal import commands, legal_orders
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import Province, Realm
from game.diplomacy.state import Position

ARMY, VERB, HELPED, TO = range(4)
Part = Province | Verb | None


def parts_of(order: Order) -> tuple[Part, ...]:
    """What there is to choose in an order, in the sequence of choosing."""
    return order.at, order.verb, order.helped, None if len(order.places()) == 1 else order.to


class Draft:
    """A half-made order.

    Each part narrows the legal orders, so only legal choices can ever be offered.
    """

    def __init__(self, realm: Realm, position: Position, races: Iterable[Seat]) -> None:
        own = [at for race in races for at in commands(realm, position, race)]
        self._legal = {parts_of(o): o for at in own for o in legal_orders(realm, position, at)}
        self.parts: list[Part] = [None] * 4

    @property
    def order(self) -> Order | None:
        """Once it is whole."""
        return self._legal.get(tuple(self.parts))

    @property
    def army(self) -> Province | None:
        return self.province(ARMY)

    def province(self, part: int) -> Province | None:
        chosen = self.parts[part]
        return chosen if isinstance(chosen, int) else None

    def choices(self, part: int, verb: Verb | None = None) -> list[Part]:
        """What a part could be, given those before it, or with another verb."""
        before = [self.parts[ARMY], verb or self.parts[VERB], self.parts[HELPED]][:part]
        fitting = (parts[part] for parts in self._legal if list(parts[:part]) == before)
        return [choice for choice in dict.fromkeys(fitting) if choice is not None]

    def choose(self, part: int, choice: Part) -> None:
        """Set a part, clear the later ones, and fill in any of those that has one choice only."""
        self.parts[part:] = [choice, *[None] * (TO - part)]
        for later in range(part + 1, TO + 1) if choice is not None else ():
            if len(choices := self.choices(later)) == 1:
                self.parts[later] = choices[0]

    def next_part(self) -> int:
        """The part that a click on the map would choose."""
        if self.army is None:
            return ARMY
        return HELPED if self.parts[VERB] is Verb.SUPPORT and self.parts[HELPED] is None else TO

    def clicked_verb(self) -> Verb:
        """What a click on a destination means, if no verb has been chosen."""
        if self.parts[VERB] is Verb.SUPPORT:
            return Verb.SUPPORT
        return Verb.MOVE if Verb.MOVE in self.choices(VERB) else Verb.RETREAT

    def lit(self) -> list[Province]:
        part = self.next_part()
        choices = self.choices(part, self.clicked_verb() if part == TO else None)
        return [choice for choice in choices if isinstance(choice, int)]

    def ending_at(self, to: Province) -> Order:
        """The order that a click on a destination would give, legal or not."""
        assert self.army is not None
        return Order(self.clicked_verb(), self.army, to, self.province(HELPED))
