"""The picture of a map through one camera, which can be recoloured a territory at a time."""

import math
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.distance_field import ALPHA_A_TILE, EDGE, Sheet, distance_field_of
from scenes.tables.atlas.geography import SEA_COLOUR, Geography
from scenes.tables.atlas.ornaments import draw_ornaments
from scenes.ui import shapes
from scenes.ui.canvas import Stroke
from scenes.ui.theme import Colour

_ROCK: Colour = (150, 140, 128)
_PATCH = 256
MOST_LIGHTS = 96

# Nearly all of the work is in numpy and SDL, which let go of the interpreter's lock meanwhile.
_MAKER = ThreadPoolExecutor(1, "map images")


class Shape(NamedTuple):
    """One territory, cut out for a camera."""

    grey: Surface
    depth: NDArray[np.uint8]
    """The sheet's alpha, enlarged."""
    rect: Rect


class MapImage:
    """A map drawn sharply for one zoom and pan."""

    def __init__(
        self, geography: Geography, camera: Camera, colours: Sequence[Colour] = ()
    ) -> None:
        self.camera = camera
        field = distance_field_of(geography)
        self._sea = shapes.opaque(camera.size)
        self._sea.fill(SEA_COLOUR)
        self._sea.blit(*_enlarged(field.sea, camera))
        self._border = max(0.55, 0.055 * camera.scale + 0.25)
        self._depths = (np.arange(256) - EDGE) * camera.scale / ALPHA_A_TILE
        self._glows = {strong: self._glow(strong=strong) for strong in (False, True)}
        self._shapes = [self._cut(sheet) for sheet in field.lands]
        self._rects = [shape.rect for shape in self._shapes]
        self._ornaments = Surface(camera.size, pygame.SRCALPHA)
        draw_ornaments(self._ornaments, geography, camera)
        self._colours: list[Colour] = [*colours, *[_ROCK] * (len(self._shapes) - len(colours))]
        self._tinted = [self.tinted(*two)[0] for two in enumerate(self._colours)]
        self._lights: dict[tuple[int, Colour, bool], Surface] = {}
        self.picture = shapes.opaque(camera.size)
        self._patches = [
            Rect(x, y, _PATCH, _PATCH).clip(camera.rect)
            for y in range(0, camera.size[1], _PATCH)
            for x in range(0, camera.size[0], _PATCH)
        ]
        self.strokes = [(self.picture, patch.topleft) for patch in self._patches]
        """The picture in patches. To a screen, a patch that has changed must be a new sprite."""
        self._repaint(camera.rect)

    def recolour(self, colours: Sequence[Colour]) -> None:
        changed = [land for land, colour in enumerate(colours) if colour != self._colours[land]]
        for land in changed:
            self._colours[land] = colours[land]
            self._tint(self._tinted[land], land, colours[land])  # as fresh memory is slow
        areas = [self._rects[land] for land in changed]
        for area in areas if len(areas) < 6 else [self.camera.rect]:
            self._repaint(area)

    def tinted(self, land: int, colour: Colour) -> Stroke:
        rect = self._rects[land]
        self._tint(sprite := Surface(rect.size, pygame.SRCALPHA), land, colour)
        return sprite, rect.topleft

    def light(self, land: int, colour: Colour, *, strong: bool) -> Stroke:
        """An outline, with a glow inside it."""
        _, depth, rect = self._shapes[land]
        if (key := (land, colour, strong)) not in self._lights:
            if len(self._lights) == MOST_LIGHTS:
                self._lights.clear()
            self._lights[key] = sprite = Surface(rect.size, pygame.SRCALPHA)
            sprite.fill(colour)
            _set_alpha(sprite, depth, self._glows[strong])
        return self._lights[key], rect.topleft

    def _glow(self, *, strong: bool) -> shapes.Field:
        """A light's opacity at each depth."""
        width, inside = self._border * (2.6 if strong else 1.3), self._depths - self._border / 2
        line = np.clip(width + 0.5 - inside, 0, 1)
        glow = (0.36 * np.exp(-np.abs(inside) / (4 * width)) + 0.1) * (1 if strong else 0.5)
        opacity: shapes.Field = np.clip(inside + 0.5, 0, 1) * np.maximum(line, glow)
        return opacity

    def _tint(self, sprite: Surface, land: int, colour: Colour) -> None:
        sprite.fill(colour)
        sprite.blit(self._shapes[land].grey, special_flags=pygame.BLEND_RGBA_MULT)

    def _cut(self, sheet: Sheet) -> Shape:
        grey, corner = _enlarged(sheet, self.camera)
        depth = pygame.surfarray.pixels_alpha(grey).T.copy()
        _set_alpha(grey, depth, np.clip(self._depths - self._border + 0.5, 0, 1))
        return Shape(grey, depth, grey.get_rect(topleft=corner))

    def _repaint(self, area: Rect) -> None:
        lands = [
            (self._tinted[n], self._rects[n].topleft) for n in area.collidelistall(self._rects)
        ]
        self.picture.set_clip(area)
        self.picture.fblits([(self._sea, (0, 0)), *lands, (self._ornaments, (0, 0))])
        self.picture.set_clip(None)
        for index in area.collidelistall(self._patches):
            patch = self._patches[index]
            self.strokes[index] = self.picture.subsurface(patch), patch.topleft


def make_in_background(
    geography: Geography, camera: Camera, colours: Sequence[Colour]
) -> Future[MapImage]:
    return _MAKER.submit(MapImage, geography, camera, colours)


@lru_cache(maxsize=3)
def whole_map_image(geography: Geography, camera: Camera) -> Future[MapImage]:
    """The image of a whole map, which a board and its replay share."""
    return make_in_background(geography, camera, ())


def _set_alpha(sprite: Surface, depth: NDArray[np.uint8], opacity: shapes.Field) -> None:
    # Translating bytes is several times faster than numpy's own look-up.
    alpha = depth.tobytes().translate((255 * opacity).astype(np.uint8).tobytes())
    pygame.surfarray.pixels_alpha(sprite).T[:] = np.frombuffer(alpha, np.uint8).reshape(depth.shape)


def _enlarged(sheet: Sheet, camera: Camera) -> Stroke:
    """As much of a sheet as is in view, at the camera's scale."""
    samples = (sheet.picture.width - 1) / sheet.area.w
    low, high = ((camera.place(at) - sheet.area.topleft) * samples for at in ((0, 0), camera.size))
    wanted = Rect(math.floor(low.x), math.floor(low.y), high.x - low.x + 4, high.y - low.y + 4)
    part = wanted.clip(sheet.picture.get_rect())
    if min(part.size) < 2:
        return Surface((1, 1), pygame.SRCALPHA), (0, 0)
    first, last = (
        round(camera.pixel(pygame.Vector2(corner) / samples + sheet.area.topleft))
        for corner in (part.topleft, (part.right - 1, part.bottom - 1))
    )
    picture = pygame.transform.smoothscale(sheet.picture.subsurface(part), last - first)
    return picture, (int(first.x), int(first.y))
