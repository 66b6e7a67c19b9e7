"""Fortify's sprites: thick tokens that bear a helmet, a cannon or a horse, and marks on squares."""

from functools import lru_cache

import numpy as np
from pygame import BLEND_RGBA_MULT, Surface, Vector2

from scenes.ui import lettering, marbles, shapes, theme
from scenes.ui.fonts import Weight
from scenes.ui.shapes import Outline, blob, drawn
from scenes.ui.theme import Colour, SeatStyle

_STOCK: Colour = (104, 112, 134)
_EMBLEMS: dict[str, list[Outline]] = {
    "I": [
        drawn("-8,-58 0,-98 8,-58"),
        drawn("-62,-2 -52,-38 -24,-60 24,-60 52,-38 62,-2"),
        drawn("-76,4 76,4 76,20 -76,20"),
        drawn("-9,20 9,20 9,66 0,78 -9,66"),
        drawn("-60,26 -34,26 -26,84 -56,66"),
        drawn("60,26 34,26 26,84 56,66"),
    ],
    "A": [
        drawn("-62,-14 74,-74 90,-42 -42,30 -64,22 -72,2"),
        drawn("-30,44 -96,70 -92,84 -20,66"),
        [*blob(0.05, 0.44, 0.42), (0.05, 0.02), (0.05, 0.18), *reversed(blob(0.05, 0.44, 0.26))],
        blob(0.05, 0.44, 0.12),
    ],
    "C": [
        drawn(
            "-46,88 -38,48 -2,10 -12,-4 -40,8 -58,22 -80,8 -74,-16 -34,-62 -22,-68 -20,-96 4,-72 "
            "36,-56 60,-16 66,40 60,88"
        )
    ],
}


@lru_cache(maxsize=96)
def piece(kind: str, style: SeatStyle | None, side: int) -> Surface:
    """With no style, it is one from the stock."""
    colour, (x, y) = style.colour if style else _STOCK, shapes.offsets(side)
    radius, lit = np.hypot(x, y) / (side / 2), -(x + y) / side
    rim = np.clip((radius - 0.82) * side / 2, 0, 1)
    shade = (1 - rim) * (0.9 - 0.2 * lit) + rim * (0.95 + 0.5 * lit)
    shine = 120 * rim * np.clip(lit / np.maximum(radius, 0.1) / 0.71, 0, 1) ** 8
    colours = np.multiply.outer(shade, colour) + shine[..., None]
    token = shapes.from_arrays(colours, (1 - radius) * side / 2 + 0.5)
    ink = theme.INK if theme.is_light(colour) else theme.WHITE
    emblem = shapes.polygons(_EMBLEMS[kind], max(2, round(0.62 * side)), ink)
    whole = marbles.shadow(side, 0.4).copy()
    middle = Vector2(whole.width / 2, whole.height / 2 - side / 16)
    shapes.blit_centred(
        whole, marbles.shadow(round(0.9 * side), 0.5), middle + (0.06 * side, 0.15 * side)
    )
    edge = shapes.disc(side, theme.mix(colour, theme.BLACK, 0.52))
    shapes.blit_centred(whole, edge, middle + (0, side / 10))
    shapes.blit_centred(whole, token, middle)
    relief = shapes.polygons(_EMBLEMS[kind], emblem.width, theme.mix(colour, theme.BLACK, 0.5))
    shapes.blit_centred(whole, relief, middle + (side / 50, side / 30))
    shapes.blit_centred(whole, emblem, middle)
    if style and side > 20:
        mark = shapes.edged_icon(style.shape, round(0.2 * side), theme.WHITE)
        shapes.blit_centred(whole, mark, (middle[0] + 0.35 * side, middle[1] - 0.35 * side))
    return whole


@lru_cache(maxsize=4)
def lamp(side: int) -> Surface:
    """The light on a square where a piece would stay: a bright spot in a soft glow."""
    radius = np.hypot(*shapes.offsets(side)) / side
    spot = np.clip((0.11 - radius) * side + 0.5, 0, 1)
    glow = 0.62 * np.clip(1 - radius / 0.48, 0, 1) ** 1.2
    return shapes.from_arrays((255, 250, 216), np.maximum(0.95 * spot, glow))


@lru_cache(maxsize=8)
def numeral(number: int, pixels: int) -> Surface:
    """A region's number, faint enough for its squares to show through."""
    figure = lettering.render(str(number), pixels, Weight.DISPLAY, theme.INK).copy()
    figure.fill((*theme.WHITE, 44), special_flags=BLEND_RGBA_MULT)
    return figure
