"""What a game tells the map about itself."""

from dataclasses import dataclass

import pygame

from game.boards.atlas import Atlas
from scenes.ui.theme import Colour

SEA_COLOUR: Colour = (21, 42, 76)
_HUES = (190, 325, 100, 48, 8, 268, 155, 220)


@dataclass(frozen=True)
class Region:
    """A group of territories, which has a heavier border and a glow along its coast."""

    sign: str
    """What is written beside it, if anything."""
    name: str
    colour: Colour


@dataclass(frozen=True, eq=False)
class Geography:
    """A map's shapes, names and regions.

    Pictures are cached by its identity, so a game should keep one for each map.
    """

    atlas: Atlas
    names: tuple[str, ...]
    regions: tuple[Region, ...]
    region_of: tuple[int, ...]
    piece_size: float = 1
    """How much room a piece needs, against a disc with a number on it."""


def region_colour(number: int) -> Colour:
    """Bright hues, each far from those just before it."""
    hue = _HUES[number] if number < len(_HUES) else 137.5 * number % 360
    red, green, blue, _ = pygame.Color.from_hsva(hue, 58, 100, 100)
    return red, green, blue
