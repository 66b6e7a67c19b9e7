"""What each square costs a seat. A position costs the sum over its pieces, and less is better."""

import math

import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma.board import Board
from game.halma.rules import LEAVE_CAMP_ROUND, Halma
from game.halma.state import EMPTY, HalmaState

Costs = NDArray[np.float64]

_UNITS = {"square": (math.sqrt(2), math.sqrt(2)), "hex": (2 / math.sqrt(3), 2.0)}
"""Turn distances along and across the line of the race into dx + dy and |dx − dy|, where dx and
dy run along the two edges that meet in the far corner."""

_LAST_FEW = 3
_HURRY_ROUND = 25


def race_costs(board: Board, seat: Seat, power: float, sideways: float) -> Costs:
    """The planner's costs. A `power` above 1 moves stragglers first; `sideways` keeps a lane."""
    corner = board.points[board.far_corners[seat]]
    x, y = (board.centre - corner) / np.linalg.norm(board.centre - corner)
    along, across = (np.abs((board.points - corner) @ [[x, -y], [y, x]]) * _UNITS[board.lattice]).T
    distance = along + sideways * across
    costs: Costs = np.where(board.targets[seat], 0.3 * distance, distance + 1.5) ** power
    return costs


def careful_costs(
    rules: Halma, state: HalmaState, seat: Seat, power: float, sideways: float
) -> Costs:
    """Race costs that leave nobody behind, however short the search that uses them.

    The camp grows dearer as its deadline nears, and the last pieces steer for the gaps in the
    target: steering for the corner can strand them on its far side.
    """
    board = rules.board
    costs = race_costs(board, seat, power, sideways)
    target = board.targets[seat]
    if state.round > _HURRY_ROUND:
        urgency = 40 * ((state.round - _HURRY_ROUND) / (LEAVE_CAMP_ROUND - _HURRY_ROUND)) ** 2
        costs += urgency * board.steps_to(~board.camps[seat])
    gaps = target & (state.cells == EMPTY)
    if gaps.any() and board.pieces - rules.arrived(state, seat) <= _LAST_FEW:
        costs += 3.0 * ~target * board.steps_to(gaps)
    return costs
