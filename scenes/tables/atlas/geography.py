"""What a game tells the map about itself."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

import pygame

from game.boards.atlas import SEA, Atlas
from game.boards.tracing import Tracing
from scenes.ui.theme import Colour

SEA_COLOUR: Colour = (21, 42, 76)
_HUES = (190, 325, 100, 48, 8, 268, 155, 220)
_SHAPER = ThreadPoolExecutor(1, "map shapes")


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
    tracing: Tracing | None = None
    """The author's own picture and shapes, which are drawn in place of the atlas's."""
    coming: Future["Geography"] | None = None
    """Where the shapes take time to make, this has only the names, and stands in for that."""


def shaped_later(
    names: tuple[str, ...],
    regions: tuple[Region, ...],
    region_of: tuple[int, ...],
    shape: Callable[[], Atlas | Tracing],
) -> Geography:
    """A stand-in for a geography whose shapes are being made on a thread."""
    blank = Geography(Atlas(16, 10, (SEA, 160), ((8, 5),) * len(names)), names, regions, region_of)

    def finished() -> Geography:
        if isinstance(made := shape(), Atlas):
            return replace(blank, atlas=made)
        return replace(blank, atlas=made.atlas, tracing=made)

    return replace(blank, coming=_SHAPER.submit(finished))


def region_colour(number: int) -> Colour:
    """Bright hues, each far from those just before it."""
    hue = _HUES[number] if number < len(_HUES) else 137.5 * number % 360
    red, green, blue, _ = pygame.Color.from_hsva(hue, 58, 100, 100)
    return red, green, blue
