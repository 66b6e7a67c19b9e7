"""The reader of Fortify's maps."""

from game.boards.finding import find_map, is_shipped
from game.boards.grids import whole_board
from game.boards.tile_art import artwork_of
from game.boards.tmx import read_tmx
from game.core import codec
from game.core.errors import BadInput, located
from game.core.game import GameMap
from game.fortify.rules import LEAST_SIDE, MOST_REGIONS, MOST_SIDE, Plan

SHIPPED = ("quarters",)


def open_map(name_or_file: str) -> GameMap:
    path = find_map(name_or_file)
    with located(file=path):
        tilemap = read_tmx(path)
        regions = tilemap.numbers(whole_board(tilemap, "fortify", LEAST_SIDE, MOST_SIDE), "region")
        if not 1 <= regions.min() <= regions.max() <= MOST_REGIONS:
            raise BadInput(f"every tile needs a property “region”, from 1 to {MOST_REGIONS}")
        title = tilemap.properties.get("title") or path.stem
        artwork = None if is_shipped(path, SHIPPED) else artwork_of(tilemap)
    plan = Plan(tuple("".join(map(str, row)) for row in regions.tolist()))
    return GameMap(path.stem.lower(), title, path, codec.plain(plan), {2: ""}, artwork=artwork)
