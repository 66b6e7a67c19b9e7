"""The compiled playouts behind `Crowd`.

Side 0 searches, and the others follow in their order of play. Costs are whole parts of a move.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel
from game.halma.board import MOST_SQUARES
from game.halma.machines.jump_kernel import ROOM, Record, fields, reach, shift

Effects = NDArray[np.int16]
"""`[side, square]`: what a piece there adds to the cost of every square, for each side in turn."""

GRAIN = 4096
MOST_SIDES, MOST_ROUNDS, MOST_WIDTH = 6, 32, 16
_ENDLESS = 1 << 26
_NEAR = 3
"""Rivals within about so many moves of each other may come home in either order."""
_TRUST = 2
"""For how many playouts the judge's word on a move counts."""

BRANCH = np.dtype([("key", "i8"), ("count", "i8"), ("total", "f8")])
"""A sequence of side 0's moves, and how the playouts that began with it came out."""
_CHOICE = np.dtype([(name, "i8") for name in ("piece", "end", "change")])
_TURN = np.dtype([(name, "i8") for name in ("side", "piece", "start")])
SEARCH = np.dtype(
    [
        *fields(MOST_SIDES),
        *[(name, "i8") for name in ("sides", "rounds", "width", "whim", "turns")],
        ("luck", "u8"),
        *[(name, "f8") for name in ("spite", "curiosity")],
        ("blockers_from", "i8"),  # the round from which any piece helps to fill a target
        ("bases", "i8", MOST_SIDES),  # added to each side's cost
        ("finished", "i8", MOST_SIDES),  # after how many moves it was home, or 0
        ("resting", "i8", MOST_SIDES),  # whether it was home before the search
        ("partners", "i8", MOST_SIDES),  # another side, or -1
        ("keys", "i8", ROOM),
        ("path", "i8", MOST_ROUNDS),
        ("best", _CHOICE, MOST_WIDTH + 1),
        ("played", _TURN, MOST_ROUNDS * MOST_SIDES),
        ("root_costs", "i4", MOST_SIDES * MOST_SQUARES),
        ("costs", "i4", MOST_SIDES * MOST_SQUARES),  # of each square, as the pieces stand
    ],
    align=True,
)


@inlined
def _draw(search: Record) -> int:
    """A random number below 2^10. The same luck gives a piece the same whim after any move."""
    search.luck = search.luck * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(search.luck >> np.uint64(54))  # type: ignore[return-value]


@kernel
def _list_best(search: Record, effects: Effects, side: int, most: int, whim: int) -> int:
    """Put a side's `most` cheapest moves into `best`, in order, and return how many there are."""
    half, count, dearest = np.uint64(side * search.size), 0, _ENDLESS
    for piece in range(search.pieces):
        start = search.squares[side, piece]
        here, is_home = search.costs[half + start], search.targets[side, start]
        here += _draw(search) * whim >> 10
        for index in range(reach(search, side, start)):
            end = search.ends[index]
            change = search.costs[half + end] - here - effects[side, start, half + end]
            if change < dearest and search.targets[side, end] >= is_home:
                place = count
                while place and search.best[place - 1].change > change:
                    later, earlier = search.best[place], search.best[place - 1]
                    later.piece, later.end, later.change = (
                        earlier.piece,
                        earlier.end,
                        earlier.change,
                    )
                    place -= 1
                choice = search.best[place]
                choice.piece, choice.end, choice.change = piece, end, change
                count = min(most, count + 1)
                dearest = search.best[most - 1].change if count == most else _ENDLESS
    return count


@kernel
def _play(search: Record, effects: Effects, round: int, side: int, piece: int, end: int) -> None:
    start, turn = search.squares[side, piece], search.played[search.turns]
    turn.side, turn.piece, turn.start = side, piece, start
    search.turns += 1
    shift(search, search.sides, side, piece, end)
    for square in range(np.uint64(search.sides * search.size)):
        search.costs[square] += np.int32(effects[side, end, square] - effects[side, start, square])
    filled = search.arrived[side, side]
    if filled and round >= search.blockers_from:
        filled = 0
        for other in range(search.sides):
            filled += search.arrived[side, other]
    if filled == search.pieces:
        search.finished[side] = round + 1


@inlined
def _slot(tree: NDArray[Any], key: int) -> int:
    slot: int = key & (len(tree) - 1)
    return slot


@inlined
def _key(search: Record, before: int, piece: int, end: int) -> int:
    key: int = before * 31 + (search.keys[search.squares[0, piece]] >> 1) + search.keys[end]
    return key


