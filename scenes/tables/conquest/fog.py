"""Clouds over the territories that are out of sight."""

from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.boards.smoothing import Field, blurred, noise
from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.geography import Geography
from scenes.ui import shapes
from scenes.ui.canvas import Stroke

_CELLS, _SAMPLES = 160, 2
"""Clouds are worked out on a grid about so wide, with so many pixels to a cell."""
_SHADE, _LIGHT = np.array((96, 108, 134)), np.array((206, 214, 228))
_PATCH = 20
THICKEST = 8
"""Lifting takes so many steps, each of which is one picture."""


class Clouds:
    """The fog on one table, in patches, so that a pan or a conquest makes only a few afresh."""

    def __init__(self) -> None:
        self._patches: dict[tuple[bytes, tuple[int, int]], Surface] = {}

    def strokes(
        self, geography: Geography, hidden: bytes, camera: Camera, thickness: int
    ) -> list[Stroke]:
        """`hidden` has a byte for each territory."""
        bank, earlier, strokes = _bank(geography, hidden), self._patches, []
        if thickness < THICKEST:
            bank, opacity = bank.copy(), 255 * thickness // THICKEST
            bank.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        across, down = (
            camera.scale * n / (px - 1) for n, px in zip(camera.tiles, bank.size, strict=True)
        )
        self._patches = {}
        for corner in product(range(0, bank.width - 1, _PATCH), range(0, bank.height - 1, _PATCH)):
            area = Rect(corner, (_PATCH + 1, _PATCH + 1)).clip(bank.get_rect())
            ends = area.topleft, (area.right - 1, area.bottom - 1)
            low, high = (round(Vector2(x * across, y * down)) for x, y in ends)
            place, part = Rect(low + camera.origin, high - low), bank.subsurface(area)
            if place.colliderect(camera.rect) and part.get_bounding_rect():
                key = pygame.image.tobytes(part, "RGBA"), place.size
                sprite = earlier.get(key) or pygame.transform.smoothscale(part, place.size)
                self._patches[key] = sprite
                strokes.append((sprite, place.topleft))
        return strokes


@lru_cache(maxsize=4)
def _bank(geography: Geography, hidden: bytes) -> Surface:
    """They billow out over the sea, and stop at the edge of whatever is in sight."""
    step = max(1, round(max(geography.atlas.grid.shape) / _CELLS))
    grid = geography.atlas.grid[step // 2 :: step, step // 2 :: step]
    kinds = np.array([0, *(1 if one else -1 for one in hidden), 0])[grid]
    billows, colours = _billows(grid.shape)
    over = 3 * blurred(kinds > 0, 3, _SAMPLES)
    cover = np.clip(over * (1 + 0.3 * billows) - 0.2, 0, 1) * np.clip(
        0.72 + 0.13 * billows, 0, 0.93
    )
    clear = np.clip(1.15 - 2.1 * blurred(kinds < 0, 0.8, _SAMPLES), 0, 1)
    inside = np.clip(
        2 * blurred(np.pad(np.ones_like(grid)[1:-1, 1:-1], 1), 1, _SAMPLES) - 0.7, 0, 1
    )
    return shapes.from_arrays(colours, (cover * clear * inside).T)


@lru_cache(maxsize=2)
def _billows(shape: tuple[int, ...]) -> tuple[Field, Field]:
    """How thick the cloud is at each point, and its colour there, lit from above."""
    octaves = ((4.5, 0.75), (2, 0.5), (0.9, 0.22))
    billows = sum(
        share * noise(shape, radius, seed, _SAMPLES) for seed, (radius, share) in enumerate(octaves)
    )
    light = np.clip(0.5 + 0.17 * billows + 0.9 * np.gradient(billows, axis=0), 0, 1)
    return np.asarray(billows), _SHADE + light.T[..., None] * (_LIGHT - _SHADE)
