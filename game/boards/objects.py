"""A Tiled map's objects and properties, as the editor shows them.

pytmx knows no templates, offsets or alignment, and fails on properties that are classes or lists.
"""

import math
from bisect import bisect_right
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.boards.named import Named
from game.boards.screening import TILE_NUMBER, screened_template, template_file
from game.core.errors import BadInput
from game.core.words import quoted

Properties = Named[str]
Pixel = tuple[float, float]

_MOST_PARTS = 500_000
"""Points and properties in all. A small map could otherwise repeat a huge template endlessly."""
_OUTLINES = ("polyline", "polygon", "point", "ellipse", "capsule", "text")


@dataclass(frozen=True)
class Shape:
    """An object on a map: the points of a line, or else its middle, measured in tiles."""

    id: str
    name: str
    points: tuple[tuple[float, float], ...]
    properties: Properties
    kind: str
    """Its class in Tiled. The defaults of a class are in the author's project, not in the map."""


def properties_of(element: Element) -> Properties:
    """An element's properties as text. The members of a class count, after its own."""
    own = element.findall("properties/property")
    members = element.findall("properties/property[@type='class']//property")
    return Named((one.get("name", ""), _value(one)) for one in (*members, *own))


def _value(one: Element) -> str | BadInput:
    if (kind := one.get("type")) in ("class", "list"):
        name = quoted(one.get("name", ""))
        return BadInput(f"the property {name} must be a single value, not a {kind}")
    return one.get("value") or one.text or ""


def measure(attributes: Mapping[str, str], name: str, owner: str, default: float = 0) -> float:
    """An attribute that is a number of pixels or degrees."""
    try:
        if abs(value := float(attributes.get(name, default))) < 1e9:
            return value
    except ValueError:
        pass
    raise BadInput(f"the {name} of {owner} must be a number, not {quoted(attributes[name])}")


class Tilesets:
    """The tilesets of a map or a template, and what each says about a tile's global number."""

    def __init__(self, root: Element) -> None:
        self._sets = {int(one.get("firstgid", "1")): one for one in root.iter("tileset")}
        self._firsts = sorted(self._sets)
        self._properties = {
            first + int(tile.get("id", "")): properties_of(tile)
            for first, tileset in self._sets.items()
            for tile in tileset.findall("tile")
        }

    def properties(self, number: int) -> Properties:
        return self._properties.get(number, Named())

    def middle(self, number: int, attributes: Mapping[str, str], owner: str) -> Pixel:
        """The middle of an object that shows this tile, from the object's origin."""
        place = bisect_right(self._firsts, number)
        about = self._sets[self._firsts[place - 1]].attrib if place else {}
        width, height = (
            measure(attributes, side, owner) or float(about.get(f"tile{side}", 0))
            for side in ("width", "height")
        )
        origin = about.get("objectalignment", "").replace("unspecified", "") or "bottomleft"
        across = ("left" in origin) - ("right" in origin)
        down = ("top" in origin) - ("bottom" in origin)
        return across * width / 2, down * height / 2


@dataclass(frozen=True)
class _Source:
    """An object as a map or a template has it, with the tilesets that its `gid` counts in."""

    attributes: Mapping[str, str]
    outline: Element | None
    properties: Properties
    tilesets: Tilesets

    @classmethod
    def of(cls, element: Element, tilesets: Tilesets) -> "_Source":
        outline = next((child for child in element if child.tag in _OUTLINES), None)
        given = {name: value for name, value in element.items() if value}
        return cls(given, outline, properties_of(element), tilesets)


class ObjectReader:
    """A reader of one map's objects, which opens each of its templates once."""

    def __init__(self, tilesets: Tilesets, folder: Path, tile: Pixel) -> None:
        self._tilesets, self._folder, self._tile = tilesets, folder, tile
        self._template = cache(self._read_template)
        self._parts = 0

    def shapes(self, layer: Element, offset: Pixel) -> Iterator[Shape]:
        for element in layer.findall("object"):
            if self._parts > _MOST_PARTS:
                raise BadInput(f"its objects have more than {_MOST_PARTS:,} points and properties")
            sources = [_Source.of(element, self._tilesets)]
            if name := element.get("template"):
                sources.append(self._template(template_file(self._folder, name)))
            yield self._shape(sources, offset)

    def _read_template(self, path: Path) -> _Source:
        root, element = screened_template(path)
        return _Source.of(element, Tilesets(root))

    def _shape(self, sources: list[_Source], offset: Pixel) -> Shape:
        """An object overrides its template, and that its tile. Only the object has a place."""
        own = sources[0].attributes
        given = ChainMap(*(dict(source.attributes) for source in sources))
        owner = f"the object with the ID {own.get('id', '0')[:12]}"
        outline = next((one.outline for one in sources if one.outline is not None), None)
        described = [source.properties for source in sources]
        if shown := next((one for one in sources if one.attributes.get("gid", "0") != "0"), None):
            number = _tile_number(shown.attributes["gid"], owner)
            points = [shown.tilesets.middle(number, given, owner)]
            described.append(shown.tilesets.properties(number))
        else:
            points = _points(outline, given, owner)
        self._parts += len(points) + sum(map(len, (*described, given)))
        x, y = measure(own, "x", owner) + offset[0], measure(own, "y", owner) + offset[1]
        angle = math.radians(measure(given, "rotation", owner))
        # Rounded, lest a right angle leave a point a hair short of a tile's edge.
        cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
        width, height = self._tile
        written = outline.text if outline is not None and outline.tag == "text" else None
        return Shape(
            id=own.get("id", "0")[:12],
            name=" ".join((given.get("name") or written or "").split()),
            points=tuple(
                ((x + cos * a - sin * b) / width, (y + sin * a + cos * b) / height)
                for a, b in points
            ),
            properties=Named(item for one in reversed(described) for item in one.entries.items()),
            kind=given.get("type") or given.get("class", ""),
        )


def _tile_number(gid: str, owner: str) -> int:
    if not (gid.isdecimal() and len(gid) < 12):
        raise BadInput(f"{owner} shows a tile that has no proper number")
    return int(gid) & TILE_NUMBER


def _points(outline: Element | None, given: Mapping[str, str], owner: str) -> list[Pixel]:
    """A line's points, or any other outline's middle, from the object's origin."""
    if outline is not None and outline.tag == "point":
        return [(0, 0)]
    if outline is None or not (pairs := outline.get("points", "").split(maxsplit=_MOST_PARTS)):
        return [(measure(given, "width", owner) / 2, measure(given, "height", owner) / 2)]
    points = []
    for pair in pairs:
        point = dict(zip("xy", pair.partition(",")[::2], strict=True))
        points.append((measure(point, "x", owner), measure(point, "y", owner)))
    return points
