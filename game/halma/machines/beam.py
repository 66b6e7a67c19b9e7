"""Beam search over one seat's own next moves, while the others stand still or reply."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma.board import MOST_SQUARES
from game.halma.machines import kernels
from game.halma.machines.kernels import Bonds
from game.halma.machines.portable import Floats
from game.halma.moves import Move
from game.halma.rules import Halma
from game.halma.state import HalmaState

Indices = NDArray[np.intp]

_KEYS = np.random.default_rng(0).integers(0, 2**63, MOST_SQUARES)
"""A position is known by the exclusive or of its squares' keys."""
_NAMING = np.array([MOST_SQUARES, 1])
"""Makes one whole number of a move."""
_LAYER_WORK, _MOVE_WORK, _REPLY_WORK = 2e-4, 2.2e-7, 1.2e-7
"""For a layer; and in each position, for each own piece and for each that might reply."""


@dataclass(frozen=True)
class Style:
    """All that a search counts beside the squares' costs. By default, nothing."""

    bonds: Bonds = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """What each pair of squares costs when the seat is on both."""
    slack: float = math.inf
    """No move after the first is tried that costs this much."""
    replies: int = 0
    """After so many moves, each rival makes the move that gains it most by `rival_costs`."""
    rival_costs: Floats | None = None
    spite: float = 0
    """What the rivals' gains count for, against its own."""


@dataclass(frozen=True)
class Outlook:
    """The best future that the search found after one first move."""

    plan: tuple[Move, ...]
    cost: float
    wins: bool

    @property
    def move(self) -> Move:
        return self.plan[0]


@dataclass(frozen=True)
class _Layer:
    """The positions kept after some number of moves, each with the move that led to it."""

    pieces: kernels.Squares
    """The seat's own, and then those of each rival in turn."""
    costs: Floats
    keys: NDArray[np.int64]
    parents: NDArray[np.int32]
    moves: NDArray[np.int32]


