"""The baselines' costs for each square. A position costs the sum over a seat's pieces."""

import math

import numpy as np

from game.core.setup import Seat
from game.halma.board import Board
from game.halma.machines.portable import Floats, power, turned
from game.halma.rules import Halma
from game.halma.state import EMPTY, HalmaState


def along_and_across(board: Board, seat: Seat) -> tuple[Floats, Floats]:
    """dx + dy and |dx − dy|, where these run along the two edges that meet in the far corner."""
    along, across = turned(board.points, board.points[board.far_corners[seat]], board.centre)
    units = (2 / math.sqrt(3), 2.0) if board.lattice == "hex" else (math.sqrt(2), math.sqrt(2))
    return np.abs(along * units[0]).round(9), np.abs(across * units[1]).round(9)


def planner_costs(board: Board, seat: Seat, exponent: float = 1.3, lane: float = 0.2) -> Floats:
    along, across = along_and_across(board, seat)
    distance = along + lane * across
    return power(np.where(board.targets[seat], 0.3 * distance, distance + 1.5), exponent)


def duelist_costs(board: Board, seat: Seat) -> Floats:
    along, across = along_and_across(board, seat)
    distance = along if board.lattice == "hex" else along / 2
    aside = np.where(board.targets[seat], 0, np.maximum(0, across / 2 - 1))
    return power(distance, 1.15) + 0.5 * aside


def racer_costs(rules: Halma, state: HalmaState, seat: Seat) -> Floats:
    """The camp grows dearer from round 25, and the last three pieces steer for the gaps."""
    board, late = rules.board, max(0, state.round * rules.board.haste - 25) / 55
    costs = planner_costs(board, seat, 1.2, 0.4)
    if late:
        costs += 40 * (late * late) * board.steps_to(~board.camps[seat])
    gaps = board.targets[seat] & (state.cells == EMPTY)
    if gaps.any() and rules.arrived(state, seat) >= board.pieces - 3:
        costs += 3.0 * ~board.targets[seat] * board.steps_to(gaps)
    return costs
