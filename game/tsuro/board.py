"""The board, and where its paths lead. (0, 0) is the upper left square, and y grows downward."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from game.core import codec
from game.core.setup import Seat
from game.tsuro.tiles import PORTS, Port, distinct_rotations, exits

COLORS = ("white", "black", "red", "green", "blue", "yellow", "orange", "purple")
EMPTY = -1

ACROSS = (5, 4, 7, 6, 1, 0, 3, 2)
"""The neighbouring square's port that each port touches."""
OUTWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""For each side, and so for each two ports."""


class Spot(NamedTuple):
    """A port of a square. An avatar's spot is on the square that it faces and would enter next."""

    x: int
    y: int
    port: Port

    def across(self) -> "Spot":
        dx, dy = OUTWARD[self.port // 2]
        return Spot(self.x + dx, self.y + dy, ACROSS[self.port])


class Placement(NamedTuple):
    """A tile to lay. A first placement also names a port, "A" to "H", after rotating."""

    tile: int
    rotation: int
    x: int
    y: int
    port: str | None = None


class Board(msgspec.Struct, frozen=True):
    """The tiles that have been laid, and where each avatar started.

    It never changes: laying a tile gives a new board.
    """

    tiles: np.ndarray
    """`[y, x]`: four times the tile's index plus its quarter turns, or `EMPTY`."""
    starts: tuple[Spot | None, ...]
    """Where each seat's avatar came in from the edge, if it has and was not ejected."""
    placements: tuple[tuple[Seat, Placement], ...] = ()

    @classmethod
    def empty(cls, width: int, height: int, seats: int) -> "Board":
        return cls(codec.frozen(np.full((height, width), EMPTY, np.int16)), (None,) * seats)

    def contains(self, x: int, y: int) -> bool:
        height, width = self.tiles.shape
        return bool(0 <= x < width and 0 <= y < height)

    def tile_at(self, x: int, y: int) -> tuple[int, int] | None:
        """A tile's index and rotation, or None on an empty square or off the board."""
        if not self.contains(x, y) or (code := self.tiles.item(y, x)) == EMPTY:
            return None
        return code // 4, code % 4 * 90

    def route(self, spot: Spot) -> list[Spot]:
        """From a spot, each one that its path enters, up to an empty square or off the board."""
        route = [spot]
        while tile := self.tile_at(spot.x, spot.y):
            spot = Spot(spot.x, spot.y, exits(*tile)[spot.port]).across()
            if spot == route[0]:
                break
            route.append(spot)
        return route

    def spot(self, seat: Seat) -> Spot | None:
        """Where an avatar is, or None if it is not on the board."""
        start = self.starts[seat]
        end = self.route(start)[-1] if start else None
        return end if end and self.contains(end.x, end.y) else None

    def with_start(self, seat: Seat, start: Spot | None) -> "Board":
        return Board(
            self.tiles, (*self.starts[:seat], start, *self.starts[seat + 1 :]), self.placements
        )

    def laid(self, seat: Seat, placement: Placement) -> "Board":
        """The board with one more tile, legal or not, and with any avatar that it brings in."""
        tile, rotation, x, y, port = placement
        tiles = self.tiles.copy()
        tiles[y, x] = 4 * tile + rotation // 90
        board = Board(codec.frozen(tiles), self.starts, (*self.placements, (seat, placement)))
        if port is None:
            return board
        named = PORTS.index(port)
        outer = named if self._is_edge(Spot(x, y, named)) else exits(tile, rotation)[named]
        return board.with_start(seat, Spot(x, y, outer))

    def survives(self, seat: Seat, placement: Placement) -> bool:
        return self.laid(seat, placement).spot(seat) is not None

    def rim(self) -> list[tuple[int, int]]:
        """The outermost squares, clockwise from (0, 0)."""
        bottom, right = (side - 1 for side in self.tiles.shape)
        return [
            *((x, 0) for x in range(right)),
            *((right, y) for y in range(bottom)),
            *((x, bottom) for x in range(right, 0, -1)),
            *((0, y) for y in range(bottom, 0, -1)),
        ]

    def free_marks(self) -> list[Spot]:
        """The ports on the board's edge where no avatar has started, clockwise."""
        ports = {(0, 0): (6, 7, 0, 1)}
        marks = (Spot(x, y, port) for x, y in self.rim() for port in ports.get((x, y), range(8)))
        return [mark for mark in marks if self._is_edge(mark) and mark not in self.starts]

    def why_not_on(self, x: int, y: int) -> str | None:
        """Why a first tile cannot go on a square, if it cannot."""
        if not self.contains(x, y) or not any(self._is_edge(Spot(x, y, p)) for p in (0, 2, 4, 6)):
            return "a first tile goes on the rim of the board"
        if self.tile_at(x, y):
            return "that square has a tile"
        if any(self.tile_at(x + dx, y + dy) for dx, dy in OUTWARD):
            return "a first tile may have no tile beside it"
        return None

    def ways_in(self, tile: int, rotation: int, x: int, y: int) -> list[Placement]:
        """For each of a first tile's paths that joins the edge to a square, its inner end."""
        edges = [self._is_edge(Spot(x, y, port)) for port in range(8)]
        inner = (
            port for port, other in enumerate(exits(tile, rotation)) if edges[other] > edges[port]
        )
        return [Placement(tile, rotation, x, y, PORTS[port]) for port in inner]

    def first_placements(self, hand: Sequence[int]) -> Iterator[Placement]:
        """Every legal one."""
        for x, y in (square for square in self.rim() if not self.why_not_on(*square)):
            for tile in dict.fromkeys(hand):
                for rotation in distinct_rotations(tile):
                    yield from self.ways_in(tile, rotation, x, y)

    def later_placements(self, seat: Seat, hand: Sequence[int]) -> list[Placement]:
        """Every legal one: those that the avatar survives, or all if there is none such."""
        if (spot := self.spot(seat)) is None:
            return []
        turned = ((tile, turn) for tile in dict.fromkeys(hand) for turn in distinct_rotations(tile))
        every = [Placement(tile, turn, spot.x, spot.y) for tile, turn in turned]
        return [one for one in every if self.survives(seat, one)] or every

    def fault(self, seat: Seat, hand: Sequence[int], placement: Placement) -> str | None:
        """The rule checker: why a placement is illegal, or None."""
        tile, rotation, x, y, port = placement
        if tile not in hand:
            return f"tile {tile} is not in the hand"
        if port is not None:
            ends = PORTS.index(port), exits(tile, rotation)[PORTS.index(port)]
            leads_in = sum(self._is_edge(Spot(x, y, end)) for end in ends) == 1
            no_way = "the stone’s path must join the edge of the board to an empty square"
            return self.why_not_on(x, y) or (None if leads_in else no_way)
        if (spot := self.spot(seat)) is None:
            return "that player’s stone is not on the board"
        if (x, y) != spot[:2]:
            return "a tile goes on the square that your stone faces"
        if not self.survives(seat, placement) and self.survives(
            seat, self.later_placements(seat, hand)[0]
        ):
            return "that would put you out of the game, and you have a way to stay in"
        return None

    def _is_edge(self, spot: Spot) -> bool:
        return not self.contains(*spot.across()[:2])
