"""The shape of a Halma board: its squares, who neighbours whom, and the camps.

Squares are numbered in reading order. A hexagonal board uses every other column of a row, so that
each hole has whole coordinates and stands under its own letter.
"""

import math
import re
from collections import deque
from functools import lru_cache
from string import ascii_lowercase
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.core import codec
from game.core.bounds import Index
from game.core.errors import BadInput
from game.core.words import counted, one_of, quoted

Square = Annotated[int, Index("square")]
Mask = NDArray[np.bool_]

MOST_SEATS = 6
MOST_SQUARES = 1024
MOST_A_SIDE = 64
USUAL_DEADLINE = 80
DEADLINES = range(10, 301)
HOLE, GAP = ".", " "
SQUARE_NAME = re.compile(r"[a-z]{1,2}\d{1,3}", re.ASCII)

DIRECTIONS = {
    "square": ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)),
    "hex": ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)),
}
PITCH = {"square": (1.0, 1.0), "hex": (0.5, math.sqrt(3) / 2)}
"""The distance between columns and between rows, where side-by-side squares are 1 apart."""


class Plan(msgspec.Struct, frozen=True, omit_defaults=True):
    """A map's rule data, as a record stores it."""

    lattice: str
    rows: tuple[str, ...]
    camps: dict[int, tuple[str, ...]]
    """For each number of players, each seat's starting squares: "a1 b1 a2"."""
    deadline: int = USUAL_DEADLINE
    """The move by which a camp must be empty, under `blocking=fair`."""


def column_name(x: int) -> str:
    """A column's letters, as in a spreadsheet.

    >>> column_name(0), column_name(25), column_name(26)
    ('a', 'z', 'aa')
    """
    high, low = divmod(x, len(ascii_lowercase))
    return (ascii_lowercase[high - 1] if high else "") + ascii_lowercase[low]


def square_name(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"


def check_size(columns: int, rows: int, squares: int) -> None:
    if max(columns, rows) > MOST_A_SIDE or not 2 <= squares <= MOST_SQUARES:
        raise BadInput(
            f"a Halma board has 2 to {MOST_SQUARES:,} squares, "
            f"within {MOST_A_SIDE} columns and rows"
        )


class Board:
    """A map set out for a number of players. Arrays by seat are indexed `[seat, square]`."""

    def __init__(self, plan: Plan, players: int) -> None:
        self.lattice = plan.lattice.lower()
        if self.lattice not in DIRECTIONS:
            raise BadInput(f"a board’s lattice is {one_of(DIRECTIONS)}")
        if players not in plan.camps or not 1 <= players <= MOST_SEATS:
            raise BadInput(f"this board has no camps for {counted(players, 'player')}")
        widest = max(map(len, plan.rows), default=0)
        check_size(widest, len(plan.rows), sum(row.count(HOLE) for row in plan.rows))
        places = [(x, y) for y, row in enumerate(plan.rows) for x, c in enumerate(row) if c == HOLE]
        if plan.deadline not in DEADLINES:
            raise BadInput(f"a camp’s deadline is a move from {DEADLINES[0]} to {DEADLINES[-1]}")
        self.deadline = plan.deadline
        self.haste = USUAL_DEADLINE / plan.deadline
        """For how many rounds on a large board one round here counts."""
        self.shape = plan.rows
        self.size = len(places)
        self.xy = np.array(places)
        self.points = self.xy * PITCH[self.lattice]
        self.names = [square_name(x, y) for x, y in places]
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.rows = [np.flatnonzero(self.xy[:, 1] == y) for y in sorted({y for _, y in places})]
        self._at = {place: square for square, place in enumerate(places)}

        self.neighbours = np.array([self._around(x, y, 1) for x, y in places])
        """`[square, direction]`: the next square that way, or `size` where the board ends."""
        self.landings = np.array([self._around(x, y, 2) for x, y in places])
        """Likewise the square behind that one."""
        self.steps = [[n for n in row if n < self.size] for row in self.neighbours.tolist()]
        self.jumps = [
            [jump for jump in zip(over, behind, strict=True) if max(jump) < self.size]
            for over, behind in zip(self.neighbours.tolist(), self.landings.tolist(), strict=True)
        ]

        self.camps = self._read_camps(plan.camps[players], players)
        self.targets = np.array([self._opposite(camp) for camp in self.camps])
        self.pieces = int(self.camps[0].sum())
        self.distance = np.array([self.steps_to(target) for target in self.targets])
        """How many steps a square is from the seat's target."""
        if (self.distance == self.size).any():
            cut_off = self.names[int(self.distance.max(axis=0).argmax())]
            raise BadInput(f"square {cut_off} cannot be reached from the camps")
        if (self.camps & self.targets).any():
            raise BadInput("a camp overlaps its own target, which lies opposite it")
        self.centre = (self.points.min(axis=0) + self.points.max(axis=0)) / 2
        from_centre = np.linalg.norm(self.points - self.centre, axis=1)
        self.far_corners: list[Square] = (self.targets * from_centre).argmax(axis=1).tolist()

    def steps_to(self, goal: Mask) -> NDArray[np.int64]:
        """Each square's steps to the nearest of `goal` on an empty board; `size` if no way."""
        distance = np.where(goal, 0, self.size).tolist()
        queue = deque(np.flatnonzero(goal).tolist())
        while queue:
            square = queue.popleft()
            for step in self.steps[square]:
                if distance[step] == self.size:
                    distance[step] = distance[square] + 1
                    queue.append(step)
        return np.array(distance)

    def _around(self, x: int, y: int, reach: int) -> list[Square]:
        places = ((x + reach * dx, y + reach * dy) for dx, dy in DIRECTIONS[self.lattice])
        return [self._at.get(place, self.size) for place in places]

    def _read_camps(self, listed: tuple[str, ...], players: int) -> Mask:
        about = f"the camps for {counted(players, 'player')}"
        if len(listed) != players:
            raise BadInput(f"{about} are marked for {counted(len(listed), 'seat')}")
        camps = np.zeros((players, self.size), bool)
        for seat, names in enumerate(listed):
            for name in names.lower().split():
                if name not in self.squares:
                    raise BadInput(f"{about} include {quoted(name)}, which is off the board")
                camps[seat, self.squares[name]] = True
        sizes = camps.sum(axis=1)
        if sizes.min() == 0 or sizes.min() != sizes.max():
            raise BadInput(f"{about} must be of one size, but have {sizes.tolist()} squares")
        if camps.sum(axis=0).max() > 1:
            raise BadInput(f"{about} overlap")
        return camps

    def _opposite(self, camp: Mask) -> Mask:
        """A camp turned half round the middle of the board."""
        target = np.zeros(self.size, bool)
        span = self.xy.min(axis=0) + self.xy.max(axis=0)
        for square in np.flatnonzero(camp):
            x, y = (span - self.xy[square]).tolist()
            if (x, y) not in self._at:
                raise BadInput(f"camp square {self.names[square]} has no square opposite it")
            target[self._at[x, y]] = True
        return target


def board_of(data: object, players: int) -> Board:
    """The board for a setup's rule data."""
    return _cached_board(codec.encode(codec.convert(data, Plan, "the board")), players)


@lru_cache(maxsize=16)
def _cached_board(plan: bytes, players: int) -> Board:
    return Board(codec.decode(plan, Plan), players)
