"""The shapes of a map as its author drew them, taken from its artwork."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.boards.atlas import SEA, Atlas, Grid, Point, hearts, point, runs
from game.boards.flooding import flooded
from game.boards.routing import goes_round, lane_between
from game.boards.smoothing import softened
from game.boards.spreading import Borders
from game.core.artwork import Artwork
from game.core.bounds import require

Place = tuple[float, float]

_USUAL_TILES = (168, 105)
_TILES_A_TERRITORY = 110
_SAMPLES_ACROSS = 1500
_MOST_LANES = 200


class Tracing(NamedTuple):
    """An author's picture and its territories, finer than the tiles of the atlas made from them."""

    atlas: Atlas
    picture: NDArray[np.uint8]
    """As `[y, x, channel]`. Its outermost pixels lie on the atlas's edges."""
    grid: Grid
    """For each of those pixels, 1 + the index of its territory, or 0."""
    samples: int
    """Pixels to a tile."""
    blur: float
    """How many pixels of blur take the steps out of the author's edges."""

    def land_at(self, x: float, y: float) -> int | None:
        row, column = round(y * self.samples), round(x * self.samples)
        is_inside = 0 <= row < self.grid.shape[0] and 0 <= column < self.grid.shape[1]
        return int(self.grid[row, column]) - 1 if is_inside and self.grid[row, column] else None


def trace(artwork: Artwork, places: Sequence[Place | None], borders: Borders) -> Tracing:
    """The shapes are those of the artwork, or else whatever surrounds each point in its picture."""
    from game.boards import pictures  # Pillow is slow to import

    count, picture = len(places), pictures.opaque(pictures.unpacked(artwork.picture))
    shares = [
        None if at is None else np.clip(np.divide(at, artwork.size), 0, 0.999) for at in places
    ]
    if artwork.shapes:
        drawn = np.asarray(pictures.unpacked(artwork.shapes).convert("L")).astype(np.int16)
        require(np.array_equal(np.unique(drawn[drawn > 0]), range(1, count + 1)), "wrong shapes")
    else:
        require(all(one is not None for one in shares), "a territory has no point")
        drawn = flooded(np.asarray(picture), np.array(shares) * picture.size)

    more = max(1, math.sqrt(_TILES_A_TERRITORY * count / math.prod(_USUAL_TILES)))
    tile = float(np.divide(artwork.size, _USUAL_TILES).max()) / more
    width, height = (max(8, round(side / tile)) for side in artwork.size)
    require(width * height >= 16 * count, "the picture is too narrow")
    samples = round(_SAMPLES_ACROSS / (_USUAL_TILES[0] * more))
    size = width * samples + 1, height * samples + 1
    grid = _resampled(_mended(drawn), size)
    tiles = grid[samples // 2 :: samples, samples // 2 :: samples][:height, :width].copy()
    points = [None if one is None else point(*one * (width, height)) for one in shares]
    _keep_every_territory(grid, tiles, samples, points)
    spots = [
        at if at and tiles[int(at[1]) % height, int(at[0]) % width] == value else heart
        for value, (at, heart) in enumerate(zip(points, hearts(tiles), strict=True), 1)
    ]
    lanes = tuple(
        lane_between(tiles, spots, (start, end), one_way=start not in borders[end])
        for start, ends in enumerate(borders)
        for end in ends
        if start not in borders[end]
        or (start < end and goes_round(spots[start], spots[end], width))
    )  # the artwork shows the others
    atlas = Atlas(width, height, runs(tiles), tuple(spots), lanes[:_MOST_LANES])
    blur = max(1.5, 0.95 * size[0] / drawn.shape[1])
    return Tracing(atlas, np.asarray(picture.resize(size, pictures.SHARPLY)), grid, samples, blur)


def _mended(drawn: Grid) -> Grid:
    """Without stray pixels, and with the lines between territories and the holes in them filled."""
    beside = _beside(drawn)
    grid = np.where(sum(one == drawn for one in beside) >= 2, drawn, SEA).astype(np.int16)
    grid = np.where(np.isin(drawn, grid), grid, drawn)
    reach = max(1.2, max(grid.shape) / 560)
    gaps = (grid == SEA) & (softened(grid != SEA, reach) > 0.62)
    for _ in range(math.ceil(2 * reach)):
        grid = np.where(gaps & (grid == SEA), np.max(_beside(grid), axis=0), grid)
    return grid


def _beside(grid: Grid) -> list[Grid]:
    wide = np.pad(grid, 1, "edge")
    return [wide[2:, 1:-1], wide[:-2, 1:-1], wide[1:-1, 2:], wide[1:-1, :-2]]


def _resampled(grid: Grid, size: tuple[int, int]) -> Grid:
    rows, columns = (
        ((np.arange(new) + 0.5) * old / new).astype(int)
        for old, new in zip(grid.shape, size[::-1], strict=True)
    )
    resampled: Grid = grid[rows][:, columns]
    return resampled


def _keep_every_territory(
    grid: Grid, tiles: Grid, samples: int, points: Sequence[Point | None]
) -> None:
    """One that is too small to have a tile is given the nearest that can be spared."""
    areas = np.bincount(tiles.ravel(), minlength=len(points) + 1)
    rows, columns = np.indices(tiles.shape)
    for value in (np.flatnonzero(areas[1:] == 0) + 1).tolist():
        pixels = np.argwhere(grid == value)
        y, x = pixels[0] / samples if len(pixels) else (points[value - 1] or (0, 0))[::-1]
        far = np.hypot(rows + 0.5 - y, columns + 0.5 - x) + 1e9 * (areas[tiles] < 2)
        y, x = np.unravel_index(far.argmin(), far.shape)
        areas[tiles[y, x]] -= 1
        tiles[y, x], areas[value] = value, 1
        grid[y * samples : (y + 1) * samples, x * samples : (x + 1) * samples] = value
