"""The empty board, baked from its map's tiles once for each size. Everything is in pixels."""

import math
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.boards.finding import map_named, shipped_folder
from game.boards.tmx import Tile, read_tmx
from game.core.errors import BadInput
from game.core.setup import Setup
from game.halma.board import PITCH, Board, Square, column_name
from game.halma.maps import BOARD_LAYER, plan_of
from game.storage.folders import modified
from scenes.tables.tiles import image, tile_picture
from scenes.ui import lettering, shapes, theme
from scenes.ui.fonts import Weight
from scenes.ui.theme import SEATS, Tint

_FRAME = 0.036
"""The frame's share of the board's side."""
_LABEL = (222, 196, 156)
_PLAIN_WOODS = ((230, 203, 156), (211, 178, 126))
_WALNUT = (92, 58, 35)


def art_for(board: Board, setup: Setup, room: Rect) -> "BoardArt":
    """The art of a setup's map. A game, its replay and its rematch share one."""
    path = setup.map_file or map_named(setup.map)
    return _baked(board, path, modified(path) if path else 0, tuple(room))


@lru_cache(maxsize=4)
def _baked(board: Board, path: Path | None, _version: float, room: tuple[int, ...]) -> "BoardArt":
    return BoardArt(board, _tiles(board, path) if path else None, Rect(room))


def _tiles(board: Board, path: Path) -> list[Tile] | None:
    """Each square's tile, if the map can still be read and still has this board's shape."""
    with suppress(BadInput):
        tilemap = read_tmx(path)
        plan = plan_of(tilemap)
        if (plan.lattice, plan.rows) == (board.lattice, board.shape):
            grid = tilemap.layers[BOARD_LAYER].grid
            return [tilemap.tiles[key] for key in grid[grid > 0].tolist()]
    return None


class BoardArt:
    """The picture, and where each square is on it."""

    def __init__(self, board: Board, tiles: list[Tile] | None, room: Rect) -> None:
        self._board = board
        self._hexagonal = board.lattice == "hex"
        tall = 2 / math.sqrt(3) if self._hexagonal else 1
        extent = np.ptp(board.points, axis=0) + np.array([1, tall])
        self.cell = max(2, int(min(room.size) * (1 - 2 * _FRAME) / extent.max()))
        """The distance between neighbouring squares."""
        # Hexagons do not fall on whole pixels, so they overlap a little rather than leave cracks.
        self._tile_size = (
            self.cell + self._hexagonal,
            math.ceil(self.cell * tall) + self._hexagonal,
        )
        self.rect = Rect(0, 0, min(room.size), min(room.size)).move_to(center=room.center)
        places = (board.points - board.centre) * self.cell + self.rect.center
        self._places = np.floor(places - self.cell % 2 / 2 + 0.25) + self.cell % 2 / 2
        self.centres = [Vector2(place) for place in self._places.tolist()]
        self._margin = (self.rect.w - self.cell * extent.max()) / 2
        self.patch = cache(self._patch)
        self.picture = self._bake(tiles)

    def square_at(self, pixel: Vector2) -> Square | None:
        away = self._places - tuple(pixel)
        square = int(np.hypot(*away.T).argmin())
        return square if np.abs(away[square]).max() <= 0.58 * self.cell else None

    def _patch(self, tint: Tint) -> Surface:
        """A wash of colour in the shape of a square."""
        if self._hexagonal:
            return shapes.polygons([shapes.regular(6)], self._tile_size[1], tint)
        patch = Surface(self._tile_size, pygame.SRCALPHA)
        patch.fill(tint)
        return patch

    def _bake(self, tiles: list[Tile] | None) -> Surface:
        picture = Surface(self.rect.size, pygame.SRCALPHA)
        picture.fill(_WALNUT)
        if walnut := image(shipped_folder() / "walnut.png"):
            plank = pygame.transform.smoothscale(walnut, (self.rect.w // 2 + 1,) * 2)
            picture.blits([(plank, (x, y)) for x in (0, plank.width) for y in (0, plank.height)])
        centres = [centre - self.rect.topleft for centre in self.centres]
        self._lay_tiles(picture, centres, tiles)
        self._mark_camps(picture, centres)
        self._letter(picture, centres)
        shapes.round_off(picture, round(0.02 * self.rect.w))
        return picture

    def _lay_tiles(
        self, picture: Surface, centres: list[Vector2], tiles: list[Tile] | None
    ) -> None:
        edge = pygame.transform.scale_by(self.patch((58, 34, 18, 255)), 1.08)
        for centre in centres:
            shapes.blit_centred(picture, edge, centre)
        scaled: dict[int, Surface | None] = {}
        for square, centre in enumerate(centres):
            tile = tiles[square] if tiles else None
            if tile and id(tile) not in scaled:
                scaled[id(tile)] = tile_picture(tile, self._tile_size)
            x, y = self._board.xy[square]
            dark = x % 3 == 0 if self._hexagonal else (x + y) % 2
            plain = self.patch((*_PLAIN_WOODS[int(dark)], 255))
            shapes.blit_centred(picture, scaled.get(id(tile)) or plain, centre)

    def _mark_camps(self, picture: Surface, centres: list[Vector2]) -> None:
        """A camp takes its owner's colour, and a target the mark of whoever is bound there."""
        board = self._board
        for style, camp, target in zip(SEATS, board.camps, board.targets, strict=False):
            unowned = target & ~board.camps.any(axis=0)
            for squares, strength in ((camp, 112), (unowned, 64)):
                for square in np.flatnonzero(squares):
                    shapes.blit_centred(
                        picture, self.patch((*style.colour, strength)), centres[square]
                    )
        for style, target in zip(SEATS, board.targets, strict=False):
            ink = (*theme.mix(style.colour, theme.BLACK, 0.3), 150)
            mark = shapes.icon(style.shape, max(1, round(0.27 * self.cell)), ink)
            for square in np.flatnonzero(target):
                shapes.blit_centred(picture, mark, centres[square])

    def _letter(self, picture: Surface, centres: list[Vector2]) -> None:
        pixels = max(
            1, round(min(0.56 * self._margin, 0.7 * self.cell * PITCH[self._board.lattice][0]))
        )
        labels = {}
        for (x, y), centre in zip(self._board.xy.tolist(), centres, strict=True):
            labels[column_name(x)] = (centre.x, self.rect.h - self._margin / 2)
            labels[str(y + 1)] = (self._margin / 2, centre.y)
        for text, place in labels.items():
            shapes.blit_centred(
                picture, lettering.render(text, pixels, Weight.MEDIUM, _LABEL), place
            )
