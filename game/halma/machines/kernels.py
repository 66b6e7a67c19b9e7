"""Halma's compiled move generator, and the loops that need its speed."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel
from game.halma.board import Board, Mask
from game.halma.machines.portable import Floats
from game.halma.state import Cells

# Unsigned, so that numba need not check each index for a negative.
Squares = NDArray[np.uint16]
Flags = NDArray[np.uint8]
Bonds = NDArray[np.float32]


@lru_cache(maxsize=16)
def links_of(board: Board) -> Squares:
    """`[square, direction]` gives the neighbour and the square behind it; `size` is off board."""
    landings = np.where(board.neighbours < board.size, board.landings, board.size)
    return np.stack([board.neighbours, landings], axis=2).astype(np.uint16)


def taken_squares(cells: Cells | Mask) -> Flags:
    """1 on every piece, and on the extra square that stands for everything off the board."""
    return np.append(cells != 0, True).astype(np.uint8)


@inlined
def _empty_board(size: int) -> tuple[Flags, Flags, Squares]:
    """`taken`, `closed` and `ends`, for `_piece_moves`."""
    taken, closed = np.zeros(size + 1, np.uint8), np.zeros(size + 1, np.uint8)
    taken[size] = closed[size] = 1
    return taken, closed, np.empty(size + 9, np.uint16)


@inlined
def _piece_moves(
    links: Squares, taken: Flags, closed: Flags, target: Mask, start: int, ends: Squares
) -> int:
    """Write where one piece can go into `ends`, and return how many places that is.

    `closed` equals `taken` before and after; in between it also marks the landings so far.
    Each candidate is written and then kept or not, because a branch on it would be mispredicted.
    """
    count = done = np.uint64(0)
    square = np.uint16(start)
    while True:
        for direction in range(links.shape[1]):
            behind = links[square, direction, 1]
            lands = taken[links[square, direction, 0]] & (closed[behind] ^ 1)
            closed[behind] |= lands
            ends[count] = behind
            count += np.uint64(lands)
        if done == count:
            break
        square = ends[done]
        done += np.uint64(1)
    for index in range(count):
        closed[ends[index]] = 0
    for direction in range(links.shape[1]):
        step = links[start, direction, 0]
        ends[count] = step
        count += np.uint64(taken[step] ^ 1)
    if target[start]:
        found, count = count, np.uint64(0)
        for index in range(found):
            end = ends[index]
            ends[count] = end
            count += np.uint64(target[end])
    return np.int64(count)  # type: ignore[return-value]


@kernel
def all_moves(links: Squares, taken: Flags, target: Mask, pieces: Squares, moves: Squares) -> int:
    """Write one seat's moves into `moves` as (index of the piece, end), and return how many."""
    closed, ends = taken.copy(), np.empty(len(taken) + 8, np.uint16)
    total = 0
    for piece in range(len(pieces)):
        for index in range(_piece_moves(links, taken, closed, target, pieces[piece], ends)):
            moves[total, 0], moves[total, 1] = piece, ends[index]
            total += 1
    return total


@kernel
def expand(
    links: Squares,
    target: Mask,
    cost: Floats,
    bonds: Bonds,
    slack: float,
    positions: Squares,
    pieces: int,
    moves: NDArray[np.int32],
    changes: Floats,
) -> int:
    """List the moves of the first so many pieces of many positions, up to a `slack` rise in cost.

    Each is written to `moves` as (position, index of the piece, end), with its change of cost in
    `changes`. Returns how many there are, unless that is too many to write.
    """
    size = len(links)
    taken, closed, ends = _empty_board(size)
    pull, total, bonded = np.zeros(size, np.float32), 0, len(bonds) > 0
    for position in range(len(positions)):
        for start in positions[position]:
            taken[start] = closed[start] = 1
        for piece in range(pieces * bonded):
            row = bonds[positions[position, piece]]
            for square in range(size):
                pull[square] = pull[square] * np.float32(piece > 0) + row[square]
        for piece in range(pieces):
            start = positions[position, piece]
            count = _piece_moves(links, taken, closed, target, start, ends)
            if total + count > len(changes):
                return total + count
            for index in range(count):
                end = ends[index]
                change = cost[end] - cost[start]
                if bonded:
                    change += pull[end] - pull[start] - bonds[start, end]
                moves[total, 0], moves[total, 1], moves[total, 2] = position, piece, end
                changes[total] = change
                total += change < slack
        for start in positions[position]:
            taken[start] = closed[start] = 0
    return total


