"""A map's smooth shapes, in a form that can be enlarged to any size.

Each territory's tiles are blurred, and a point belongs to whichever is strongest there. What is
kept is the margin by which it wins, which is about the distance to its edge. That survives being
enlarged, so the edge can be cut afresh, and sharp, at every zoom.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.boards.atlas import MOUNTAINS, SEA, Grid, Window, windows
from game.boards.smoothing import Field, blurred, noise, softened
from game.boards.tracing import Tracing
from scenes.tables.atlas.geography import SEA_COLOUR, Geography
from scenes.ui import shapes

EDGE = 128
"""The alpha of a sheet on its territory's edge."""
ALPHA_A_TILE = 120
"""How fast the alpha rises from there."""

_BLUR = 0.85
_MARGIN = 10
_RIM = 2.6
_INK = (14, 18, 28)


class Sheet(NamedTuple):
    """A small picture of part of the map. Its outermost pixels lie on the edges of `area`."""

    picture: pygame.Surface
    area: pygame.FRect
    """In tiles."""


class DistanceField(NamedTuple):
    """A map's sea and lands, as small pictures that hold each point's distance from an edge."""

    sea: Sheet
    """With ink under the land, which shows between territories as their borders."""
    lands: list[Sheet]
    """Each territory in grey, and after them the mountains, if there are any."""


