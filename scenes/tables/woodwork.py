"""An empty board in a walnut frame, baked from its map's tiles. Everything here is in pixels."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface, Vector2

from game.boards.finding import map_named, shipped_folder
from game.boards.grids import BOARD_LAYER, square_name
from game.boards.tile_art import tiles_in, tiles_on
from game.boards.tmx import Tile, TileMap, read_tmx
from game.core.artwork import Artwork
from game.core.errors import BadInput
from game.core.setup import Setup
from game.storage.folders import modified
from scenes.tables.tiles import image, tile_picture
from scenes.ui import furniture, lettering, shapes
from scenes.ui.fonts import Weight
from scenes.ui.theme import BLACK, Colour, Tint

_LABEL = (222, 196, 156)
_WALNUT = (92, 58, 35)

Source = Artwork | tuple[Path, float] | None
"""The pictures that came with a game; or else its map's file, and when that last changed."""


def source_of(setup: Setup) -> Source:
    if setup.artwork:
        return setup.artwork
    return (path, modified(path)) if (path := map_named(setup.map)) else None


def tiles_from(source: Source, squares: int, fits: Callable[[TileMap], bool]) -> list[Tile] | None:
    """Each square's tile. A map's file must still be readable, and still fit the board."""
    if isinstance(source, Artwork):
        return tiles_in(source) if len(source.squares) == squares else None
    with suppress(BadInput, KeyError):
        if source and fits(tilemap := read_tmx(source[0])):
            return tiles_on(tilemap)
    return None


def load_woods() -> None:
    """The pictures of the boards that come with Parlour, which are most of the time of a bake."""
    for name in ("walnut", "square-tiles", "star-tiles", "lacquer-tiles", "quarters-tiles"):
        image(shipped_folder() / f"{name}.png")


def _walnut(size: tuple[int, int]) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(_WALNUT)
    if walnut := image(shipped_folder() / "walnut.png"):
        plank = pygame.transform.smoothscale(walnut, (max(size) // 2 + 1,) * 2)
        picture.blits([(plank, (x, y)) for x in (0, plank.width) for y in (0, plank.height)])
    return picture


@lru_cache(maxsize=2)
def on_a_slab(art: "Woodwork", room: tuple[int, ...]) -> Surface:
    """A board that stands on a larger and darker piece of walnut, with its shadow."""
    slab = _walnut((room[2], room[3]))
    slab.fill((176, 168, 164), special_flags=pygame.BLEND_RGB_MULT)
    place = art.rect.move(-room[0], -room[1])
    slab.blits(furniture.halo(tuple(place.move(0, art.cell // 12)), 8, art.cell // 4 + 1, BLACK))
    slab.blit(art.picture, place)
    shapes.round_off(slab, round(0.017 * slab.width))
    return slab


class Woodwork:
    """The picture of an empty board, and where each square is on it."""

    picture: Surface

    def __init__(
        self, points: NDArray[np.float64], room: Rect, frame: float, *, hexagonal: bool = False
    ) -> None:
        """`points` are the squares' middles, one apart. `frame` is a share of the board's side."""
        self._hexagonal = hexagonal
        tall = 2 / math.sqrt(3) if hexagonal else 1
        extent = np.ptp(points, axis=0) + np.array([1, tall])
        self.cell = max(2, int(min(room.size) * (1 - 2 * frame) / extent.max()))
        """The distance between neighbouring squares."""
        # Hexagons do not fall on whole pixels, so they overlap a little rather than leave cracks.
        self._tile_size = self.cell + hexagonal, math.ceil(self.cell * tall) + hexagonal
        self.rect = Rect(0, 0, min(room.size), min(room.size)).move_to(center=room.center)
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        places = (points - middle) * self.cell + self.rect.center
        self._places = np.floor(places - self.cell % 2 / 2 + 0.25) + self.cell % 2 / 2
        self.centres = [Vector2(place) for place in self._places.tolist()]
        self._margin = (self.rect.w - self.cell * extent.max()) / 2
        self.patch = cache(self._patch)

    def square_at(self, pixel: Vector2) -> int | None:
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

    def _bake(self, tiles: Sequence[Tile] | None, plain: Sequence[Colour]) -> None:
        """`plain` has each square's colour, for where its tile's picture cannot be had."""
        self.picture = _walnut(self.rect.size)
        edge = pygame.transform.scale_by(self.patch((58, 34, 18, 255)), 1.08)
        for square in range(len(self.centres)):
            self._inlay(edge, square)
        scaled: dict[int, Surface | None] = {}
        for square, colour in enumerate(plain):
            tile = tiles[square] if tiles else None
            if tile and id(tile) not in scaled:
                scaled[id(tile)] = tile_picture(tile, self._tile_size)
            self._inlay(scaled.get(id(tile)) or self.patch((*colour, 255)), square)
        shapes.round_off(self.picture, round(0.02 * self.rect.w))

    def _inlay(self, sprite: Surface, square: int) -> None:
        shapes.blit_centred(self.picture, sprite, self.centres[square] - self.rect.topleft)

    def _letter(self, foot: Mapping[str, int], side: Mapping[str, int], pitch: float = 1) -> None:
        """Write on the frame, in line with some squares. Columns are `pitch` squares apart."""
        pixels = max(1, round(min(0.56 * self._margin, 0.7 * self.cell * pitch)))
        if lettering.legible(pixels) > max(pixels, min(0.75 * self._margin, self.cell * pitch)):
            return
        edge, corner = self._margin / 2, self.rect.topleft
        places = {t: ((self.centres[n] - corner).x, self.rect.h - edge) for t, n in foot.items()}
        places |= {t: (edge, (self.centres[n] - corner).y) for t, n in side.items()}
        for text, place in places.items():
            label = lettering.render(text, pixels, Weight.MEDIUM, _LABEL)
            shapes.blit_centred(self.picture, label, place)


class GridArt(Woodwork):
    """A rectangular board, whose squares are counted row by row."""

    def __init__(
        self,
        source: Source,
        plain: Sequence[Sequence[Colour]],
        room: Rect,
        frame: float,
        lettered: bool,
    ) -> None:
        height, self._width = len(plain), len(plain[0])
        points = [(x, y) for y in range(height) for x in range(self._width)]
        super().__init__(np.array(points, float), room, frame)
        shape = height, self._width
        tiles = tiles_from(
            source, len(points), lambda one: one.layers[BOARD_LAYER].grid.shape == shape
        )
        self._bake(tiles, [one for row in plain for one in row])
        if lettered:
            columns = {square_name(x, 0)[0]: x for x in range(self._width)}
            self._letter(columns, {str(y + 1): y * self._width for y in range(height)})

    def pixel(self, column: float, row: float) -> Vector2:
        """Whole numbers are the middles of squares."""
        return self.centres[0] + Vector2(column, row) * self.cell

    def place(self, pixel: Vector2) -> Vector2:
        return (pixel - self.centres[0]) / self.cell


@lru_cache(maxsize=4)
def grid_art(
    source: Source,
    plain: tuple[tuple[Colour, ...], ...],
    room: tuple[int, ...],
    frame: float,
    *,
    lettered: bool,
) -> GridArt:
    """A game, its replay and its rematch share one."""
    return GridArt(source, plain, Rect(room), frame, lettered)
