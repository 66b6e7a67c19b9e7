"""How a Halma board lies when it is turned. An angle is in degrees, clockwise from the map's."""

import numpy as np
from numpy.typing import NDArray
from pygame import Vector2

from game.core.setup import Seat
from game.halma.board import PITCH, Board

_ANGLES = {"square": (0, 180, 90, 270), "hex": (0, 180, 60, 120, 240, 300)}
"""The turns that keep a lattice's shape. Those that keep its letters at the foot come first."""
_DOWN = Vector2(0, 1)


def angle_for(board: Board, seat: Seat) -> int:
    """The turn that brings a seat's camp to the bottom."""
    camp = Vector2((board.points[board.camps[seat]].mean(axis=0) - board.centre).tolist())
    angles = _ANGLES[board.lattice]
    lowness = [round(camp.rotate(angle).dot(_DOWN), 6) for angle in angles]
    return angles[lowness.index(max(lowness))]


def turned(board: Board, angle: int) -> NDArray[np.int64]:
    """Each square's column and row on the screen, counted as the board counts its own."""
    points = np.array([Vector2(point).rotate(angle) for point in board.points.tolist()])
    return np.asarray(np.rint((points - points.min(axis=0)) / PITCH[board.lattice]), np.int64)
