"""The plain rectangular board of a Tiled map, and the names of its squares."""

import string

from game.boards.layers import BOARD_LAYER as BOARD_LAYER
from game.boards.tmx import Layer, TileMap
from game.core.errors import BadInput


def whole_board(tilemap: TileMap, game: str, least: int, most: int) -> Layer:
    """The layer of squares, which must fill the map."""
    tilemap.check_game(game)
    if tilemap.orientation != "orthogonal" or BOARD_LAYER not in tilemap.layers:
        raise BadInput(f"the map must be orthogonal, with a tile layer named “{BOARD_LAYER}”")
    layer = tilemap.layers[BOARD_LAYER]
    if not (layer.grid.all() and least <= min(layer.grid.shape) <= max(layer.grid.shape) <= most):
        raise BadInput(f"the board must be a full rectangle of {least} to {most} squares a side")
    return layer


def square_name(column: int, row: int) -> str:
    """Columns are lettered from the left, and rows numbered from the top.

    >>> square_name(2, 9)
    'c10'
    """
    return f"{string.ascii_lowercase[column]}{row + 1}"
