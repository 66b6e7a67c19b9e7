"""Tiles, and the curves of their paths. Places within a tile run from −0.5 to 0.5."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.tsuro.board import OUTWARD
from game.tsuro.tiles import TILES, Port, distinct_rotations, exits
from scenes.tables.atlas.curves import Line, evenly
from scenes.ui import shapes, theme
from scenes.ui.canvas import Stroke
from scenes.ui.theme import Colour, SeatStyle

STYLES = (
    SeatStyle((240, 250, 255), "star"),
    SeatStyle((64, 62, 80), "ring"),
    SeatStyle((215, 59, 51), "triangle"),
    SeatStyle((47, 185, 116), "square"),
    SeatStyle((60, 118, 253), "diamond"),
    SeatStyle((255, 226, 30), "pentagon"),
    SeatStyle((243, 130, 26), "plus"),
    SeatStyle((183, 114, 206), "cross"),
)
_CLAY: Colour = (150, 100, 66)
_CORD: Colour = (206, 166, 116)
_GROOVE: Colour = (86, 52, 34)
_FINE = 2
"""Tiles are drawn this many times too large, and then shrunk to smooth their edges."""
_CORD_WIDTH, _TRAIL_WIDTH, _GROOVE_WIDTH = 0.07, 0.085, 0.135


def port_place(port: Port) -> Line:
    """Each side has its two ports a third of the way from either end."""
    dx, dy = OUTWARD[port // 2]
    along = 1 / 6 if port % 2 else -1 / 6
    return np.array([dx / 2 - dy * along, dy / 2 + dx * along])


@cache
def curve(start: Port, end: Port) -> Line:
    """Evenly spaced points. A path meets each side squarely, so it runs on smoothly."""
    first, last = port_place(start), port_place(end)
    reach = 0.27 if start // 2 == end // 2 else 0.1 + 0.33 * float(np.hypot(*(last - first)))
    pulls = [
        first - reach * np.array(OUTWARD[start // 2]),
        last - reach * np.array(OUTWARD[end // 2]),
    ]
    t = np.linspace(0, 1, 40)[:, None]
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    line = np.sum([w * p for w, p in zip(weights, (first, *pulls, last), strict=True)], axis=0)
    return evenly(line, 0.04)


@lru_cache(maxsize=400)
def tile_sprite(exits: tuple[Port, ...], side: int) -> Surface:
    size = side * _FINE
    tile = shapes.rounded((size, size), size // 14, _CLAY, _GROOVE, max(1, size // 45)).copy()
    paths = [(port, other) for port, other in enumerate(exits) if port < other]
    # The second halves go on in the opposite order, so that crossings weave over and under.
    for port, other in (*paths, *(path[::-1] for path in reversed(paths))):
        half = len(curve(port, other)) // 2 + 1
        pygame.draw.polygon(tile, _GROOVE, _outline(port, other, half, _GROOVE_WIDTH, size))
        pygame.draw.polygon(tile, _CORD, _outline(port, other, half + 1, _CORD_WIDTH, size))
    return pygame.transform.smoothscale(tile, (side, side))


def every_tile(side: int) -> Iterator[Surface]:
    """Every tile that can be laid, each way up."""
    turned = ((tile, turn) for tile in range(len(TILES)) for turn in distinct_rotations(tile))
    return (tile_sprite(exits(*one), side) for one in turned)


@lru_cache(maxsize=64)
def ghost_sprite(exits: tuple[Port, ...], side: int) -> Surface:
    return shapes.tinted(tile_sprite(exits, side), (255, 255, 255, 185))


@lru_cache(maxsize=400)
def trail_sprite(start: Port, end: Port, points: int, colour: Colour, side: int) -> Stroke:
    """The first points of one path, at least two, and where they lie on a tile."""
    outline = np.array(_outline(start, end, points, _TRAIL_WIDTH, side * _FINE))
    low, high = outline.min(axis=0) // _FINE, outline.max(axis=0) // _FINE + 1
    trail = Surface(((high - low) * _FINE).tolist(), pygame.SRCALPHA)
    trail.fill((*colour, 0))
    pygame.draw.polygon(trail, colour, (outline - low * _FINE).tolist())
    return pygame.transform.smoothscale_by(trail, 1 / _FINE), (int(low[0]), int(low[1]))


@lru_cache(maxsize=4)
def back_sprite(side: int) -> Surface:
    """A tile that is face down."""
    back = shapes.rounded((side, side), side // 14, _GROOVE, _CLAY, max(1, side // 45)).copy()
    knot = shapes.icon("ring", side // 2, theme.mix(_GROOVE, _CLAY, 0.6))
    shapes.blit_centred(back, knot, (side / 2, side / 2))
    return back


@cache
def _normals(start: Port, end: Port) -> Line:
    onward = np.gradient(curve(start, end), axis=0)
    normals: Line = onward[:, ::-1] * (1, -1) / np.hypot(*onward.T)[:, None]
    return normals


@lru_cache(maxsize=1024)
def _outline(start: Port, end: Port, points: int, width: float, size: int) -> list[list[int]]:
    """The pixels around the first points of a path, on a tile of a size."""
    line, aside = curve(start, end)[:points], _normals(start, end)[:points] * width / 2
    outline = np.concatenate([line + aside, (line - aside)[::-1]])
    return list(((outline + 0.5) * size).clip(0, size - 1).astype(int).tolist())
