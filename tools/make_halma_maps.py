"""Build Halma's maps, their tilesets and the frame's wood: python -m tools.make_halma_maps"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from game.halma.board import USUAL_DEADLINE
from game.halma.maps import DEADLINE
from scenes.ui.theme import SEATS
from tools import tiled
from tools.wood import Picture, wood

Grid = NDArray[np.int64]
Mask = NDArray[np.bool_]

TILE = 128
HEX_HEIGHT = 148
MAPLE, OAK, WALNUT = (230, 203, 156), (211, 178, 126), (92, 58, 35)
VARIANTS = 4
_TILESETS = {False: "square-tiles", True: "star-tiles"}
"""By whether the tiles are hexagonal."""
FIRST_CAMP_TILE = 2 * VARIANTS + 1


def inset(hexagonal: bool) -> tuple[Picture, Picture, Picture]:
    """Each pixel's distance inside the tile's edge, and its x and y from the middle."""
    height = HEX_HEIGHT if hexagonal else TILE
    x = np.arange(TILE)[:, None] - (TILE - 1) / 2 + np.zeros(height)
    y = np.arange(height)[None, :] - (height - 1) / 2 + np.zeros((TILE, 1))
    slope = abs(x) / 2 + abs(y) * math.sqrt(3) / 2 if hexagonal else abs(y)
    return TILE / 2 - np.maximum(abs(x), slope), x, y


def with_alpha(colours: Picture, alpha: Picture) -> Picture:
    return np.dstack([colours, 255 * alpha])


def wooden_tile(random: np.random.Generator, dark: bool, hexagonal: bool) -> Picture:
    """A bevelled inlay. Dark ones lie across the grain, and a star's have a hollow for a piece."""
    depth, x, y = inset(hexagonal)
    plank = wood(random, (256, 256), OAK if dark else MAPLE, 0.021)
    plank = (plank.swapaxes(0, 1) if dark else plank)[:TILE, : depth.shape[1]]
    radius = np.hypot(x, y) + 1e-9
    lit = -(x + y) / radius
    shade = 1 + 0.05 * lit * np.exp(-depth / 4) - 0.26 * np.exp(-((depth / 1.5) ** 2))
    if hexagonal:
        hollow = np.clip((26 - radius) / 2, 0, 1)
        shade *= 1 - hollow * (0.2 + 0.2 * lit * (radius / 26) ** 2)
    return with_alpha(plank * shade[..., None], np.clip(depth + 1.5, 0, 1))


def save_tileset(name: str, hexagonal: bool) -> None:
    random = np.random.default_rng(16 + hexagonal)
    tiles: list[tuple[Picture, tiled.Properties]] = [
        (wooden_tile(random, dark, hexagonal), {})
        for dark in (False, True)
        for _ in range(VARIANTS)
    ]
    depth = inset(hexagonal)[0]
    for seat, style in enumerate(SEATS, 1):
        colour = np.ones((*depth.shape, 3)) * style.colour
        tiles.append((with_alpha(colour, 0.5 * np.clip(depth, 0, 1)), {"seat": seat}))
    tiled.save_tileset(name, tiles)


def save_map(
    name: str,
    holes: Mask,
    dark: Mask,
    camps: Mapping[int, Sequence[Mask]],
    hexagonal: bool,
    deadline: int = USUAL_DEADLINE,
) -> None:
    about: dict[str, str | int] = {"game": "halma", "title": name.capitalize()}
    about |= {} if deadline == USUAL_DEADLINE else {DEADLINE: deadline}
    size, tileset = (TILE, HEX_HEIGHT if hexagonal else TILE), _TILESETS[hexagonal]
    hexagons = {"orientation": "hexagonal", "hexsidelength": HEX_HEIGHT // 2}
    hexagons |= {"staggeraxis": "y", "staggerindex": "odd"}
    root = tiled.new_map(holes.shape, size, about, tileset, **(hexagons if hexagonal else {}))
    variants = np.random.default_rng(1).integers(VARIANTS, size=holes.shape)
    tiled.add_layer(root, "board", holes * (1 + VARIANTS * dark + variants), {}, visible=True)
    for players, seats in camps.items():
        grid: Grid = np.sum([camp * (FIRST_CAMP_TILE + n) for n, camp in enumerate(seats)], axis=0)
        remark = {"remark": "uneven: one player races to an empty camp"} if players == 5 else {}
        tiled.add_layer(root, f"camps {players}", grid, remark, visible=players == 2)
    tiled.save_xml(root, f"{name}.tmx")


def save_square(name: str, side: int, camp_rows: Mapping[int, Sequence[int]]) -> None:
    """Camps go clockwise from a1, evenly spread. The deadline shrinks with the side."""
    y, x = np.indices((side, side))
    camps = {}
    for players, rows in camp_rows.items():
        camp = x < np.pad(rows, (0, side - len(rows)))[y]
        camps[players] = [np.rot90(camp, -turns) for turns in range(0, 4, 4 // players)]
    holes, dark = np.ones((side, side), bool), (x + y) % 2 == 1
    save_map(name, holes, dark, camps, hexagonal=False, deadline=USUAL_DEADLINE * side // 16)


def save_star() -> None:
    row, column = np.indices((17, 13))
    r = row - 8
    q = (2 * column + row % 2 - 12 - r) // 2
    s = -q - r
    cube = np.array([q, r, s])
    holes = (cube.max(axis=0) <= 4) | (cube.min(axis=0) >= -4)  # two large triangles
    points = [holes & tip for tip in (r < -4, q > 4, s < -4, r > 4, q < -4, s > 4)]
    seatings = [(0,), (0, 3), (0, 2, 4), (0, 1, 3, 4), (0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5)]
    camps = {len(used): [points[point] for point in used] for used in seatings}
    save_map("star", holes, (q - r) % 3 == 0, camps, hexagonal=True)


def main() -> None:
    for hexagonal, name in _TILESETS.items():
        save_tileset(name, hexagonal)
    save_square("square", 16, {1: (5, 5, 4, 3, 2), 2: (5, 5, 4, 3, 2), 4: (4, 4, 3, 2)})
    save_square("small", 10, {2: (5, 4, 3, 2, 1), 4: (4, 3, 2, 1)})
    save_square("mini", 8, {1: (4, 3, 2, 1), 2: (4, 3, 2, 1)})
    save_star()
    tiled.save_picture(wood(np.random.default_rng(3), (512, 512), WALNUT, 0.075), "walnut.png")


if __name__ == "__main__":
    main()
