"""Draw Middle-earth for Slug Diplomacy: python -m tools.make_diplomacy_map

The coast, ranges, woods and rivers are drawn by outline. Provinces then spread from their seats
until they meet: never over mountains, and slowly over rivers, which so tend to become borders.
"""

import heapq
import math

import numpy as np
from numpy.typing import NDArray

from game.boards.atlas import MOUNTAINS, SEA, Atlas, Grid, Sign, contacts, hearts, runs
from game.boards.smoothing import blurred, noise
from game.diplomacy.maps import SIGNS_LAYER
from game.diplomacy.realm import RACES
from tools.territory_maps import Mask, along, outline, save_map, tidy, within
from tools.tiled import Properties

WIDTH, HEIGHT = 144, 120
_LEAST_CONTACT = 4
"""A border of fewer tile edges could be taken for a corner."""

_WATERS = [
    "-2,-2 40,-2 38,3 33,4 34,8 29,9 26,5 20,4 13,6 7,9 5,16 3,24 6,30 12,32 20,31 21,34 14,36 "
    "8,38 6,43 10,50 16,54 22,57 22,62 26,64 29,61 33,66 37,65 36,70 38,76 41,80 37,85 36,92 "
    "31,99 34,101 41,96 49,97 56,98 62,95 66,94 67,99 70,103 76,104 83,102 85,105 83,110 85,114 "
    "80,122 -2,122",
    "127,48 132,46 137,49 136,55 133,59 129,56 126,52",
    "119,100 124,98 129,99 127,103 121,103",
    "35,20 38,19 39,22 36,23",
]
_RANGES = [
    ("15,8 14,15 16,22 16,26", 1.6),
    ("18,41 18,46 21,51", 1.6),
    ("50,4 58,4 65,6 68,13 70,18 71,21", 2.0),
    ("72,33 72,37 71,41", 2.0),
    ("69,54 66,57 65,62 64,66", 2.0),
    ("62,2 72,1 80,2 90,3 98,2 108,2", 3.0),
    ("106,3 105,9 104,15 104,22 101,28 98,30", 1.6),
    ("60,21 64,20 70,20", 1.4),
    ("61,36 66,36 71,35", 1.4),
    ("120,11 126,10 133,12", 1.4),
    ("35,94 42,88 49,85 56,82 61,82 63,83", 1.8),
    ("74,86 79,86 85,86", 1.8),
    ("114,75 120,75 130,74 136,75", 1.8),
    ("102,76 103,80 103,84", 1.6),
    ("103,95 104,101 108,107 118,109 128,108 134,109", 1.7),
]
_WOODS = [
    "87,18 98,17 102,22 101,32 103,39 98,42 101,48 98,56 88,57 85,50 87,40 85,28",
    "72,52 78,51 80,56 76,59 71,57",
    "67,61 74,62 75,68 68,69",
    "42,38 46,37 47,42 43,43",
    "52,24 59,24 60,28 53,29",
    "23,58 27,59 26,63 23,62",
    "97,80 100,80 101,92 98,93",
    "7,14 12,13 12,21 7,22",
    "121,45 126,43 127,47 123,49",
]
_RIVERS = [
    "78,11 80,20 79,28 80,36 80,44 82,53 84,59 88,63 87,68 90,74 93,80 97,86 96,93 91,99 84,103.5",
    "38,22 41,27 41,34 40,42 37,49 31,54 25,57.5 22,59",
    "64,15 57,20 56,32 55,42 51,50 46,56 41,61 36,66",
    "69,30 60,33 55,42",
    "63,68 60,74 53,77 46,78 40,80",
    "68,65 76,70 81,76 87,78 92.5,79",
    "108,20 107,30 109,38 117,42 123,44 128,48.5",
    "124,14 121,24 120,34 117,42",
    "23,10 25,18 24,26 20.5,32",
    "104,102 97,102 91,99",
]
_SIGNS = {"The Great Sea": (15, 84), "Bay of Belfalas": (58, 110)}

_PROVINCES = {
    "Lindon": "9,22",
    "Grey Havens": "23,28",
    "Harlindon": "12,44",
    "Evendim": "30,15",
    "Fornost": "46,18",
    "Angmar": "60,13",
    "Hobbiton": "35,30",
    "Michel Delving": "27,41",
    "Buckland": "40,42",
    "South Downs": "52,42",
    "Bree": "48,31",
    "Trollshaws": "56,30 56,24",
    "Rivendell": "67,28 64,25 64,32",
    "Eregion": "63,44",
    "Minhiriath": "32,57",
    "Tharbad": "48,54",
    "Enedwaith": "44,69 43,81",
    "Dunland": "57,61",
    "Moria": "70,47",
    "Isengard": "60,73",
    "Gundabad": "75,11",
    "Withered Heath": "96,10 88,10",
    "Carrock": "81,25",
    "Gladden Fields": "79,39",
    "Lórien": "77,54",
    "Fangorn": "71,65",
    "Woodland Realm": "93,21 93,25",
    "Mirkwood": "93,38",
    "Dol Guldur": "90,50",
    "Erebor": "112,16",
    "Dale": "109,30",
    "Iron Hills": "128,19",
    "Redwater": "125,33",
    "Dorwinion": "120,47",
    "East Bight": "105,46",
    "Rhûn": "133,66 140,48 140,72",
    "Brown Lands": "96,63",
    "Dagorlad": "111,65",
    "Wold": "83,66",
    "Edoras": "72,78 76,76",
    "Anórien": "87,79",
    "Minas Tirith": "91,90",
    "Pelargir": "83,97",
    "Dol Amroth": "71,96",
    "Lamedon": "64,88",
    "Anfalas": "49,92 35,98",
    "Ithilien": "98,78 99,86 99,95",
    "Harondor": "94,110",
    "Minas Morgul": "107,91",
    "Udûn": "108,78",
    "Barad-dûr": "122,84",
    "Nurn": "118,99",
    "Khand": "138,98",
    "Harad": "118,115",
}
_HOME_DEPOTS = {
    "Hobbits": ("Hobbiton", "Michel Delving", "Buckland"),
    "Elves": ("Rivendell", "Lórien", "Woodland Realm"),
    "Dwarves": ("Erebor", "Iron Hills", "Redwater"),
    "Humans": ("Minas Tirith", "Edoras", "Dol Amroth"),
    "Orcs": ("Barad-dûr", "Minas Morgul", "Udûn"),
}
_HOMELANDS = {"Humans": ("Lamedon", "Anórien")}
_NEUTRAL_DEPOTS = (
    *("Grey Havens", "Tharbad", "Anfalas", "Moria", "Withered Heath", "Carrock"),
    *("Fangorn", "East Bight", "Dorwinion", "Pelargir", "Harad", "Nurn"),
)
"""Chosen by simulation: moving any one of them, or a border, can double a race's wins."""


