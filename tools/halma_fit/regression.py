"""Positions as rows of features, and the weights that fit their labels best."""

import math
from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma.board import Board
from game.halma.machines.course import course_of
from game.halma.machines.features import (
    OWN,
    RIVAL,
    SHAPES,
    TRAFFIC,
    Term,
    pair_terms,
    rival_terms,
    square_terms,
    traffic_terms,
)
from game.halma.machines.judge import CROWD, DUEL, Weights
from game.halma.machines.portable import Floats
from game.halma.state import HalmaState

_SIZES = {table: math.prod(shape) for table, shape in SHAPES.items()}
_STARTS = dict(zip(_SIZES, np.cumsum([0, *_SIZES.values()]).tolist(), strict=False))
COLUMNS = sum(_SIZES.values()) + 1
"""The last is for the constant."""
_SMOOTHNESS = 30
_SMOOTH_AXES = {
    "way": [0],
    "lane": [0, 1],
    "rim": [0],
    "spread": [0, 1],
    "shape": [2],
    "passing": [0, 1],
    "meeting": [1, 2],
    "trapped": [2],
    "lodgers": [2],
}
"""A dent along one of these would be a place where pieces stick."""


class _Counter:
    """Some terms, ready to be added up over squares or pairs."""

    def __init__(self, terms: Iterable[Term]) -> None:
        terms = list(terms)
        self._size = len(terms[0].places)
        columns = [_STARTS[term.table] + term.places.ravel() for term in terms]
        self._columns = np.stack(columns, axis=1).astype(np.int16)
        self._amounts = np.stack([term.amounts.ravel() for term in terms], axis=1).astype("f4")

    def __call__(self, *squares: NDArray[np.intp]) -> Floats:
        at = squares[0] if len(squares) == 1 else squares[0][:, None] * self._size + squares[1]
        columns, amounts = (one.take(at, axis=0).ravel() for one in (self._columns, self._amounts))
        return np.asarray(np.bincount(columns, amounts, COLUMNS), float)


class Rows:
    """The features of positions on one board. A row times the weights is the judge's figure."""

    def __init__(self, board: Board) -> None:
        self._courses = courses = [course_of(board, seat) for seat in range(len(board.camps))]
        self._squares, self._pairs, self._rivals = (
            [_Counter(terms(course)) for course in courses]
            for terms in (square_terms, pair_terms, rival_terms)
        )
        self._homes = [self._own(n, np.flatnonzero(one.target)) for n, one in enumerate(courses)]

    def cost(self, state: HalmaState, seat: Seat) -> Floats:
        row = self._own(seat, np.flatnonzero(state.pieces(seat))) - self._homes[seat]
        row[-1] = 1
        return row

    def in_traffic(self, state: HalmaState, seat: Seat) -> Floats:
        row, own = self.cost(state, seat), np.flatnonzero(state.pieces(seat))
        for rival, counter in self._traffic[seat].items():
            row += counter(own, np.flatnonzero(state.pieces(rival)))
        return row

    @cached_property
    def _traffic(self) -> list[dict[Seat, _Counter]]:
        return [
            {
                n: _Counter(traffic_terms(own, other))
                for n, other in enumerate(self._courses)
                if other is not own
            }
            for own in self._courses
        ]

    def lead(self, state: HalmaState) -> Floats:
        """For the seat to move, of two."""
        seat, rival = state.turn, 1 - state.turn
        own, theirs = (np.flatnonzero(state.pieces(one)) for one in (seat, rival))
        row = self._own(rival, theirs) + self._rivals[rival](theirs, own)
        row -= self._own(seat, own) + self._rivals[seat](own, theirs)
        row[-1] = 1
        return row

    def _own(self, seat: Seat, squares: NDArray[np.intp]) -> Floats:
        return self._squares[seat](squares) + self._pairs[seat](squares, squares)


def first_guess(board: Board) -> Floats:
    """Go forwards, the hindmost first, and not too wide. Whatever no game tries stays like this."""
    guess, pace = np.zeros(COLUMNS), 7.0 if board.lattice == "hex" else 2.7
    tables = {name: guess[start : start + _SIZES[name]] for name, start in _STARTS.items()}
    tables["way"][:] = 0.8 + pace * 0.85 * (np.linspace(0, 1, _SIZES["way"]) ** 1.2)
    tables["depth"].reshape(OWN["depth"]).T[:] = np.linspace(0, 0.4, OWN["depth"][0])
    tables["lane"].reshape(OWN["lane"])[:] = pace * np.linspace(0, 0.2, OWN["lane"][1])
    return guess


def weights_of(vector: Floats, situation: str) -> Weights:
    names, rounded = OWN | {DUEL: RIVAL, CROWD: TRAFFIC}.get(situation, {}), vector.round(4) + 0.0
    tables = {name: rounded[_STARTS[name] :][: _SIZES[name]].tolist() for name in names}
    return Weights(tables, float(rounded[-1]))


def vector_of(weights: Weights) -> Floats:
    tables = (weights.tables.get(name, [0.0] * size) for name, size in _SIZES.items())
    return np.concatenate([*tables, [weights.constant]])


@cache
def _bends() -> Floats:
    """The quadratic form that adds up every table's squared second differences."""
    form = np.zeros((COLUMNS, COLUMNS))
    for table, axes in _SMOOTH_AXES.items():
        units = np.eye(COLUMNS)[_STARTS[table] :][: _SIZES[table]]
        for axis in axes:
            bends = np.diff(units.reshape(*SHAPES[table], -1), 2, axis).reshape(-1, COLUMNS)
            form += bends.T @ bends
    return form


class LeastSquares:
    """A ridge regression towards a guess, which slowly forgets its older rows."""

    def __init__(self, guess: Floats, stiffness: float, memory: float) -> None:
        self._guess, self._stiffness, self._memory = guess, stiffness, memory
        self._squares, self._products = np.zeros((COLUMNS, COLUMNS)), np.zeros(COLUMNS)

    def learn(self, rows: Floats, labels: Floats) -> Floats:
        self._squares = self._memory * self._squares + rows.T @ rows
        self._products = self._memory * self._products + rows.T @ (labels - rows @ self._guess)
        stiff = self._squares + self._stiffness * (np.eye(COLUMNS) + _SMOOTHNESS * _bends())
        return self._guess + np.linalg.solve(stiff, self._products)
