"""The settings of a level that searches, as plain data."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.halma.board import Board
from game.halma.moves import Path, jump_count
from game.halma.state import Cells


class Pruning(NamedTuple):
    """Which moves the two-sided search passes over, taking them in the order of their gains."""

    root_width: int = 1000
    width: int = 4
    widening: int = 4
    """Past the root, with d plies to go, it tries `width` + `widening`·d² ÷ 8 moves."""
    full_moves: int = 2
    late_moves: int = 8
    """After so many moves it first looks two plies less deep, and after so many four."""


class Foresight(NamedTuple):
    """How the search in a crowd plays games out. Amounts are in moves."""

    root_width: int = 20
    width: int = 12
    """How many moves it tries first, and at each later turn, in the order of their gains."""
    rounds: int = 5
    whim: float = 0.6
    """The most by which a rival may prefer one piece to another."""
    spite: float = 0.7
    """What a delay to the first rival home counts for, against a gain of its own."""
    curiosity: float = 0.15
    """The head start of a move that has seldom been tried."""


class Manner(NamedTuple):
    """How a `Thinker` searches. The defaults are the master's."""

    pruning: Pruning = Pruning()
    haste: float = 0.1
    """In a duel, how much more its own progress counts than its rival's. It shortens the game."""
    hurry: float = 0.5
    """At the deadline, the cost in moves of each step that a piece needs to leave the camp."""
    foresight: Foresight = Foresight()


class Fancy(NamedTuple):
    """Something that a regular likes a move to have."""

    tally: Callable[[Board, Cells, Path], int]
    price: float
    """How much of a move it gives up for each."""


def flourish(board: Board, cells: Cells, path: Path) -> int:
    """A chain's jumps. A hop of one or two counts for less than a step, which may lay a rung."""
    jumps = jump_count(board, path)
    return -1 if 0 < jumps < 3 else jumps


def rides(board: Board, cells: Cells, path: Path) -> int:
    """A move's jumps over the pieces of rivals."""
    return sum(
        behind == there and bool(cells[over] != cells[path[0]])
        for here, there in pairwise(path)
        for over, behind in board.jumps[here]
    )


def thrift(board: Board, cells: Cells, path: Path) -> int:
    """How many more of a move's jumps are over its rivals' pieces than over its own."""
    return 2 * rides(board, cells, path) - jump_count(board, path)
