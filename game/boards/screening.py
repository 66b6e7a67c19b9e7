"""Checking a map's XML before pytmx sees it.

pytmx trusts its input: it expands entities, inflates layers of any size and opens any file that
a map names. So the XML is read here, held to the limits, and handed over as one checked tree.
"""

import base64
import os
import re
import struct
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from game.core.errors import BadInput, located
from game.core.limits import FILE_BYTES, IMAGE_PIXELS_A_SIDE, MAP_TILES_A_SIDE
from game.core.text import read_text
from game.core.words import quoted

_PNG = b"\x89PNG\r\n\x1a\n"
_BYTES_A_TILE = 4
_MOST_TILE_KINDS = 65_536


def screened_map(path: Path) -> Element:
    """The map's XML, with external tilesets folded in and image layers dropped."""
    root = _read_xml(path, "map")
    if root.get("infinite") == "1":
        raise BadInput("infinite maps are not supported: untick Infinite in the map’s properties")
    width, height = (_number(root, side, MAP_TILES_A_SIDE) for side in ("width", "height"))
    layers = list(root.iter("layer"))
    if len(layers) * width * height * _BYTES_A_TILE > FILE_BYTES:
        raise BadInput(f"its layers unpack to more than the limit of {FILE_BYTES // 2**20} MiB")
    for layer in layers:
        _screen_layer(layer, width, height)
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag != "imagelayer"]
    tile_kinds = 0
    for tileset in list(root.iter("tileset")):
        tile_kinds += _screen_tileset(tileset, path.parent)
        if tile_kinds > _MOST_TILE_KINDS:
            raise BadInput(f"its tilesets hold more than {_MOST_TILE_KINDS:,} tiles")
    return root


def _read_xml(path: Path, tag: str) -> Element:
    text = read_text(path)
    if entity := re.search(r"<!ENTITY", text, re.IGNORECASE):
        line = text.count("\n", 0, entity.start()) + 1
        raise BadInput("XML entities are not allowed in a map", file=path, line=line)
    try:
        # The text is decoded already, so the encoding that it declares no longer applies.
        root = fromstring(re.sub(r"^(\s*)<\?xml[^>]*>", r"\1", text))
    except ParseError as error:
        cause = f"the XML is broken ({ErrorString(error.code)})"
        raise BadInput(cause, file=path, line=error.position[0]) from None
    if root.tag != tag:
        raise BadInput(f"this is not a Tiled {tag}: it has no <{tag}> element", file=path)
    return root


def _number(element: Element, name: str, most: int, default: str = "") -> int:
    text = element.get(name, default).strip()
    least = 0 if default else 1
    if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
        raise BadInput(
            f"the {element.tag}’s {name} must be from {least} to {most:,}, not {quoted(text)}"
        )
    return int(text)


def _screen_layer(layer: Element, width: int, height: int) -> None:
    name = f"layer {quoted(layer.get('name', ''))}"
    data = layer.find("data")
    if data is None or data.get("encoding") not in ("csv", "base64"):
        raise BadInput(f"{name} must be saved as CSV or Base64")
    if data.get("encoding") == "csv":
        tiles = (data.text or "").count(",") + 1
    else:
        try:
            tiles = _unpacked_size(data, width * height * _BYTES_A_TILE) // _BYTES_A_TILE
        except (ValueError, zlib.error) as error:
            raise BadInput(f"{name} cannot be unpacked ({error})") from None
    if tiles != width * height:
        more = "more" if tiles > width * height else "fewer"
        raise BadInput(f"{name} has {more} tiles than the map’s {width} × {height}")
    layer.attrib.update(width=str(width), height=str(height))


def _unpacked_size(data: Element, expected: int) -> int:
    """Unpack a layer in place, but never much further than its expected size."""
    raw = base64.b64decode(data.text or "")
    if compression := data.attrib.pop("compression", None):
        if compression not in ("zlib", "gzip"):
            raise ValueError(f"use zlib or gzip, not {quoted(compression)}")
        either_header = zlib.MAX_WBITS | 32
        raw = zlib.decompressobj(either_header).decompress(raw, expected + _BYTES_A_TILE)
    data.text = base64.b64encode(raw).decode()
    return len(raw)


def _screen_tileset(tileset: Element, folder: Path) -> int:
    """Check a tileset and its images, and say how many tiles it is cut into."""
    if source := tileset.attrib.pop("source", None):
        path = _named_file(folder, source, ".tsx", "tileset")
        external = _read_xml(path, "tileset")
        if any("source" in inner.attrib for inner in external.iter("tileset")):
            raise BadInput("a tileset cannot name another tileset", file=path)
        tileset.attrib = external.attrib | tileset.attrib
        tileset[:] = list(external)
        folder = path.parent
    if len(list(tileset.iter("tileset"))) > 1:
        raise BadInput("a tileset cannot hold another tileset")
    tile_area = 1
    for side in ("tilewidth", "tileheight"):
        tile_area *= _number(tileset, side, IMAGE_PIXELS_A_SIDE)
    for gap in ("margin", "spacing"):
        _number(tileset, gap, IMAGE_PIXELS_A_SIDE, default="0")
    for holder in tileset.iter("properties"):  # pytmx would take "source" for a picture's file
        holder[:] = [item for item in holder if item.get("name") != "source"]
    for tile in tileset.iter("tile"):
        tile.attrib.pop("source", None)
    tiles = 0
    for image in tileset.iter("image"):
        path = _named_file(folder, image.get("source", ""), ".png", "image")
        for side in ("width", "height"):
            _number(image, side, IMAGE_PIXELS_A_SIDE, default="0")
        width, height = _png_size(path)
        image.attrib.update(source=str(path.absolute()), width=str(width), height=str(height))
        tiles += max(1, width * height // tile_area)
    return tiles


def _named_file(folder: Path, source: str, suffix: str, what: str) -> Path:
    """A link must lead to a file of the same kind, or any file could be passed off as one."""
    path = folder / source
    is_remote = source.startswith(("//", "\\\\"))
    if is_remote or {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} != {suffix}:
        raise BadInput(f"the {what} {quoted(source)} must be a local {suffix} file")
    if not os.path.isfile(path):
        raise BadInput(f"the {what} {quoted(source)} is missing")
    return path


def _png_size(path: Path) -> tuple[int, int]:
    with located(file=path):
        try:
            with path.open("rb") as file:
                signature, width, height = struct.unpack(">8s8xII", file.read(24))
        except (OSError, struct.error):
            signature = None
        if signature != _PNG:
            raise BadInput("this is not a readable PNG image")
        if max(width, height) > IMAGE_PIXELS_A_SIDE:
            raise BadInput(f"an image is at most {IMAGE_PIXELS_A_SIDE:,} pixels a side")
        return width, height
