"""Fortify's machines, for where players choose their squares.

Regions are won in practice by artillery, so the game is where to put that, and where to put
infantry so that no more can land.
"""

from abc import abstractmethod
from functools import cache

from game.boards.grids import square_name
from game.core.machine import Machine
from game.fortify.field import (
    EMPTY,
    Fate,
    holdings,
    kind_for,
    landing_at,
    letter,
    neighbours,
    stock,
)
from game.fortify.rules import Fortify, FortifyState

Square = tuple[int, int]
Guns = tuple[tuple[int, int], ...]
"""For each region, one's own artillery and the other's."""

_MOVER_GETS_NEXT = 0.6
"""With a third of all rolls, the next artillery goes this often to whoever rolls first."""


class Placer(Machine[Fortify, FortifyState]):
    """Takes the square that it likes best among those where its piece would stay."""

    @abstractmethod
    def appeal(self, view: FortifyState, square: Square) -> float: ...

    def choose(self, view: FortifyState, seconds: float | None) -> str:
        options = self.rules.options(view, self.seat)
        self.open = {
            at
            for at in self.rules.squares.values()
            if view.board[at] == EMPTY and landing_at(view.board, *at) is Fate.PLACED
        }
        if len(options) == 1 or not self.open:
            return options[0]
        counts = (one.counts for one in holdings(view.board, self.rules.regions))
        self.guns = tuple((pair[self.seat]["A"], pair[1 - self.seat]["A"]) for pair in counts)
        self.kind, self.left = kind_for(view.die or 1), stock(view.board)["A"]
        squares = self.random.sample(sorted(self.open), len(self.open))
        x, y = max(squares, key=lambda square: self.appeal(view, square))
        return f"place {square_name(y, x)}"


class Beginner(Placer):
    """Keeps its pieces together, as if numbers were what counted, and so wastes artillery."""

    def appeal(self, view: FortifyState, square: Square) -> float:
        region = self.rules.regions == self.rules.regions[square]
        own = (view.board[region] == letter(self.kind, self.seat + 1)).sum()
        return min(int(own), 1) * 0.006 + self.random.random()


class Grabber(Placer):
    """Puts artillery where it gains a region now, and never thinks of the next."""

    def appeal(self, view: FortifyState, square: Square) -> float:
        if self.kind != "A":
            return 0
        own, other = self.guns[self.rules.regions[square]]
        return _lead(own + 1, other) - _lead(own, other)


class Gunner(Placer):
    """Works out every way that the remaining artillery could fall, and seals what it holds."""

    def appeal(self, view: FortifyState, square: Square) -> float:
        regions = self.rules.regions
        if self.kind == "A":
            closed = {
                n for n in range(len(self.guns)) if not any(regions[at] == n for at in self.open)
            }
            guns = _with_one_more(self.guns, regions[square])
            banked = sum(_lead(*guns[n]) for n in closed)
            contested = tuple(sorted(pair[::-1] for n, pair in enumerate(guns) if n not in closed))
            return -_outlook(contested, -banked, self.left - 1)
        shut = [square, *(neighbours(view.board, *square) if self.kind == "I" else ())]
        return sum(self._worth_shutting(int(regions[at])) for at in shut if at in self.open)

    def _worth_shutting(self, region: int) -> float:
        """A region that it leads is the more worth sealing, the nearer it is to sealed."""
        room = sum(self.rules.regions[at] == region for at in self.open)
        return float(_lead(*self.guns[region]) / (2 + room))


def _lead(own: int, other: int) -> int:
    return (own > 0 and own >= 1.25 * other) - (other > 0 and other >= 1.25 * own)


def _with_one_more(guns: Guns, region: int) -> Guns:
    return tuple((own + int(n == region), other) for n, (own, other) in enumerate(guns))


@cache
def _outlook(guns: Guns, banked: int, left: int) -> float:
    """From −1 for a sure loss to 1 for a sure win, for the player who rolls next."""
    if not left:
        margin = banked + sum(_lead(*pair) for pair in guns)
        return (margin > 0) - (margin < 0)

    def best(guns: Guns, banked: int) -> float:
        choices = (_with_one_more(guns, region) for region in range(len(guns)))
        turned = (tuple(sorted(pair[::-1] for pair in choice)) for choice in choices)
        return max(-_outlook(choice, -banked, left - 1) for choice in turned)

    theirs = best(tuple(pair[::-1] for pair in guns), -banked)
    return _MOVER_GETS_NEXT * best(guns, banked) - (1 - _MOVER_GETS_NEXT) * theirs


MACHINES = {"easy": Beginner, "medium": Grabber, "hard": Gunner}


def warm_up() -> None:
    _outlook(((0, 0),) * 4, 0, 10)
