"""What only the regulars wear, in front of their heads."""

from collections.abc import Callable

from scenes.cast.mood import Mood
from tools.art.features import droop, posed
from tools.art.heads import slug_eyes
from tools.art.svg import (
    CREAM,
    GOLD,
    INK,
    WHITE,
    both,
    box,
    darker,
    fill,
    inked,
    line,
    moved,
    oval,
    solid,
    wire,
)


def _bow_tie(colour: str) -> str:
    wing = inked("M100 177 L83 168 Q78 177 83 186Z", colour, 1.8)
    crease = line("M96 177 l-8 -1", darker(colour, 0.4), 1.3)
    return both(wing, crease) + inked(box(95.5, 172, 9, 10, 3), colour, 1.8)


def _hat(mood: Mood, place: str, *parts: str) -> str:
    """It jumps with a shock."""
    jump = "translate(2 -12) rotate(12)" if mood is Mood.SHOCKED else ""
    return posed(mood, moved(f"{place} {jump}", *parts))


def mouse(mood: Mood) -> str:
    petals = (moved(f"rotate({45 * i})", inked(oval(0, -9, 4, 6.5), WHITE, 1.3)) for i in range(8))
    daisy = _hat(mood, "translate(131 60)", *petals, inked(oval(0, 0, 5), GOLD, 1.4))
    return _bow_tie(GOLD) + daisy


def rabbit(mood: Mood) -> str:
    watch = inked(box(-3, -19, 6, 6, 2), GOLD, 1.4) + inked(oval(0, 0, 14), GOLD)
    watch += inked(oval(0, 0, 10), WHITE, 1.2) + line("M0 -7 V0 L5 2", INK, 1.7)
    swing = -30 if mood is Mood.SHOCKED else -12
    chain = wire("M60 172 Q70 188 84 180", GOLD, 1.4)
    return chain + _bow_tie("#fde7b0") + moved(f"translate(54 175) rotate({swing})", watch)


def toad(mood: Mood) -> str:
    fez = solid("M-18 0 L-13 -30 Q0 -34 13 -30 L18 0 Q0 6 -18 0Z", "#cc3a35", depth=4)
    tassel = wire("M0 -32 Q17 -36 19 -22", GOLD, 1.6) + inked("M19 -24 l5 13 h-9Z", GOLD, 1.4)
    medal = inked("M88 166 L100 181 L112 166 H105 L100 172 L95 166Z", "#3f83c4", 1.5)
    medal += inked(oval(100, 183, 7.5), GOLD, 1.7) + line(oval(100, 183, 4), "#b37a1e", 1.2)
    return medal + _hat(mood, "translate(100 76) rotate(-5)", fez, tassel)


def bear(mood: Mood) -> str:
    crown = solid(
        "M-21 0 C-24 -34 24 -34 21 0Z", "#3e5a4c", fill("M-25 -8 h50 v8 h-50Z", "#e0573f")
    )
    brim = solid("M-31 -2 Q0 2 31 -2 Q33 6 0 8 Q-33 6 -31 -2Z", "#3e5a4c", depth=2)
    return _bow_tie("#e0573f") + _hat(mood, "translate(103 48) rotate(7)", crown, brim)


def cat(mood: Mood) -> str:
    pearls = (inked(oval(100 + 6.6 * i, 177 - 1.2 * i * i, 4), WHITE, 1.2) for i in range(-3, 4))
    jewel = inked("M100 177 l7 7 l-7 9 l-7 -9Z", "#4fd6b0", 1.5)
    beret = solid(
        "M-25 4 C-44 -12 -10 -24 14 -19 C38 -14 34 2 24 4 Q0 -1 -25 4Z", "#d8436a", depth=4
    )
    stalk = wire("M0 -20 l2 -6", "#d8436a", 2)
    return "".join(pearls) + jewel + _hat(mood, "translate(108 58) rotate(10)", stalk, beret)


def slug(mood: Mood) -> str:
    y, gap = slug_eyes(mood)
    x, y = (160, 78) if mood is Mood.SHOCKED else (100 + gap, y + 1)
    lens = oval(x, y, 16)
    chain = line(f"M{x + 11} {y + 12} Q{x + 26} 130 140 162", "#8a5d12", 1.5)
    monocle = chain + fill(lens, "#dff4ff", 0.25) + wire(lens, "#fff0b8", 1.8)
    curl = "M100 113 Q89 105 80 114 Q72 120 66 110 Q65 127 83 125 Q95 123 100 118Z"
    moustache = droop(mood, 22, 100, 115, inked(curl, "#5a3418", 1.4))
    return _bow_tie("#e0573f") + posed(mood, monocle, moustache)


def fox(mood: Mood) -> str:
    band = fill("M-25 -10 h50 v10 h-50Z", GOLD)
    crown = solid("M-16 0 L-20 -31 Q0 -36 20 -31 L16 0Z", "#34405c", band, depth=4)
    brim = solid("M-28 -3 Q0 3 28 -3 Q29 6 0 7 Q-29 6 -28 -3Z", "#34405c", depth=2)
    cravat = inked("M96 174 Q86 186 100 193 Q114 186 104 174Z", GOLD, 1.7)
    cravat += inked(box(93, 169, 14, 8, 4), GOLD, 1.7) + fill(oval(100, 184, 2.2), "#d8402f")
    return cravat + _hat(mood, "translate(98 54) rotate(-9)", crown, brim)


def owl(mood: Mood) -> str:
    spectacles = wire("M95 100 q5 -5 10 0", GOLD, 1.8) + both(wire(oval(73, 103, 21.5), GOLD, 1.8))
    cap = solid("M-22 -12 V2 Q0 10 22 2 V-12Z", "#38344d", depth=3)
    board = solid("M0 -27 L43 -15 L0 -3 L-43 -15Z", "#4a4666", depth=2)
    tassel = wire("M0 -15 L31 -11 V0", GOLD, 1.4) + inked("M31 -2 l4 12 h-8Z", GOLD, 1.3)
    hat = _hat(mood, "translate(100 52)", cap, board, tassel)
    return _bow_tie(CREAM) + posed(mood, spectacles) + hat


PROPS: dict[str, Callable[[Mood], str]] = {
    draw.__name__: draw for draw in (mouse, rabbit, toad, bear, cat, slug, fox, owl)
}
