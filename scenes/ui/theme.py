"""Colours, how each seat looks, and what the player has chosen of all that.

The constants are the same in every theme, so they may be baked into cached pictures. What is in
`now` may change between any two frames.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.storage.settings import Settings

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]
"""A colour with its opacity."""

NIGHT: Colour = (11, 14, 22)
"""The dark edge of whatever lies on a board."""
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


@dataclass(frozen=True)
class Theme:
    """The colours of the room around the boards."""

    title: str
    dark: Colour
    glow: Colour
    panel: Colour
    well: Colour
    line: Colour
    button: Colour
    button_line: Colour
    track: Colour
    """The empty part of a slider or a progress bar."""
    chosen: Colour
    text: Colour
    muted: Colour
    faint: Colour
    text_size: float = 1
    is_still: bool = False
    """Reduced motion: things are shown where they end, and nothing fades or flutters."""


THEMES = {
    "midnight": Theme(
        "Midnight",
        dark=NIGHT,
        glow=(29, 38, 62),
        panel=(28, 33, 48),
        well=(16, 20, 30),
        line=(52, 60, 82),
        button=(43, 51, 72),
        button_line=(68, 78, 104),
        track=(68, 78, 104),
        chosen=(72, 88, 128),
        text=(240, 237, 228),
        muted=(158, 166, 186),
        faint=(112, 120, 142),
    ),
    "fireside": Theme(
        "Fireside",
        dark=(26, 14, 11),
        glow=(84, 44, 26),
        panel=(52, 35, 28),
        well=(31, 20, 16),
        line=(88, 62, 48),
        button=(78, 53, 40),
        button_line=(118, 85, 63),
        track=(118, 85, 63),
        chosen=(134, 84, 50),
        text=(250, 240, 222),
        muted=(208, 184, 158),
        faint=(150, 124, 104),
    ),
    "contrast": Theme(
        "High contrast",
        dark=BLACK,
        glow=BLACK,
        panel=BLACK,
        well=BLACK,
        line=(170, 170, 170),
        button=(28, 28, 28),
        button_line=WHITE,
        track=(96, 96, 96),
        chosen=(0, 72, 190),
        text=WHITE,
        muted=(226, 226, 226),
        faint=(160, 160, 160),
    ),
}
now = THEMES[Settings().theme]


def use(settings: Settings) -> None:
    global now
    chosen = THEMES.get(settings.theme, THEMES[Settings().theme])
    now = replace(chosen, text_size=settings.text_size, is_still=settings.reduced_motion)


class SeatStyle(NamedTuple):
    """How a seat is marked.

    It has a shape as well as a colour, so that nobody needs to tell colours apart.
    """

    colour: Colour
    shape: str


SEATS = (
    SeatStyle((236, 77, 53), "triangle"),
    SeatStyle((64, 119, 245), "diamond"),
    SeatStyle((240, 188, 36), "pentagon"),
    SeatStyle((34, 187, 134), "ring"),
    SeatStyle((178, 116, 201), "square"),
    SeatStyle((236, 238, 230), "star"),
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
