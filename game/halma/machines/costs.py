"""What each square costs a seat. A position costs the sum over its pieces, and less is better."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.setup import Seat
from game.halma.board import Board
from game.halma.rules import LEAVE_CAMP_ROUND, Halma
from game.halma.state import EMPTY, HalmaState

Costs = NDArray[np.float64]
Bonds = NDArray[np.float32]

_UNITS = {"square": (math.sqrt(2), math.sqrt(2)), "hex": (2 / math.sqrt(3), 2.0)}
"""Turn distances along and across the line of the race into dx + dy and |dx − dy|, where dx and
dy run along the two edges that meet in the far corner."""

_LAST_FEW = 3
_HURRY_ROUND = 25


class Taste(NamedTuple):
    """How a machine weighs squares, and pairs of them."""

    power: float
    """Above 1, stragglers move first."""
    sideways: float
    """Keeps to a lane."""
    inside: float = 0.3
    """What distance still counts for in the target."""
    threshold: float = 1.5
    """What being outside it adds."""
    parity: float = 0
    """A jump keeps a piece on one of four grids, and the target needs so many from each."""
    company: float = 0
    """Keeps the front and the rear together."""


def race_costs(board: Board, seat: Seat, taste: Taste) -> Costs:
    along, across = _along_and_across(board, seat)
    distance, target = along + taste.sideways * across, board.targets[seat]
    costs: Costs = np.where(target, taste.inside * distance, distance + taste.threshold)
    costs **= taste.power
    return costs


def bonds(board: Board, seat: Seat, taste: Taste) -> Bonds:
    """What each pair of squares costs a seat that is on both."""
    along, (x, y) = _along_and_across(board, seat)[0], board.xy.T
    grids = ((x - y) // 2 if board.lattice == "hex" else x) % 2 * 2 + y % 2
    wanted = np.bincount(grids[board.targets[seat]], minlength=4)[grids] / max(1, board.pieces - 1)
    # Over all pairs, the first term comes to the squared misfit between the grids and the target.
    pairs = 2 * taste.parity * ((grids[:, None] == grids) - wanted[:, None] - wanted)
    pairs += taste.company * (along[:, None] - along) ** 2 / board.pieces
    np.fill_diagonal(pairs, 0)
    return np.asarray(pairs, np.float32)


def _along_and_across(board: Board, seat: Seat) -> Costs:
    corner = board.points[board.far_corners[seat]]
    x, y = (board.centre - corner) / np.linalg.norm(board.centre - corner)
    both: Costs = np.abs((board.points - corner) @ [[x, -y], [y, x]]) * _UNITS[board.lattice]
    return both.T


def careful_costs(rules: Halma, state: HalmaState, seat: Seat, taste: Taste) -> Costs:
    """Race costs that leave nobody behind, however short the search that uses them.

    The camp grows dearer as its deadline nears, and the last pieces steer for the gaps in the
    target: steering for the corner can strand them on its far side.
    """
    board = rules.board
    costs = race_costs(board, seat, taste)
    target = board.targets[seat]
    if state.round > _HURRY_ROUND:
        urgency = 40 * ((state.round - _HURRY_ROUND) / (LEAVE_CAMP_ROUND - _HURRY_ROUND)) ** 2
        costs += urgency * board.steps_to(~board.camps[seat])
    gaps = target & (state.cells == EMPTY)
    if gaps.any() and board.pieces - rules.arrived(state, seat) <= _LAST_FEW:
        costs += 3.0 * ~target * board.steps_to(gaps)
    return costs
