"""The brushes for painting a map of territories, and the writer of its Tiled files."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.boards.atlas import MOUNTAINS, SEA, Atlas, Grid, from_runs
from scenes.tables.atlas import curves
from tools import tiled
from tools.tiled import Properties
from tools.wood import Picture

TILE = 8
TILESET_SIDE = 16
"""A tileset is a square of tiles. Those that its map does not use are for a player's own."""
Outline = Sequence[tuple[float, float]]
Mask = NDArray[np.bool_]


def outline(text: str) -> Outline:
    """Points in tiles, written as Tiled writes them: "3,4 5.5,6"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def within(grid: Grid, corners: Outline) -> Mask:
    """The tiles whose middles lie in a polygon."""
    surface = pygame.Surface((grid.shape[1] * TILE, grid.shape[0] * TILE), 0, 8)
    pygame.draw.polygon(surface, 1, [(x * TILE, y * TILE) for x, y in corners])
    mask: Mask = pygame.surfarray.array2d(surface).T[TILE // 2 :: TILE, TILE // 2 :: TILE] > 0
    return mask


def along(grid: Grid, line: Outline, reach: float) -> Mask:
    """The tiles whose middles are within reach of a line."""
    stops = curves.evenly(curves.smoothed(line), 0.5)
    middles = np.moveaxis(np.indices(grid.shape)[::-1], 0, -1)[:, :, None] + 0.5
    mask: Mask = np.linalg.norm(middles - stops, axis=-1).min(axis=-1) < reach
    return mask


def patches(mask: Mask) -> Iterator[Mask]:
    """Each connected part of a mask."""
    left = mask.copy()
    while left.any():
        patch, size = np.zeros_like(left), 0
        patch.flat[left.argmax()] = True
        while size != (size := patch.sum()):
            wide = np.pad(patch, 1)
            patch |= left & (wide[2:, 1:-1] | wide[:-2, 1:-1] | wide[1:-1, 2:] | wide[1:-1, :-2])
        left &= ~patch
        yield patch


def tidy(grid: Grid, least: int) -> None:
    """Give every speck of land or sea to whatever surrounds it most."""
    for value in np.unique(grid):
        for patch in patches(grid == value):
            if patch.sum() < least:
                ring = np.any([np.roll(patch, n, axis) for n in (-1, 1) for axis in (0, 1)], axis=0)
                around, counts = np.unique(grid[ring & ~patch], return_counts=True)
                grid[patch] = around[counts.argmax()]


def save_map(
    name: str,
    about: Properties,
    atlas: Atlas,
    territories: Sequence[tuple[int, Properties]],
    signs: tuple[str, Mapping[str, Properties]],
) -> None:
    """Write `name`.tmx and its tileset.

    Each territory comes with its group, which gives its tile's hue, and its properties. `signs` is
    the name of the signs' layer, and their properties by name.
    """
    tiles = [(_swatch(_colour(group, n)), told) for n, (group, told) in enumerate(territories)]
    tiles.append((_swatch((96, 88, 80)), {"terrain": "mountains"}))
    tiles += [(_swatch((30, 96, 50)), {})] if atlas.woods else []
    spare = range(len(tiles), TILESET_SIDE**2)
    blanks: list[tuple[Picture, Properties]] = [(_swatch(_colour(n, n)), {}) for n in spare]
    tiled.save_tileset(f"{name}-tiles", tiles + blanks, TILESET_SIDE)
    root = tiled.new_map(
        atlas.grid.shape, (TILE, TILE), about, f"{name}-tiles", backgroundcolor="#162a4c"
    )
    painted = np.where(atlas.grid == MOUNTAINS, len(territories) + 1, np.maximum(atlas.grid, SEA))
    tiled.add_layer(root, "territories", painted.astype(np.int64), {}, visible=True)
    names = [str(told["territory"]) for _, told in territories]
    plain: Properties = {}
    lanes = [(f"{names[one.start]} – {names[one.end]}", one.points, plain) for one in atlas.lanes]
    tiled.add_objects(root, "lanes", lanes, TILE)
    if atlas.woods:
        wooded = from_runs(atlas.woods, atlas.width, atlas.height).astype(np.int64)
        tiled.add_layer(root, "woods", wooded * len(tiles), {}, visible=False)
    if atlas.rivers:
        tiled.add_objects(root, "rivers", [("", river, plain) for river in atlas.rivers], TILE)
    spots = [(name, [spot], plain) for name, spot in zip(names, atlas.spots, strict=True)]
    tiled.add_objects(root, "spots", spots, TILE)
    layer, properties = signs
    written = [(sign.name, [sign.at], properties.get(sign.name, {})) for sign in atlas.signs]
    tiled.add_objects(root, layer, written, TILE)
    tiled.save_xml(root, f"{name}.tmx")


def _colour(group: int, number: int) -> tuple[int, ...]:
    hue = (40 + 137 * group + 9 * (number % 3)) % 360
    return tuple(pygame.Color.from_hsva(hue, 30 + 13 * (number % 4), 95 - 8 * (number % 5), 100))[
        :3
    ]


def _swatch(colour: Sequence[int]) -> NDArray[np.float64]:
    return np.full((TILE, TILE, 3), colour, float)
