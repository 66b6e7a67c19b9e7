"""The territories of a Tiled map, with their borders. To touch is one, and so is a lane."""

from dataclasses import dataclass

import numpy as np

from game.boards.atlas import (
    MOUNTAINS,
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
from game.boards.layers import TERRITORIES_LAYER, WOODS_LAYER
from game.boards.named import agreed, is_set
from game.boards.objects import Properties, Shape
from game.boards.tmx import TileMap
from game.core import codec
from game.core.errors import BadInput
from game.core.limits import TERRITORIES
from game.core.words import quoted


@dataclass(frozen=True)
class Survey:
    """A map's territories, for a game to give meaning to. Each list has an item for each."""

    names: list[str]
    properties: list[Properties]
    borders: list[tuple[int, ...]]
    atlas: Atlas


def survey(tilemap: TileMap, signs: str) -> Survey:
    """Read the territories. The object layer named by `signs` says where names are written."""
    if tilemap.orientation != "orthogonal":
        raise BadInput("a map of territories must be orthogonal")
    if TERRITORIES_LAYER not in tilemap.layers:
        raise BadInput(f"the map needs a tile layer named “{TERRITORIES_LAYER}”")
    grid, described = _painted(tilemap)
    names = list(described)
    lanes = tuple(_lane(shape, grid) for shape in tilemap.objects.get("lanes", ()))
    ways = {way for pair in contacts(grid) for way in (pair, pair[::-1])}
    ways |= {(lane.end, lane.start) for lane in lanes if not lane.one_way}
    ways |= {(lane.start, lane.end) for lane in lanes}
    borders: list[list[int]] = [[] for _ in names]
    for start, end in sorted(ways):
        borders[start].append(end)
    spots = _spots(tilemap, grid)
    written = tuple(Sign(s.name, point(*s.points[0])) for s in tilemap.objects.get(signs, ()))
    rivers = tuple(tuple(point(*at) for at in s.points) for s in tilemap.objects.get("rivers", ()))
    woods = tilemap.layers.get(WOODS_LAYER)
    wooded = runs((woods.grid > 0).astype(np.int16)) if woods else ()
    height, width = grid.shape
    atlas = Atlas(width, height, runs(grid), tuple(spots), lanes, written, rivers, wooded)
    atlas = codec.convert(codec.plain(atlas), Atlas, "an object of the map")
    return Survey(names, list(described.values()), list(map(tuple, borders)), atlas)


def _painted(tilemap: TileMap) -> tuple[Grid, dict[str, Properties]]:
    """The grid, and each territory's properties by its name. They are in order of name."""
    painted = tilemap.layers[TERRITORIES_LAYER].grid
    used = {key: tilemap.tiles[key].properties for key in np.unique(painted).tolist() if key}
    named = {key: about.get("territory", "").strip() for key, about in used.items()}
    tiles: dict[str, list[Properties]] = {}
    for key in sorted(filter(named.get, used), key=named.__getitem__):
        tiles.setdefault(named[key], []).append(used[key])
    described = {name: agreed(parts, quoted(name)) for name, parts in tiles.items()}
    if not described:
        raise BadInput("the map has no territories: no painted tile has a property “territory”")
    if len(described) > TERRITORIES:
        raise BadInput(f"a map has at most {TERRITORIES:,} territories")
    values = {name: value for value, name in enumerate(described, 1)}
    lookup = np.zeros(max(used) + 1, np.int16)
    for key, about in used.items():
        is_range = about.get("terrain", "").strip().lower() == "mountains"
        lookup[key] = values.get(named[key], MOUNTAINS * is_range)
    return lookup[painted], described


def _spots(tilemap: TileMap, grid: Grid) -> list[Point]:
    shapes = tilemap.objects.get("spots", ())
    spots = {_territory_at(grid, one, 0, "spot"): point(*one.points[0]) for one in shapes}
    if len(spots) < grid.max():
        spots = dict(enumerate(hearts(grid))) | spots
    return [spots[territory] for territory in sorted(spots)]


def _lane(shape: Shape, grid: Grid) -> Lane:
    start, end = (_territory_at(grid, shape, index, "lane") for index in (0, -1))
    if start == end:
        raise BadInput(f"the lane {_called(shape)} must be a line from one territory to another")
    one_way = is_set(shape.properties, "oneway")
    return Lane(start, end, tuple(point(*place) for place in shape.points), one_way)


def _territory_at(grid: Grid, shape: Shape, index: int, what: str) -> int:
    x, y = (int(axis // 1) for axis in shape.points[index])
    x %= grid.shape[1]
    if not 0 <= y < grid.shape[0] or grid[y, x] <= 0:
        raise BadInput(f"the {what} {_called(shape)} is on no territory at tile {x}, {y}")
    return int(grid[y, x]) - 1


def _called(shape: Shape) -> str:
    return quoted(shape.name) if shape.name else f"with the ID {shape.id}"
