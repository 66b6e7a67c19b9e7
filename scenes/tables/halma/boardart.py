"""Halma's empty board, with its camps marked."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from pygame import Rect

from game.boards.grids import BOARD_LAYER
from game.boards.tmx import Tile, read_tmx
from game.core.errors import BadInput
from game.core.setup import Setup
from game.halma.board import PITCH, Board, column_name
from game.halma.maps import plan_of
from scenes.tables.woodwork import Source, Woodwork, source_of
from scenes.ui import shapes, theme
from scenes.ui.theme import SEATS

_FRAME = 0.036
_PLAIN_WOODS = ((230, 203, 156), (211, 178, 126))


def art_for(board: Board, setup: Setup, room: Rect) -> "BoardArt":
    """The art of a setup's map. A game, its replay and its rematch share one."""
    return _baked(board, source_of(setup), tuple(room))


@lru_cache(maxsize=4)
def _baked(board: Board, source: Source, room: tuple[int, ...]) -> "BoardArt":
    return BoardArt(board, _tiles(board, source[0]) if source[0] else None, Rect(room))


def _tiles(board: Board, path: Path) -> list[Tile] | None:
    """Each square's tile, if the map can still be read and still has this board's shape."""
    with suppress(BadInput):
        tilemap = read_tmx(path)
        plan = plan_of(tilemap)
        if (plan.lattice, plan.rows) == (board.lattice, board.shape):
            grid = tilemap.layers[BOARD_LAYER].grid
            return [tilemap.tiles[key] for key in grid[grid > 0].tolist()]
    return None


class BoardArt(Woodwork):
    """The picture of an empty Halma board at one size."""

    def __init__(self, board: Board, tiles: list[Tile] | None, room: Rect) -> None:
        hexagonal, places = board.lattice == "hex", board.xy.tolist()
        super().__init__(board.points, room, _FRAME, hexagonal=hexagonal)
        dark = (x % 3 == 0 if hexagonal else (x + y) % 2 for x, y in places)
        self._bake(tiles, [_PLAIN_WOODS[one] for one in dark])
        self._mark_camps(board)
        columns = {column_name(x): square for square, (x, _) in enumerate(places)}
        rows = {str(y + 1): square for square, (_, y) in enumerate(places)}
        self._letter(columns, rows, PITCH[board.lattice][0])

    def _mark_camps(self, board: Board) -> None:
        """A camp takes its owner's colour, and a target the mark of whoever is bound there."""
        for style, camp, target in zip(SEATS, board.camps, board.targets, strict=False):
            unowned = target & ~board.camps.any(axis=0)
            for squares, strength in ((camp, 112), (unowned, 64)):
                for square in np.flatnonzero(squares).tolist():
                    self._inlay(self.patch((*style.colour, strength)), square)
        for style, target in zip(SEATS, board.targets, strict=False):
            ink = (*theme.mix(style.colour, theme.BLACK, 0.3), 150)
            mark = shapes.icon(style.shape, max(1, round(0.27 * self.cell)), ink)
            for square in np.flatnonzero(target).tolist():
                self._inlay(mark, square)
