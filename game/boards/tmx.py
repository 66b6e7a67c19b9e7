"""A Tiled map as numpy arrays. pytmx reads its tile layers and cuts up its tilesets."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.boards.layers import Keys, Placed, joined, moved, placed_layers
from game.boards.named import Named
from game.boards.objects import ObjectReader, Properties, Shape, Tilesets, properties_of
from game.boards.screening import screened_map
from game.core.errors import BadInput, located
from game.core.text import folder_of

# pytmx imports pygame, whose banner would otherwise land among a command's results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pytmx

_UNFLIPPED = (False, False, False)


@dataclass(frozen=True)
class Tile:
    """One kind of tile: where its picture is, and what the map's author said about it."""

    image: Path | bytes | None
    """A file, or the picture that a record holds."""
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
class TileMap:
    """A whole map, for any game. Layers that share a name are one layer."""

    orientation: str
    stagger: tuple[str | None, str | None]
    """For a hexagonal map, Tiled's stagger axis and stagger index."""
    properties: Properties
    layers: Named[Layer]
    tiles: Mapping[int, Tile]
    objects: Named[tuple[Shape, ...]]

    def check_game(self, name: str) -> None:
        """Refuse a map that says that it is for another game."""
        if self.properties.get("game", name).strip().lower() != name:
            raise BadInput(f"this map is for another game, not {name.capitalize()}")

    def numbers(self, layer: Layer, name: str) -> NDArray[np.int32]:
        """A whole-number property of each tile on a layer, and 0 where there is none."""
        lookup = np.zeros(max(self.tiles, default=0) + 1, np.int32)
        for key in np.flatnonzero(np.bincount(layer.grid.ravel())[1:]) + 1:
            value = self.tiles[int(key)].properties.get(name, "0").strip()
            if not (value.isdecimal() and len(value) < 9):
                raise BadInput(f"a tile’s property “{name}” must be a whole number")
            lookup[key] = int(value)
        return lookup[layer.grid]


def read_tmx(path: Path) -> TileMap:
    """Read a `.tmx` file with its tilesets and templates. No image is decoded."""
    with located(file=path):
        root = screened_map(path)
        placed, tilesets = placed_layers(root), Tilesets(root)
        painted = [one for one in placed if one.element.tag == "layer"]
        drawn = [one for one in placed if one.element.tag == "objectgroup"]
        tiled = _parsed(root, painted, path)
        grids = {one.element: layer.data for one, layer in zip(painted, tiled.layers, strict=True)}
        reader = ObjectReader(tilesets, folder_of(path), (tiled.tilewidth, tiled.tileheight))

        def overlaid(parts: list[Placed]) -> Layer:
            grid: Keys = np.zeros((tiled.height, tiled.width), np.int32)
            for part in parts:
                upper = moved(np.array(grids[part.element], np.int32), part, root)
                grid = np.where(upper, upper, grid)
            described = (properties_of(part.element).entries.items() for part in parts)
            return Layer(grid, Named(item for items in described for item in items))

        def gathered(parts: list[Placed]) -> tuple[Shape, ...]:
            return tuple(one for part in parts for one in reader.shapes(part.element, part.offset))

        return TileMap(
            orientation=str(tiled.orientation).lower(),
            stagger=(tiled.staggeraxis, tiled.staggerindex),
            properties=properties_of(root),
            layers=joined(painted, overlaid),
            tiles={key: _tile(tiled, key, tilesets) for key in range(1, tiled.maxgid)},
            objects=joined(drawn, gathered),
        )


def _parsed(root: Element, layers: list[Placed], path: Path) -> Any:  # noqa: ANN401 (untyped)
    """What pytmx makes of the tiles. It is shown nothing else, as it trips over much of that."""
    bare = _bare(root)
    for tileset in root.iter("tileset"):
        bare.append(_bare(tileset, "image"))
        bare[-1].extend(_bare(tile, "image") for tile in tileset.findall("tile"))
    for layer in layers:
        bare.append(Element("layer", width=root.attrib["width"], height=root.attrib["height"]))
        bare[-1].extend(layer.element.findall("data"))
    tiled = pytmx.TiledMap(load_all=False, allow_duplicate_names=True)
    tiled.filename = str(path)
    try:
        return tiled.parse_xml(bare)
    except Exception as error:  # pytmx raises whatever it trips over, a bare Exception too
        raise BadInput(f"this is not a readable Tiled map ({str(error)[:120]})") from None


def _bare(element: Element, *kept: str) -> Element:
    copy = Element(element.tag, element.attrib)
    copy.extend(Element(child.tag, child.attrib) for child in element if child.tag in kept)
    return copy


def _tile(tiled: Any, key: int, tilesets: Tilesets) -> Tile:  # noqa: ANN401 (untyped)
    properties = tilesets.properties(tiled.tiledgidmap[key])
    picture = tiled.images[key] if key < len(tiled.images) else None
    if picture is None:
        return Tile(None, None, _UNFLIPPED, properties)
    image, area, flips = picture
    return Tile(Path(image), area, flips or _UNFLIPPED, properties)
