"""The courses of the lanes that join territories which do not touch."""

import math

import numpy as np

from game.boards.atlas import SEA, Grid, Lane, Point, point

Pair = tuple[int, int]

_BENDS = (0.07, -0.07, 0.2, -0.2, 0.34, -0.34, 0.5, -0.5)
_ROUND_THE_BACK = 0.72
"""A lane that would cross more of the map's width goes over its edge instead."""


def goes_round(start: Point, end: Point, width: int) -> bool:
    return abs(end[0] - start[0]) > _ROUND_THE_BACK * width


def lane_between(grid: Grid, spots: list[Point], pair: Pair, *, one_way: bool) -> Lane:
    """A curve from coast to coast, bent whichever way crosses the least other land."""
    height, width = grid.shape
    start, end = np.array(spots[pair[0]]), np.array(spots[pair[1]])
    if goes_round(spots[pair[0]], spots[pair[1]], width):
        end = end - (math.copysign(width, end[0] - start[0]), 0)
    share = np.linspace(0, 1, round(2 * math.dist(start, end)) + 8)[:, None]
    aside = (end - start)[::-1] * (1, -1) * 2 * share * (1 - share)
    curves = start + share * (end - start) + np.multiply.outer(_BENDS, aside)
    curves[..., 1] = curves[..., 1].clip(1, height - 1)
    under = grid[curves[..., 1].astype(int), np.floor(curves[..., 0]).astype(int) % width] - 1
    best = ((under != SEA - 1) & (under != pair[0]) & (under != pair[1])).sum(axis=1).argmin()
    curve, passes = curves[best], under[best]
    first = np.flatnonzero(passes == pair[0])[-1:]
    last = np.flatnonzero(passes == pair[1])[:1]
    ends = max(0, int(first.sum()) - 3), min(len(curve) - 1, int(last.sum() or len(curve)) + 3)
    kept = curve[np.linspace(*ends, 5).round().astype(int)]
    return Lane(*pair, tuple(point(*place) for place in kept), one_way)
