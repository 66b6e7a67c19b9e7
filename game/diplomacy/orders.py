"""An order to one army, or for one depot."""

from collections.abc import Sequence
from enum import StrEnum

import msgspec

from game.diplomacy.realm import Province


class Verb(StrEnum):
    """The kinds of order."""

    HOLD = "hold"
    MOVE = "move"
    SUPPORT = "support"
    RETREAT = "retreat"
    DISBAND = "disband"
    BUILD = "build"


class Order(msgspec.Struct, frozen=True):
    """What one army, or one depot, is told to do."""

    verb: Verb
    at: Province
    to: Province
    """Where it acts: the army's destination, or that of the army supported. Otherwise `at`."""
    helped: Province | None = None
    """The army that it supports. To support a hold, this is also `to`."""

    def places(self) -> tuple[Province, ...]:
        """The provinces that its text names."""
        named = (self.at, self.helped, self.to)
        return tuple(dict.fromkeys(place for place in named if place is not None))

    def text(self, keys: Sequence[str]) -> str:
        """As an action.

        >>> support(0, 1, 2).text("abc"), support(0, 1, 1).text("abc"), hold(2).text("abc")
        ('support a b c', 'support a b', 'hold c')
        """
        return " ".join([self.verb, *(keys[place] for place in self.places())])


def hold(at: Province) -> Order:
    return Order(Verb.HOLD, at, at)


def move(at: Province, to: Province) -> Order:
    return Order(Verb.MOVE, at, to)


def support(at: Province, helped: Province, to: Province) -> Order:
    return Order(Verb.SUPPORT, at, to, helped)


def matches(backing: Order, order: Order) -> bool:
    """Whether a support is for what the supported army was really told to do."""
    return backing.to == (order.to if order.verb is Verb.MOVE else order.at)
