"""The search for a place on screen where a message hides as little as it can."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect

NEVER = 1e4
"""The cost of hiding what must stay in sight."""
_STEP = 6
_AREA_COST, _DISTANCE_COST = 0.05, 5


class Obstacle(NamedTuple):
    """Something on screen, with the cost of hiding each square unit of it."""

    rect: FRect
    cost: float


_Box = tuple[float, ...]


def free_place(
    sizes: Sequence[tuple[float, float]],
    wanted: tuple[float, float],
    area: FRect,
    obstacles: Sequence[Obstacle],
) -> FRect:
    """The best place in an area for a box of any of these sizes, with its foot near `wanted`.

    >>> wall = Obstacle(FRect(0, 60, 100, 40), NEVER)
    >>> free_place([(40, 18)], (50, 100), FRect(0, 0, 100, 100), [wall]).midbottom
    (50.0, 60.0)
    """
    boxes = tuple((*one.rect, one.cost) for one in obstacles)
    return FRect(min(_best(size, wanted, tuple(area), boxes) for size in sizes)[1:])


@lru_cache(maxsize=64)
def _best(size: _Box, wanted: _Box, area: _Box, boxes: tuple[_Box, ...]) -> _Box:
    """The least cost, and then the rectangle that has it."""
    table = np.array(boxes).reshape(-1, 5)
    starts, shared = [], []
    for axis in (0, 1):
        start = area[axis] + np.arange(0, max(1, area[axis + 2] - size[axis]), _STEP)
        low, high = table[:, axis, None], table[:, axis, None] + table[:, axis + 2, None]
        starts.append(start)
        shared.append((np.minimum(high, start + size[axis]) - np.maximum(low, start)).clip(0))
    (xs, ys), (width, height) = starts, size
    away = np.hypot(xs[:, None] + width / 2 - wanted[0], ys + height - wanted[1])
    costs = (shared[0].T * table[:, 4]) @ shared[1] + _DISTANCE_COST * away
    x, y = np.unravel_index(costs.argmin(), costs.shape)
    return float(costs[x, y]) + _AREA_COST * width * height, float(xs[x]), float(ys[y]), *size
