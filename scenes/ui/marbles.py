"""The glass marble that stands for a seat, on the board and beside its name."""

from functools import lru_cache

import numpy as np
import pygame

from scenes.ui import shapes, theme
from scenes.ui.theme import SeatStyle

_SOFT_ENOUGH = 96
"""A larger shadow is stretched from one of this size."""


@lru_cache(maxsize=64)
def marble(style: SeatStyle, side: int) -> pygame.Surface:
    """A sphere lit from the upper left, bearing the seat's shape."""
    shade, shine = _lighting(side)
    sphere = shapes.tinted(shade, style.colour)
    sphere.blit(sphere.copy(), special_flags=pygame.BLEND_RGB_ADD)
    sphere.blit(shine, special_flags=pygame.BLEND_RGB_ADD)
    mark = (70, 48, 20, 170) if theme.is_light(style.colour) else (255, 255, 255, 185)
    mark_side = side - 2 * round(0.28 * side)
    shapes.blit_centred(sphere, shapes.icon(style.shape, mark_side, mark), (side / 2, side / 2))
    return sphere


@lru_cache(maxsize=16)
def _lighting(side: int) -> tuple[pygame.Surface, pygame.Surface]:
    """A white sphere at half its brightness, and the gleam that goes on one of any colour."""
    x, y = (axis / (side / 2) for axis in shapes.offsets(side))
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    light = np.clip(-0.42 * x - 0.55 * y + 0.72 * z, 0, 1)
    bounce = np.clip(0.45 * x + 0.75 * y - 0.3, 0, 1) * z  # the table lights it from below
    shine = 190 * np.exp(-((x + 0.36) ** 2 + (y + 0.48) ** 2) / 0.028) + 14 * light**8
    shade, alpha = 0.36 + 0.7 * light + 0.75 * bounce, (1 - radius) * side / 2 + 0.5
    half, gleam = (shapes.from_arrays(grey[..., None], alpha) for grey in (128 * shade, shine))
    return half, gleam


@lru_cache(maxsize=32)
def shadow(side: int, darkness: float = 0.5) -> pygame.Surface:
    """The soft shadow of something round and `side` across."""
    across = round(1.5 * side)
    drawn = min(across, _SOFT_ENOUGH)
    radius = np.hypot(*shapes.offsets(drawn)) / (drawn / 3)
    small = shapes.from_arrays((24, 12, 4), darkness / (1 + np.exp((radius - 0.95) * 9)))
    return pygame.transform.smoothscale(small, (across, across))
