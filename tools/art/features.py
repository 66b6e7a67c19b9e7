"""The parts of a face that show its mood. A portrait is 200 units square."""

from dataclasses import dataclass

from scenes.cast.mood import Mood
from tools.art.svg import (
    CREAM,
    INK,
    WHITE,
    both,
    darker,
    fill,
    inked,
    line,
    moved,
    oval,
    solid,
    star,
    within,
)

THROAT = "#6b1c2a"
PINK = "#f4929c"
WATER = "#8fdcff"

_POSES = {
    Mood.THINKING: "rotate(-7 100 135)",
    Mood.PLEASED: "rotate(6 100 135)",
    Mood.GLUM: "translate(0 5) rotate(3 100 135)",
}
_GAZES = {Mood.THINKING: (0.36, -0.36), Mood.GLUM: (0, 0.26)}


def posed(mood: Mood, *parts: str) -> str:
    """A head, or what it wears, held as the mood holds it."""
    return moved(_POSES.get(mood, "scale(1)"), *parts)


def droop(mood: Mood, glum: float, x: float, y: float, *parts: str) -> str:
    """A pair of ears from the left one, which pricks up, or sinks by `glum` degrees about x, y."""
    share = {Mood.GLUM: 1, Mood.SHOCKED: -0.2}.get(mood, 0)
    return both(moved(f"rotate({-glum * share} {x} {y})", *parts))


@dataclass(frozen=True)
class Eyes:
    """A pair of eyes. At rest the lids cover the share `heavy`, and one brow is up by `arch`."""

    y: float
    gap: float
    radius: float
    iris: str
    lid: str
    brow: str = INK
    heavy: float = 0
    arch: float = 0
    pupil: tuple[float, float] = (0.52, 0.52)
    lashes: bool = False
    winks: bool = False
    shut: str = INK

    def drawn(self, mood: Mood) -> str:
        """Each is drawn with a radius of 10, and with the nose towards negative x."""
        scale = self.radius / 10
        return "".join(
            moved(
                f"translate({100 + side * self.gap} {self.y}) scale({side * scale} {scale})",
                self._eye(mood, side),
                self._brow(mood, side),
            )
            for side in (-1, 1)
        )

    def _eye(self, mood: Mood, side: int) -> str:
        if mood is Mood.BLINK:
            return line("M-9 2 Q0 10 9.5 2", self.shut, 3)
        if mood is Mood.PLEASED and not (self.winks and side > 0):
            return line("M-9 4 Q0 -11 9.5 4", self.shut, 3.8)
        if mood is Mood.SHOCKED:
            pupil = fill(oval(-1, -1, 4.6), self.iris) + fill(oval(-1, -1, 3.1), INK)
            return inked(oval(0, -1, 12, 14), WHITE, 1.9) + pupil
        ball = oval(0, 0, 10, 11.2)
        across, down = _GAZES.get(mood, (-0.08 * side, 0.04))
        iris = moved(
            f"scale({side} 1) translate({across * 10} {down * 10})",
            fill(oval(0, 0, 7.4, 8), self.iris),
            fill(oval(0, 0, self.pupil[0] * 10, self.pupil[1] * 10.8), INK),
            fill(oval(-2.6, -2.8, 2.5) + oval(2.8, 3.4, 1.2), WHITE),
        )
        lashes = line("M9 -4 l5 -3 M10 -1 l5 -1", INK, 1.7) if self.lashes else ""
        tear = inked("M8 11 q7 9 4 12.5 q-4 3 -7 -1 q-1 -4 3 -11.500Z", WATER, 1.1)
        return (
            fill(ball, WHITE)
            + within(ball, iris, self._lid(mood, side))
            + line(ball, INK, 1.7)
            + lashes
            + (tear if mood is Mood.GLUM and side > 0 else "")
        )

    def _lid(self, mood: Mood, side: int) -> str:
        inner = outer = -12 + 24 * self.heavy
        if mood is Mood.GLUM:
            inner, outer = -9, 2
        elif mood is Mood.THINKING:
            inner, outer = (-4, -6) if side < 0 else (-13, -13)
        edge = f"M-12 {inner} Q0 {(inner + outer) / 2 - 1.5} 12 {outer}"
        return fill(f"{edge} V-15 H-12Z", self.lid) + line(edge, INK, 2.2)

    def _brow(self, mood: Mood, side: int) -> str:
        arch = self.arch if side > 0 else -self.arch / 3
        inner, middle, outer = {
            Mood.THINKING: (-13.5, -15, -17) if side < 0 else (-19, -25, -18),
            Mood.PLEASED: (-15 - arch, -20 - arch, -14 - arch),
            Mood.SHOCKED: (-22, -26, -19),
            Mood.GLUM: (-20, -14, -12),
        }.get(mood, (-16, -20 - arch * 1.6, -15 - arch))
        return line(f"M-7 {inner} Q1 {middle} 9 {outer}", self.brow, 3)


