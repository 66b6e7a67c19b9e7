"""Beam search over one seat's own next moves, with every other piece standing still."""

import math
import time
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma import kernels
from game.halma.board import MOST_SQUARES, Square
from game.halma.costs import Costs
from game.halma.rules import Halma
from game.halma.state import HalmaState

Indices = NDArray[np.intp]

_KEYS = np.random.default_rng(0).integers(0, 2**63, MOST_SQUARES)
"""A position is known by the exclusive or of its squares' keys."""


@dataclass(frozen=True)
class Outlook:
    """The best future that the search found after one first move."""

    move: tuple[Square, Square]
    cost: float
    wins_in: int | None


@dataclass(frozen=True)
class _Layer:
    """The positions kept after some number of moves, cheapest first."""

    pieces: kernels.Squares
    costs: Costs
    keys: NDArray[np.int64]
    first_moves: NDArray[np.int32]


class Beam:
    """A search from one state for one seat."""

    def __init__(self, rules: Halma, state: HalmaState, seat: Seat, costs: Costs) -> None:
        own = state.pieces(seat)
        self._links = kernels.links_of(rules.board)
        self._others = kernels.taken_squares(state.cells * ~own)
        self._target = rules.board.targets[seat]
        self._costs = costs
        blockers = int(self._others[:-1][self._target].sum()) * rules.blockers_count(state)
        self._needed = max(1, rules.board.pieces - blockers)
        pieces = np.flatnonzero(own).astype(np.uint16)[None]
        keys = np.bitwise_xor.reduce(_KEYS[pieces], axis=1)
        self._root = _Layer(pieces, costs[pieces].sum(axis=1), keys, np.zeros((1, 2), np.int32))

    def search(self, depth: int, width: int, deadline: float = math.inf) -> list[Outlook]:
        """The first moves that survive, best first. Empty if the seat has no move.

        The search ends at the first win that it sees, or at the `perf_counter` deadline.
        """
        layer, seen = self._root, self._root.keys
        for ply in range(1, depth + 1):
            deeper = self._deepen(layer, seen, width)
            if not len(deeper.keys):
                break
            layer, seen = deeper, np.concatenate([seen, deeper.keys])
            wins = self._target[layer.pieces].sum(axis=1) >= self._needed
            if wins.any():
                return _outlooks(layer.first_moves[wins], layer.costs[wins], ply)
            if time.perf_counter() > deadline:
                break
        return [] if layer is self._root else _outlooks(layer.first_moves, layer.costs, None)

    def _deepen(self, layer: _Layer, seen: NDArray[np.int64], width: int) -> _Layer:
        moves, changes = self._moves(layer)
        costs = layer.costs[moves[:, 0]] + changes
        # Most of the cheapest are repeats, so sift several times the width, and more if need be.
        sifted = 5 * width
        while True:
            rows = _cheapest(costs, sifted)
            parents, pieces, ends = moves[rows].T
            starts = layer.pieces[parents, pieces]
            keys = layer.keys[parents] ^ _KEYS[starts] ^ _KEYS[ends]
            firsts = np.unique(np.concatenate([seen, keys]), return_index=True)[1] - len(seen)
            kept = np.sort(firsts[firsts >= 0])[:width]
            if len(kept) == width or sifted >= len(costs):
                break
            sifted *= 3
        positions = layer.pieces[parents[kept]]
        positions[np.arange(len(kept)), pieces[kept]] = ends[kept]
        if layer is self._root:
            first_moves = np.stack([starts[kept], ends[kept]], axis=1)
        else:
            first_moves = layer.first_moves[parents[kept]]
        return _Layer(positions, costs[rows[kept]], keys[kept], first_moves)

    def _moves(self, layer: _Layer) -> tuple[NDArray[np.int32], Costs]:
        room = 12 * layer.pieces.size
        while True:
            moves, changes = np.empty((room, 3), np.int32), np.empty(room)
            found = kernels.expand(
                self._links, self._others, self._target, self._costs, layer.pieces, moves, changes
            )
            if found <= room:
                return moves[:found], changes[:found]
            room = found


def _cheapest(costs: Costs, count: int) -> Indices:
    """The indices of the lowest costs in order. Ties fall the same way on every processor."""
    limit = np.partition(costs, count)[count] if count < len(costs) else np.inf
    rows = np.flatnonzero(costs <= limit)
    return rows[np.argsort(costs[rows], kind="stable")]


def _outlooks(first_moves: NDArray[np.int32], costs: Costs, wins_in: int | None) -> list[Outlook]:
    rows = np.sort(np.unique(first_moves @ [MOST_SQUARES, 1], return_index=True)[1])
    moves = first_moves[rows].tolist()
    return [
        Outlook((start, end), cost, wins_in)
        for (start, end), cost in zip(moves, costs[rows].tolist(), strict=True)
    ]
