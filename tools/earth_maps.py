"""Conquest maps on real coasts, each from a plan in `data/conquest/`.

A plan gives places as "longitude,latitude". Each territory spreads over the land from its places,
until it meets another, the sea or a range of mountains.
"""

import heapq
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from game.boards.atlas import (
    MOUNTAINS,
    SEA,
    Atlas,
    Grid,
    Lane,
    Point,
    Sign,
    contacts,
    hearts,
    point,
    runs,
)
from game.boards.smoothing import blurred, noise
from tools.earth import Projection, countries_on
from tools.territory_maps import Mask, along, outline, tidy

_LEAST_AREA = 75
"""A territory with fewer tiles swells into the sea, so that its armies fit."""
_LEAST_CONTACT = 4
_STEPS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    """A map as its TOML file describes it."""

    title: str
    size: tuple[int, int]
    centre: tuple[float, float]
    span: tuple[float, float]
    bend: float
    continents: dict[str, dict[str, str]]
    """For each, the places of its territories, and under `sign` where its name is written."""
    lanes: list[str]
    mountains: list[str]
    rivers: list[str]
    straits: list[str] = []
    """Lines of water, wide enough to be seen."""
    bridges: list[str] = []
    """Lines of land, to make one territory of several islands."""
    frontiers: float = 0
    """How many tiles' travel it costs to cross into another of today's countries."""


class Drawn(NamedTuple):
    """A finished map."""

    title: str
    atlas: Atlas
    homes: dict[str, str]
    """Each territory's continent."""
    bonuses: dict[str, int]


def drawn_from(file: Path) -> Drawn:
    plan = msgspec.convert(tomllib.loads(file.read_text("utf-8")), Plan)
    projection = Projection(plan.size, plan.centre, plan.span, plan.bend)

    def course(text: str) -> tuple[Point, ...]:
        return tuple(point(*at) for at in projection.tiles(np.array(outline(text))))

    signs = tuple(Sign(name, *course(told.pop("sign"))) for name, told in plan.continents.items())
    homes = {land: name for name, lands in plan.continents.items() for land in lands}
    countries, _ = countries_on(projection)
    land, ranges = countries > SEA, np.zeros(countries.shape, bool)
    for bridge in plan.bridges:
        land |= along(countries, course(bridge), 2.3)
    for strait in plan.straits:
        land &= ~along(countries, course(strait), 1.1)
    for line in plan.mountains:
        ranges |= land & along(countries, course(line), 1.7 if len(course(line)) < 6 else 3.4)
    seeds = [course(plan.continents[home][name]) for name, home in homes.items()]
    grid = _settled(seeds, land & ~ranges, countries, plan.frontiers)
    grid[ranges] = MOUNTAINS
    tidy(grid, least=9)
    _swell_small_lands(grid)
    _part_slight_contacts(grid)

    names = list(homes)
    lanes = tuple(_lane(grid, *map(names.index, pair.split(", "))) for pair in plan.lanes)
    rivers = tuple(map(course, plan.rivers))
    atlas = Atlas(*plan.size, runs(grid), tuple(hearts(grid)), lanes, signs, rivers)
    return Drawn(plan.title, atlas, homes, _bonuses(atlas, list(homes.values())))


def _settled(seeds: list[tuple[Point, ...]], land: Mask, countries: Grid, frontiers: float) -> Grid:
    """Each tile goes to the territory that gets there first. Rough going makes borders wander."""
    going = np.exp(0.28 * noise(land.shape, 2.2, 1)).tolist()
    grid, shore = np.zeros(land.shape, np.int16), np.argwhere(land)
    queue: list[tuple[float, int, int, int]] = []
    for value, places in enumerate(seeds, 1):
        for at in places:
            y, x = shore[np.hypot(*(shore + 0.5 - at[::-1]).T).argmin()].tolist()
            heapq.heappush(queue, (0, y, x, value))
    while queue:
        far, y, x, value = heapq.heappop(queue)
        if grid[y, x] == SEA:
            grid[y, x] = value
            for to in _steps_from(y, x, land):
                step = np.hypot(to[0] - y, to[1] - x) * going[y][x]
                heapq.heappush(
                    queue, (far + step + frontiers * (countries[to] != countries[y, x]), *to, value)
                )
    return grid


def _steps_from(y: int, x: int, land: Mask) -> Iterator[tuple[int, int]]:
    for dy, dx in _STEPS:
        is_inside = 0 <= y + dy < land.shape[0] and 0 <= x + dx < land.shape[1]
        if is_inside and land[y + dy, x + dx] and (land[y + dy, x] or land[y, x + dx]):
            yield y + dy, x + dx


def _swell_small_lands(grid: Grid) -> None:
    for value in range(1, grid.max() + 1):
        for _ in range(2):
            own = grid == value
            if (blurred(own, 1.2) > 0.6).sum() < 0.6 * _LEAST_AREA:
                is_clear = blurred((grid != SEA) & ~own, 1.3) < 0.04
                grid[(grid == SEA) & is_clear & (blurred(own, 1) > 0.2)] = value


def _part_slight_contacts(grid: Grid) -> None:
    """Nobody could tell whether those are borders, so a peak or a bay is put between them."""
    while slight := [pair for pair, edges in contacts(grid).items() if edges < _LEAST_CONTACT]:
        one, other = (blurred(grid == land + 1, 0.8) > 0.12 for land in slight[0])
        gap = one & other & (grid > SEA)
        grid[gap] = SEA if (blurred(gap, 1) > 0.1)[grid == SEA].any() else MOUNTAINS


def _lane(grid: Grid, start: int, end: int) -> Lane:
    """By the shortest way, from a little inland to a little inland."""
    here, there = (
        np.argwhere((grid == land + 1) & (blurred(grid == land + 1, 1) > 0.7))[:, ::-1] + 0.5
        for land in (start, end)
    )
    ways = np.linalg.norm(here[:, None] - there, axis=-1)
    first, last = np.unravel_index(ways.argmin(), ways.shape)
    a, b = here[first], there[last]
    bow = (a + b) / 2 + 0.1 * (b - a)[::-1] * (-1, 1)
    return Lane(start, end, tuple(point(*at) for at in (a, bow, b)))


def _bonuses(atlas: Atlas, homes: list[str]) -> dict[str, int]:
    """As on the world, they grow with a continent's size and with the territories to be guarded."""
    pairs = [*contacts(atlas.grid), *((lane.start, lane.end) for lane in atlas.lanes)]
    exposed = [
        homes[n] for n in {n for pair in pairs for n in pair if homes[pair[0]] != homes[pair[1]]}
    ]
    return {
        home: int(0.42 * (homes.count(home) + exposed.count(home))) for home in dict.fromkeys(homes)
    }
