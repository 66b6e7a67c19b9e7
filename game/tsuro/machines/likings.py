"""Where on the board a regular likes its avatar to be."""

from typing import NamedTuple

from game.core.setup import Seat
from game.tsuro.board import Board, Spot


class Liking(NamedTuple):
    """What a square's distance is worth to a machine, in the units in which it weighs a choice."""

    apart: float = 0
    """From the nearest rival. A hunter's is below 0."""
    inland: float = 0
    """From the edge."""

    def of(self, board: Board, seat: Seat) -> float:
        if not any(self) or not (spot := board.spot(seat)):
            return 0
        gap = gap_to_rivals(board, seat, spot)
        # A rival that faces the same square lays the tile for both, so a hunter stops one short.
        apart = 2 if gap == 0 and self.apart < 0 else gap or 0
        return self.apart * apart + self.inland * gap_to_edge(board, spot)


def gap_to_rivals(board: Board, seat: Seat, own: Spot) -> int | None:
    """In squares along and across, to the nearest that is on the board."""
    spots = (board.spot(other) for other in range(len(board.starts)) if other != seat)
    return min((abs(own.x - one.x) + abs(own.y - one.y) for one in spots if one), default=None)


def gap_to_edge(board: Board, spot: Spot) -> int:
    height, width = board.tiles.shape
    return int(min(spot.x, spot.y, width - 1 - spot.x, height - 1 - spot.y))
