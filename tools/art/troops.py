"""The figures on Conquest's cards, and the seal on its missions."""

import math

from tools.art.ornaments import Ornament
from tools.art.svg import BRASS, CREAM, INK, box, fill, inked, line, moved, oval, solid, star, wire

_SIZE = (200, 200)
_GILT = "url(#brass)"
_RED, _NAVY, _SKIN, _WOOD, _IRON = "#d8402f", "#2c3566", "#f7cfa4", "#b4733a", "#556074"


def infantry() -> Ornament:
    parts = (
        wire("M152 190 L160 62", _WOOD, 7),
        wire("M160 64 L163 16", "#e4e9f0", 3.5),
        solid("M40 194 Q38 146 74 138 L122 138 Q158 146 156 194Z", _RED),
        wire("M68 144 L126 191 M128 144 L70 191", CREAM, 7),
        inked(oval(98, 168, 7), _GILT),
        inked(box(34, 138, 34, 15, 7), _GILT),
        inked(box(128, 138, 34, 15, 7), _GILT),
        inked(box(80, 126, 36, 17, 5), _NAVY),
        solid(oval(98, 104, 29, 30), _SKIN, depth=4),
        *(fill(oval(x, 112, 6.5), "#ee8a78", 0.75) for x in (79, 117)),
        *(fill(oval(x, 102, 3.2, 4), INK) for x in (87, 109)),
        fill("M98 113 Q86 109 79 121 Q92 125 98 118 Q104 125 117 121 Q110 109 98 113Z", INK),
        solid(oval(98, 22, 9, 17), _RED, depth=3),
        solid("M69 88 L63 36 Q98 27 133 36 L127 88Z", _NAVY),
        wire("M64 42 Q98 33 132 42", "#f3c552", 4),
        inked("M64 86 Q98 78 132 86 Q124 97 98 95 Q72 97 64 86Z", "#1c1c30"),
        inked(star(98, 61, 16), _GILT, 1.5),
    )
    return Ornament(BRASS + "".join(parts), _SIZE, INK)


def cavalry() -> Ornament:
    mane = (
        "M92 26 Q122 12 140 34 L134 38 Q160 44 164 70 L156 68 Q178 88 174 114 L166 108 "
        "Q184 136 172 164 L164 156 L166 180 L120 170Z"
    )
    horse = (
        "M62 178 Q60 144 92 116 Q96 110 94 104 Q76 108 62 118 Q52 132 38 126 Q20 118 24 102 "
        "Q44 76 56 52 Q62 40 76 34 L76 10 Q92 16 98 30 Q140 36 150 92 Q156 134 150 178Z"
    )
    parts = (
        solid(mane, "#5a3220"),
        solid(horse, "#fbf1dc", fill(oval(30, 114, 24, 22), "#d9b99c"), depth=9),
        line("M94 104 Q112 94 110 74", INK, 2.4, 0.6),
        wire("M40 82 L64 115 M52 98 L100 44 M70 42 Q86 40 100 44", _RED, 5),
        wire("M54 102 Q88 158 150 128", _RED, 3),
        inked(oval(53, 100, 6.5), _GILT),
        inked(oval(100, 44, 6.5), _GILT),
        fill(oval(70, 63, 4.6, 5.4), INK),
        fill(oval(68.5, 61, 1.5), CREAM),
        fill(oval(34, 107, 3, 4), INK),
        inked(box(50, 174, 122, 20, 9), _GILT, 2.4),
    )
    return Ornament(BRASS + "".join(parts), _SIZE, INK)


def artillery() -> Ornament:
    barrel = (
        solid(oval(-76, 0, 10), _IRON, depth=3),
        solid("M-48 -25 L84 -16 L84 16 L-48 25 A25 25 0 0 1 -48 -25Z", _IRON, depth=8),
        *(inked(box(x, -r, 10, 2 * r, 4), _GILT) for x, r in ((-42, 27), (34, 22), (80, 22))),
    )
    spokes = " ".join(f"M0 0 L{x:.1f} {y:.1f}" for x, y in _round(10, 44))
    wheel = (
        wire(spokes, "#dca05c", 5),
        wire(oval(0, 0, 47), _WOOD, 11),
        inked(oval(0, 0, 12), _GILT, 2.4),
    )
    parts = (
        solid("M92 96 L110 130 L34 186 L8 186 L8 170 L24 168Z", _RED),
        moved("translate(102 78) rotate(-24)", *barrel),
        moved("translate(96 138)", *wheel),
        *(solid(oval(x, y, 11), _IRON, depth=4) for x, y in ((161, 181), (184, 181), (172, 162))),
    )
    return Ornament(BRASS + "".join(parts), _SIZE, INK)


def compass() -> Ornament:
    def points(reach: int, turn: int) -> str:
        point = inked(f"M0 {-reach} L15 -15 L0 0Z", "#b9801f", 1.5)
        point += inked(f"M0 {-reach} L-15 -15 L0 0Z", "#ffe7a0", 1.5)
        return "".join(moved(f"rotate({turn + 90 * n})", point) for n in range(4))

    rings = line(oval(0, 0, 70), "#f3c552", 5) + line(oval(0, 0, 58), "#f3c552", 2)
    rose = rings, points(66, 45), points(96, 0), inked(oval(0, 0, 8), _GILT)
    return Ornament(BRASS + moved("translate(100 100)", *rose), _SIZE, INK)


def seal() -> Ornament:
    rim = _round(12, 82)
    wax = f"M{rim[-1][0]:.1f} {rim[-1][1]:.1f}"
    wax += "".join(f"A30 30 0 0 1 {x:.1f} {y:.1f}" for x, y in rim)
    parts = (
        solid(wax + "Z", "#c8322a", depth=9),
        line(oval(0, 0, 60), "#7e1a1c", 7),
        line(oval(2, 3, 60), "#f0806a", 2),
        inked(star(0, 0, 48), _GILT),
    )
    return Ornament(BRASS + moved("translate(100 100)", *parts), _SIZE, INK)


def _round(count: int, radius: float) -> list[tuple[float, float]]:
    angles = (math.tau * number / count for number in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


TROOPS = {one.__name__: one for one in (infantry, cavalry, artillery, compass, seal)}
