"""The reader of Tsuro's maps."""

from game.boards.finding import find_map, is_shipped
from game.boards.grids import whole_board
from game.boards.tile_art import artwork_of
from game.boards.tmx import read_tmx
from game.core import codec
from game.core.errors import BadInput, located
from game.core.game import GameMap
from game.tsuro.rules import LEAST_SIDE, MOST_SIDE, Plan

SHIPPED = ("course", "classic")


def open_map(name_or_file: str) -> GameMap:
    path = find_map(name_or_file)
    with located(file=path):
        tilemap = read_tmx(path)
        height, width = whole_board(tilemap, "tsuro", LEAST_SIDE, MOST_SIDE).grid.shape
        kind = tilemap.properties.get("rules", "course").strip().lower()
        if kind not in ("course", "classic"):
            raise BadInput("the map’s property “rules” must be course or classic")
        title = tilemap.properties.get("title") or path.stem
        artwork = None if is_shipped(path, SHIPPED) else artwork_of(tilemap)
    plan = Plan(width, height, kind == "classic")
    seatings = dict.fromkeys(plan.seatings, "")
    return GameMap(path.stem.lower(), title, path, codec.plain(plan), seatings, artwork=artwork)
