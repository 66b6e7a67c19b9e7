"""The bare heads, which regulars and people share."""

from collections.abc import Callable

from scenes.cast.mood import Mood
from tools.art.features import (
    PINK,
    THROAT,
    Eyes,
    cheeks,
    droop,
    marks,
    mouth,
    nose,
    paws,
    posed,
    whiskers,
)
from tools.art.people import PEOPLES_HEADS
from tools.art.svg import (
    CREAM,
    INK,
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
    wire,
)


def mouse(mood: Mood) -> list[str]:
    fur = "#bdb5c6"
    skull = (
        "M92 63 Q90 53 98 49 Q98 56 102 59 Q105 53 112 54 Q109 58 110 63 C138 67 152 94 152 119 "
        "C152 146 122 160 100 160 C78 160 48 146 48 119 C48 94 64 66 92 63Z"
    )
    return [
        droop(mood, 22, 88, 104, solid(oval(52, 60, 32), fur, fill(oval(55, 63, 22), "#f7b1b5"))),
        solid(skull, fur, fill(oval(100, 143, 31, 26), "#f6f0f0")),
        cheeks(mood, 128, 35),
        Eyes(105, 22, 11.5, "#5b3a32", darker(fur), "#5d5268", pupil=(0.6, 0.6)).drawn(mood),
        whiskers(mood, 131, "#5d5268"),
        mouth(mood, 137, 10),
        nose(125, 7, "#ec7887"),
        paws(mood, "#f7c4c4"),
    ]


def rabbit(mood: Mood) -> list[str]:
    fur, pink = "#fcf1df", "#f7b1b5"
    tall = "M70 86 C52 56 54 12 70 9 C88 9 96 52 92 82Z"
    ear = solid(tall, fur, fill("M77 78 C65 56 64 24 71 21 C80 24 86 54 84 78Z", pink), depth=4)
    stump = solid("M108 82 Q106 44 120 26 L142 36 Q142 62 130 86Z", fur, depth=4)
    stump += fill("M116 78 Q116 50 124 38 L133 42 Q132 62 123 78Z", pink)
    tip = solid("M119 28 C130 12 160 26 166 56 C148 60 130 46 119 28Z", fur, depth=4)
    ears = {
        Mood.GLUM: both(solid("M82 72 C46 56 20 100 25 138 C50 146 62 108 82 84Z", fur)),
        Mood.SHOCKED: both(ear),
    }.get(mood, ear + stump + tip)
    skull = (
        "M100 66 C132 66 143 90 147 110 L156 118 L151 122 L156 130 C148 152 124 160 100 160 "
        "C76 160 52 152 44 130 L49 122 L44 118 L53 110 C57 90 68 66 100 66Z"
    )
    return [
        ears,
        solid(skull, fur),
        cheeks(mood, 129, 34),
        Eyes(106, 22, 11, "#4f8fc9", "#e3cdb4", "#9b7a5c").drawn(mood),
        mouth(mood, 136, 13, teeth=True),
        nose(124, 6.5, "#ec7887"),
        paws(mood, fur),
    ]


def toad(mood: Mood) -> list[str]:
    skin = "#8cbf55"
    skull = (
        "M42 92 C32 52 84 44 90 78 Q100 76 110 78 C116 44 168 52 158 92 C184 126 160 162 100 162 "
        "C40 162 16 126 42 92Z"
    )
    warts = both(fill(oval(44, 110, 3.6) + oval(54, 104, 2.4) + oval(53, 113, 1.8), "#5d9443"))
    throat = fill("M26 128 Q100 152 174 128 V170 H26Z", "#f2e9b0")
    return [
        solid(skull, skin, throat, warts, line("M80 153 Q100 157 120 153", "#c9b877", 2)),
        cheeks(mood, 121, 50),
        both(fill(oval(93, 105, 2, 2.6), "#2f4d28")),
        Eyes(81, 35, 14, "#f0b429", "#6fa548", "#2f4d28", 0.4, pupil=(0.56, 0.4)).drawn(mood),
        mouth(mood, 122, 36),
        paws(mood, skin, 50),
    ]