@kernel
def reply(links: Squares, targets: Mask, costs: Floats, positions: Squares, gains: Floats) -> None:
    """In each position, let every seat but the first make the move that gains it most."""
    taken, closed, ends = _empty_board(len(links))
    pieces = positions.shape[1] // len(targets)
    for position in range(len(positions)):
        squares = positions[position]
        for start in squares:
            taken[start] = closed[start] = 1
        for seat in range(1, len(targets)):
            cost, target, most = costs[seat], targets[seat], 0.0
            mover, goal = 0, squares[0]
            for piece in range(seat * pieces, (seat + 1) * pieces):
                start = squares[piece]
                for index in range(_piece_moves(links, taken, closed, target, start, ends)):
                    if cost[start] - cost[ends[index]] > most:
                        most, mover, goal = cost[start] - cost[ends[index]], piece, ends[index]
            taken[squares[mover]] = closed[squares[mover]] = 0
            squares[mover], taken[goal], closed[goal] = goal, 1, 1
            gains[position] += most
        for start in squares:
            taken[start] = closed[start] = 0


@kernel
def are_new(keys: NDArray[np.int64], seen: NDArray[np.int64]) -> Mask:
    """Which keys are neither among those `seen` nor repeats. They must be random, and not 0."""
    slots = 16
    while slots < 2 * (len(keys) + len(seen)):
        slots *= 2
    table, new = np.zeros(slots, np.int64), np.zeros(len(keys), np.bool_)
    for index in range(-len(seen), len(keys)):
        key = seen[index] if index < 0 else keys[index]
        slot = key & (slots - 1)
        while table[slot] != 0 and table[slot] != key:
            slot = (slot + 1) & (slots - 1)
        if index >= 0:
            new[index] = table[slot] == 0
        table[slot] = key
    return new


@kernel
def count_leaves(
    links: Squares,
    taken: Flags,
    targets: Mask,
    pieces: Squares,
    moves: Squares,
    stack: NDArray[np.int64],
    ply: int,
    quota: int,
) -> tuple[int, int]:
    """Count sequences of `len(moves)` moves, where the rows of `pieces` take turns.

    A seat with no move passes, and a sequence stops at a win. `moves` and `stack` are room for each
    ply. After `quota` positions it returns its count and the `ply` to go on from, or −1 at the end.
    """
    seats, depth = len(pieces), len(moves)
    counts, tried, starts = stack[0], stack[1], stack[2]
    leaves, entering = 0, True
    while ply >= 0 and (quota > 0 or not entering):
        quota -= entering
        own, target = pieces[ply % seats], targets[ply % seats]
        if entering:
            counts[ply], tried[ply] = all_moves(links, taken, target, own, moves[ply]), 0
            if counts[ply] == 0:  # a pass is a piece that stays where it is
                moves[ply, 0, 0], moves[ply, 0, 1], counts[ply] = 0, own[0], 1
            if ply == depth - 1:
                leaves += counts[ply]
                tried[ply] = counts[ply]
        else:
            piece = moves[ply, tried[ply] - 1, 0]
            taken[own[piece]], taken[starts[ply]], own[piece] = 0, 1, starts[ply]
        if tried[ply] == counts[ply]:
            ply, entering = ply - 1, False
            continue
        piece, end = moves[ply, tried[ply], 0], moves[ply, tried[ply], 1]
        starts[ply], tried[ply] = own[piece], tried[ply] + 1
        taken[own[piece]], taken[end], own[piece] = 0, 1, end
        entering = False
        for square in own:
            entering = entering or not target[square]
        ply += entering
    return leaves, ply