@lru_cache(maxsize=4)
def distance_field_of(geography: Geography) -> DistanceField:
    if geography.tracing:
        return _of_artwork(geography, geography.tracing)
    grid = np.pad(geography.atlas.grid, _MARGIN, "edge")  # land that reaches the edge runs on
    grid[grid == MOUNTAINS] = len(geography.names) + 1
    samples = min(4, max(1, 900 // max(grid.shape)))
    regions = np.array([-1, *geography.region_of, -1])[grid]
    parts = list(enumerate(windows(grid, 3), 1))
    strengths = [blurred(grid[window] == value, _BLUR, samples) for value, window in parts]

    sea = 0.8 * blurred(grid == SEA, _BLUR, samples)  # the handicap saves capes and islets
    best, second = _two_strongest(
        sea, [_sampled(window, samples) for _, window in parts], strengths
    )

    grain = 0.016 * noise(grid.shape, 2.2, 1, samples) + 0.01 * noise(grid.shape, 0.5, 2, samples)
    lands = []
    for (value, window), strength in zip(parts, strengths, strict=True):
        fine, inside, near = _sampled(window, samples), grid[window] == value, regions[window]
        margin = strength - np.where(strength == best[fine], second[fine], best[fine])
        if (region := near[inside][0]) >= 0:
            margin -= 1.15 * blurred((near >= 0) & (near != region), _BLUR, samples)
        shade = 0.68 + 0.12 * strength + 0.19 * blurred(inside, 1.8, samples) + grain[fine]
        picture = shapes.from_arrays(255 * shade.T[..., None], (EDGE + 127 * margin.T) / 255)
        lands.append(Sheet(picture, _area(window)))
    return DistanceField(_sea(geography, grid, regions, samples), lands)


def _sea(geography: Geography, grid: Grid, regions: Grid, samples: int) -> Sheet:
    land = grid != SEA
    palette = np.array([*(region.colour for region in geography.regions), (90, 150, 190)])
    tints = (palette[regions] - SEA_COLOUR) * land[..., None]
    rim = blurred(np.pad(np.ones(np.subtract(grid.shape, 8)), 4), 1)
    swell = 2.2 * noise(grid.shape, 4, 3) + 16 * blurred(land, 5)
    ink = np.clip(4.5 * blurred(land, _BLUR, samples) - 1.15, 0, 1)

    def channel(index: int) -> Field:
        glow = blurred(tints[..., index], 1.5) * 0.95 + swell * (0.5, 1, 1.3)[index]
        water = SEA_COLOUR[index] + blurred(glow * rim, 0.6, samples)
        return np.transpose(water + ink * (_INK[index] - water))

    colours = np.stack([channel(index) for index in range(3)], axis=-1)
    picture = shapes.opaque(colours.shape[:2])
    pygame.surfarray.pixels3d(picture)[:] = np.clip(colours + 0.5, 0, 255)
    return Sheet(picture, _area(np.s_[0 : grid.shape[0], 0 : grid.shape[1]]))


def _of_artwork(geography: Geography, tracing: Tracing) -> DistanceField:
    """The author's picture is the sea, and lends each land its light and shade.

    Round each region runs a rim of the picture's own colour, which is what its legend goes by.
    """
    samples, grid = tracing.samples, tracing.grid
    colours = tracing.picture.astype(np.float32)
    light = colours @ np.array([0.3, 0.55, 0.15], np.float32)
    regions = np.array([-1, *geography.region_of], np.int16)[grid]
    parts = list(enumerate(windows(grid, samples), 1))
    strengths = [softened(grid[window] == value, tracing.blur) for value, window in parts]
    best, second = _two_strongest(
        0.85 * softened(grid == SEA, tracing.blur), [window for _, window in parts], strengths
    )
    ink, lands = np.zeros(grid.shape, np.float32), []
    for (value, window), strength in zip(parts, strengths, strict=True):
        inside = grid[window] == value
        margin = strength - np.where(strength == best[window], second[window], best[window])
        inner = np.clip(margin, 0, 1) * np.clip(2 * softened(inside, 0.7 * samples) - 1, 0, 1)
        depth = 1.3 * margin * tracing.blur / samples + 0.8 * inner
        np.maximum(ink[window], np.clip(2.2 * (margin + 0.35), 0, 1), out=ink[window])
        home = regions[window] == geography.region_of[value - 1]
        rim = np.clip(1 - softened(home, 0.55 * samples), 0, 1)
        rim *= np.clip(4 * softened(home, 1.3 * samples) - 1, 0, 1)  # an islet has no room for one
        ink[window] *= 1 - np.clip(9 * rim, 0, 1) * np.clip(4 * margin - 2.4, 0, 1)
        usual = float(np.median(light[window][inside]))
        shade = 0.9 + 0.06 * inner + 0.62 * (light[window] - usual) / max(usual, 90)
        alpha = EDGE + ALPHA_A_TILE * (depth - _RIM * rim)
        picture = shapes.from_arrays(255 * np.clip(shade, 0.2, 1).T[..., None], alpha.T / 255)
        (top, bottom), (left, right) = ((part.start, part.stop - 1) for part in window)
        area = np.array([left, top, right - left, bottom - top]) / samples
        lands.append(Sheet(picture, pygame.FRect(area.tolist())))
    picture = shapes.opaque(grid.shape[::-1])
    inked = colours + 0.85 * ink[..., None] * (np.array(_INK, np.float32) - colours)
    pygame.surfarray.pixels3d(picture)[:] = inked.swapaxes(0, 1)
    page = pygame.FRect(0, 0, geography.atlas.width, geography.atlas.height)
    return DistanceField(Sheet(picture, page), lands)


def _two_strongest(
    sea: Field, places: Sequence[Window], strengths: Sequence[Field]
) -> tuple[Field, Field]:
    best, second = sea, np.zeros_like(sea)
    for window, strength in zip(places, strengths, strict=True):
        second[window] = np.maximum(second[window], np.minimum(best[window], strength))
        best[window] = np.maximum(best[window], strength)
    return best, second


def _sampled(window: Window, samples: int) -> Window:
    rows, columns = (slice(part.start * samples, part.stop * samples + 1) for part in window)
    return rows, columns


def _area(window: Window) -> pygame.FRect:
    rows, columns = window
    size = columns.stop - columns.start, rows.stop - rows.start
    return pygame.FRect((columns.start - _MARGIN, rows.start - _MARGIN), size)
