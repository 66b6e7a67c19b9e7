"""The room's surfaces: wall, felt, plaques and halos. Sizes here are in pixels."""

from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from scenes.ui import art, shapes, theme
from scenes.ui.theme import Colour, Glow

_SHADOW = (12, 5, 2, 130)
_STRIP = 64
_WALLPAPER_OPACITY = 20


def _lit(size: tuple[int, int], glow: Glow, height: float) -> Surface:
    """A light at a share of the `height`, which falls away to the edges."""
    x, y = shapes.offsets(128)
    light = np.exp(-((np.hypot(x, y + 128 * (0.5 - height)) / 68) ** 2))[..., None]
    small = shapes.opaque((128, 128))
    pygame.surfarray.pixels3d(small)[:] = glow.edge + light * np.subtract(glow.middle, glow.edge)
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=2)
def felt(size: tuple[int, int], glow: Glow) -> Surface:
    return _lit(size, glow, 0.5)


@lru_cache(maxsize=2)
def wall(size: tuple[int, int], glow: Glow, pattern: int) -> Surface:
    """`pattern` is the width of one repeat of the wallpaper, or 0 for none."""
    surface = _lit(size, glow, 0.22)
    if pattern:
        ink = theme.INK if theme.is_light(glow.middle) else theme.GOLD
        tile = shapes.tinted(art.picture("wallpaper", pattern), (*ink, _WALLPAPER_OPACITY))
        places = product(range(0, size[0], tile.width), range(0, size[1], tile.height))
        surface.fblits((tile, at) for at in places)
    return surface


@lru_cache(maxsize=128)
def plaque(
    size: tuple[int, int], radius: int, fill: Colour, line: Colour | None, thickness: int, lip: int
) -> Surface:
    """A rounded rectangle that darkens downward, with `lip` more pixels of shadow under it."""
    face = shapes.rounded.__wrapped__(size, radius, fill, line, thickness)
    foot = (236, 226, 204) if theme.is_light(fill) else (176, 168, 160)
    face.blit(shapes.gradient(size, theme.WHITE, foot), special_flags=pygame.BLEND_RGB_MULT)
    whole = Surface((size[0], size[1] + lip), pygame.SRCALPHA)
    whole.blits([(shapes.rounded(size, radius, _SHADOW), (0, lip)), (face, (0, 0))])
    return whole


@lru_cache(maxsize=64)
def halo(
    place: tuple[int, ...], radius: int, reach: int, colour: Colour
) -> list[tuple[Surface, tuple[int, int]]]:
    """Four corners and strips between them, so that what it surrounds costs nothing to repaint."""
    box = Rect(place).inflate(2 * reach, 2 * reach)
    corner = min(radius + reach, box.w // 2, box.h // 2)
    whole, far = _halo(corner, reach, colour), corner + _STRIP

    def pieces(length: int) -> list[tuple[int, int, int]]:
        """Along one axis: where each is in `whole`, where it goes, and its length."""
        end = length - corner
        strips = [(corner, at, min(_STRIP, end - at)) for at in range(corner, end, _STRIP)]
        return [(0, 0, corner), *strips, (far, end, corner)]

    return [
        (whole.subsurface(left, top, width, height), (box.x + x, box.y + y))
        for left, x, width in pieces(box.w)
        for top, y, height in pieces(box.h)
        if left != corner or top != corner
    ]


@lru_cache(maxsize=32)
def _halo(corner: int, reach: int, colour: Colour) -> Surface:
    return shapes.tinted(_white_halo(corner, reach), colour)


@lru_cache(maxsize=8)
def _white_halo(corner: int, reach: int) -> Surface:
    x, y = (np.maximum(abs(axis) - _STRIP / 2, 0) for axis in shapes.offsets(2 * corner + _STRIP))
    opacity = 0.95 * np.clip((corner - np.hypot(x, y)) / reach, 0, 1) ** 2
    return shapes.from_arrays(theme.WHITE, opacity)


@lru_cache(maxsize=1)
def rays(side: int) -> Surface:
    """A warm light with beams, for behind a winner."""
    x, y = shapes.offsets(384)
    fading = np.clip(1 - np.hypot(x, y) / 192, 0, 1)
    beams = np.clip(0.5 + 3 * np.cos(14 * np.arctan2(y, x)), 0, 1)
    small = shapes.from_arrays(theme.GOLD, 0.42 * fading**3 + 0.13 * fading * beams)
    return pygame.transform.smoothscale(small, (side, side))