@kernel
def _choose(search: Record, tree: NDArray[Any], key: int, count: int) -> int:
    """Of the moves in `best`, the one to try after a branch: cheap so far, or little tried."""
    parent, chosen, least = tree[_slot(tree, key)], 0, math.inf
    usual, wonder = (
        parent.total / parent.count,
        search.curiosity * math.sqrt(math.sqrt(parent.count)),
    )
    for index in range(count):
        choice = search.best[index]
        name = _key(search, key, choice.piece, choice.end)
        branch = tree[_slot(tree, name)]
        tries, total = (branch.count, branch.total) if branch.key == name else (0, 0.0)
        guess = usual + (choice.change - search.best[0].change) / GRAIN
        cost = (total + _TRUST * guess) / (tries + _TRUST) - wonder / math.sqrt(tries + 1)
        if cost < least:
            chosen, least = index, cost
    return chosen


@kernel
def _moves_needed(search: Record, effects: Effects, side: int) -> float:
    """How many moves a side takes to get home, counting from the root."""
    if search.finished[side]:
        return float(search.finished[side])
    half, twice = np.uint64(side * search.size), 2 * search.bases[side]
    for piece in range(search.pieces):
        square = search.squares[side, piece]
        twice += 2 * search.costs[half + square]
        for other in range(search.pieces):  # the costs count each of its own pairs twice
            twice -= effects[side, square, half + search.squares[side, other]]
    return float(search.rounds + max(1.0, twice / (2 * GRAIN)))


@inlined
def _smooth_least(one: float, other: float) -> float:
    return (one + other - math.sqrt((one - other) * (one - other) + _NEAR * _NEAR)) / 2


@inlined
def _grow(tree: NDArray[Any], key: int) -> int:
    """A branch's slot. A new branch takes it from any other that was there."""
    slot = _slot(tree, key)
    if tree[slot].key != key:
        tree[slot].key, tree[slot].count, tree[slot].total = key, 0, 0.0
    return slot


@kernel
def _team_needs(search: Record, effects: Effects, side: int) -> float:
    """How many moves a side and its partner take until both are home."""
    own, partner = _moves_needed(search, effects, side), search.partners[side]
    if partner < 0 or search.resting[partner]:
        return own
    other = _moves_needed(search, effects, partner)
    return own + other - _smooth_least(own, other)


@inlined
def _score(search: Record, effects: Effects) -> float:
    cost, first = _team_needs(search, effects, 0), math.inf
    for side in range(1, search.sides if search.spite else 1):
        partner = search.partners[side]
        is_counted = 0 <= partner < side and not search.resting[partner]
        if not (search.resting[side] or is_counted):
            needs = _team_needs(search, effects, side)
            first = needs if first == math.inf else _smooth_least(first, needs)
    return cost if first == math.inf else cost - search.spite * first


@kernel
def _play_out(search: Record, effects: Effects, tree: NDArray[Any], piece: int, end: int) -> float:
    """The cost of one playout after a move. Side 0 follows the tree, and adds a branch to it."""
    key, grown, is_in_tree = 1, 0, True
    for round in range(search.rounds):
        if round and not search.finished[0]:
            is_in_tree &= tree[_slot(tree, key)].count > 0
            count = _list_best(search, effects, 0, search.width if is_in_tree else 1, 0)
            chosen = _choose(search, tree, key, count) if is_in_tree else 0
            piece, end = search.best[chosen].piece, search.best[chosen].end
            if count == 0:  # a pass is a piece that stays where it is
                piece, end = 0, search.squares[0, 0]
        if not search.finished[0]:
            if is_in_tree:
                key = _key(search, key, piece, end)
                search.path[grown], grown = _grow(tree, key), grown + 1
            _play(search, effects, round, 0, piece, end)
        for side in range(1, search.sides):
            if not search.finished[side] and _list_best(search, effects, side, 1, search.whim):
                _play(search, effects, round, side, search.best[0].piece, search.best[0].end)
    cost = _score(search, effects)
    for index in range(grown):
        branch = tree[search.path[index]]
        branch.count, branch.total = branch.count + 1, branch.total + cost
    return cost


@kernel
def run(
    search: Record,
    effects: Effects,
    tree: NDArray[Any],
    piece: int,
    end: int,
    seed: int,
    count: int,
) -> float:
    """The mean cost of so many playouts after a move. The pieces are then back at the root."""
    total = 0.0
    for number in range(count):
        search.luck = np.uint64(seed * count + number) * np.uint64(0x9E3779B97F4A7C15)
        for square in range(np.uint64(search.sides * search.size)):
            search.costs[square] = search.root_costs[square]
        for side in range(search.sides):
            search.finished[side] = search.resting[side]
        total += _play_out(search, effects, tree, piece, end)
        while search.turns:
            search.turns -= 1
            turn = search.played[search.turns]
            shift(search, search.sides, turn.side, turn.piece, turn.start)
    return total / count