def _roughened(mask: Mask, seed: int) -> Mask:
    """A mask with ragged edges."""
    y, x = np.indices(mask.shape) + 0.55 * np.array(
        [noise(mask.shape, 1.5, seed + n) for n in (0, 1)]
    )
    rough: Mask = mask[
        y.round().astype(int).clip(0, HEIGHT - 1), x.round().astype(int).clip(0, WIDTH - 1)
    ]
    return rough


def _spread(grid: Grid, land: Mask, effort: NDArray[np.float64]) -> None:
    """Give each tile of land to the province that reaches it with the least effort."""
    seats = enumerate(map(outline, _PROVINCES.values()), 1)
    queue = [(0.0, int(x), int(y), value) for value, places in seats for x, y in places]
    steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    while queue:
        spent, x, y, value = heapq.heappop(queue)
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and land[y, x] and grid[y, x] == SEA:
            grid[y, x] = value
            for dx, dy in steps:
                cost = spent + effort[y, x] * math.hypot(dx, dy)
                heapq.heappush(queue, (cost, x + dx, y + dy, value))


def _widen_slight_borders(grid: Grid) -> None:
    """Where two provinces barely touch, share the tiles round that place between them."""
    y, x = np.indices(grid.shape)
    for _ in range(30):
        tidy(grid, least=5)
        if not (
            slight := [pair for pair, edges in contacts(grid).items() if edges < _LEAST_CONTACT]
        ):
            return
        one, other = (index + 1 for index in slight[0])
        nearness = [blurred(grid == value, 1.5) for value in (one, other)]
        row, column = np.unravel_index((nearness[0] * nearness[1]).argmax(), grid.shape)
        spot = np.hypot(x - column, y - row) < 2.6
        grid[spot] = np.where(nearness[0] > nearness[1], one, other)[spot]
    raise AssertionError(f"{[list(_PROVINCES)[index] for index in slight[0]]} barely touch")


def middle_earth() -> Atlas:
    grid = np.zeros((HEIGHT, WIDTH), np.int16)
    water = _roughened(np.any([within(grid, outline(text)) for text in _WATERS], axis=0), 1)
    rock = np.any([along(grid, outline(text), reach) for text, reach in _RANGES], axis=0) & ~water
    rivers = [tuple(outline(text)) for text in _RIVERS]
    fords = np.any([along(grid, river, 0.8) for river in rivers], axis=0)
    _spread(grid, ~water & ~rock, np.exp(0.3 * noise(grid.shape, 1.8, 5)) + 1.2 * fords)
    grid[rock] = MOUNTAINS
    _widen_slight_borders(grid)
    spots = [(x, max(y - 1.5, 4)) for x, y in hearts(grid)]  # an army stands above its name
    woods = _roughened(np.any([within(grid, outline(text)) for text in _WOODS], axis=0), 3)
    y, x = np.indices(grid.shape)
    for spot_x, spot_y in spots:  # a clearing for each army
        woods &= np.hypot(x - spot_x, y - spot_y) > 3.2
    signs = tuple(Sign(name, at) for name, at in _SIGNS.items())
    wooded = runs((woods & ~fords).astype(np.int16))
    return Atlas(WIDTH, HEIGHT, runs(grid), tuple(spots), (), signs, tuple(rivers), wooded)


def _described(name: str) -> tuple[int, Properties]:
    about: dict[str, str | int] = {"territory": name}
    homes = [race for race in RACES if name in (*_HOME_DEPOTS[race], *_HOMELANDS.get(race, ()))]
    if homes:
        about["home"] = homes[0]
    if name in _NEUTRAL_DEPOTS or any(name in depots for depots in _HOME_DEPOTS.values()):
        about["depot"] = True
    return (RACES.index(homes[0]) + 1 if homes else 0), about


if __name__ == "__main__":
    told = {"game": "diplomacy", "title": "Middle-earth"}
    save_map(
        "middle-earth", told, middle_earth(), list(map(_described, _PROVINCES)), (SIGNS_LAYER, {})
    )
