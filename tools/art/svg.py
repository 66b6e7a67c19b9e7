"""The few SVG shapes that all the art is made of. An outline is the `d` of a path."""

from zlib import crc32

INK = "#2e1a1c"
CREAM = "#fff7e8"
GOLD = "#f6c453"
WHITE = "#ffffff"


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.22) -> str:
    return blend(colour, "#4a1838", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return blend(colour, "#fff8dc", share)


def oval(x: float, y: float, wide: float, tall: float | None = None) -> str:
    """The outline of an ellipse, from its centre and its radii."""
    arc = f"A{wide} {tall or wide} 0 0 1"
    return f"M{x - wide} {y} {arc} {x + wide} {y} {arc} {x - wide} {y}Z"


def box(x: float, y: float, wide: float, tall: float, corner: float) -> str:
    """The outline of a rounded rectangle."""
    c, across, down = corner, wide - 2 * corner, tall - 2 * corner
    arc = f"a{c} {c} 0 0 1"
    return (
        f"M{x + c} {y} h{across} {arc} {c} {c} v{down} {arc} {-c} {c} "
        f"h{-across} {arc} {-c} {-c} v{-down} {arc} {c} {-c}Z"
    )


def star(x: float, y: float, r: float) -> str:
    """The outline of a four-pointed sparkle."""
    w = r * 0.13
    return (
        f"M{x} {y - r} Q{x + w} {y - w} {x + r} {y} Q{x + w} {y + w} {x} {y + r} "
        f"Q{x - w} {y + w} {x - r} {y} Q{x - w} {y - w} {x} {y - r}Z"
    )


def fill(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{colour}" opacity="{opacity}"/>'


def line(outline: str, colour: str = INK, width: float = 2.4, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def inked(outline: str, colour: str, width: float = 2) -> str:
    return fill(outline, colour) + line(outline, INK, width)


def wire(outline: str, colour: str, width: float) -> str:
    """A coloured line with inked edges."""
    return line(outline, INK, width + 3) + line(outline, colour, width)


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def both(*parts: str) -> str:
    """Parts on the left of a portrait, and their mirror images."""
    return "".join(parts) + moved("translate(200 0) scale(-1 1)", *parts)


def within(outline: str, *parts: str) -> str:
    name = f"c{crc32(outline.encode())}"
    clip = f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{"".join(parts)}</g>'


def solid(outline: str, colour: str, *markings: str, depth: float = 6) -> str:
    """An inked shape, lit from the upper left, with any markings kept inside it."""

    def crescent(across: float, down: float, paint: str, opacity: float) -> str:
        around = box(-200, -200, 600, 600, 1)
        rest = f'<path d="{around}{outline}" fill-rule="evenodd" fill="{paint}"/>'
        return f'<g opacity="{opacity}">{moved(f"translate({across} {down})", rest)}</g>'

    light = crescent(depth * 0.4, depth * 0.65, "#fff8dc", 0.3)
    shade = crescent(-depth * 0.9, -depth * 0.8, "#5a1c40", 0.19)
    return fill(outline, colour) + within(outline, *markings, light, shade) + line(outline)


def fading(name: str, *colours: str, radial: bool = False) -> str:
    """A gradient to paint with as `url(#name)`: downward, or else outward."""
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1)}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    if radial:
        return f'<radialGradient id="{name}">{stops}</radialGradient>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


BRASS = fading("brass", "#fff0b8", "#f3c552", "#dc9f33", "#a56d1c")
