"""The glass marble that stands for a seat, on the board and beside its name."""

from functools import lru_cache

import numpy as np
import pygame

from scenes.ui import shapes, theme
from scenes.ui.theme import SeatStyle


@lru_cache(maxsize=64)
def marble(style: SeatStyle, side: int) -> pygame.Surface:
    """A sphere lit from the upper left, bearing the seat's shape."""
    x, y = (axis / (side / 2) for axis in shapes.offsets(side))
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    light = np.clip(-0.42 * x - 0.55 * y + 0.72 * z, 0, 1)
    bounce = np.clip(0.45 * x + 0.75 * y - 0.3, 0, 1) * z  # the table lights it from below
    shine = np.exp(-((x + 0.36) ** 2 + (y + 0.48) ** 2) / 0.028)
    shade = 0.36 + 0.7 * light + 0.75 * bounce
    colours = np.multiply.outer(shade, style.colour) + (190 * shine + 14 * light**8)[..., None]
    sphere = shapes.from_arrays(colours, (1 - radius) * side / 2 + 0.5)
    mark = (70, 48, 20, 170) if theme.is_light(style.colour) else (255, 255, 255, 185)
    mark_side = side - 2 * round(0.28 * side)
    shapes.blit_centred(sphere, shapes.icon(style.shape, mark_side, mark), (side / 2, side / 2))
    return sphere


@lru_cache(maxsize=32)
def shadow(side: int, darkness: float = 0.5) -> pygame.Surface:
    """The soft shadow of something round and `side` across."""
    radius = np.hypot(*shapes.offsets(round(1.5 * side))) / (side / 2)
    return shapes.from_arrays((24, 12, 4), darkness / (1 + np.exp((radius - 0.95) * 9)))
