"""Plain costs for each square, which need no fit and no compiler. Less is better.

`easy` and `medium` play by them, and the other levels fall back on them if they stall.
"""

from typing import NamedTuple

import numpy as np

from game.core.setup import Seat
from game.halma.board import USUAL_DEADLINE, Board
from game.halma.machines.course import course_of
from game.halma.machines.portable import Floats, power
from game.halma.rules import Halma
from game.halma.state import EMPTY, HalmaState

_LAST_FEW = 3
_HURRY_ROUND = 25


class Taste(NamedTuple):
    """How a machine weighs squares."""

    power: float = 1.3
    """Above 1, stragglers move first."""
    sideways: float = 0.2
    """Keeps to a lane."""
    inside: float = 0.3
    """What distance still counts for in the target."""
    threshold: float = 1.5
    """What being outside it adds."""


def race_costs(board: Board, seat: Seat, taste: Taste) -> Floats:
    course = course_of(board, seat)
    distance = course.way + taste.sideways * np.abs(course.across)
    costs = np.where(course.target, taste.inside * distance, distance + taste.threshold)
    return power(costs, taste.power)


def lateness(board: Board, state: HalmaState) -> float:
    """0 in the first rounds, and ever faster to 1 as the deadline for leaving the camp comes."""
    share = max(0, state.round * board.haste - _HURRY_ROUND) / (USUAL_DEADLINE - _HURRY_ROUND)
    return share * share


def careful_costs(rules: Halma, state: HalmaState, seat: Seat, taste: Taste) -> Floats:
    """Race costs that leave nobody behind, however short the search that uses them.

    The camp grows dearer as its deadline nears, and the last pieces steer for the gaps in the
    target: steering for the corner can strand them on its far side.
    """
    board, course = rules.board, course_of(rules.board, seat)
    costs = race_costs(board, seat, taste) + 40 * lateness(board, state) * course.steps_out
    gaps = course.target & (state.cells == EMPTY)
    if gaps.any() and board.pieces - rules.arrived(state, seat) <= _LAST_FEW:
        costs += 3.0 * ~course.target * board.steps_to(gaps)
    return costs
