"""Shapes grown from a map's points."""

import numpy as np
import pytest

from game.boards.atlas import MOUNTAINS
from game.boards.growing import grow
from scenes.tables.atlas import curves


def lattice(columns, rows):
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    borders = [
        [n for n, (a, b) in enumerate(cells) if abs(a - x) + abs(b - y) == 1] for x, y in cells
    ]
    return cells, borders


@pytest.mark.parametrize(("columns", "rows"), [(3, 12), (6, 6), (16, 3)])
def test_a_map_keeps_its_proportions(columns, rows):
    cells, borders = lattice(columns, rows)
    across, down = np.ptp(grow(cells, borders, [0] * len(cells)).spots, axis=0)
    assert across / down == pytest.approx((columns - 1) / (rows - 1), rel=0.25)


def test_no_lane_runs_over_mountains():
    cells, borders = lattice(6, 5)
    for one, other in ((0, 29), (5, 24), (12, 17)):
        borders[one].append(other)
        borders[other].append(one)
    atlas = grow(cells, borders, [0] * len(cells))
    assert (len(atlas.lanes) >= 3, (atlas.grid == MOUNTAINS).any()) == (True, True)
    for lane in atlas.lanes:
        x, y = curves.evenly(curves.smoothed(lane.points), 0.5).astype(int).T
        assert MOUNTAINS not in atlas.grid[y, x % atlas.width]
