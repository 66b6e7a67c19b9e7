"""The part of Slug Diplomacy's table that has to do with deals."""

from collections.abc import Callable
from typing import Protocol

from game.core.words import sentence
from game.diplomacy.deals import judged
from game.diplomacy.orders import Order
from game.diplomacy.realm import RACES, Province
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView
from scenes.tables.diplomacy.painter import Painter
from scenes.tables.diplomacy.words import terms
from scenes.ui.widget import Widget


class Pointing(Protocol):
    """Something other than an order that is being put together by pointing at the map."""

    def prompt(self) -> str:
        """The status line, as a whole sentence."""

    def advice(self) -> str:
        """The line under it."""

    def controls(self) -> list[Widget]:
        """The widgets beside it, in place of the table's."""

    def choices(self) -> list[Province]:
        """The provinces to light, which the keyboard also goes through."""

    def choose(self, land: Province) -> None:
        """Take a click on a province, or raise `Refused`."""

    def cancel(self) -> None:
        """Go back a step, or give the map back."""


class DealDesk:
    """The deals of the race whose view is on the table."""

    def __init__(self, rules: Diplomacy, view: Callable[[], DiplomacyView]) -> None:
        self._rules, self._view = rules, view
        self.pointing: Pointing | None = None
        """While it is set, it has the map, even after the race has ended its turn."""

    def breach(self, order: Order) -> str | None:
        """What to say before an order is given, if it would break the race's word."""
        view, realm = self._view(), self._rules.realm
        given = [(order,) * (race == view.seat) for race in range(len(RACES))]
        for deal in view.deals:
            if view.seat is not None and judged(realm, view.position, deal, given) is not deal:
                other = RACES[deal.other(view.seat)]
                return sentence(f"this breaks your word to the {other}: {terms(realm, deal)}")
        return None

    def approach(self, land: Province) -> bool:
        """Take a click, with nothing in hand, on a province that takes no order. True if taken."""
        return False

    def paint_under(self, painter: Painter, pointed: Province | None) -> None:
        """Draw on the land, under the orders and the armies."""

    def paint_over(self, painter: Painter, pointed: Province | None) -> None:
        """Draw on top of everything."""
