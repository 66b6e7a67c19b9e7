"""Smooth-edged shapes, drawn once for each size. Sizes here are in pixels."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from scenes.ui import theme
from scenes.ui.theme import Colour, Tint

Point = tuple[float, float]
Place = Sequence[float] | pygame.Vector2
Outline = Sequence[Point]
Field = NDArray[np.floating]

_OVERSAMPLING = 4


def regular(
    corners: int, radius: float = 1, turn: float = 0, inner: float | None = None
) -> Outline:
    """A polygon with its first corner at the top; with `inner`, a star."""
    radii = [radius] * corners if inner is None else [radius, inner] * corners
    angles = (turn + math.tau * index / len(radii) for index in range(len(radii)))
    return [(r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


def drawn(text: str) -> Outline:
    """An outline from its points in hundredths: "0,-90 30,-50 -30,-50"."""
    return [(int(x) / 100, int(y) / 100) for x, y in (pair.split(",") for pair in text.split())]


def blob(x: float, y: float, radius: float) -> Outline:
    return [(x + dx, y + dy) for dx, dy in regular(16, radius)]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _wave(inner: float, outer: float) -> Outline:
    """A quarter of a ring, over a point near the foot."""
    turns = [math.pi * step / 32 for step in range(-8, 9)]
    rims = [(outer, turn) for turn in turns] + [(inner, turn) for turn in reversed(turns)]
    return [(radius * math.sin(turn), 0.6 - radius * math.cos(turn)) for radius, turn in rims]


def _mirrored(outlines: list[Outline]) -> list[Outline]:
    return [[(-x, y) for x, y in outline] for outline in outlines]


def _both_sides(outline: Outline) -> list[Outline]:
    return [outline, *_mirrored([outline])]


_NEXT: list[Outline] = [[(-0.7, -0.7), (0.35, 0), (-0.7, 0.7)], _box(0.42, -0.7, 0.7, 0.7)]
_LAST: list[Outline] = [
    [(-1, -0.65), (-0.1, 0), (-1, 0.65)],
    [(-0.15, -0.65), (0.75, 0), (-0.15, 0.65)],
    _box(0.72, -0.65, 0.98, 0.65),
]
_HALF_CUP = [
    drawn("-1,-85 58,-85 54,-20 36,18 12,34 12,60 46,70 46,90 -1,90"),
    drawn("55,-70 98,-70 92,-25 48,12 46,-8 76,-34 79,-52 55,-52"),
]
_CIRCLE = regular(32, 0.85)
_STAR = regular(5, 1, inner=0.45)
_RING = [*_CIRCLE, _CIRCLE[0], (0, -0.6), *reversed(regular(32, 0.6))]
ICONS: dict[str, list[Outline]] = {
    "triangle": [[(x, y + 0.12) for x, y in regular(3, 1.05)]],
    "diamond": [regular(4)],
    "pentagon": [regular(5, 0.95)],
    "ring": [[*_CIRCLE, _CIRCLE[0], (0, -0.42), *reversed(regular(32, 0.42))]],
    "square": [_box(-0.7, -0.7, 0.7, 0.7)],
    "star": [_STAR],
    "hollow-star": [
        [*_STAR, _STAR[0], *((0.68 * x, 0.68 * y) for x, y in (_STAR[0], *_STAR[::-1]))]
    ],
    "play": [[(-0.6, -0.85), (0.9, 0), (-0.6, 0.85)]],
    "pause": [_box(-0.65, -0.8, -0.18, 0.8), _box(0.18, -0.8, 0.65, 0.8)],
    "next": _NEXT,
    "back": _mirrored(_NEXT),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "plus": [_box(-0.8, -0.14, 0.8, 0.14), _box(-0.14, -0.8, 0.14, 0.8)],
    "minus": [_box(-0.8, -0.14, 0.8, 0.14)],
    "tick": [[(-0.9, 0.1), (-0.6, -0.2), (-0.25, 0.2), (0.6, -0.75), (0.9, -0.45), (-0.25, 0.8)]],
    "cross": [
        [(-0.8, -0.5), (-0.5, -0.8), (0.8, 0.5), (0.5, 0.8)],
        [(0.8, -0.5), (0.5, -0.8), (-0.8, 0.5), (-0.5, 0.8)],
    ],
    "up": [[(-0.8, 0.4), (0.8, 0.4), (0, -0.55)]],
    "down": [[(-0.8, -0.4), (0.8, -0.4), (0, 0.55)]],
    "cup": [
        *_HALF_CUP,
        *_mirrored(_HALF_CUP),
    ],
    "network": [_wave(1.12, 1.36), _wave(0.62, 0.86), blob(0, 0.55, 0.22)],
    "group": [
        blob(0, -0.4, 0.3),
        *_both_sides(blob(0.66, -0.2, 0.22)),
        drawn("-42,70 -42,22 -22,0 22,0 42,22 42,70"),
        *_both_sides(drawn("54,70 54,16 62,10 82,12 96,30 96,70")),
    ],
    "heart": [*_both_sides(blob(0.44, -0.34, 0.5)), drawn("-84,-4 0,-34 84,-4 0,88")],
    "move": [
        _box(-0.7, -0.11, 0.7, 0.11),
        _box(-0.11, -0.7, 0.11, 0.7),
        *_both_sides(drawn("60,-32 100,0 60,32")),
        drawn("-32,-60 0,-100 32,-60"),
        drawn("-32,60 0,100 32,60"),
    ],
    "target": [_RING, blob(0, 0, 0.3)],
    "keep-out": [_RING, drawn("-58,-42 -42,-58 58,42 42,58")],
    "folder": [[(-1, -0.75), (-0.3, -0.75), (-0.05, -0.45), (1, -0.45), (1, 0.75), (-1, 0.75)]],
    "file": [[(-0.7, -0.95), (0.2, -0.95), (0.7, -0.45), (0.7, 0.95), (-0.7, 0.95)]],
}
"""Outlines within a square from −1 to 1."""


def opaque(size: Sequence[int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32)


def from_arrays(colours: ArrayLike, alpha: Field) -> pygame.Surface:
    """A surface from `[x, y, channel]` colours, or one colour, and `[x, y]` opacity from 0 to 1."""
    surface = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(colours, 0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(alpha, 0, 1) * 255
    return surface


def offsets(side: int) -> tuple[Field, Field]:
    """Each pixel's x and y from the middle of a square."""
    x, y = np.indices((side, side), np.float32) - (side - 1) / 2
    return x, y


