"""Build Conquest's maps: python -m tools.make_conquest_maps

The world starts from Natural Earth's coasts, in `data/world_grid.json`. It is then redrawn where a
player could not read it, and checked against the classic borders in `data/world_borders.json`.
The islands are grown from points, and the other maps follow their plans in `data/conquest/`.
"""

import json
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.boards.atlas import SEA, Atlas, Grid, Lane, Point, Sign, contacts, hearts, point, runs
from game.boards.growing import grow
from game.boards.smoothing import blurred
from tools.earth_maps import drawn_from
from tools.territory_maps import outline, save_map, tidy, within

DATA = Path(__file__).parent / "data"

_REDRAWN = (
    "Iceland",
    "Great Britain",
    "Japan",
    "Madagascar",
    "Indonesia",
    "New Guinea",
    "Western Australia",
    "Eastern Australia",
)
_PAINT = [
    # The sea first: room for the crossing, straits that read as straits, and stray islets.
    ("", "0,0 4,0 4,19 7,19 7,26 0,26"),
    ("", "155,8 160,8 160,20 155,20"),
    ("", "37,0 41,0 43,8 36,9 35,6"),
    ("", "34,14 45,14 45,20 34,20"),
    ("", "33,46 42,46 42,51 33,49"),
    ("", "100,0 112,0 111,6 106,9 100,10"),
    ("", "118,0 127,0 127,5 118,5"),
    ("", "68,28 72,28 72,32 68,32"),
    ("", "64,38 74,38 76,36 77,33 80,34 84,39 76,39 73,41 64,41"),
    ("", "94.5,46 96.5,46 102,53 105,52 105,54 99,54.5"),
    ("", "122,55 127,55 127,60 122,60"),
    ("Alaska", "4,10 8,9 13,10 13,19 7,19 5,21 4,18"),
    ("Ontario", "23,19 26,19 26,29 23,29"),
    ("Central America", "22,46 27,46 28,49 32,48 34,52 37.5,53 37,57 32,55.5 26,52"),
    ("Peru", "35,60 40,61 42,65 46,68 47,72 41,70 36,67"),
    ("Iceland", "61,13 63,11.5 65,12.5 68,11.5 70.5,14 67.5,17.5 62,17"),
    ("Great Britain", "64,21 68,20.5 67.5,23 70,26.5 69,29.5 62,30.5 64.5,27 63.5,24"),
    ("Great Britain", "59,24 62,23.5 62,27.5 58,28.5"),
    ("Southern Europe", "77.5,31 81.5,31 82,33.5 85,36.5 83,39 81,38.5 81,36 78,33.5"),
    ("Southern Europe", "86,31 91,30.5 91,37 88,38 86,35"),
    ("Middle East", "91,33.5 94,34.5 96,37 91,38"),
    ("Ukraine", "97,31 102,31 102,36 97.5,35.5"),
    ("India", "106,42 111,42 111,47 107,46.5"),
    ("Siam", "122,47 128,48 130,51 129,54.5 126,53.5 125,56 123,55.5"),
    ("Japan", "147,30 151,29.5 151.5,33 150.5,38 148.5,42 143,44.5 142,42 145,38 146.5,34"),
    ("Madagascar", "105.5,65.5 108,68.5 106.5,75 103.5,78.5 101,76 102,70"),
    ("Indonesia", "127.5,60 130,59 133,56.5 136,58.5 135,61 134.5,64.5 128,64.5"),
    ("Indonesia", "119,58.5 122,58.5 126,63 126,66.5 123,65"),
    ("New Guinea", "140.5,57 144,56.5 150,58 154,63.5 149,62.5 146,63.5 142,61"),
    ("Western Australia", "127,75 132,72 135.5,69 140,69 140,81 135,81 129.5,83 127.5,79"),
    (
        "Eastern Australia",
        "140,69 142.5,69 143,72 145,72 146.5,68 149,72 153,77 152,82 148.5,85.5 143.5,84 140,81",
    ),
]
_LANES = [
    "4.5,14 -1,13 -5.5,14",
    "41.5,12.5 48.5,11.5",
    "30.5,22.5 34,18.3 41,16 49.5,14.5",
    "43.5,23.5 50.5,17.5",
    "56.5,11.5 61.5,13.8",
    "69.5,14.2 79.5,15.8",
    "65.5,16.5 65.8,21.5",
    "67.2,21.8 76.5,19.5",
    "68.5,25.8 75.5,25.5",
    "67.5,28.8 72.5,32.5",
    "68.5,37.2 68.8,42.2",
    "82.2,37.5 78.8,40.8",
    "87.5,37.5 87.5,43.5",
    "96.2,52.2 100.2,49.5",
    "53.5,63.5 58,58.2 63.5,54.5",
    "97.2,62.5 104.2,68.8",
    "94.8,72.5 102.2,74.2",
    "147.8,31.2 142.8,27.8",
    "145.8,38.5 137.2,38.5",
    "128.2,53.2 130.8,59.2",
    "134.8,59.2 141.8,58.2",
    "131.2,63.8 132.8,72.5",
    "143.5,60.8 137.5,69.8",
    "147.8,62.2 146.6,69.8",
]
_SIGNS = {
    "North America": (13, 50),
    "South America": (25, 69),
    "Europe": (74, 5.5),
    "Africa": (70, 67),
    "Asia": (143, 49),
    "Australia": (138, 87.5),
}
_LENS = (
    ((0, 54, 60, 92, 100, 160), (0, 54, 60, 103, 111, 170)),
    ((0, 10, 40, 46, 90), (0, 10, 50, 56, 100)),
)
"""Across and down, where some lines of the grid are moved to, so that Europe has room."""
_SHORTER = {"Western United States": "Western US", "Eastern United States": "Eastern US"}

