"""The shapes of a map of territories. They decide nothing, but a record keeps them with the rule
data, so that a game looks the same wherever its map has gone."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.boards.smoothing import blurred
from game.core import codec
from game.core.errors import BadInput
from game.core.limits import MAP_TILES_A_SIDE

SEA = 0
MOUNTAINS = -1
"""Land that nobody can enter. Any other tile holds 1 + the index of its territory."""

Grid = NDArray[np.int16]
Coordinate = Annotated[float, msgspec.Meta(ge=-MAP_TILES_A_SIDE, le=2 * MAP_TILES_A_SIDE)]
Point = tuple[Coordinate, Coordinate]
"""A place in tiles, from the upper left corner."""
Course = Annotated[tuple[Point, ...], msgspec.Meta(min_length=2, max_length=64)]
Side = Annotated[int, msgspec.Meta(ge=1, le=MAP_TILES_A_SIDE)]
Window = tuple[slice, slice]


class Lane(msgspec.Struct, frozen=True, omit_defaults=True):
    """A border drawn as a line. Past the left or right edge it comes in again at the other."""

    start: int
    end: int
    points: Course
    one_way: bool = False


class Sign(msgspec.Struct, frozen=True):
    """The name of a region or a sea, and where it is written."""

    name: str
    at: Point


class Atlas(msgspec.Struct, frozen=True, dict=True, omit_defaults=True):
    """All that is drawn of a map of territories: its tiles, lanes, signs and scenery."""

    width: Side
    height: Side
    tiles: tuple[int, ...]
    """Row by row, as pairs of a value and how often it repeats."""
    spots: tuple[Point, ...]
    """Where each territory's armies stand."""
    lanes: tuple[Lane, ...] = ()
    signs: tuple[Sign, ...] = ()
    rivers: tuple[Course, ...] = ()
    """Each from its source to its mouth. Like woods, they are only scenery."""
    woods: tuple[int, ...] = ()
    """As `tiles`, with 1 for forest."""

    @cached_property
    def grid(self) -> Grid:
        """The tiles as `[y, x]`."""
        return codec.frozen(from_runs(self.tiles, self.width, self.height))

    def check(self, territories: int) -> None:
        """Refuse shapes that do not belong to this many territories."""
        ends = {end for lane in self.lanes for end in (lane.start, lane.end)}
        if (
            not self._covers(self.tiles)
            or (self.woods and not (self._covers(self.woods) and set(self.woods[::2]) <= {0, 1}))
            or set(self.tiles[::2]) - {SEA, MOUNTAINS} != set(range(1, territories + 1))
            or len(self.spots) != territories
            or not ends <= set(range(territories))
        ):
            raise BadInput("the map’s shapes do not fit its territories")

    def _covers(self, pairs: tuple[int, ...]) -> bool:
        lengths = pairs[1::2]
        whole = len(pairs) % 2 == 0 and min(lengths, default=0) >= 1
        return whole and sum(lengths) == self.width * self.height


def runs(grid: Grid) -> tuple[int, ...]:
    """A grid as `Atlas.tiles` holds it.

    >>> runs(np.array([[0, 0, 2], [2, 2, 0]]))
    (0, 2, 2, 3, 0, 1)
    """
    flat = grid.ravel()
    starts = np.flatnonzero(np.r_[True, flat[1:] != flat[:-1]])
    return tuple(np.c_[flat[starts], np.diff(starts, append=flat.size)].ravel().tolist())


def from_runs(pairs: tuple[int, ...], width: int, height: int) -> Grid:
    return np.repeat(np.array(pairs[::2], np.int16), pairs[1::2]).reshape(height, width)


def point(x: float, y: float) -> Point:
    """A place, as exactly as is worth recording."""
    return round(float(x), 2), round(float(y), 2)


def contacts(grid: Grid) -> Counter[tuple[int, int]]:
    """Each pair of territories that touch, lower index first, with the tile edges they share."""
    found: Counter[tuple[int, int]] = Counter()
    for one, other in ((grid[:, 1:], grid[:, :-1]), (grid[1:], grid[:-1])):
        touch = (one > 0) & (other > 0) & (one != other)
        low, high = np.sort([one[touch] - 1, other[touch] - 1], axis=0).tolist()
        found.update(zip(low, high, strict=True))
    return found


def windows(grid: Grid, margin: int) -> Iterator[Window]:
    """For each territory, the part of the grid that holds it and a margin round it."""
    places = np.nonzero(grid > 0)
    owners = grid[places] - 1
    bounds = []
    for axis, side in zip(places, grid.shape, strict=True):
        least, most = np.full(grid.max(), side), np.zeros(grid.max(), int)
        np.minimum.at(least, owners, axis)
        np.maximum.at(most, owners, axis)
        ends = np.clip([least - margin, most + 1 + margin], 0, side).T.tolist()
        bounds.append([slice(*pair) for pair in ends])
    return zip(*bounds, strict=True)


def hearts(grid: Grid) -> list[Point]:
    """For each territory, a place as deep within it as can be."""
    found = []
    for value, (rows, columns) in enumerate(windows(grid, 0), 1):
        inside = np.pad(grid[rows, columns] == value, 6)
        depth = inside * (blurred(inside, 1.5) + blurred(inside, 4))
        y, x = np.unravel_index(depth.argmax(), depth.shape)
        found.append(point(x + columns.start - 5.5, y + rows.start - 5.5))
    return found