def bear(mood: Mood) -> list[str]:
    fur, muzzle = "#ad7142", "#f2d3a6"
    skull = (
        "M90 46 L95 38 L101 45 L109 39 L111 46 C142 50 156 76 159 102 L166 114 L161 117 L165 128 "
        "C156 152 130 163 100 163 C70 163 44 152 35 128 L39 117 L34 114 L41 102 "
        "C44 76 58 50 90 46Z"
    )
    return [
        droop(mood, 14, 100, 104, solid(oval(54, 53, 21), fur, fill(oval(56, 56, 11.5), muzzle))),
        solid(skull, fur, fill(oval(100, 132, 33, 27), muzzle)),
        cheeks(mood, 118, 43),
        Eyes(92, 25, 10, "#6a3b1c", darker(fur), "#40231a").drawn(mood),
        mouth(mood, 134, 18),
        nose(115, 12.5, "#3d2426"),
        paws(mood, fur, 47),
    ]


def cat(mood: Mood) -> list[str]:
    fur, pale = "#64638a", "#e4e2f7"
    inner = fill("M55 78 Q50 54 54 40 Q70 48 80 64Z", "#ee9fae")
    skull = (
        "M100 54 C136 54 154 78 157 104 L168 114 L158 120 L164 132 C148 152 122 160 100 160 "
        "C78 160 52 152 36 132 L42 120 L32 114 L43 104 C46 78 64 54 100 54Z"
    )
    bib = fill("M100 92 Q106 116 127 126 Q134 160 100 164 Q66 160 73 126 Q94 116 100 92Z", CREAM)
    stripes = fill("M96 52 L100 76 L104 52Z", "#43415f") + both(
        fill("M83 54 L90 70 L91 52Z", "#43415f")
    )
    eyes = Eyes(101, 27, 13, "#bfe04f", "#9a8cc4", pale, 0.46, 0, (0.26, 0.66), True, shut=pale)
    return [
        droop(mood, 30, 74, 82, solid("M46 94 Q38 48 48 26 Q76 36 94 62Z", fur, inner, depth=4)),
        solid(skull, fur, bib, stripes),
        eyes.drawn(mood),
        whiskers(mood, 129, CREAM),
        line("M100 126 v9 M86 133 q7 9 14 2 q8 7 15 -5", INK, 2.8)
        if mood in (Mood.CALM, Mood.BLINK)
        else mouth(mood, 136, 12),
        nose(123, 6.5, "#ec7887"),
        paws(mood, CREAM, 45, chin=(130, 153)),
    ]


def slug_eyes(mood: Mood) -> tuple[float, float]:
    """The height of the eyes on their stalks, and the distance of each from the middle."""
    return {Mood.GLUM: (70, 49), Mood.SHOCKED: (42, 35)}.get(mood, (49, 31))


def slug(mood: Mood) -> list[str]:
    skin = "#f7cf48"
    y, gap = slug_eyes(mood)
    body = (
        "M100 76 C132 76 144 102 148 128 C152 154 126 162 100 162 C74 162 48 154 52 128 "
        "C56 102 68 76 100 76Z"
    )
    spots = oval(118, 93, 4.5) + oval(130, 106, 3) + oval(73, 104, 3.4) + oval(107, 86, 2.2)
    return [
        both(wire(f"M85 92 Q82 {min(y + 14, 62)} {100 - gap} {y}", skin, 12)),
        both(solid(oval(100 - gap, y, 18.5), skin, depth=3)),
        solid(body, skin, fill(spots, "#cf9626"), line("M77 94 q5 -8 13 -10", CREAM, 3.5, 0.8)),
        cheeks(mood, 130, 33),
        Eyes(y + 1, gap, 12, "#3f8f8a", "#dfa92e", "#5a3a14", 0.33, 2).drawn(mood),
        mouth(mood, 130, 17, smirk=3),
    ]


