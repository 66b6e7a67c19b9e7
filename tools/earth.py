"""Natural Earth's countries, which are in the public domain, on the grid of a map.

`data/countries.png` holds them from Iceland to Japan, a colour for each. To rebuild it from
`countries-10m.json` of the npm package world-atlas: python -m tools.earth FILE
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, PngImagePlugin

from game.boards.atlas import Grid

Degrees = NDArray[np.float64]
"""Longitudes and latitudes, along the last axis."""

_FILE = Path(__file__).parent / "data" / "countries.png"
_WEST, _NORTH, _EAST, _SOUTH = -30, 76, 165, -15
_PIXELS_A_DEGREE = 30


@dataclass(frozen=True)
class Projection:
    """A conic view of part of the Earth, fitted to a grid of tiles."""

    size: tuple[int, int]
    centre: tuple[float, float]
    span: tuple[float, float]
    """How many degrees of a great circle lie across the grid, and down it."""
    bend: float
    """How much the parallels curve: 0 is not at all, and the sine of the latitude is true."""

    def degrees(self, tiles: NDArray[np.float64]) -> Degrees:
        east, south = np.moveaxis((tiles / self.size - 0.5) * self.span, -1, 0)
        turn = np.degrees(np.arctan2(east, self._radius + south)) / self.bend
        rise = self._radius - np.hypot(east, self._radius + south)
        return np.asarray(np.stack([turn, rise], axis=-1) + self.centre)

    def tiles(self, degrees: Degrees) -> NDArray[np.float64]:
        turn, rise = np.moveaxis(degrees - self.centre, -1, 0)
        angle, radius = np.radians(turn * self.bend), self._radius - rise
        away = np.stack([radius * np.sin(angle), radius * np.cos(angle) - self._radius], axis=-1)
        return np.asarray((away / self.span + 0.5) * self.size)

    @property
    def _radius(self) -> float:
        return float(np.degrees(np.cos(np.radians(self.centre[1]))) / self.bend)


def countries_on(projection: Projection) -> tuple[Grid, list[str]]:
    """For each tile the index of its commonest country, and their names. The first is the sea."""
    pixels, names = _countries()
    width, height = projection.size
    within = (np.indices((3, 3)).reshape(2, 9).T + 0.5) / 3
    tiles = np.moveaxis(np.indices((height, width), np.float64)[::-1], 0, -1)[:, :, None] + within
    at = ((projection.degrees(tiles) - (_WEST, _NORTH)) * (1, -1) * _PIXELS_A_DEGREE).astype(int)
    found = pixels[at[..., 1].clip(0, len(pixels) - 1), at[..., 0].clip(0, pixels.shape[1] - 1)]
    votes = (found[..., None] == found[..., None, :]).sum(axis=-1) * (found > 0)
    commonest = np.take_along_axis(found, votes.argmax(axis=-1)[..., None], -1)[..., 0]
    return np.where((found > 0).sum(axis=-1) >= 4, commonest, 0).astype(np.int16), names


@cache
def _countries() -> tuple[NDArray[np.uint8], list[str]]:
    with Image.open(_FILE) as picture:
        return np.asarray(picture), json.loads(picture.info["names"])


def _rings(topology: dict[str, Any], country: dict[str, Any]) -> Iterator[Degrees]:
    """The outer edge of each part of a country. TopoJSON stores them as shared arcs of steps."""
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    for polygon in country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]:
        arcs = (
            np.cumsum(topology["arcs"][max(n, ~n)], axis=0)[:: 1 if n >= 0 else -1]
            for n in polygon[0]
        )
        ring = np.vstack(list(arcs)) * scale + shift
        ring[:, 0] += 360 * (ring[:, 0] < -160) * (ring[:, 0].max() > 0)  # across the date line
        yield ring


def rebuild(topojson: Path) -> None:
    topology = json.loads(topojson.read_text("utf-8"))
    size = ((_EAST - _WEST) * _PIXELS_A_DEGREE, (_NORTH - _SOUTH) * _PIXELS_A_DEGREE)
    picture, names = Image.new("L", size), [""]
    for country in topology["objects"]["countries"]["geometries"]:
        for ring in _rings(topology, country):
            corners = (ring - (_WEST, _NORTH)) * (1, -1) * _PIXELS_A_DEGREE
            if ((corners >= 0) & (corners < size)).all(axis=1).any():
                if (name := country["properties"]["name"]) not in names:
                    names.append(name)
                ImageDraw.Draw(picture).polygon(corners.ravel().tolist(), names.index(name))
    about = PngImagePlugin.PngInfo()
    about.add_text("names", json.dumps(names))
    about.add_text("Source", "Natural Earth, 1:10m admin 0 countries (public domain)")
    picture.save(_FILE, pnginfo=about, optimize=True)


if __name__ == "__main__":
    rebuild(Path(sys.argv[1]))
