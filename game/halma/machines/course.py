"""A seat's view of the board as a race course, which is all that the levels know of a map."""

import math
from functools import lru_cache
from heapq import heappop, heappush

import numpy as np

from game.core.setup import Seat
from game.halma.board import DIRECTIONS, Board
from game.halma.machines.portable import Floats, turned

_UNITS = {"square": (math.sqrt(2), math.sqrt(2)), "hex": (2 / math.sqrt(3), 2.0)}
"""Turn distances along and across the line of the race into dx + dy and dx − dy, where dx and dy
run along the two edges that meet in the far corner."""


class Course:
    """Measurements of every square, for one seat."""

    def __init__(self, board: Board, seat: Seat) -> None:
        corner, units = board.far_corners[seat], _UNITS[board.lattice]
        self.board, self.camp, self.target = board, board.camps[seat], board.targets[seat]
        along, across = turned(board.points, board.points[corner], board.centre)
        self.along: Floats = (along * units[0]).round(9)
        """From the far corner towards the middle of the board, as the crow flies."""
        self.across: Floats = (across * units[1]).round(9)
        """To the left or right of that line."""
        self.way = _walks_to(board, corner)
        """The walk to the far corner, round whatever is in the way."""
        self.length = max(1.0, float(self.way[self.camp].max()))
        self.steps = board.distance[seat]
        """To the nearest square of the target."""
        self.depth = board.steps_to(~self.target) - 1
        """How far inside the target, from 0 at its mouth."""
        self.heading = board.points[corner] - board.centre
        self.heading /= max(1e-9, math.sqrt((self.heading * self.heading).sum()))
        self.steps_out = board.steps_to(~self.camp)
        shared = (board.camps & self.target).sum(axis=1)
        self.facing: Seat = int(shared.argmax()) if shared.any() else seat
        """The seat whose camp is the target, or else this one."""
        x, y = board.xy.T
        self.grids = ((x - y) // 2 if board.lattice == "hex" else x) % 2 * 2 + y % 2
        """Which of the four grids, that jumps never leave, a square is on."""


course_of = lru_cache(maxsize=32)(Course)


def _walks_to(board: Board, goal: int) -> Floats:
    """A diagonal step between squares counts for two, so that an open board gives dx + dy."""
    is_hex = board.lattice == "hex"
    lengths = [1 if is_hex else abs(dx) + abs(dy) for dx, dy in DIRECTIONS[board.lattice]]
    walks, queue = {board.size: 0}, [(0, goal)]
    while queue:
        walk, square = heappop(queue)
        if square not in walks:
            walks[square] = walk
            for length, step in zip(lengths, board.neighbours[square].tolist(), strict=True):
                heappush(queue, (walk + length, step))
    return np.array([walks.get(square, board.size) for square in range(board.size)], float)
