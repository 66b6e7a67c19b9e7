"""The shapes in a picture that has none marked: what a paint bucket would fill from each point."""

import numpy as np
from numpy.typing import NDArray

from game.boards.atlas import SEA, Grid, windows
from game.boards.smoothing import softened
from game.boards.spreading import Points, elbow_room

_ALIKE = 26
"""How far each channel may be from the colour at a territory's point."""
_MOST_SHARE = 0.3
"""A fill that covers more of the picture has leaked out."""
_FARTHEST = 4.5
"""So has one that runs further than this many times the way to the next point."""


def flooded(picture: NDArray[np.uint8], points: Points) -> Grid:
    """A territory that no outline holds in, or that has nothing to fill, is a round patch."""
    seeds = points.astype(int)
    colours = np.array([_colour_round(picture, x, y) for x, y in seeds.tolist()], np.int16)
    grid = _filled(picture, seeds, colours)
    gap = float(np.median(elbow_room(points)))
    areas = np.bincount(grid.ravel(), minlength=len(seeds) + 1)[1:]
    is_open = (areas > _MOST_SHARE * grid.size) | (areas < 0.03 * gap**2) | _shared(grid, colours)
    is_open |= _reaches(grid, points) > _FARTHEST * np.maximum(elbow_room(points), gap)
    grid[np.r_[False, is_open][grid]] = SEA
    nearest = np.where(grid == SEA, 0.62 * gap, 0)
    for territory in np.flatnonzero(is_open).tolist():
        low, high = np.maximum(seeds[territory] - int(gap) - 1, 0), seeds[territory] + int(gap) + 2
        window = np.s_[low[1] : high[1], low[0] : high[0]]
        rows, columns = np.indices(grid[window].shape)
        far = np.hypot(
            rows + low[1] - points[territory, 1], columns + low[0] - points[territory, 0]
        )
        grid[window][far < nearest[window]] = territory + 1
        np.minimum(nearest[window], far, out=nearest[window])
    _fill_lettering(grid, max(2, gap / 10))
    return grid


def _colour_round(picture: NDArray[np.uint8], x: int, y: int) -> NDArray[np.uint8]:
    """The commonest, as the point itself may be on a letter."""
    patch = picture[max(0, y - 5) : y + 6, max(0, x - 5) : x + 6].reshape(-1, 3)
    colour: NDArray[np.uint8] = patch[np.abs(patch - np.median(patch, axis=0)).sum(axis=1).argmin()]
    return colour


def _filled(
    picture: NDArray[np.uint8], seeds: NDArray[np.int64], colours: NDArray[np.int16]
) -> Grid:
    """All the fills at once, a pixel at a step. A frame round the picture keeps them in it."""
    grid = np.pad(np.zeros(picture.shape[:2], np.int16), 1, constant_values=-1)
    pixels, cells, width = (
        np.pad(picture, ((1, 1), (1, 1), (0, 0))).reshape(-1, 3),
        grid.ravel(),
        grid.shape[1],
    )
    start = (np.arange(-3, 4)[:, None] * width + np.arange(-3, 4)).ravel()
    reached = np.clip((seeds + 1) @ (1, width) + start[:, None], 0, grid.size - 1).ravel()
    owners = np.tile(np.arange(len(seeds)), len(start))
    while len(reached):
        takes = (cells[reached] == SEA) & (
            np.abs(pixels[reached] - colours[owners]).max(axis=1) <= _ALIKE
        )
        front, first = np.unique(reached[takes], return_index=True)
        owners = owners[takes][first]
        cells[front] = owners + 1
        reached, owners = np.add.outer([1, -1, width, -width], front).ravel(), np.tile(owners, 4)
    return grid[1:-1, 1:-1].copy()


def _reaches(grid: Grid, points: Points) -> Points:
    """How far each fill runs from its point."""
    rows, columns = np.nonzero(grid)
    owners, farthest = grid[rows, columns] - 1, np.zeros(len(points))
    np.maximum.at(farthest, owners, np.hypot(columns - points[owners, 0], rows - points[owners, 1]))
    return farthest


def _shared(grid: Grid, colours: NDArray[np.int16]) -> NDArray[np.bool_]:
    """The fills that have run into another of the same colour, along much of their edge."""
    count = len(colours) + 1
    edges, meetings = np.zeros((2, count))
    for one, other in ((grid[:, 1:], grid[:, :-1]), (grid[1:], grid[:-1])):
        one, other = one[one != other], other[one != other]
        alike = (
            (one > 0)
            & (other > 0)
            & (np.abs(colours[one - 1] - colours[other - 1]).max(axis=1) <= 8)
        )
        edges += np.bincount(np.r_[one, other], minlength=count)
        meetings += np.bincount(np.r_[one[alike], other[alike]], minlength=count)
    shared: NDArray[np.bool_] = (meetings > 0.3 * edges)[1:]
    return shared


def _fill_lettering(grid: Grid, reach: float) -> None:
    """Each shape takes the gaps within it, and the near side of its outline."""
    for value, window in enumerate(windows(grid, round(3 * reach)), 1):
        if (part := grid[window]).size:
            closed = softened(softened(part == value, reach) > 0.16, reach) > 0.7
            part[closed & (part == SEA)] = value
