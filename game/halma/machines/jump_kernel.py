"""The compiled board that the duel's search and the crowd's both move pieces on.

Each square keeps a bit for each direction, so that its jumps are one `and`.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined
from game.core.setup import Seat
from game.halma.board import DIRECTIONS, MOST_SQUARES, Board, Mask
from game.halma.machines import kernels
from game.halma.machines.course import course_of
from game.halma.state import EMPTY, Cells

Record = Any

ROOM = MOST_SQUARES + 1
"""One more square stands for everything off the board."""
_LOWEST_BIT = np.array([max(0, (bits & -bits).bit_length() - 1) for bits in range(256)], np.uint8)


def fields(sides: int) -> list[tuple[Any, ...]]:
    """The board's part of a search's record."""
    return [
        *[(name, "i8") for name in ("size", "pieces", "visit")],
        ("arrived", "i8", (sides, sides)),  # [whose target, whose pieces]
        ("visits", "i8", ROOM),
        ("neighbours", "u2", (ROOM, 8)),
        ("landings", "u2", (ROOM, 8)),
        ("squares", "u2", (sides, MOST_SQUARES // 2)),
        ("ends", "u2", ROOM + 8),
        ("targets", "u1", (sides, ROOM)),
        # Each of these has a bit for each direction.
        ("opposites", "u1", 8),
        ("strides", "u1", (sides, ROOM)),  # the steps that are worth trying
        ("beside", "u1", ROOM),  # the neighbour is taken
        ("behind", "u1", ROOM),  # the square behind it is free
    ]


def lay_out(search: Record, board: Board, seats: Sequence[Seat]) -> None:
    """Fill in what never changes. The search's sides are the `seats`, in that order."""
    size, directions = board.size, DIRECTIONS[board.lattice]
    links, ways = kernels.links_of(board), len(directions)
    search["size"], search["pieces"] = size, board.pieces
    for half, name in enumerate(("neighbours", "landings")):
        search[name] = size
        search[name][:size, :ways] = links[:, :, half]
    search["opposites"][:ways] = [1 << directions.index((-x, -y)) for x, y in directions]
    search["targets"][: len(seats), :size] = board.targets[list(seats)]
    for side, seat in enumerate(seats):  # only at the root does a piece step back
        way = np.append(course_of(board, seat).way, np.inf)
        search["strides"][side, :size] = _bits(way[board.neighbours] <= way[:-1, None])


def set_up(search: Record, board: Board, seats: Sequence[Seat], cells: Cells) -> NDArray[np.intp]:
    """Put the pieces on, and return their squares by side."""
    size, links, sides = board.size, kernels.links_of(board), len(seats)
    search["beside"][:size] = _bits(np.append(cells != EMPTY, False)[links[..., 0]])
    search["behind"][:size] = _bits(np.append(cells == EMPTY, False)[links[..., 1]])
    squares = np.array([np.flatnonzero(cells == seat + 1) for seat in seats])
    search["squares"][:sides, : board.pieces] = squares
    search["arrived"][:sides, :sides] = board.targets[list(seats)][:, squares].sum(axis=2)
    return squares


def _bits(flags: Mask) -> NDArray[np.uint8]:
    return np.packbits(flags, axis=1, bitorder="little")[:, 0]


@inlined
def _flip(search: Record, square: int) -> None:
    """Tell the squares around that one has been taken, or freed."""
    for direction in range(8):
        bit = search.opposites[direction]
        search.beside[search.neighbours[square, direction]] ^= bit
        search.behind[search.landings[square, direction]] ^= bit


@inlined
def shift(search: Record, sides: int, side: int, piece: int, end: int) -> None:
    start, search.squares[side, piece] = search.squares[side, piece], end
    _flip(search, start)
    _flip(search, end)
    for owner in range(sides):
        search.arrived[owner, side] += np.int64(search.targets[owner, end])
        search.arrived[owner, side] -= np.int64(search.targets[owner, start])


@inlined
def reach(search: Record, side: int, start: int) -> int:
    """Write where a piece can jump or stride into `ends`, and return how many places that is."""
    search.visit += 1
    visit, count, done, square = search.visit, np.uint64(0), np.uint64(0), start
    while True:
        jumps = np.uint64(search.beside[square] & search.behind[square])
        while jumps:
            end = search.landings[square, _LOWEST_BIT[jumps]]
            jumps &= jumps - np.uint64(1)
            search.ends[count] = end
            count += np.uint64(search.visits[end] != visit)
            search.visits[end] = visit
        if done == count:
            break
        square = search.ends[done]
        done += np.uint64(1)
    steps = np.uint64(search.strides[side, start] & ~search.beside[start])
    while steps:
        search.ends[count] = search.neighbours[start, _LOWEST_BIT[steps]]
        steps &= steps - np.uint64(1)
        count += np.uint64(1)
    return count  # type: ignore[return-value]
