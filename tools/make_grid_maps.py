"""Build the boards of Tsuro and Fortify: python -m tools.make_grid_maps"""

import numpy as np
from numpy.typing import NDArray

from game.boards.grids import BOARD_LAYER
from game.fortify.field import quarters
from scenes.tables.fortify.signs import REGION_COLOURS
from scenes.tables.tsuro.table import LACQUER
from tools import tiled
from tools.wood import Picture, noise

TILE = 128
VARIANTS = 3


def cloth_tile(random: np.random.Generator, colour: tuple[int, int, int], seam: float) -> Picture:
    """A softly mottled square, with a seam round it that is darker or, if positive, lighter."""
    inside = TILE / 2 - np.abs(np.indices((TILE, TILE)) - (TILE - 1) / 2).max(axis=0)
    mottle = 0.02 * noise(random, (TILE, TILE), (9, 9)) + 0.014 * noise(
        random, (TILE, TILE), (1, 1)
    )
    shade = 1 + mottle - 0.1 * np.exp(-inside / 9) + seam * np.exp(-((inside / 1.6) ** 2))
    tile: Picture = np.array(colour) * shade[..., None]
    return tile


def turf_tile(random: np.random.Generator, colour: tuple[int, int, int], tone: float) -> Picture:
    """A raised block of turf, whose upper and left edges catch the light."""
    near, far = (np.exp(-np.indices((TILE, TILE))[:, ::way, ::way] / 4.5) for way in (1, -1))
    blades = 0.022 * noise(random, (TILE, TILE), (0.8, 3))
    shade = tone + blades + 0.3 * near.max(axis=0) - 0.36 * far.max(axis=0)
    tile: Picture = cloth_tile(random, colour, -0.3) * shade[..., None]
    return tile.clip(0, 255)


def save_map(name: str, tileset: str, kinds: NDArray[np.int64], about: tiled.Properties) -> None:
    root = tiled.new_map(kinds.shape, (TILE, TILE), about, tileset)
    variants = np.random.default_rng(1).integers(VARIANTS, size=kinds.shape)
    tiled.add_layer(root, BOARD_LAYER, 1 + VARIANTS * kinds + variants, {}, visible=True)
    tiled.save_xml(root, f"{name}.tmx")


def main() -> None:
    random = np.random.default_rng(35)
    lacquer: list[tuple[Picture, tiled.Properties]]
    lacquer = [(cloth_tile(random, LACQUER, 0.75), {}) for _ in range(VARIANTS)]
    tiled.save_tileset("lacquer-tiles", lacquer)
    for name, title, side in (("course", "Large, 10 × 10", 10), ("classic", "Classic, 6 × 6", 6)):
        about = {"game": "tsuro", "title": title, "rules": name}
        save_map(name, "lacquer-tiles", np.zeros((side, side), np.int64), about)
    fields: list[tuple[Picture, tiled.Properties]] = [
        (turf_tile(random, colour, tone), {"region": region})
        for region, colour in enumerate(REGION_COLOURS, 1)
        for tone in (1.06, 0.94)
        for _ in range(VARIANTS)
    ]
    tiled.save_tileset("quarters-tiles", fields)
    save_map(
        "quarters",
        "quarters-tiles",
        2 * quarters((10, 10)) + np.indices((10, 10)).sum(axis=0) % 2,
        {"game": "fortify", "title": "Four fields"},
    )


if __name__ == "__main__":
    main()
