"""The pictures that a player's `.map` file names, if they fit it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.boards import pictures
from game.boards.finding import file_beside
from game.conquest.mapfiles import MapFile
from game.core.artwork import Artwork
from game.core.errors import BadInput, located
from game.core.limits import ARTWORK_BYTES
from game.core.text import read_bytes
from game.core.words import quoted

_NO_TERRITORY = 255
_LEAST_SIDE = 16
_NEAR = 0.04
"""How far a point may be from its shape, or off the picture, as a share of the picture's width."""


def artwork_beside(path: Path, map_file: MapFile) -> Artwork:
    """Domination's two pictures, or Conquest's one. An error's file is the picture's name."""
    named = map_file.files
    if not (name := named.get("pic") or named.get("image")):
        raise BadInput("the map names no “pic” picture to go with it", file=named["map"])
    picture, data = _read(path, name)
    if "map" in named:
        key, _ = _read(path, named["map"])
        with located(file=named["map"]):
            shapes = _shapes(key, picture.size, map_file)
    elif "image" not in named:
        raise BadInput("the map names no “map” picture to go with it", file=name)
    else:
        with located(file=name):
            _check_points(picture.size, map_file)
        shapes = b""
    return Artwork(pictures.packed(picture, data), picture.size, shapes)


def _read(path: Path, name: str) -> tuple[Image.Image, bytes]:
    try:
        picture = pictures.read_picture(data := read_bytes(file_beside(path, name)))
    except BadInput as error:
        raise BadInput(error.cause, file=name) from None
    if min(picture.size) < _LEAST_SIDE:
        raise BadInput(f"it is less than {_LEAST_SIDE} pixels a side", file=name)
    return picture, data


def _check_points(size: tuple[int, int], map_file: MapFile) -> None:
    territories, slack = map_file.world.plan.territories, _NEAR * size[0]
    for one in territories:
        if not one.at:
            raise BadInput(f"{quoted(one.name)} has no point on it")
        if not all(-slack <= at <= side + slack for at, side in zip(one.at, size, strict=True)):
            raise BadInput(f"the point of {quoted(one.name)} is outside it")
    if len({one.at for one in territories}) <= len(territories) / 2:
        raise BadInput("the territories’ points lie on top of one another")


def _shapes(key: Image.Image, size: tuple[int, int], map_file: MapFile) -> bytes:
    if key.size != size:
        sizes = (f"{width} × {height}" for width, height in (key.size, size))
        raise BadInput("it is {} pixels, but the artwork is {}".format(*sizes))
    key = key.resize(pictures.within_limit(size), Image.Resampling.NEAREST)
    values = np.zeros(256, np.uint8)
    for value, number in enumerate(map_file.ids, 1):
        if 0 <= number < _NO_TERRITORY and value < len(values):
            values[number] = value
    grid = values[np.asarray(key.convert("RGBA").getchannel("B"))]
    world = map_file.world
    if not (areas := np.bincount(grid.ravel(), minlength=world.size + 1)[1:]).all():
        raise BadInput(f"it has no shape for {quoted(world.names[areas.argmin()])}")
    places = [
        (n, one.at) for n, one in enumerate(world.plan.territories, 1) if one.at and any(one.at)
    ]
    scale = key.width / size[0]
    if sum(_is_near(grid, n, x * scale, y * scale) for n, (x, y) in places) < len(places) / 2:
        raise BadInput("its shapes are not where the territories’ points are")
    if len(data := pictures.as_png(Image.fromarray(grid))) > ARTWORK_BYTES:
        raise BadInput("it is too speckled to be a picture of shapes")
    return data


def _is_near(grid: NDArray[np.uint8], value: int, x: float, y: float) -> bool:
    reach = _NEAR * grid.shape[1]
    rows, columns = (slice(max(0, int(at - reach)), max(0, int(at + reach) + 1)) for at in (y, x))
    return bool((grid[rows, columns] == value).any())
