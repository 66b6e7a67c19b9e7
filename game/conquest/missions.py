"""The missions that a map has: its card file's, the classic ones, or others like them."""

import math
from collections import Counter

from game.conquest.world import Mission, World

_CLASSIC = {
    ("Asia", "South America"): 0,
    ("Asia", "Africa"): 0,
    ("North America", "Africa"): 0,
    ("North America", "Australia"): 0,
    ("Europe", "South America"): 1,
    ("Europe", "Australia"): 1,
}
"""The continents of each, and how many others."""
_CLASSIC_SIZE, _WIDE, _STRONG, _CONTINENTAL = 42, 24, 18, 16
"""The classic map's territories, and how many of them each kind of mission takes."""
_TOLERANCE = 0.3
"""By what share a mission for continents may be larger or smaller than that."""
_SEATS = 6


def missions_of(world: World) -> tuple[Mission, ...]:
    return world.plan.missions or usual_missions(world)


def usual_missions(world: World) -> tuple[Mission, ...]:
    wide = wide_mission(world)
    return (
        *(_classic(world) or _continental(world)),
        wide,
        Mission(territories=_scaled(world, _STRONG), armies=2),
        *(Mission(victim, wide.territories) for victim in range(_SEATS)),
    )


def wide_mission(world: World) -> Mission:
    """The mission for 24 territories, or as large a share of another map."""
    return Mission(territories=_scaled(world, _WIDE))


def _scaled(world: World, territories: int) -> int:
    return math.ceil(territories * world.size / _CLASSIC_SIZE)


def _classic(world: World) -> list[Mission]:
    names = [continent.name for continent in world.continents if continent.territories]
    if world.size != _CLASSIC_SIZE or sorted(names) != sorted({n for two in _CLASSIC for n in two}):
        return []
    index = {one.name: number for number, one in enumerate(world.continents) if one.territories}
    return [
        Mission(continents=tuple(index[name] for name in two), others=others)
        for two, others in _CLASSIC.items()
    ]


def _continental(world: World) -> list[Mission]:
    """Groups of continents of about the classic share, each begun with one of the largest."""
    sizes = {n: len(one.territories) for n, one in enumerate(world.continents) if one.territories}
    wanted, uses = _CONTINENTAL * world.size / _CLASSIC_SIZE, Counter[int]()
    groups: dict[tuple[int, ...], None] = {}
    for first in sorted(sizes, key=sizes.__getitem__, reverse=True)[: 2 * len(_CLASSIC)]:
        group, short = [first], wanted - sizes[first]
        for other in sorted(sizes, key=lambda n: (uses[n], -sizes[n])):
            if other != first and sizes[other] - short < min(short, _TOLERANCE * wanted):
                group.append(other)
                short -= sizes[other]
        if abs(short) <= _TOLERANCE * wanted and len(groups) < len(_CLASSIC):
            groups[tuple(sorted(group))] = None
            uses.update(group)
    return [Mission(continents=group) for group in groups]