def fox(mood: Mood) -> list[str]:
    fur = "#f58634"
    inside = fill("M53 80 Q46 56 50 40 Q68 48 78 66Z", "#ffe3c4")
    inside += fill("M30 10 H80 L66 36 Q52 28 36 42Z", "#4a2626")
    skull = (
        "M88 53 Q94 42 112 40 Q107 46 110 52 C136 55 152 74 157 98 L177 116 L166 121 L170 130 "
        "C146 146 122 163 100 163 C78 163 54 146 30 130 L34 121 L23 116 L43 98 "
        "C48 74 64 56 88 53Z"
    )
    ruff = fill("M18 118 C52 104 82 108 100 128 C118 108 148 104 182 118 V170 H18Z", CREAM)
    return [
        droop(mood, 30, 74, 82, solid("M43 98 Q32 48 44 19 Q76 30 94 62Z", fur, inside, depth=4)),
        solid(skull, fur, ruff),
        Eyes(97, 26, 11.5, "#4e9a55", "#d9621f", "#5c2412", 0.34, 4, winks=True).drawn(mood),
        mouth(mood, 138, 17, smirk=6),
        nose(124, 9, "#3d2426"),
        paws(mood, "#6b382c", 45),
    ]


def owl(mood: Mood) -> list[str]:
    down, disc = "#97714f", "#f9ebcd"
    skull = (
        "M100 48 C142 48 163 74 163 108 C163 144 132 162 100 162 C68 162 37 144 37 108 "
        "C37 74 58 48 100 48Z"
    )
    tuft = "M46 86 Q30 68 31 52 L39 56 Q33 42 37 29 Q56 50 88 54Z"
    feathers = both(line("M64 141 q4 7 9 3 M77 148 q5 6 10 1 M88 58 l4 7", disc, 2.2, 0.75))
    discs = both(fill(oval(73, 102, 32), darker(down))) + both(fill(oval(73, 103, 29.5), disc))
    gape = {
        Mood.PLEASED: "M82 123 Q100 130 118 123 Q114 148 100 149 Q86 148 82 123Z",
        Mood.SHOCKED: oval(100, 138, 10, 15),
    }.get(mood)
    return [
        droop(mood, 30, 72, 78, solid(tuft, darker(down), depth=4)),
        solid(skull, down, discs, feathers),
        Eyes(103, 26, 14.5, "#ffb82e", "#c9a67c", "#4a3022", 0.26).drawn(mood),
        inked(gape, THROAT) + fill(oval(100, 143, 6, 4), PINK) if gape else "",
        solid("M90 119 Q100 107 110 119 Q107 131 100 137 Q93 131 90 119Z", "#f79a2e", depth=3),
        paws(mood, down, 48),
    ]


def automaton(mood: Mood) -> list[str]:
    brass, steel = "#e8b54c", "#b9c4cc"
    lamp = {Mood.THINKING: "#8fe8ff", Mood.PLEASED: "#9dee7c", Mood.GLUM: "#8a8494"}
    aerial = wire("M100 56 v-8 l-6 -3 l12 -4 l-6 -3 v-6", steel, 2.5)
    aerial += solid(oval(100, 27, 8), lamp.get(mood, "#f2604c"), depth=3)
    rivets = both(*(inked(oval(57, y, 2.2), lighter(brass), 1.2) for y in (71, 143)))
    plate = inked(box(55, 73, 90, 52, 20), "#27505c")
    glow = "#9ff3ef"
    return [
        moved(f"rotate({40 if mood is Mood.GLUM else 0} 100 58)", aerial),
        both(solid(box(33, 91, 18, 34, 7), steel, line("M39 92 v32", INK, 1.2), depth=3)),
        solid(oval(100, 58, 17, 9), steel, depth=3),
        solid(box(45, 57, 110, 101, 32), brass, rivets),
        plate,
        cheeks(mood, 133, 33),
        Eyes(103, 22, 11.5, "#2fb9c9", steel, "#5fc9cf", shut=glow).drawn(mood),
        mouth(mood, 135, 15),
        paws(mood, steel, 47),
    ]


_HEADS: dict[str, Callable[[Mood], list[str]]] = {
    draw.__name__: draw
    for draw in (mouse, rabbit, toad, bear, cat, slug, fox, owl, automaton, *PEOPLES_HEADS)
}


def head(animal: str, mood: Mood) -> str:
    return posed(mood, *_HEADS[animal](mood)) + marks(mood)
