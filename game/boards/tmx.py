"""Reading a Tiled map through pytmx into numpy arrays."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.boards.screening import screened_map
from game.core.errors import BadInput, located

# pytmx imports pygame, whose banner would otherwise land among a command's results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pytmx

Properties = Mapping[str, object]
_UNFLIPPED = (False, False, False)


@dataclass(frozen=True)
class Tile:
    """One kind of tile: where its picture is, and what the map's author said about it."""

    image: Path | None
    area: tuple[int, int, int, int] | None
    flips: tuple[bool, bool, bool]
    """Horizontal, vertical and diagonal."""
    properties: Properties


@dataclass(frozen=True)
class Layer:
    """A tile layer. `grid[y, x]` is a key of `TileMap.tiles`, or 0 where there is no tile."""

    grid: NDArray[np.int32]
    properties: Properties


@dataclass(frozen=True)
class Shape:
    """An object: the points of a line, or else its middle, measured in tiles."""

    id: int
    name: str
    points: tuple[tuple[float, float], ...]
    properties: Properties


@dataclass(frozen=True)
class TileMap:
    """A map. The names of layers and properties are in lower case."""

    orientation: str
    stagger: tuple[str | None, str | None]
    """For a hexagonal map, Tiled's stagger axis and stagger index."""
    properties: Properties
    layers: Mapping[str, Layer]
    tiles: Mapping[int, Tile]
    objects: Mapping[str, tuple[Shape, ...]]

    def check_game(self, name: str) -> None:
        """Refuse a map that says that it is for another game."""
        if str(self.properties.get("game", name)).lower() != name:
            raise BadInput(f"this map is for another game, not {name.capitalize()}")

    def numbers(self, layer: Layer, name: str) -> NDArray[np.int32]:
        """A whole-number property of each tile on a layer, and 0 where there is none."""
        lookup = np.zeros(max(self.tiles, default=0) + 1, np.int32)
        for key in np.flatnonzero(np.bincount(layer.grid.ravel())[1:]) + 1:
            value = str(self.tiles[int(key)].properties.get(name, 0))
            if not (value.isdecimal() and len(value) < 9):
                raise BadInput(f"a tile’s property “{name}” must be a whole number")
            lookup[key] = int(value)
        return lookup[layer.grid]


def read_tmx(path: Path) -> TileMap:
    """Read a `.tmx` file and its tilesets. No image is decoded."""
    with located(file=path):
        root = screened_map(path)
        tiled = pytmx.TiledMap(load_all=False, allow_duplicate_names=True)
        tiled.filename = str(path)
        try:
            tiled.parse_xml(root)
        except Exception as error:  # pytmx raises whatever it trips over, a bare Exception too
            raise BadInput(f"this is not a readable Tiled map ({str(error)[:120]})") from None
        layers = {
            str(layer.name).strip().lower(): Layer(
                np.array(layer.data, np.int32), _lowered(layer.properties)
            )
            for layer in tiled.layers
            if isinstance(layer, pytmx.TiledTileLayer)
        }
        return TileMap(
            orientation=str(tiled.orientation).lower(),
            stagger=(tiled.staggeraxis, tiled.staggerindex),
            properties=_lowered(tiled.properties),
            layers=layers,
            tiles={key: _tile(tiled, key) for key in range(1, tiled.maxgid)},
            objects={
                str(layer.name).strip().lower(): tuple(_shape(tiled, one) for one in layer)
                for layer in tiled.objectgroups
            },
        )


def _shape(tiled: Any, one: Any) -> Shape:  # noqa: ANN401 (pytmx has no types)
    pixels = getattr(one, "points", None) or [(one.x + one.width / 2, one.y + one.height / 2)]
    try:
        points = tuple((x / tiled.tilewidth, y / tiled.tileheight) for x, y in pixels)
    except (ArithmeticError, TypeError, ValueError):
        points = ((np.nan, np.nan),)
    if not np.isfinite(points).all():
        raise BadInput(f"the object with the ID {one.id} has no proper place")
    return Shape(one.id, str(one.name or "").strip(), points, _lowered(one.properties))


def _tile(tiled: Any, key: int) -> Tile:  # noqa: ANN401 (pytmx has no types)
    properties = _lowered(tiled.tile_properties.get(key, {}))
    picture = tiled.images[key] if key < len(tiled.images) else None
    if picture is None:
        return Tile(None, None, _UNFLIPPED, properties)
    image, area, flips = picture
    return Tile(Path(image), area, flips or _UNFLIPPED, properties)


def _lowered(properties: Properties) -> Properties:
    return {str(name).lower(): value for name, value in properties.items()}