class Beam:
    """A beam search from one state, for one seat."""

    def __init__(
        self, rules: Halma, state: HalmaState, seat: Seat, costs: Floats, style: Style | None = None
    ) -> None:
        self._seats = rules.order_from(state, seat)
        self._links, self._own = kernels.links_of(rules.board), rules.board.pieces
        self._targets = rules.board.targets[self._seats]
        self._costs, self._style = costs, style or Style()
        # Where the others stand still, the rounds do not go by either.
        rounds = rules.rounds_until_blockers(state, seat)
        self._blockers_from = rounds if rounds <= 0 or self._style.replies else math.inf
        squares = [np.flatnonzero(state.pieces(one)) for one in self._seats]
        keys = np.bitwise_xor.reduce(_KEYS[squares[0]], keepdims=True)
        pieces, nothing = np.concatenate(squares).astype(np.uint16)[None], np.zeros(0, np.int32)
        self._root = _Layer(pieces, costs[squares[0]].sum(keepdims=True), keys, nothing, nothing)
        self.spend: Callable[[float], None] = lambda _: None
        """Is told of each layer's work."""

    def work(self, ply: int) -> float:
        """For one position in a layer."""
        repliers = (len(self._seats) - 1) * (ply < self._style.replies)
        return self._own * (_MOVE_WORK + repliers * _REPLY_WORK)

    def search(
        self,
        depth: int,
        width: int | Callable[[int], int],
        *,
        among: Sequence[Move] | None = None,
        must_win: bool = False,
        most: int = 1,
    ) -> list[Outlook]:
        """The `most` best first moves that survive. The search ends at the first win that it sees.

        `width` may go by the ply, and the first move must be `among` some, if they are given.
        With `must_win`, positions that cannot win in time are dropped.
        """
        layers = [self._root]
        for ply in range(depth):
            wanted = width if isinstance(width, int) else width(ply)
            deeper = self._deepen(layers, wanted, among, depth - ply - 1 if must_win else None)
            self.spend(_LAYER_WORK + len(deeper.keys) * self.work(ply))
            if not len(deeper.keys):
                break
            layers.append(deeper)
            if (wins := self._missing(deeper.pieces, ply) == 0).any():
                return _outlooks(layers, np.flatnonzero(wins), most, wins=True)
            if ply < self._style.replies and len(self._seats) > 1:
                self._let_rivals_reply(deeper)
        if must_win or len(layers) == 1:
            return []
        return _outlooks(layers, np.arange(len(layers[-1].keys)), most, wins=False)

    def _missing(self, pieces: kernels.Squares, ply: float) -> Indices:
        """How many squares of the target each position has yet to fill."""
        inside = self._targets[0][pieces if ply >= self._blockers_from else pieces[:, : self._own]]
        missing: Indices = np.maximum(self._own - inside.sum(1), ~inside[:, : self._own].any(1))
        return missing

    def _let_rivals_reply(self, layer: _Layer) -> None:
        style, gains = self._style, np.zeros(len(layer.keys))
        assert style.rival_costs is not None
        costs = style.rival_costs[self._seats]
        kernels.reply(self._links, self._targets, costs, layer.pieces, gains)
        layer.costs[:] += gains * style.spite / (len(self._seats) - 1)

    def _deepen(
        self, layers: list[_Layer], width: int, among: Sequence[Move] | None, left: int | None
    ) -> _Layer:
        layer, ply = layers[-1], len(layers) - 1
        moves, changes = self._moves(layer, self._style.slack if ply and left is None else math.inf)
        if (among and not ply) or left is not None:
            allowed = self._allowed(layer, moves, None if ply else among, ply, left)
            moves, changes = moves[allowed], changes[allowed]
        costs = layer.costs[moves[:, 0]] + changes
        # With no slack a position can come back from any earlier layer, and otherwise hardly ever.
        recent = layers if self._style.slack == math.inf else layers[-2:]
        seen = np.concatenate([earlier.keys for earlier in recent])
        # Most of the cheapest are repeats, so sift several times the width, and more if need be.
        sifted = 4 * width
        while True:
            rows = _cheapest(costs, sifted)
            parents, pieces, ends = moves[rows].T
            starts = layer.pieces[parents, pieces]
            keys = layer.keys[parents] ^ _KEYS[starts] ^ _KEYS[ends]
            kept = np.flatnonzero(kernels.are_new(keys, seen))[:width]
            if len(kept) == width or sifted >= len(costs):
                break
            sifted *= 3
        positions = layer.pieces[parents[kept]]
        positions[np.arange(len(kept)), pieces[kept]] = ends[kept]
        made = np.stack([starts[kept], ends[kept]], axis=1)
        return _Layer(positions, costs[rows[kept]], keys[kept], parents[kept], made)

    def _allowed(
        self,
        layer: _Layer,
        moves: NDArray[np.int32],
        only: Sequence[Move] | None,
        ply: int,
        left: int | None,
    ) -> NDArray[np.bool_]:
        parents, ends, target = moves[:, 0], moves[:, 2], self._targets[0]
        starts, allowed = layer.pieces[parents, moves[:, 1]], np.ones(len(moves), bool)
        if only:
            allowed &= np.isin(np.c_[starts, ends] @ _NAMING, np.array(only) @ _NAMING)
        if left is not None:  # a move brings at most one piece home
            missing = self._missing(layer.pieces, ply + left)[parents]
            allowed &= missing - (target[ends] > target[starts]) <= left
        return allowed

    def _moves(self, layer: _Layer, slack: float) -> tuple[NDArray[np.int32], Floats]:
        room, weights = 12 * self._own * len(layer.keys), (self._costs, self._style.bonds, slack)
        while True:
            moves, changes = np.empty((room, 3), np.int32), np.empty(room)
            found = kernels.expand(
                self._links, self._targets[0], *weights, layer.pieces, self._own, moves, changes
            )
            if found <= room:
                return moves[:found], changes[:found]
            room = 2 * found


def _cheapest(costs: Floats, count: int) -> Indices:
    """The indices of the lowest costs in order. Ties fall the same way on every processor."""
    limit = np.partition(costs, count)[count] if count < len(costs) else np.inf
    rows = np.flatnonzero(costs <= limit)
    return rows[np.argsort(costs[rows], kind="stable")]


def _outlooks(layers: list[_Layer], rows: Indices, most: int, *, wins: bool) -> list[Outlook]:
    """Follow some positions of the last layer back, and keep the best for each first move."""
    costs = layers[-1].costs[rows]
    order = np.argsort(costs, kind="stable")[: None if most > 1 else 1]
    rows, moves = rows[order], []
    for layer in layers[:0:-1]:
        moves.append(layer.moves[rows])
        rows = layer.parents[rows].astype(np.intp)
    plans = np.stack(moves[::-1], axis=1)
    firsts = np.sort(np.unique(plans[:, 0] @ _NAMING, return_index=True)[1])[:most]
    return [
        Outlook(tuple(map(tuple, plans[n].tolist())), float(costs[order[n]]), wins) for n in firsts
    ]
