"""A deal while it is being put together, from a list or by pointing at the map."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from game.diplomacy.realm import Province
from game.diplomacy.state import Deal, Terms
from scenes.tables.diplomacy.talk.offers import target


class Part(Enum):
    """What there is to choose in a deal, in the sequence of choosing."""

    TERMS = auto()
    TARGET = auto()
    ORIGIN = auto()
    PARTNER = auto()
    ENEMY = auto()

    def of(self, deal: Deal) -> Terms | int | None:
        return {
            Part.TERMS: deal.terms,
            Part.TARGET: target(deal),
            Part.ORIGIN: deal.move[0] if deal.move else None,
            Part.PARTNER: deal.partner,
            Part.ENEMY: deal.enemy,
        }[self]


class Proposal:
    """The deals that are still in question. Each choice narrows them, until it is whole."""

    def __init__(self, possible: Sequence[Deal], *, has_map: bool) -> None:
        self._steps = [list(possible)]
        self._open_from: int | None = None
        """The step from which it is for all the partners at once."""
        self.has_map = has_map
        """Whether clicks on the map are for it, until it is whole."""

    @property
    def left(self) -> list[Deal]:
        return self._steps[-1]

    @property
    def part(self) -> Part | None:
        """The first in which the deals differ. None once it is whole."""
        parts = (part for part in Part if part is not Part.PARTNER or self._open_from is None)
        return next((part for part in parts if len({part.of(one) for one in self.left}) > 1), None)

    @property
    def could_be_for_all(self) -> bool:
        """A pact can be offered to several races at once."""
        return self.part is Part.PARTNER and all(one.is_pact for one in self.left)

    @property
    def is_begun(self) -> bool:
        return len(self._steps) > 1

    def values(self) -> list[Terms | int | None]:
        """What the next part could be."""
        part = self.part
        return list(dict.fromkeys(map(part.of, self.left))) if part else []

    def pick(self, value: Terms | int | None) -> None:
        part = self.part
        assert part
        self.narrow(lambda deal: part.of(deal) == value)

    def narrow(self, fits: Callable[[Deal], bool]) -> bool:
        """False, with nothing changed, if that would leave none of them or all."""
        kept = list(filter(fits, self.left))
        if is_narrower := 0 < len(kept) < len(self.left):
            self._steps.append(kept)
            self.has_map = True
        return is_narrower

    def open_to_all(self) -> None:
        self._steps.append(self.left)
        self._open_from = len(self._steps)

    def back(self) -> None:
        if self._open_from == len(self._steps):
            self._open_from = None
        self._steps.pop()

    def settled(self) -> list[Province]:
        """The provinces that all the deals left have in common."""
        places = [{*(one.move or ()), one.place} for one in self.left]
        return [at for at in set.intersection(*places) if at is not None]
