"""The writer of maps, tilesets and pictures in Tiled's formats."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.wood import Picture

MAPS = Path(__file__).parent.parent / "maps"
Properties = Mapping[str, str | int]


def element(parent: Element | None, tag: str, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def new_map(
    shape: tuple[int, ...], tile: tuple[int, int], about: Properties, tileset: str, **more: object
) -> Element:
    """An orthogonal map of `(rows, columns)`, unless `more` attributes say otherwise."""
    sizes = {"width": shape[1], "height": shape[0], "tilewidth": tile[0], "tileheight": tile[1]}
    usual = {"version": "1.10", "orientation": "orthogonal", "renderorder": "right-down"}
    root = element(None, "map", **(usual | sizes | {"infinite": 0} | more))
    add_properties(root, about)
    element(root, "tileset", firstgid=1, source=f"{tileset}.tsx")
    return root


def add_properties(parent: Element, properties: Properties) -> None:
    if properties:
        holder = element(parent, "properties")
        for name, value in properties.items():
            kind = {} if isinstance(value, str) else {"type": type(value).__name__}
            text = str(value).lower() if isinstance(value, bool) else value
            element(holder, "property", name=name, **kind, value=text)


def add_layer(
    root: Element, name: str, grid: NDArray[np.int64], properties: Properties, *, visible: bool
) -> None:
    height, width = grid.shape
    layer = element(
        root, "layer", id=_next_id(root, "layer"), name=name, width=width, height=height
    )
    if not visible:
        layer.set("visible", "0")
    add_properties(layer, properties)
    rows = ",\n".join(",".join(map(str, row)) for row in grid.tolist())
    element(layer, "data", encoding="csv").text = f"\n{rows}\n"


def add_objects(
    root: Element,
    name: str,
    objects: Iterable[tuple[str, Sequence[tuple[float, float]], Properties]],
    tile: int,
) -> None:
    """A layer of named points and lines, whose places are given in tiles."""
    layer = element(root, "objectgroup", id=_next_id(root, "layer"), name=name)
    for label, points, properties in objects:
        pixels = (np.array(points) * tile).round().astype(int)
        x, y = pixels[0]
        one = element(layer, "object", id=_next_id(root, "object"), name=label, x=x, y=y)
        add_properties(one, properties)
        if len(points) == 1:
            element(one, "point")
        else:
            element(one, "polyline", points=" ".join(f"{a},{b}" for a, b in pixels - pixels[0]))


def _next_id(root: Element, kind: str) -> int:
    number = int(root.get(f"next{kind}id", "1"))
    root.set(f"next{kind}id", str(number + 1))
    return number


def save_xml(root: Element, name: str) -> None:
    indent(root, " ")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
    (MAPS / name).write_text(text, "utf-8", newline="\n")


def save_picture(picture: Picture, name: str) -> None:
    pixels = picture.clip(0, 255).round().astype(np.uint8).swapaxes(0, 1)
    mode = "RGBA" if picture.shape[2] == 4 else "RGB"
    size = (picture.shape[0], picture.shape[1])
    pygame.image.save(pygame.image.frombytes(pixels.tobytes(), size, mode), MAPS / name)  # type: ignore[arg-type]


def save_tileset(name: str, tiles: list[tuple[Picture, Properties]], rows: int = 1) -> None:
    """Write `name`.png, with the tiles in rows of one length, and `name`.tsx."""
    width, height = tiles[0][0].shape[:2]
    bands = np.split(np.concatenate([picture for picture, _ in tiles]), rows)
    save_picture(np.concatenate(bands, axis=1), f"{name}.png")
    columns = len(tiles) // rows
    root = element(None, "tileset", version="1.10", name=name, tilewidth=width, tileheight=height)
    root.attrib.update(tilecount=str(len(tiles)), columns=str(columns))
    element(root, "image", source=f"{name}.png", width=width * columns, height=height * rows)
    for number, (_, properties) in enumerate(tiles):
        if properties:
            add_properties(element(root, "tile", id=number), properties)
    save_xml(root, f"{name}.tsx")
