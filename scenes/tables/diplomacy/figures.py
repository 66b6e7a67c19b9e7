"""Each race's colour and army figure. Outlines lie within a square from −1 to 1."""

from functools import lru_cache

import numpy as np
import pygame

from scenes.ui import shapes, theme
from scenes.ui.shapes import Outline, blob, drawn
from scenes.ui.theme import Colour, SeatStyle

STYLES = (
    SeatStyle((162, 100, 225), "ring"),
    SeatStyle((16, 168, 140), "diamond"),
    SeatStyle((243, 130, 24), "square"),
    SeatStyle((255, 238, 84), "pentagon"),
    SeatStyle((196, 32, 44), "triangle"),
)

_STEEL: Colour = (226, 230, 238)
_WOOD: Colour = (150, 102, 56)
_SKIN: Colour = (250, 214, 176)
_DARK: Colour = (44, 34, 34)


_PARTS: tuple[list[tuple[Outline, Colour | None]], ...] = (
    [  # a hobbit: short and round, with curls, large feet and a walking stick
        (drawn("52,-30 62,-30 62,92 52,92"), _WOOD),
        (drawn("-26,5 26,5 56,26 54,40 36,36 40,62 28,82 -28,82 -42,58 -52,44 -44,20"), None),
        (drawn("-50,94 -44,80 -8,76 -6,94"), _SKIN),
        (drawn("46,94 42,80 8,76 6,94"), _SKIN),
        *((blob(x, y, 0.17), _WOOD) for x, y in ((-0.22, -0.3), (0, -0.42), (0.22, -0.3))),
        (blob(0, -0.14, 0.25), _SKIN),
    ],
    [  # an elf: tall and hooded, with a bow
        (drawn("38,-82 62,-50 74,-6 64,40 38,74 54,38 62,-6 52,-48"), _STEEL),
        (
            drawn("0,-100 24,-62 20,-40 64,-14 62,0 24,-10 34,94 -44,94 -30,-30 -22,-44 -24,-64"),
            None,
        ),
        (blob(0.02, -0.56, 0.14), _SKIN),
        (drawn("-26,10 26,10 27,20 -28,20"), _STEEL),
    ],
    [  # a dwarf: broad, with a helmet, a beard and an axe
        (drawn("58,-62 68,-62 68,92 58,92"), _WOOD),
        (drawn("62,-54 92,-72 99,-38 90,-6 62,-26 40,-18 36,-40 42,-62"), _STEEL),
        (
            drawn(
                "-44,-8 36,-8 62,16 60,32 42,28 46,94 8,94 -2,74 -12,94 -52,94 -48,44 -70,40 -66,12"
            ),
            None,
        ),
        (blob(-0.04, -0.22, 0.25), _SKIN),
        (drawn("-30,-14 -4,-6 22,-14 20,20 -4,54 -28,20"), (240, 236, 226)),
        (drawn("-34,-28 -26,-52 -4,-64 18,-52 26,-28"), (150, 158, 172)),
    ],
    [  # a human: a crested helm, a sword and a shield
        (drawn("56,-96 66,-82 64,-6 50,-6 48,-82"), _STEEL),
        (drawn("38,-10 76,-10 76,0 38,0"), _WOOD),
        (drawn("-28,-32 28,-32 62,0 54,14 26,0 32,94 8,94 0,44 -8,94 -32,94"), None),
        (blob(0, -0.52, 0.2), _SKIN),
        (drawn("-23,-52 -18,-74 0,-94 18,-74 23,-52 4,-58 0,-44 -4,-58"), _STEEL),
        (drawn("-74,-20 -44,-28 -14,-20 -16,26 -44,58 -72,26"), (52, 74, 122)),
        (drawn("-47,-16 -41,-16 -41,40 -47,40"), _STEEL),
    ],
    [  # an orc: hunched and horned, with a scimitar
        (drawn("56,10 60,-36 50,-88 82,-60 88,-24 68,14"), _STEEL),
        (
            drawn(
                "-62,-44 -30,-24 30,-24 52,-40 48,-6 70,10 60,28 34,18 48,94 "
                "18,94 0,52 -18,94 -50,94 -36,24 -62,52 -76,40 -54,-6"
            ),
            None,
        ),
        (
            drawn("-18,-50 -42,-64 -44,-94 -28,-72 -8,-62 8,-62 28,-72 40,-94 40,-62 18,-50"),
            (240, 236, 226),
        ),
        (blob(0, -0.38, 0.26), (92, 110, 70)),
        (drawn("-19,-47 -4,-39 -16,-34"), (255, 226, 70)),
        (drawn("19,-47 4,-39 16,-34"), (255, 226, 70)),
        (drawn("-36,20 34,20 36,32 -38,32"), _DARK),
    ],
)
"""From back to front. A part with no colour takes its race's."""


@lru_cache(maxsize=128)
def figure(race: int, side: int) -> pygame.Surface:
    """Lit from the upper left, and standing on its shadow."""
    body = pygame.Surface((side, side), pygame.SRCALPHA)
    for outline, colour in _PARTS[race]:
        body.blit(shapes.polygons([outline], side, colour or STYLES[race].colour))
    x, y = shapes.offsets(side)
    pixels = pygame.surfarray.pixels3d(body)
    pixels[:] = np.clip(pixels * (0.92 - (0.45 * x + 0.25 * y) / side)[..., None], 0, 255)
    del pixels
    body = shapes.edged(body, theme.NIGHT, max(1, round(side / 26)))
    whole = pygame.Surface((body.width + 4, body.height + side // 6), pygame.SRCALPHA)
    shadow = pygame.transform.smoothscale(shapes.disc(32, (0, 0, 0, 90)), (side * 0.8, side * 0.26))
    shapes.blit_centred(whole, shadow, (whole.width / 2, whole.height - side * 0.14))
    shapes.blit_centred(whole, body, whole.get_rect().center)
    return whole


@lru_cache(maxsize=32)
def depot(home: int | None, side: int) -> pygame.Surface:
    """A star on a plate, which has the colour of the race whose home it is."""
    plate = shapes.disc(
        side, (58, 50, 44) if home is None else STYLES[home].colour, theme.NIGHT
    ).copy()
    star = shapes.edged_icon("star", max(3, round(0.72 * side)), theme.WHITE)
    shapes.blit_centred(plate, star, (side / 2, side / 2))
    return plate
