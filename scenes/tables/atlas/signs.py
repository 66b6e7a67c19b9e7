"""The words on a map other than its territories' names, and where each might go."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.boards.atlas import SEA, Point
from game.boards.smoothing import blurred
from scenes.tables.atlas.geography import Geography
from scenes.ui import theme
from scenes.ui.fonts import Weight
from scenes.ui.theme import Colour

_SEA_INK: Colour = (150, 184, 214)
_MOST_REGIONS = 60
"""More signs than this would hide the map."""
_SHIFTS = sorted(product(range(-8, 9, 2), range(-7, 8)), key=lambda by: math.hypot(*by))


class Sign(NamedTuple):
    """The name of a region or a sea, or word of where a lane over the edge leads."""

    text: str
    places: list[Point]
    """Best first."""
    weight: Weight = Weight.MEDIUM
    ink: Colour = _SEA_INK
    at_sea: bool = False
    """Whether it should keep off the land."""
    is_small: bool = False


@lru_cache(maxsize=4)
def signs_of(geography: Geography) -> list[Sign]:
    """An author's artwork names its own regions."""
    placed = {sign.name: sign.at for sign in geography.atlas.signs}
    signs = []
    for number, region in enumerate(geography.regions):
        at = placed.pop(region.name, None) if region.sign else None
        is_wanted = (
            region.sign and not geography.tracing and len(geography.regions) <= _MOST_REGIONS
        )
        if at or is_wanted:
            places, ink = (
                _near(at) if at else _offshore(geography, number),
                theme.mix(region.colour, theme.WHITE, 0.25),
            )
            signs.append(Sign(region.sign, places, Weight.BOLD, ink, at_sea=True))
    return [*signs, *(Sign(name, _near(at)) for name, at in placed.items()), *_pointers(geography)]


def _pointers(geography: Geography) -> Iterator[Sign]:
    width = geography.atlas.width
    for lane in geography.atlas.lanes[: 4 * _MOST_REGIONS]:
        ends = [x // width for x, _ in (lane.points[0], lane.points[-1])]
        if ends[0] != ends[1]:
            left, right = (lane.end, lane.start) if ends[0] < ends[1] else (lane.start, lane.end)
            y = min(lane.points, key=lambda at: min(at[0] % width, -at[0] % width))[1]
            for text, x in (("← {}", 0), ("{} →", width)):
                words = text.format(geography.names[left if x else right])
                yield Sign(words, [(x, y + shift) for shift in (-6.5, -8, 8)], is_small=True)


def _near(at: Point) -> list[Point]:
    return [(at[0] + across, at[1] + down) for across, down in _SHIFTS]


def _offshore(geography: Geography, region: int) -> list[Point]:
    """Places in open water that are nearer to a region than to any other, then some further out."""
    step = max(3, geography.atlas.width // 60)
    grid = geography.atlas.grid[::step, ::step]
    own = blurred(np.array([-1, *geography.region_of, -1])[grid] == region, 2.5)
    crowd, shore = blurred(grid != SEA, 2.5), blurred(grid != SEA, 1.1)
    appeal = (2 * own - crowd) * np.where(shore < 0.25, 1, 0.01) * (own > 0.02)
    best = np.argsort(-appeal, axis=None)[:24]
    rows, columns = np.unravel_index(best[appeal.flat[best] > 0], grid.shape)
    places = [(float(step * x), float(step * y)) for x, y in zip(columns, rows, strict=True)]
    return places + [(x + step * out, y) for x, y in places[:8] for out in (-2, 2, -4, 4)]