def mouth(mood: Mood, y: float, w: float, *, smirk: float = 0, teeth: bool = False) -> str:
    """A mouth that reaches `w` to either side. `teeth` are two front ones."""
    front = inked("M-5 3 v7 q5 2 10 0 v-7Z", WHITE, 1.4) + line("M0 3 v7", INK, 1) if teeth else ""
    if mood is Mood.PLEASED:
        w = w * 1.1 + 3
        grin = f"M{-w} -3 Q0 4 {w} {-3 - smirk} C{w * 0.8} 23 {-w * 0.8} 23 {-w} -3Z"
        drawn = _open(grin, fill(oval(0, 17, w * 0.55, 7), PINK), moved("translate(0 -4)", front))
    elif mood is Mood.SHOCKED:
        gape = oval(0, 8, 5 + w * 0.3, 11.5)
        drawn = _open(gape, fill(oval(0, 19, 8, 6), PINK), moved("translate(0 -8)", front))
    elif mood is Mood.GLUM:
        drawn = line(f"M{-w * 0.85} 10 Q0 {-2 - w * 0.15} {w * 0.85} 10", INK, 3.2)
    elif mood is Mood.THINKING:
        drawn = line(f"M{-w * 0.6} 4 Q0 1 {w * 0.6} 5", INK, 3.2)
    else:
        dimple = f"M{w - 2} {-3 - smirk} q3 1 4.5 4" if smirk else ""
        drawn = front + line(
            f"M{-w} -1 Q{smirk / 2} {7 + w * 0.15} {w} {-1 - smirk}{dimple}", INK, 3
        )
    return moved(f"translate(100 {y})", drawn)


def _open(outline: str, *inside: str) -> str:
    return fill(outline, THROAT) + within(outline, *inside) + line(outline)


def cheeks(mood: Mood, y: float, gap: float) -> str:
    glow = {Mood.PLEASED: 0.7, Mood.GLUM: 0.15, Mood.SHOCKED: 0.15}.get(mood, 0.38)
    return both(fill(oval(100 - gap, y, 9.5, 6), "#ff6f7d", glow))


def nose(y: float, w: float, colour: str) -> str:
    top, tip = y - w * 0.5, y + w * 0.75
    outline = (
        f"M100 {top} C{100 + w * 1.7} {top} {100 + w * 0.7} {tip} 100 {tip} "
        f"C{100 - w * 0.7} {tip} {100 - w * 1.7} {top} 100 {top}Z"
    )
    shine = fill(oval(100 - w * 0.25, y - w * 0.15, w * 0.33, w * 0.14), WHITE, 0.65)
    return inked(outline, colour, 1.7) + shine


def whiskers(mood: Mood, y: float, colour: str) -> str:
    return droop(
        mood, 16, 76, y, line(f"M68 {y} q-16 -5 -34 -3 M68 {y + 5} q-16 0 -31 7", colour, 1.4)
    )


def paws(mood: Mood, colour: str, gap: float = 42, chin: tuple[int, int] = (123, 160)) -> str:
    """One to the chin in thought, or both to the cheeks in shock."""
    outline = "M-9 18 C-14 6 -15 -11 -6 -12 Q0 -16 6 -12 C15 -11 14 6 9 18 Q0 22 -9 18Z"
    paw = solid(outline, colour, depth=3) + line("M-4 -12 v7 M4 -12 v7", darker(colour, 0.7), 1.7)
    if mood is Mood.THINKING:
        return moved(f"translate{chin} rotate(-32)", paw)
    if mood is Mood.SHOCKED:
        return both(moved(f"translate({100 - gap} 149) rotate(-8)", paw))
    return ""


def marks(mood: Mood) -> str:
    """What a cartoonist draws beside a head."""
    if mood is Mood.THINKING:
        return "".join(
            inked(oval(*o), CREAM, 1.8) for o in ((166, 84, 3.5), (175, 71, 5.5), (180, 50, 10))
        )
    if mood is Mood.PLEASED:
        stars = ((22, 86, 13), (32, 140, 7), (177, 128, 10))
        return "".join(inked(star(*s), "#fff2a8", 1.5) for s in stars)
    if mood is Mood.SHOCKED:
        return both(inked("M29 96 L12 84 L9 92Z M27 105 L8 102 L8 110Z", CREAM, 1.6))
    return ""
