"""The heads of the animals that only people are."""

import math

from scenes.cast.mood import Mood
from tools.art.features import PINK, THROAT, Eyes, cheeks, droop, mouth, nose, paws, whiskers
from tools.art.svg import CREAM, INK, both, darker, fill, inked, line, moved, oval, solid

_DARK_NOSE = "#3d2426"


def _scalloped(y: float, wide: float, tall: float, curls: int) -> str:
    """The outline of a mane or a fleece."""
    turns = (math.tau * (n + 0.5) / curls for n in range(curls + 1))
    first, *rest = (f"{100 + wide * math.sin(t):.1f} {y - tall * math.cos(t):.1f}" for t in turns)
    radius = 3.5 * max(wide, tall) / curls
    return f"M{first} " + " ".join(f"A{radius} {radius} 0 0 1 {point}" for point in rest) + "Z"


def dog(mood: Mood) -> list[str]:
    fur, brown = "#ecc48a", "#8f5630"
    blaze = fill("M94 48 Q96 100 76 118 Q62 166 100 166 Q138 166 124 118 Q104 100 106 48Z", CREAM)
    ear = solid("M70 54 C40 44 20 78 24 118 C28 140 52 134 54 112 Q56 78 70 54Z", brown, depth=4)
    return [
        solid(oval(100, 106, 56, 56), fur, fill(oval(126, 94, 21, 24), "#c48a4f"), blaze),
        droop(mood, -10, 66, 56, ear),
        Eyes(98, 24, 11, "#6a3b1c", darker(fur), "#5c3418").drawn(mood),
        inked("M93 140 v9 q7 9 14 0 v-9Z", PINK, 1.6) if mood in (Mood.CALM, Mood.BLINK) else "",
        mouth(mood, 136, 17),
        nose(120, 11, _DARK_NOSE),
        paws(mood, CREAM, 45),
    ]


def panda(mood: Mood) -> list[str]:
    black = "#3a3442"
    patch = moved("rotate(24 73 104)", fill(oval(73, 104, 18, 23), black))
    return [
        droop(mood, 14, 100, 104, solid(oval(52, 58, 21), black, depth=4)),
        solid(oval(100, 106, 63, 56), "#fdf8f0", both(patch)),
        cheeks(mood, 134, 42),
        Eyes(103, 26, 9.5, "#7a4a2a", "#5c5468", "#8d8598", shut=CREAM).drawn(mood),
        mouth(mood, 138, 13),
        nose(124, 9, _DARK_NOSE),
        paws(mood, black, 47),
    ]


def pig(mood: Mood) -> list[str]:
    skin, snout = "#f9b9bd", "#f28f9c"
    ear = solid(
        "M50 88 Q32 62 40 38 Q70 40 84 62Z", skin, fill(oval(56, 62, 9, 14), snout), depth=4
    )
    return [
        droop(mood, 30, 72, 78, ear),
        solid(oval(100, 108, 60, 54), skin),
        cheeks(mood, 124, 41),
        Eyes(95, 26, 10, "#4f8fc9", darker(skin), "#9c4f5c").drawn(mood),
        mouth(mood, 141, 14),
        solid(oval(100, 120, 20, 14), snout, both(fill(oval(93, 120, 3, 5), THROAT)), depth=3),
        paws(mood, snout, 46),
    ]


def lion(mood: Mood) -> list[str]:
    fur, mane = "#f7c65c", "#b85c24"
    return [
        solid(_scalloped(98, 64, 62, 13), mane),
        droop(mood, 12, 100, 104, solid(oval(63, 64, 13), fur, fill(oval(64, 66, 6), mane))),
        solid(oval(100, 108, 49, 50), fur, fill(oval(100, 138, 26, 22), CREAM)),
        Eyes(100, 21, 10.5, "#6a8f35", darker(fur), "#7a3a16").drawn(mood),
        whiskers(mood, 130, "#7a3a16"),
        mouth(mood, 137, 13),
        nose(121, 9, "#8a4030"),
        paws(mood, fur),
    ]


def penguin(mood: Mood) -> list[str]:
    back, beak = "#34405c", "#f79a2e"
    bib = fill(
        "M100 92 C86 58 46 70 50 118 Q56 168 100 168 Q144 168 150 118 C154 70 114 58 100 92Z", CREAM
    )
    gape = inked(oval(100, 134, 11, 12), THROAT) + fill(oval(100, 140, 6, 4), PINK)
    return [
        solid("M92 52 Q84 34 94 30 L100 42 Q106 28 116 34 Q108 42 110 52Z", back, depth=3),
        solid(oval(100, 105, 59, 57), back, bib),
        cheeks(mood, 128, 34),
        Eyes(105, 23, 11.5, "#3f6f9a", "#c9cfdc", back).drawn(mood),
        gape if mood in (Mood.PLEASED, Mood.SHOCKED) else "",
        solid("M83 124 Q100 110 117 124 Q108 135 100 137 Q92 135 83 124Z", beak, depth=3),
        paws(mood, back, 47),
    ]


def koala(mood: Mood) -> list[str]:
    fur = "#a3b1b8"
    ear = moved(
        "translate(-56 0)", solid(_scalloped(76, 24, 25, 9), fur, fill(oval(103, 80, 16), CREAM))
    )
    return [
        droop(mood, 14, 100, 104, ear),
        solid(oval(100, 109, 56, 53), fur, fill(oval(100, 152, 26, 16), "#e6ecee")),
        cheeks(mood, 127, 38),
        Eyes(101, 29, 9.5, "#6a3b1c", darker(fur), "#4c565e").drawn(mood),
        mouth(mood, 141, 11),
        solid(oval(100, 115, 13, 18), "#453c4c", depth=4),
        paws(mood, fur, 45),
    ]


def monkey(mood: Mood) -> list[str]:
    fur, skin = "#7d4c34", "#f6cfa4"
    mask = both(fill(oval(80, 98, 25, 27), skin)) + fill(oval(100, 133, 42, 27), skin)
    return [
        droop(mood, 8, 100, 104, solid(oval(39, 106, 19), fur, fill(oval(39, 107, 11), skin))),
        solid("M88 56 Q86 38 104 34 Q100 42 104 46 Q112 40 120 44 Q112 48 112 56Z", fur, depth=3),
        solid(oval(100, 106, 55, 56), fur, mask),
        cheeks(mood, 127, 31),
        Eyes(100, 20, 10.5, "#6a3b1c", darker(skin), "#4a2a1c").drawn(mood),
        both(line("M94 119 l2 3", INK, 3)),
        mouth(mood, 134, 21),
        paws(mood, skin, 45),
    ]


def sheep(mood: Mood) -> list[str]:
    wool, skin = "#fffaf0", "#d9b49c"
    ear = solid(
        "M62 96 Q34 84 18 106 Q38 122 62 110Z", skin, fill(oval(42, 104, 13, 4), PINK), depth=3
    )
    return [
        solid(_scalloped(96, 56, 54, 12), wool),
        droop(mood, 26, 62, 102, ear),
        solid(oval(100, 114, 43, 48), skin),
        solid(_scalloped(64, 30, 12, 8), wool, depth=4),
        cheeks(mood, 130, 28),
        Eyes(109, 19, 10, "#8a6a2c", darker(skin), "#6a4a3a").drawn(mood),
        mouth(mood, 141, 11),
        nose(129, 6.5, "#b0606c"),
        paws(mood, "#6a5248", 40),
    ]


PEOPLES_HEADS = (dog, panda, pig, lion, penguin, koala, monkey, sheep)
