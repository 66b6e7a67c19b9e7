"""What is drawn over the land and never changes: rivers, woods, mountains and lanes."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface, Vector2

from game.boards.atlas import MOUNTAINS, Course, Lane, from_runs
from scenes.tables.atlas import curves
from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.geography import Geography
from scenes.ui import shapes
from scenes.ui.shapes import Outline
from scenes.ui.theme import Colour

_FOAM: Colour = (226, 238, 248)
_SHADE: Colour = (16, 26, 44)
_PEAK: list[tuple[Outline, Colour]] = [
    ([(-1, 0.62), (0, -0.92), (1, 0.62)], (44, 40, 42)),
    ([(-0.84, 0.6), (0, -0.72), (0.84, 0.6)], (104, 96, 94)),
    ([(-0.84, 0.6), (0, -0.72), (0.12, -0.1), (-0.06, 0.2), (0.1, 0.6)], (186, 176, 162)),
    ([(-0.3, -0.25), (0, -0.72), (0.26, -0.3), (0.08, -0.36), (-0.08, -0.18)], (244, 242, 236)),
]
_TREE: list[tuple[Outline, Colour]] = [
    ([(-0.09, 0.5), (0.09, 0.5), (0.09, 0.9), (-0.09, 0.9)], (66, 46, 30)),
    (
        [
            (-0.68, 0.6),
            (-0.28, -0.02),
            (-0.46, -0.02),
            (0, -0.95),
            (0.46, -0.02),
            (0.28, -0.02),
            (0.68, 0.6),
        ],
        (26, 66, 42),
    ),
    ([(-0.5, 0.5), (-0.12, -0.1), (-0.3, -0.1), (0, -0.74), (0, 0.5)], (62, 122, 70)),
]
_WATER: Colour = (66, 132, 200)


def draw_ornaments(surface: Surface, geography: Geography, camera: Camera) -> None:
    atlas = geography.atlas
    for banks in map(_banks, atlas.rivers):
        curves.fill(surface, (banks * camera.scale + camera.origin).tolist(), _WATER, _WATER)
    in_view = FRect(camera.place((0, 0)), Vector2(camera.size) / camera.scale).inflate(6, 6)
    for name, x, y, tiles in _glyphs(geography):
        if in_view.collidepoint(x, y):
            glyph = _glyph(name, max(6, round(tiles * camera.scale)))
            shapes.blit_centred(surface, glyph, camera.pixel((x, y - 0.2)))
    for lane in atlas.lanes:
        _draw_lane(surface, lane, atlas.width, camera)


@lru_cache(maxsize=4)
def _glyphs(geography: Geography) -> list[tuple[str, float, float, float]]:
    """Each tree and peak, with its place and its size in tiles."""
    atlas = geography.atlas
    woods = from_runs(atlas.woods, atlas.width, atlas.height) if atlas.woods else 0
    kinds = ("tree", (atlas.grid > 0) & (woods > 0), 2.3), ("peak", atlas.grid == MOUNTAINS, 3.3)
    return [
        (name, x, y, size * tiles)
        for name, where, tiles in kinds
        for x, y, size in _scattered(where)
    ]


def _scattered(where: NDArray[np.bool_]) -> list[tuple[float, float, float]]:
    """Places on some tiles, none too near another, each with a size near 1; the furthest first."""
    random = np.random.default_rng(0)
    tiles = random.permutation(np.argwhere(where))
    free, places = where.copy(), []
    for y, x in tiles.tolist():
        if free[y, x]:
            free[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = False
            dx, dy, size = random.uniform((0.25, 0.25, 0.85), (0.75, 0.75, 1.15))
            places.append((x + dx, y + dy, round(size, 1)))
    return sorted(places, key=lambda place: place[1])


@lru_cache(maxsize=32)
def _glyph(name: str, side: int) -> Surface:
    glyph = Surface((side, side), pygame.SRCALPHA)
    for outline, colour in {"peak": _PEAK, "tree": _TREE}[name]:
        glyph.blit(shapes.polygons([outline], side, colour))
    return glyph


@lru_cache(maxsize=32)
def _banks(river: Course) -> curves.Line:
    """It meanders a little, and widens toward its mouth."""
    line = curves.evenly(curves.smoothed(river), 0.4)
    onward = np.gradient(line, axis=0)
    aside = onward[:, ::-1] * (1, -1) / np.maximum(np.hypot(*onward.T), 1e-9)[:, None]
    steps = np.arange(len(line))[:, None]
    line = line + aside * (0.22 * np.sin(steps / 1.7) + 0.2 * np.sin(steps / 3.9))
    reach = aside * np.minimum(0.1 + steps / 900, 0.4)
    return np.vstack([line + reach, (line - reach)[::-1]])


@lru_cache(maxsize=128)
def _dots(lane: Lane, spacing: float, width: int) -> curves.Line:
    line = curves.evenly(curves.smoothed(lane.points), spacing)
    line[:, 0] %= width
    return line


def _draw_lane(surface: Surface, lane: Lane, width: int, camera: Camera) -> None:
    """Dots from one landing to the other, with an arrowhead if it is one-way."""
    side = max(3, round(min(0.3 * camera.scale + 1.4, camera.size[1] / 130)))
    line = _dots(lane, 2.1 * side / camera.scale, width)
    pixels = (line * camera.scale + camera.origin).tolist()
    dot, landing = shapes.disc(side + 2, _FOAM, _SHADE), shapes.disc(2 * side + 2, _FOAM, _SHADE)
    surface.fblits([(dot, shapes.corner_for(dot, pixel)) for pixel in pixels[1:-1]])
    shapes.blit_centred(surface, landing, pixels[0])
    if lane.one_way:
        tip = Vector2(pixels[-1])
        head = curves.arrowhead(tip, tip - pixels[-2], 4 * side)
        curves.fill(surface, head, _FOAM, _SHADE)
    else:
        shapes.blit_centred(surface, landing, pixels[-1])
