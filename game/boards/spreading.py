"""The layout of an imported map: a point for each territory, with room round it."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Borders = Sequence[Sequence[int]]

_PAGE = np.array([1.6, 1])
"""The shape of the room that a map has on screen."""
_LEAST_GAP, _MOST_GAP = 11, 18
_MOST_TILES = 560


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


def laid_out(places: Points) -> tuple[Points, tuple[int, int], float]:
    """The places in tiles, the size of their map, and about how close the closest are.

    They are scaled alike both ways, and move only where they are too crowded to be played on.
    """
    count, span = len(places), np.ptp(places, axis=0)
    points = (places - places.min(axis=0)) / max((span / _PAGE).max(), 1e-9)
    share = math.sqrt(_PAGE.prod() / count)
    gap = float(np.clip(np.median(elbow_room(points)), 0.42 * share, 0.9 * share))
    points += _jitter(count) * gap / 50
    for _ in range(80):
        distances = _distances(points)
        if distances.min() > 0.85 * gap:
            break
        push = np.clip(0.92 * gap / distances - 1, 0, None)
        moves = 0.4 * (push.sum(axis=1)[:, None] * points - push @ points)
        points += np.clip(moves, -gap / 3, gap / 3)
    reach = np.clip(elbow_room(points), gap, 1.7 * gap)[:, None] * 0.85
    low, high = (points - reach).min(axis=0), (points + reach).max(axis=0)
    page = _PAGE * ((high - low) / _PAGE).max()
    scale = min(np.clip(170 / page[0], _LEAST_GAP / gap, _MOST_GAP / gap), _MOST_TILES / page[0])
    width, height = (math.ceil(side * scale) + 6 for side in page)
    centred = (points - (low + high) / 2) * scale + (width / 2, height / 2)
    return centred, (width, height), gap * float(scale)


def elbow_room(points: Points) -> Points:
    """For each point, how far away the nearest other one is."""
    nearest: Points = _distances(points).min(axis=1)
    return nearest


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