_ISLES = {
    ("Northreach", 3, (36, 4)): {
        "Frostholm": (18, 14),
        "Pinewood": (35, 16),
        "High Crag": (52, 13),
        "Wolf Fell": (24, 28),
        "Greywater": (44, 29),
    },
    ("Sunmark", 2, (132, 9)): {
        "Goldcliff": (88, 14),
        "Amber Bay": (106, 20),
        "Dune End": (90, 30),
    },
    ("Mistfen", 2, (56, 96)): {
        "Reedmere": (20, 54),
        "Otter Point": (38, 52),
        "Low Marsh": (32, 64),
    },
    ("Emberland", 3, (140, 93)): {
        "Ashford": (74, 53),
        "Cinder Top": (92, 52),
        "Red Haven": (108, 54),
        "Smoke Hill": (86, 64),
    },
}
_ISLE_BORDERS = (
    "Frostholm-Pinewood, Frostholm-Wolf Fell, Pinewood-Wolf Fell, Pinewood-High Crag, "
    "Pinewood-Greywater, High Crag-Greywater, Wolf Fell-Greywater, Goldcliff-Amber Bay, "
    "Goldcliff-Dune End, Amber Bay-Dune End, Reedmere-Otter Point, Reedmere-Low Marsh, "
    "Otter Point-Low Marsh, Ashford-Cinder Top, Ashford-Smoke Hill, Cinder Top-Smoke Hill, "
    "Cinder Top-Red Haven, Smoke Hill-Red Haven, High Crag-Goldcliff, Wolf Fell-Reedmere, "
    "Otter Point-Ashford, Dune End-Cinder Top, Greywater-Ashford"
)


def world() -> None:
    source = json.loads((DATA / "world_grid.json").read_text("utf-8"))
    classic = json.loads((DATA / "world_borders.json").read_text("utf-8"))
    names, grid = source["names"], np.array(source["rows"], np.int16)
    grid[np.isin(grid, [names.index(name) + 1 for name in _REDRAWN])] = SEA
    for name, corners in _PAINT:
        grid[within(grid, outline(corners))] = names.index(name) + 1 if name else SEA
    tidy(grid, least=8)
    grid = _with_europe_magnified(grid)

    lanes = []
    for line in _LANES:
        points = tuple(map(_magnified, outline(line)))
        start, end = (int(grid[int(y), int(x // 1)]) - 1 for x, y in (points[0], points[-1]))
        assert min(start, end) >= 0, f"the lane from {points[0]} ends in the sea"
        lanes.append(Lane(start, end, points))
    drawn = [*contacts(grid), *((lane.start, lane.end) for lane in lanes)]
    found = {frozenset((names[one], names[other])) for one, other in drawn}
    assert not (wrong := found ^ set(map(frozenset, classic["borders"]))), wrong

    signs = tuple(Sign(name, _magnified(at)) for name, at in _SIGNS.items())
    atlas = Atlas(
        grid.shape[1], grid.shape[0], runs(grid), tuple(hearts(grid)), tuple(lanes), signs
    )
    continents = classic["continents"]
    homes = {land: name for name, told in continents.items() for land in told["territories"]}
    bonuses = {name: continents[name]["bonus"] for name in _SIGNS}
    _save("world", "World", atlas, {_SHORTER.get(n, n): homes[n] for n in names}, bonuses)


def _magnified(at: Point) -> Point:
    x, y = (np.interp(at[axis], *_LENS[axis]) for axis in (0, 1))
    return point(x if at[0] >= 0 else at[0], y)


def _with_europe_magnified(grid: Grid) -> Grid:
    samples = 8
    columns, rows = (
        (np.interp(np.arange(new[-1]) + 0.5, new, old) * samples).round().astype(int)
        for old, new in _LENS
    )
    values = range(grid.max() + 1)
    strengths = [blurred(grid == value, 0.5, samples)[rows][:, columns] for value in values]
    magnified: Grid = np.argmax(strengths, axis=0).astype(np.int16)
    return magnified


def isles() -> None:
    homes = {land: name for (name, _, _), lands in _ISLES.items() for land in lands}
    bonuses = {name: bonus for name, bonus, _ in _ISLES}
    names = list(homes)
    borders: list[list[int]] = [[] for _ in names]
    for pair in _ISLE_BORDERS.split(", "):
        one, other = map(names.index, pair.split("-"))
        borders[one].append(other)
        borders[other].append(one)
    places = [at for lands in _ISLES.values() for at in lands.values()]
    atlas = grow(places, borders, [list(bonuses).index(homes[name]) for name in names])
    signs = tuple(Sign(name, at) for name, _, at in _ISLES)
    _save("isles", "Twin Isles", replace(atlas, signs=signs), homes, bonuses)


def _save(
    name: str, title: str, atlas: Atlas, homes: dict[str, str], bonuses: dict[str, int]
) -> None:
    territories = [
        (list(bonuses).index(home), {"territory": land, "continent": home})
        for land, home in homes.items()
    ]
    signs = ("continents", {continent: {"bonus": bonus} for continent, bonus in bonuses.items()})
    save_map(name, {"game": "conquest", "title": title}, atlas, territories, signs)


if __name__ == "__main__":
    world()
    isles()
    for plan in sorted((DATA / "conquest").glob("*.toml")):
        _save(plan.stem, *drawn_from(plan))
