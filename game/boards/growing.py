"""The shapes of a map that has only points and borders.

The points keep their author's proportions. Each territory grows from its point and from arms that
reach half way to its near neighbours, so that most borders become contacts. A contact that is no
border is then cut by mountains, or by sea between continents and under lanes, and a border that is
no contact becomes a lane.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.boards import spreading
from game.boards.atlas import MOUNTAINS, SEA, Atlas, Grid, Lane, contacts, hearts, runs
from game.boards.routing import Pair, lane_between
from game.boards.smoothing import blurred, noise
from game.boards.spreading import Borders, Points

_LEAST_CONTACT = 3
"""A contact of fewer tile edges is too easily missed to stand for a border."""
_MOST_LANES = 2000
"""More would hide the map. The longest go undrawn, and are still lit in play."""
_ELBOWS = (0, 0.14, -0.14, 0.28, -0.28, 0.42, -0.42)
"""How far to the side two arms may meet, to get round something, as a share of their length."""
_LANE_CLEARANCE = 4


class _Arm(NamedTuple):
    """A line from a territory's point to where it meets a neighbour."""

    territory: int
    end: Points


def grow(
    places: Sequence[Sequence[float]] | None, borders: Borders, continents: Sequence[int]
) -> Atlas:
    """Shapes for territories near `places`, or wherever their borders suggest."""
    guess = spreading.from_borders(borders) if places is None else np.array(places, float)
    points, size, gap = spreading.laid_out(guess)
    ways = {(one, other) for one, others in enumerate(borders) for other in others}
    pairs = sorted({(min(way), max(way)) for way in ways})
    pairs.sort(key=lambda pair: math.dist(points[pair[0]], points[pair[1]]))

    room = np.clip(spreading.elbow_room(points), gap, 1.7 * gap)
    grid = _land(points, list(_arms(points, pairs, continents, room)), size, room)
    _cut_false_contacts(grid, pairs, np.array(continents))
    for lost in np.setdiff1d(np.arange(len(points)), grid - 1):  # cut away, in a very crowded spot
        x, y = points[lost].astype(int)
        grid[y - 2 : y + 3, x - 2 : x + 3] = SEA
        grid[y - 1 : y + 2, x - 1 : x + 2] = lost + 1
    spots, touching = hearts(grid), contacts(grid)
    lanes: list[Lane] = []
    for pair in pairs:
        one_way = pair not in ways or pair[::-1] not in ways
        if (one_way or touching[pair] < _LEAST_CONTACT) and len(lanes) < _MOST_LANES:
            lanes.append(
                lane_between(grid, spots, pair if pair in ways else pair[::-1], one_way=one_way)
            )
    grid[(grid == MOUNTAINS) & _near_lanes(lanes, grid.shape)] = SEA
    return Atlas(*size, runs(grid), tuple(spots), tuple(lanes))


def _arms(
    points: Points, pairs: list[Pair], continents: Sequence[int], room: Points
) -> Iterator[_Arm]:
    """For the borders, shortest first, that can be contacts without cutting through anybody."""
    owners, ends, gap = np.arange(len(points)), points.copy(), float(room.min())

    def is_clear(territory: int, end: Points) -> bool:
        start, rivals = points[territory], owners != territory
        starts, tips = points[owners[rivals]], ends[rivals]
        splits_them = _side(start, end, starts) * _side(start, end, tips) < 0
        crosses = splits_them & (_side(starts, tips, start) * _side(starts, tips, end) < 0)
        clearance = np.where(np.flatnonzero(rivals) < len(points), 0.44, 0.2) * gap
        return not (crosses.any() or (_from_segment(tips, start, end) < clearance).any())

    for one, other in pairs[: 8 * len(points)]:
        a, b = points[one], points[other]
        longest = 3.3 if continents[one] == continents[other] else 1.9
        if math.dist(a, b) > longest * (room[one] + room[other]) / 2:
            continue
        for elbow in _ELBOWS:
            end = (a + b) / 2 + elbow * (b - a)[::-1] * (1, -1)
            if is_clear(one, end) and is_clear(other, end):
                owners, ends = np.r_[owners, one, other], np.vstack([ends, end, end])
                yield from (_Arm(one, end), _Arm(other, end))
                break


def _side(start: Points, end: Points, at: Points) -> Points:
    along, out = end - start, at - start
    return along[..., 0] * out[..., 1] - along[..., 1] * out[..., 0]


def _from_segment(places: Points, start: Points, end: Points) -> Points:
    along = end - start
    share = np.clip((places - start) @ along / max(float(along @ along), 1e-9), 0, 1)
    away = places - start - share[..., None] * along
    return np.asarray(np.hypot(away[..., 0], away[..., 1]))


def _land(points: Points, arms: list[_Arm], size: tuple[int, int], room: Points) -> Grid:
    """A territory with more room round its point reaches further into the sea."""
    shape, gap = size[::-1], float(room.min())
    wobble = [
        0.06 * noise(shape, gap / 3, seed) + 0.03 * noise(shape, gap / 9, seed + 2)
        for seed in (1, 2)
    ]
    places = np.stack(np.indices(shape)[::-1] + 0.5 + gap * np.array(wobble), axis=-1)
    nearest, grid = np.full(shape, np.inf), np.zeros(shape, np.int16)
    for one, end in [*arms, *map(_Arm._make, enumerate(points))]:
        start = points[one]
        low = np.maximum(np.minimum(start, end) - 1.4 * room[one], 0).astype(int)
        high = (np.maximum(start, end) + 1.4 * room[one]).astype(int)
        window = np.s_[low[1] : high[1], low[0] : high[0]]
        far = _from_segment(places[window], start, end) + 0.08 * gap * (start != end).any()
        grid[window][far < nearest[window]] = one + 1
        np.minimum(nearest[window], far, out=nearest[window])
    nearest /= np.r_[gap, room][grid]
    land = nearest < 0.62 + 0.07 * noise(shape, gap / 6, 5)
    land |= (blurred(land, gap / 2) > 0.66) & (nearest < 1.2)  # no little lakes
    grid[~land] = SEA
    return np.pad(grid[1:-1, 1:-1], 1)


def _cut_false_contacts(grid: Grid, pairs: list[Pair], continents: NDArray[np.int64]) -> None:
    may_touch = np.eye(len(continents) + 1, dtype=bool)
    may_touch[SEA] = may_touch[:, SEA] = True
    for one, other in pairs:
        may_touch[one + 1, other + 1] = may_touch[other + 1, one + 1] = True
    continent_of = np.r_[-1, continents]
    ranges, straits = np.zeros((2, *grid.shape), bool)
    for shift in ((dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)):
        beside = np.roll(grid, shift, (0, 1))
        false = ~may_touch[grid, beside]
        ranges |= false
        straits |= false & (continent_of[grid] != continent_of[beside])
    ranges &= blurred(grid == SEA, 0.8) < 0.2
    grid[straits | (blurred(straits, 1) > 0.3)] = SEA
    for shift in ((dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)):
        straits |= ~may_touch[grid, np.roll(grid, shift, (0, 1))]
    cut = straits & (grid > 0)
    grid[cut] = np.where(ranges[cut], MOUNTAINS, SEA)


def _near_lanes(lanes: Sequence[Lane], shape: tuple[int, ...]) -> NDArray[np.bool_]:
    near, reach = np.zeros(shape, bool), _LANE_CLEARANCE
    for lane in lanes:
        for start, end in pairwise(lane.points):
            for x, y in (
                np.linspace(start, end, 2 + int(math.dist(start, end) / 2)).astype(int).tolist()
            ):
                x %= shape[1]
                near[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1] = True
    return near
