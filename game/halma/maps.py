"""The reader of Halma's maps.

The layer `board` has a tile on every square. A layer `camps N` sets out the game for N players,
with tiles whose property `seat` says who starts there.
"""

import re

import numpy as np
from numpy.typing import NDArray

from game.boards.finding import find_map, is_shipped
from game.boards.layers import BOARD_LAYER
from game.boards.tile_art import artwork_of
from game.boards.tmx import Layer, TileMap, read_tmx
from game.core import codec
from game.core.errors import BadInput, located
from game.core.game import GameMap
from game.core.words import quoted
from game.halma.board import (
    GAP,
    HOLE,
    MOST_SEATS,
    USUAL_DEADLINE,
    Plan,
    board_of,
    check_size,
    square_name,
)

DEADLINE = "camp deadline"
SHIPPED = ("square", "star", "small", "mini")


def open_map(name_or_file: str) -> GameMap:
    """Read a map and check it for every number of players that it offers."""
    path = find_map(name_or_file)
    with located(file=path):
        tilemap = read_tmx(path)
        board = codec.plain(plan_of(tilemap))
        seatings = {}
        for players, layer in _camp_layers(tilemap).items():
            board_of(board, players)
            seatings[players] = layer.properties.get("remark", "")
        title = tilemap.properties.get("title") or path.stem
        artwork = None if is_shipped(path, SHIPPED) else artwork_of(tilemap)
    return GameMap(path.stem.lower(), title, path, board, seatings, artwork=artwork)


def plan_of(tilemap: TileMap) -> Plan:
    """The rule data of a map."""
    tilemap.check_game("halma")
    if BOARD_LAYER not in tilemap.layers:
        raise BadInput(f"a Halma map needs a tile layer named “{BOARD_LAYER}”")
    holes = tilemap.layers[BOARD_LAYER].grid > 0
    check_size(holes.shape[1], holes.shape[0], int(holes.sum()))
    xs, ys = _coordinates(tilemap, holes)
    marks = np.full((ys[holes].max() + 1, xs[holes].max() + 1), GAP)
    marks[ys[holes], xs[holes]] = HOLE
    camps = {}
    for players, layer in _camp_layers(tilemap).items():
        seats = tilemap.numbers(layer, "seat")
        if seats.max() > players or ((layer.grid > 0) != (seats > 0)).any():
            raise BadInput(f"every tile on “camps {players}” needs a seat from 1 to {players}")
        if seats[~holes].any():
            raise BadInput(f"“camps {players}” has a tile where the board has no square")
        camps[players] = tuple(
            " ".join(map(square_name, xs[seats == seat], ys[seats == seat]))
            for seat in range(1, players + 1)
        )
    lattice = "hex" if tilemap.orientation == "hexagonal" else "square"
    rows = tuple("".join(row).rstrip() for row in marks)
    return Plan(lattice, rows, camps, _deadline(tilemap))


def _deadline(tilemap: TileMap) -> int:
    given = tilemap.properties.get(DEADLINE, str(USUAL_DEADLINE)).strip()
    if not re.fullmatch("[0-9]{1,9}", given):
        raise BadInput(f"“{DEADLINE}” must be a whole number, not {quoted(given)}")
    return int(given)


def _coordinates(
    tilemap: TileMap, holes: NDArray[np.bool_]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The board's column and row for each tile, counted from the outermost squares."""
    ys, xs = np.mgrid[: holes.shape[0], : holes.shape[1]]
    axis, index = tilemap.stagger
    if tilemap.orientation == "hexagonal" and axis == "y":
        xs = 2 * xs + (ys + (index == "even")) % 2
    elif tilemap.orientation != "orthogonal":
        raise BadInput("a Halma map is orthogonal, or hexagonal with the stagger axis Y")
    return xs - xs[holes].min(), ys - ys[holes].min()


def _camp_layers(tilemap: TileMap) -> dict[int, Layer]:
    found = {
        int(named[1]): tilemap.layers[name]
        for name in tilemap.layers
        if (named := re.fullmatch(r"camps([0-9]{1,3})", name))
    }
    if not found or not all(1 <= players <= MOST_SEATS for players in found):
        raise BadInput(
            f"a Halma map needs tile layers named from “camps 1” to “camps {MOST_SEATS}”"
        )
    return dict(sorted(found.items()))
