"""What lies behind a head: the frame, the backdrop and the clothes."""

from typing import NamedTuple

from game.core.faces import AUTOMATON
from tools.art.svg import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    WHITE,
    both,
    box,
    darker,
    fill,
    inked,
    lighter,
    line,
    moved,
    oval,
    solid,
    star,
    wire,
    within,
)

_SHOULDERS = "M24 212 Q26 158 74 148 H126 Q174 158 176 212Z"
_CHIN_SHADOW = fill(oval(100, 155, 38, 12), INK, 0.25)


def _repeated(motif: str, step: int) -> str:
    return "".join(
        moved(f"translate({column * step + row % 2 * step / 2} {row * step * 0.8})", motif)
        for row in range(250 // step + 1)
        for column in range(200 // step + 1)
    )


def _rays(count: int) -> str:
    ray = fill(f"M100 110 l{-200 / count} -130 h{400 / count}Z", WHITE)
    return "".join(moved(f"rotate({360 * i / count} 100 110)", ray) for i in range(count))


class Setting(NamedTuple):
    """A regular's backdrop and jacket."""

    wall: str
    pattern: str
    jacket: str


_SETTINGS = {
    "mouse": Setting("#f2c062", _repeated(fill(oval(0, 0, 4.5), WHITE), 22), "#3f83c4"),
    "rabbit": Setting("#6fc2ab", _repeated(line("M0 0 l11 -7 l11 7", WHITE, 4), 22), "#d65472"),
    "toad": Setting(
        "#f0a083", _repeated(fill("M0 -13 l9 13 l-9 13 l-9 -13Z", WHITE), 26), "#9c2f35"
    ),
    "bear": Setting("#86b9e6", _repeated(line("M0 0 h32 M0 0 v25.6", WHITE, 3), 32), "#2f7a5d"),
    "cat": Setting("#f2b3c0", _repeated(line("M-12 0 q12 18 24 0", WHITE, 2.5), 24), "#8449b3"),
    "slug": Setting("#7f9bd6", _repeated(line("M0 0 v30", WHITE, 4), 32), "#283a68"),
    "fox": Setting("#9ccb7e", _rays(14), "#23566f"),
    "owl": Setting("#a583c4", _repeated(fill(star(0, 0, 7), WHITE), 27), "#6b2640"),
    AUTOMATON: Setting("#6fa6ad", _repeated(line(oval(0, 0, 6), WHITE, 3), 26), "#c9773c"),
}


def _jacket(colour: str) -> str:
    lapel = inked("M76 148 L60 170 L73 173 L68 182 L100 212Z", darker(colour, 0.3), 1.8)
    return solid(_SHOULDERS, colour) + inked("M76 148 L100 212 L124 148Z", CREAM) + both(lapel)


def _clockwork(colour: str) -> str:
    """A tin body, with the key that winds it."""
    bow = wire(oval(-8, -27, 6.5) + oval(8, -27, 6.5), GOLD, 4.5)
    key = moved("translate(146 168) rotate(52)", wire("M0 6 V-24", GOLD, 5), bow)
    dial = inked(oval(100, 181, 11), CREAM) + line("M100 183 l5 -7", "#d8402f", 2.2)
    rivets = both(*(inked(oval(x, y, 2), GOLD, 1.1) for x, y in ((76, 174), (64, 170))))
    return key + solid(box(50, 158, 100, 70, 24), colour) + dial + rivets


def round_frame(animal: str) -> str:
    wall, pattern, jacket = _SETTINGS[animal]
    inside = within(
        oval(100, 100, 93),
        fill(oval(100, 100, 94), wall),
        f'<g opacity=".2">{pattern}</g>',
        *(fill(oval(100, 104, r), lighter(wall, 0.8), 0.2) for r in (78, 66)),
        _clockwork(jacket) if animal == AUTOMATON else _jacket(jacket),
        _CHIN_SHADOW,
        line(oval(100, 103, 94), INK, 11, 0.2),
    )
    ring = oval(100, 100, 95)
    return (
        BRASS
        + inside
        + line(ring, "#5c3512", 9.6)
        + line(ring, "url(#brass)", 7)
        + line(oval(100, 100, 96.2), "#fff6d0", 1.1, 0.6)
    )


_SQUARE = box(6, 6, 188, 188, 30)
_WINDOW = box(11, 11, 178, 178, 25)


def person_dyed() -> str:
    """In greys, which the game multiplies by the colour of the coat."""
    ribs = "".join(line(f"M{x} 150 V178", "#a8a8a8", 1.6) for x in range(64, 140, 6))
    collar = "M62 146 Q56 160 63 168 Q100 184 137 168 Q144 160 138 146Z"
    return (
        within(
            _WINDOW,
            fill(_SQUARE, WHITE),
            inked(_SHOULDERS, "#ececec", 2.4),
            fill(collar, "#d6d6d6") + within(collar, ribs, _CHIN_SHADOW) + line(collar),
        )
        + line(_SQUARE, "#555555", 11.6)
        + line(_SQUARE, WHITE, 9)
    )


def person_trim() -> str:
    """What pales a person's backdrop, and the knitting and stitches that take no dye."""
    wall = "M0 0 H200 V212 H177.2 Q175 157 126 146.8 H74 Q25 157 22.8 212 H0Z"
    zigzag = line("M30 180 " + "l7 6 l7 -6 " * 10, CREAM, 2.6)
    stitches = f'<g stroke-dasharray="5 5.07">{line(_SQUARE, CREAM, 1.6, 0.85)}</g>'
    window = box(11.8, 11.8, 176.4, 176.4, 24.2)
    return within(window, fill(wall, CREAM, 0.66), within(_SHOULDERS, zigzag)) + stitches
