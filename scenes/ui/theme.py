"""Colours, how each seat looks, and what the player has chosen of all that.

The constants are the same in every theme, so they may be baked into cached pictures. What is in
`now` may change between any two frames.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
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
CREAM: Colour = (253, 243, 222)
PAPER: Colour = (251, 238, 212)
INK: Colour = (50, 32, 12)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
_ROOMS_TEXT = 1.3


class Glow(NamedTuple):
    """The two colours of a lit surface."""

    edge: Colour
    middle: Colour


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours of the room around the boards. It is a key in every frame, so has no `==`."""

    title: str
    wall: Glow
    """Behind the menus."""
    felt: Glow
    """Under a board."""
    panel: Colour
    well: Colour
    line: Colour
    hover: Colour
    """A row under the pointer."""
    track: Colour
    """The empty part of a slider or a progress bar."""
    text: Colour
    muted: Colour
    faint: Colour
    accent: Colour = GOLD
    danger: Colour = DANGER
    good: Colour = GOOD
    """These three are for text and lines on a panel, a well or the room."""
    chosen: Colour = (150, 44, 54)
    on_chosen: Colour = CREAM
    button: Colour = (92, 58, 32)
    button_line: Colour = (146, 106, 58)
    is_plain: bool = False
    """With no wallpaper, shading or paper."""
    text_size: float = 1
    is_afar: bool = False
    """Whether it is seen from across a room, where a map's numbers matter more than its names."""
    is_still: bool = False
    """Reduced motion: things are shown where they end, and nothing fades or flutters."""


_EVENING = Theme(
    "Evening",
    wall=Glow((30, 11, 25), (112, 40, 54)),
    felt=Glow((7, 30, 27), (24, 88, 72)),
    panel=(62, 39, 23),
    well=(33, 20, 12),
    line=(116, 83, 46),
    hover=(92, 60, 35),
    track=(116, 83, 46),
    text=CREAM,
    muted=(222, 200, 168),
    faint=(166, 140, 112),
)
_DAYLIGHT = Theme(
    "Daylight",
    wall=Glow((226, 196, 160), (255, 243, 220)),
    felt=Glow((160, 198, 172), (222, 238, 216)),
    panel=PAPER,
    well=(240, 222, 186),
    line=(196, 166, 116),
    hover=(244, 226, 190),
    track=(208, 182, 136),
    text=INK,
    muted=(96, 66, 34),
    faint=(138, 112, 78),
    accent=(132, 72, 0),
    danger=(168, 30, 20),
    good=(14, 98, 54),
)
THEMES = {
    "midnight": _EVENING,
    "fireside": replace(
        _EVENING,
        title="Fireside",
        wall=Glow((26, 14, 11), (118, 62, 30)),
        felt=Glow((30, 9, 12), (108, 32, 36)),
    ),
    "daylight": _DAYLIGHT,
    "contrast": Theme(
        "High contrast",
        wall=Glow(BLACK, BLACK),
        felt=Glow(BLACK, BLACK),
        panel=BLACK,
        well=BLACK,
        line=(170, 170, 170),
        hover=(48, 48, 48),
        track=(96, 96, 96),
        text=WHITE,
        muted=(226, 226, 226),
        faint=(160, 160, 160),
        chosen=(0, 72, 190),
        on_chosen=WHITE,
        button=(28, 28, 28),
        button_line=WHITE,
        is_plain=True,
    ),
}
"""By their names in the settings."""
now = THEMES[Settings().theme]


def use(settings: Settings) -> None:
    global now
    chosen = THEMES.get(settings.theme, THEMES[Settings().theme])
    now = replace(chosen, text_size=settings.text_size, is_still=settings.reduced_motion)


@contextmanager
def on_paper(*, wanted: bool = True) -> Iterator[None]:
    """Meanwhile, panels are cream and ink is dark, unless the theme is plain."""
    global now
    room = now
    if wanted and not room.is_plain:
        now = _paper(room.text_size, room.is_still)
    try:
        yield
    finally:
        now = room


@contextmanager
def from_afar() -> Iterator[None]:
    """Meanwhile, everything is to be read from a sofa."""
    global now
    usual, now = now, _for_a_room(now)
    try:
        yield
    finally:
        now = usual


@lru_cache(maxsize=8)
def _for_a_room(theme: Theme) -> Theme:
    return replace(theme, text_size=max(_ROOMS_TEXT, theme.text_size), is_afar=True)


@cache
def _paper(text_size: float, is_still: bool) -> Theme:
    return replace(_DAYLIGHT, text_size=text_size, is_still=is_still)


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
COAT_COLOURS: dict[str, Colour] = {
    "red": SEATS[0].colour,
    "blue": SEATS[1].colour,
    "gold": SEATS[2].colour,
    "green": (62, 180, 84),
    "violet": (150, 96, 218),
    "pink": (246, 128, 180),
    "teal": (36, 182, 182),
    "orange": (248, 138, 44),
}
"""The colours that a person may choose."""


@lru_cache(maxsize=512)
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
