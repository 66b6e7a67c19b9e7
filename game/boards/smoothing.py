"""The blur and the enlargement of a grid. Both are matrix products, which numpy does quickly."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]


@lru_cache(maxsize=24)
def blur_matrix(tiles: int, radius: float, samples_a_tile: int = 0) -> Field:
    """The weight of each tile in each sample along one axis, for a Gaussian blur.

    Samples lie on the tiles' middles, or, given `samples_a_tile`, on lines from edge to edge.
    """
    middles = np.arange(tiles) + 0.5
    samples = np.arange(tiles * samples_a_tile + 1) / samples_a_tile if samples_a_tile else middles
    weights = np.exp(-0.5 * ((samples[:, None] - middles) / radius) ** 2)
    weights[weights < 1e-5] = 0  # denormal numbers would slow the products
    matrix: Field = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return matrix


def blurred(grid: NDArray[Any], radius: float, samples_a_tile: int = 0) -> Field:
    """A grid blurred by `radius` tiles.

    >>> blurred(np.ones((2, 3)), 1, samples_a_tile=4).shape
    (9, 13)
    """
    down, across = (blur_matrix(side, radius, samples_a_tile) for side in grid.shape)
    return down @ grid.astype(np.float32) @ across.T


def softened(mask: NDArray[np.bool_], radius: float) -> Field:
    """As `blurred`, in steps of 1/255, but quick on a mask as large as a picture."""
    from PIL import Image, ImageFilter  # slow to import

    picture = Image.fromarray(mask * np.uint8(255)).filter(ImageFilter.GaussianBlur(radius))
    field: Field = np.asarray(picture) / np.float32(255)
    return field


def noise(shape: tuple[int, ...], radius: float, seed: int, samples_a_tile: int = 0) -> Field:
    """Smooth noise around 0 with a spread of 1, and features about `radius` tiles wide."""
    field = blurred(np.random.default_rng(seed).standard_normal(shape), radius, samples_a_tile)
    field -= field.mean()
    return field / max(float(field.std()), 1e-6)
