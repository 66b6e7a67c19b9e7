"""The shapes of a map that has only points and borders.

Each territory grows from its point and from arms that reach half way to its near neighbours, so
that most borders become contacts. A contact that is no border is then cut by mountains, or by sea
between continents, and a border that is no contact becomes a lane.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.boards import spreading
from game.boards.atlas import MOUNTAINS, SEA, Atlas, Grid, Lane, contacts, hearts, point, runs
from game.boards.smoothing import blurred, noise
from game.boards.spreading import Borders, Points

Pair = tuple[int, int]

_LEAST_CONTACT = 3
"""A contact of fewer tile edges is too easily missed to stand for a border."""
_MOST_LANES = 2000
"""More would hide the map. The longest go undrawn, and are still lit in play."""
_BENDS = (0.07, -0.07, 0.2, -0.2, 0.34, -0.34)


def grow(
    places: Sequence[Sequence[float]] | None, borders: Borders, continents: Sequence[int]
) -> Atlas:
    """Shapes for territories near `places`, or wherever their borders suggest."""
    count = len(borders)
    width = 16 * round(min(max(1.15 * math.sqrt(count), 8), 30))
    size = (width, width * 9 // 16)
    gap = min(math.sqrt(0.47 * size[0] * size[1] / count), size[1] / 5)
    guess = spreading.from_borders(borders) if places is None else np.array(places, float)
    points = spreading.spread(guess, size, gap)
    ways = {(one, other) for one, others in enumerate(borders) for other in others}
    pairs = sorted({(min(way), max(way)) for way in ways})
    pairs.sort(key=lambda pair: math.dist(points[pair[0]], points[pair[1]]))

    grid = _land(points, list(_arms(points, pairs, continents, gap)), size, gap)
    _cut_false_contacts(grid, pairs, np.array(continents))
    for value, (x, y) in enumerate(points.astype(int).tolist(), 1):
        if not (grid == value).any():  # cut away altogether, in a very crowded spot
            grid[y - 2 : y + 3, x - 2 : x + 3] = SEA
            grid[y - 1 : y + 2, x - 1 : x + 2] = value
    spots, touching = hearts(grid), contacts(grid)
    lanes: list[Lane] = []
    for pair in pairs:
        one_way = pair not in ways or pair[::-1] not in ways
        if (one_way or touching[pair] < _LEAST_CONTACT) and len(lanes) < _MOST_LANES:
            start, end = pair if pair in ways else pair[::-1]
            line = _route(grid, np.array(spots[start]), np.array(spots[end]), (start, end))
            lanes.append(Lane(start, end, tuple(point(*place) for place in line), one_way))
    return Atlas(*size, runs(grid), tuple(spots), tuple(lanes))


def _arms(
    points: Points, pairs: list[Pair], continents: Sequence[int], gap: float
) -> Iterator[Pair]:
    """Of the borders, shortest first, those that can be contacts without crossing one another."""
    starts, ends = np.empty((0, 2)), np.empty((0, 2))
    for one, other in pairs[: 8 * len(points)]:
        a, b = points[one], points[other]
        if math.dist(a, b) > gap * (3.2 if continents[one] == continents[other] else 1.7):
            continue
        grazes = (_from_segment(points, a, b) < 0.42 * gap).sum() > 2
        splits_them = _side(a, b, starts) * _side(a, b, ends) < -1e-6
        crosses = splits_them & (_side(starts, ends, a) * _side(starts, ends, b) < -1e-6)
        if not grazes and not crosses.any():
            starts, ends = np.vstack([starts, a]), np.vstack([ends, b])
            yield one, other


def _side(start: Points, end: Points, at: Points) -> Points:
    along, out = end - start, at - start
    return along[..., 0] * out[..., 1] - along[..., 1] * out[..., 0]


def _from_segment(places: Points, start: Points, end: Points) -> Points:
    along = end - start
    share = np.clip((places - start) @ along / max(float(along @ along), 1e-9), 0, 1)
    away = places - start - share[..., None] * along
    return np.asarray(np.hypot(away[..., 0], away[..., 1]))


def _land(points: Points, arms: list[Pair], size: tuple[int, int], gap: float) -> Grid:
    shape = size[::-1]
    wobble = [
        0.09 * noise(shape, gap / 3, seed) + 0.035 * noise(shape, gap / 9, seed + 2)
        for seed in (1, 2)
    ]
    places = np.stack(np.indices(shape)[::-1] + 0.5 + gap * np.array(wobble), axis=-1)
    nearest, grid = np.full(shape, np.inf), np.zeros(shape, np.int16)
    for one, other in [*arms, *(arm[::-1] for arm in arms), *((n, n) for n in range(len(points)))]:
        start, middle = points[one], (points[one] + points[other]) / 2
        low = np.maximum(np.minimum(start, middle) - 1.6 * gap, 0).astype(int)
        high = (np.maximum(start, middle) + 1.6 * gap).astype(int)
        window = np.s_[low[1] : high[1], low[0] : high[0]]
        far = _from_segment(places[window], start, middle) + 0.12 * gap * (one != other)
        grid[window][far < nearest[window]] = one + 1
        np.minimum(nearest[window], far, out=nearest[window])
    land = nearest < gap * (0.68 + 0.06 * noise(shape, gap / 6, 5))
    land |= (blurred(land, gap / 2) > 0.62) & (nearest < 1.3 * gap)  # no little lakes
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


def _route(grid: Grid, start: Points, end: Points, pair: Pair) -> Points:
    """A curve from coast to coast, bent whichever way crosses the least other land."""
    height, width = grid.shape
    if abs(end[0] - start[0]) > 0.62 * width:
        end = end - (math.copysign(width, end[0] - start[0]), 0)
    share = np.linspace(0, 1, round(2 * math.dist(start, end)) + 8)[:, None]
    aside = (end - start)[::-1] * (1, -1) * 2 * share * (1 - share)
    curves = start + share * (end - start) + np.multiply.outer(_BENDS, aside)
    curves[..., 1] = curves[..., 1].clip(1, height - 1)
    under = grid[curves[..., 1].astype(int), np.floor(curves[..., 0]).astype(int) % width] - 1
    best = ((under >= 0) & ~np.isin(under, pair)).sum(axis=1).argmin()
    curve, passes = curves[best], under[best]
    first = np.flatnonzero(passes == pair[0])[-1:]
    last = np.flatnonzero(passes == pair[1])[:1]
    ends = max(0, int(first.sum()) - 3), min(len(curve) - 1, int(last.sum() or len(curve)) + 3)
    kept: Points = curve[np.linspace(*ends, 5).round().astype(int)]
    return kept