@lru_cache(maxsize=256)
def disc(
    side: int, fill: Colour | Tint | None, line: Colour | None = None, thickness: float = 1
) -> pygame.Surface:
    """A circle, filled, outlined or both."""
    depth = side / 2 - np.hypot(*offsets(side))
    outer = np.clip(depth + 0.5, 0, 1)
    inner = np.clip(depth + 0.5 - thickness, 0, 1) if line else outer
    filled = inner * (0 if fill is None else fill[3] / 255 if len(fill) == 4 else 1)
    alpha = filled + outer - inner
    paint = np.multiply.outer(filled, (fill or theme.BLACK)[:3])
    paint += np.multiply.outer(outer - inner, line or theme.BLACK)
    return from_arrays(paint / np.maximum(alpha, 1e-6)[..., None] + 0.5, alpha)


@lru_cache(maxsize=160)
def rounded(
    size: tuple[int, int],
    radius: int,
    fill: Colour | Tint | None,
    line: Colour | None = None,
    thickness: int = 1,
) -> pygame.Surface:
    """A rounded rectangle: the four quarters of a disc, with plain bands between them."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(fill or (0, 0, 0, 0))
    if line:
        pygame.draw.rect(surface, line, surface.get_rect(), thickness)
    if radius := min(radius, min(size) // 2):
        for quarter, place in _corners(disc(2 * radius, fill, line, thickness), surface):
            surface.fill((0, 0, 0, 0), place)
            surface.blit(quarter, place)
    return surface


def round_off(picture: pygame.Surface, radius: int) -> None:
    """Cut the corners off a picture that has an alpha channel."""
    for quarter, place in _corners(disc(2 * max(1, radius), theme.WHITE), picture):
        picture.blit(quarter, place, special_flags=pygame.BLEND_RGBA_MULT)


def _corners(
    circle: pygame.Surface, whole: pygame.Surface
) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """Each quarter of a circle, with its place in the same corner of `whole`."""
    quarter = pygame.Rect(0, 0, circle.width // 2, circle.height // 2)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        area, place = (
            quarter.move_to(**{corner: getattr(one.get_rect(), corner)}) for one in (circle, whole)
        )
        yield circle.subsurface(area), place


def polygons(outlines: Sequence[Outline], side: int, colour: Colour | Tint) -> pygame.Surface:
    """Outlines within a square from −1 to 1, filled."""
    half = side * _OVERSAMPLING / 2
    large = pygame.Surface((side * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    for outline in outlines:
        pygame.draw.polygon(large, colour, [(half + x * half, half + y * half) for x, y in outline])
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=256)
def icon(name: str, side: int, colour: Colour | Tint) -> pygame.Surface:
    return polygons(ICONS[name], side, colour)


@lru_cache(maxsize=256)
def edged_icon(name: str, side: int, colour: Colour) -> pygame.Surface:
    """An icon with a dark edge, to be seen over anything."""
    return edged(icon(name, side, colour), theme.NIGHT, max(1, side // 14))


def edged(sprite: pygame.Surface, colour: Colour, width: int, copies: int = 8) -> pygame.Surface:
    """A sprite on a slightly larger silhouette of itself."""
    shadow = sprite.copy()
    pygame.surfarray.pixels3d(shadow)[:] = colour
    whole = pygame.Surface((sprite.width + 2 * width, sprite.height + 2 * width), pygame.SRCALPHA)
    ring = regular(copies, width)
    whole.fblits([(shadow, (round(width + x), round(width + y))) for x, y in ring])
    whole.blit(sprite, (width, width))
    return whole


@lru_cache(maxsize=96)
def resized(sprite: pygame.Surface, size: float) -> pygame.Surface:
    """For something on the move, which nobody can see to be blurred."""
    return sprite if size == 1 else pygame.transform.smoothscale_by(sprite, size)


def tinted(sprite: pygame.Surface, colour: Colour | Tint) -> pygame.Surface:
    """A copy in which white has become a colour. A tint fades it too."""
    copy = sprite.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def gradient(size: Sequence[int], top: Colour, bottom: Colour) -> pygame.Surface:
    strip = opaque((1, size[1]))
    pygame.surfarray.pixels3d(strip)[0] = np.linspace(top, bottom, size[1])
    return pygame.transform.scale(strip, size)


def corner_for(sprite: pygame.Surface, centre: Place) -> tuple[int, int]:
    width, height = sprite.size
    return round(centre[0] - width / 2), round(centre[1] - height / 2)


def blit_centred(surface: pygame.Surface, sprite: pygame.Surface, centre: Place) -> None:
    surface.blit(sprite, corner_for(sprite, centre))
