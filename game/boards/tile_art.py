"""The tiles of a board of squares, gathered on one sheet for a record, and taken from it again."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.boards.layers import BOARD_LAYER
from game.boards.named import Named
from game.boards.tmx import Tile, TileMap
from game.core.artwork import Artwork
from game.core.errors import BadInput
from game.core.limits import ARTWORK_BYTES, ARTWORK_PIXELS_A_SIDE, IMAGE_PIXELS_A_SIDE
from game.core.text import read_bytes

Cutting = tuple[Path, tuple[int, int, int, int] | None]
"""A picture's file, and the part of it that is a tile."""

_MOST_PIXELS = 2 * IMAGE_PIXELS_A_SIDE**2


def tiles_on(tilemap: TileMap) -> list[Tile]:
    """Each square's tile, in reading order."""
    grid = tilemap.layers[BOARD_LAYER].grid
    return [tilemap.tiles[key] for key in grid[grid > 0].tolist()]


def artwork_of(tilemap: TileMap) -> Artwork | None:
    """None if its pictures cannot be read."""
    tiles = tiles_on(tilemap)
    cuttings = [(tile.image, tile.area) for tile in tiles if isinstance(tile.image, Path)]
    if len(cuttings) < len(tiles):
        return None
    numbers = {cutting: number for number, cutting in enumerate(dict.fromkeys(cuttings))}
    squares = tuple(
        8 * numbers[cutting] + sum(flip << bit for bit, flip in enumerate(tile.flips))
        for tile, cutting in zip(tiles, cuttings, strict=True)
    )
    with suppress(BadInput):
        return Artwork(*_sheet(list(numbers)), squares=squares)
    return None


def tiles_in(artwork: Artwork) -> list[Tile]:
    """Each square's tile, in reading order."""
    width, height = artwork.size
    columns = _columns(max(artwork.squares, default=0) // 8 + 1)

    def tile(code: int) -> Tile:
        row, column = divmod(code // 8, columns)
        flips = bool(code & 1), bool(code & 2), bool(code & 4)
        return Tile(artwork.picture, (column * width, row * height, width, height), flips, Named())

    kinds = {code: tile(code) for code in set(artwork.squares)}
    return [kinds[code] for code in artwork.squares]


def _columns(tiles: int) -> int:
    return math.ceil(math.sqrt(tiles))


def _sheet(cuttings: Sequence[Cutting]) -> tuple[bytes, tuple[int, int]]:
    """The sheet, and the size of a tile on it: their own, unless the sheet would be too large."""
    from PIL import Image  # which a shipped map need not wait for

    from game.boards import pictures

    columns, pixels = _columns(len(cuttings)), 0
    most, tiles = ARTWORK_PIXELS_A_SIDE // columns, {}
    for file in {file for file, _ in cuttings}:
        whole = pictures.read_picture(read_bytes(file)).convert("RGBA")
        if (pixels := pixels + whole.width * whole.height) > _MOST_PIXELS:
            raise BadInput("the tiles’ pictures are too large")
        for number, (source, area) in enumerate(cuttings):
            if source == file:
                x, y, width, height = area or (0, 0, *whole.size)
                tiles[number] = whole.crop((x, y, x + width, y + height))
                tiles[number].thumbnail((most, most))
    width, height = (max(tile.size[axis] for tile in tiles.values()) for axis in (0, 1))
    while True:
        sheet = Image.new("RGBA", (columns * width, math.ceil(len(tiles) / columns) * height))
        for number, tile in tiles.items():
            row, column = divmod(number, columns)
            sheet.paste(tile.resize((width, height)), (column * width, row * height))
        if len(data := pictures.as_png(sheet)) <= ARTWORK_BYTES:
            return data, (width, height)
        width, height = max(1, width * 3 // 4), max(1, height * 3 // 4)
