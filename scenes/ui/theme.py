"""Colours, and how each seat looks."""

from typing import NamedTuple

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]
"""A colour with its opacity."""

NIGHT: Colour = (11, 14, 22)
GLOW: Colour = (29, 38, 62)
PANEL: Colour = (28, 33, 48)
WELL: Colour = (16, 20, 30)
LINE: Colour = (52, 60, 82)
BUTTON: Colour = (43, 51, 72)
BUTTON_LINE: Colour = (68, 78, 104)
CHOSEN: Colour = (72, 88, 128)
TEXT: Colour = (240, 237, 228)
MUTED: Colour = (158, 166, 186)
FAINT: Colour = (104, 112, 134)
GOLD: Colour = (247, 193, 80)
ON_GOLD: Colour = (36, 28, 12)
DANGER: Colour = (255, 138, 118)
GOOD: Colour = (124, 212, 160)
ADVICE: Colour = (96, 255, 214)
"""What the master suggests. No seat has a colour this pale and bright."""
ALERT: Colour = (138, 38, 30)
FELT: Colour = (24, 66, 58)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


class SeatStyle(NamedTuple):
    """A seat has a shape as well as a colour, so that nobody needs to tell colours apart."""

    colour: Colour
    shape: str


SEATS = (
    SeatStyle((228, 78, 58), "triangle"),
    SeatStyle((58, 146, 230), "diamond"),
    SeatStyle((240, 184, 40), "pentagon"),
    SeatStyle((36, 176, 126), "ring"),
    SeatStyle((172, 104, 216), "square"),
    SeatStyle((236, 234, 226), "star"),
)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`a`, moved `share` of the way to `b`.

    >>> mix(BLACK, (100, 200, 50), 0.5)
    (50, 100, 25)
    """
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def is_light(colour: Colour) -> bool:
    """Whether marks on this colour must be dark to be seen."""
    return 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2] > 170
