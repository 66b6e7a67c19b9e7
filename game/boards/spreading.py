"""The layout of an imported map: a point for each territory, with room round it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Borders = Sequence[Sequence[int]]

_MOST_STRETCH = 1.6


def from_borders(borders: Borders) -> Points:
    """Points for a map that gives none: as far apart as they are in steps, as nearly as can be."""
    count = len(borders)
    steps = np.full((count, count), count, np.int16)
    for one, others in enumerate(borders):
        steps[one, list(others)] = steps[list(others), one] = 1
    np.fill_diagonal(steps, 0)
    for via in range(count):
        np.minimum(steps, steps[:, via, None] + steps[via], out=steps)
    squares = steps.astype(float) ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    strengths, axes = np.linalg.eigh(-centred / 2)  # classical scaling gives the first guess
    points: Points = (axes * np.sqrt(np.abs(strengths)))[:, :-3:-1] + _jitter(count) / 10
    weights = np.divide(1, squares, out=np.zeros_like(squares), where=squares > 0)
    for _ in range(60):  # and stress majorisation untangles it
        push = weights * steps / _distances(points)
        moved = (weights - push) @ points + push.sum(axis=1)[:, None] * points
        points = moved / weights.sum(axis=1)[:, None]
    return points


def spread(points: Points, size: tuple[int, int], gap: float) -> Points:
    """Points fitted into an area, and then pushed until they are about `gap` apart."""
    room = np.array(size) - 2.2 * gap
    span = np.maximum(np.ptp(points, axis=0), 1e-9)
    scale = np.minimum(room / span, _MOST_STRETCH * (room / span).min())
    points = (points - points.min(axis=0) - span / 2) * scale + _jitter(len(points)) * gap / 50
    for _ in range(80):
        distances = _distances(points)
        push = np.clip(gap / distances - 1, 0, None)
        moves = 0.4 * (push.sum(axis=1)[:, None] * points - push @ points)
        points = np.clip(points + np.clip(moves, -gap / 3, gap / 3), -room / 2, room / 2)
        if distances.min() > 0.93 * gap:
            break
    return np.asarray(points + np.array(size) / 2)


def _distances(points: Points) -> Points:
    """Between every two points. Each is infinitely far from itself, and none is on another."""
    lengths = (points**2).sum(axis=1)
    distances: Points = np.sqrt(
        np.maximum(lengths[:, None] + lengths - 2 * points @ points.T, 1e-9)
    )
    np.fill_diagonal(distances, np.inf)
    return distances


def _jitter(count: int) -> Points:
    return np.random.default_rng(0).uniform(-1, 1, (count, 2))
