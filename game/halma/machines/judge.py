"""The judge of positions that `hard` and the master share. It counts in moves.

Its weights are fitted to self-play by `tools/fit_halma.py`, for each kind of board and for each
of four situations: a `duel` of two seats head on, a `crowd`, a `solo` crossing, and the `race` home
that ends them all.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma.board import Board
from game.halma.machines.course import course_of
from game.halma.machines.features import (
    TRAFFIC,
    Term,
    pair_terms,
    rival_terms,
    square_terms,
    traffic_terms,
)
from game.halma.machines.portable import Floats
from game.halma.state import HalmaState

DUEL, RACE, SOLO, CROWD = "duel", "race", "solo", "crowd"
FILE = "weights.json"
_LITTLE = {"mini": 72, "small": 144}
"""The most squares of each."""


class Weights(msgspec.Struct, frozen=True):
    """One fit: for a kind of board, in a situation."""

    tables: dict[str, list[float]]
    """By their names in `features`, flattened."""
    constant: float = 0
    """Added to every cost. In a duel, it is what being the one to move is worth."""
    doubt: tuple[float, float] = (1, 0)
    """The lead that makes a win e times as likely is a + b·√(the steps left for each piece)."""


class Judge:
    """Weights laid out on one board. Arrays are indexed by seat, and then by squares."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self.weights = weights
        courses = [course_of(board, seat) for seat in range(len(board.camps))]
        self.costs = np.array([self._total(square_terms(course)) for course in courses])
        """What a piece costs on each square."""
        self.bonds = np.array([2 * self._total(pair_terms(course)) for course in courses])
        """What two of a seat's pieces cost together."""
        self._courses, self._rivals = courses, [course.facing for course in courses]
        self._rivalries: dict[Seat, Floats] = {}
        self._traffic: dict[tuple[Seat, Seat], Floats] = {}
        self._homes = [self._cost(n, np.flatnonzero(one.target)) for n, one in enumerate(courses)]

    def rivalry(self, seat: Seat) -> Floats:
        """What `[own square, rival's square]` costs a seat in a duel, and so gains its rival."""
        if seat not in self._rivalries:
            pair = seat, self._rivals[seat]
            own, theirs = (self._total(rival_terms(self._courses[one])) for one in pair)
            self._rivalries[seat] = own - theirs.T
        return self._rivalries[seat]

    def traffic(self, seat: Seat, rival: Seat) -> Floats:
        """What `[own square, rival's square]` costs a seat in a crowd."""
        if (seat, rival) not in self._traffic:
            terms = traffic_terms(self._courses[seat], self._courses[rival])
            self._traffic[seat, rival] = self._total(terms)
        return self._traffic[seat, rival]

    def base(self, seat: Seat) -> float:
        """What is added to the costs of a seat's pieces and pairs, to count moves from home."""
        return self.weights.constant - self._homes[seat]

    def cost(self, state: HalmaState, seat: Seat) -> float:
        """How many moves a seat's pieces are from home: in a crowd's traffic, or by themselves."""
        own = state.pieces(seat)
        cost = self._cost(seat, np.flatnonzero(own)) + self.base(seat)
        for rival in range(len(self._courses)):
            if rival != seat and self.weights.tables.keys() >= TRAFFIC.keys():
                cost += float(self.traffic(seat, rival)[np.ix_(own, state.pieces(rival))].sum())
        return cost

    def lead(self, state: HalmaState, seat: Seat) -> float:
        """By how many moves a seat will win a duel."""
        rival = self._rivals[seat]
        pairs = self.rivalry(seat)[np.ix_(state.pieces(seat), state.pieces(rival))]
        tempo = self.weights.constant * (1 if state.turn == seat else -1)
        return self.cost(state, rival) - self.cost(state, seat) - float(pairs.sum()) + tempo

    def _cost(self, seat: Seat, squares: NDArray[np.intp]) -> float:
        pairs = self.bonds[seat][np.ix_(squares, squares)]
        return float(self.costs[seat, squares].sum() + pairs.sum() / 2)

    def _total(self, terms: Iterable[Term]) -> Floats:
        tables = self.weights.tables
        parts = (np.array(tables[term.table])[term.places] * term.amounts for term in terms)
        return sum(parts, np.zeros(1))


def kind_of(board: Board) -> str:
    """Its lattice, unless it is a little board of squares, on which a race is very different."""
    sizes = _LITTLE.items() if board.lattice == "square" else ()
    return next((kind for kind, most in sizes if board.size <= most), board.lattice)


@lru_cache(maxsize=8)
def judge_of(board: Board, situation: str) -> Judge:
    return Judge(board, shipped_weights()[kind_of(board)][situation])


@cache
def shipped_weights() -> dict[str, dict[str, Weights]]:
    """By kind of board and situation."""
    text = (files(__package__) / FILE).read_bytes()
    return msgspec.json.decode(text, type=dict[str, dict[str, Weights]])
