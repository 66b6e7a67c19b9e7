"""Text as pictures. Sizes here are in pixels, and a phone's are never too small to read."""

import re
from bisect import bisect_right
from functools import lru_cache

import pygame

from scenes.ui import device, shapes
from scenes.ui.fonts import RIGHT_TO_LEFT, Weight, file_for, font, runs
from scenes.ui.theme import INK, NIGHT, WHITE, Colour

_UNDRAWABLE = re.compile("[\0-\x1f\ud800-\udfff]")
_LONGEST_LINE = 400
_MOST_SHRINK = 0.86
_GILT = (255, 236, 164), (238, 160, 36)


def legible(pixels: int) -> int:
    """The size at which text of this size is really drawn."""
    return max(pixels, device.now.least_text)


@lru_cache(maxsize=256)
def _pieces(text: str, pixels: int, weight: Weight) -> list[tuple[pygame.font.Font, str, int]]:
    """Each with its font and its width, which takes as long to find as drawing it does."""
    parts = runs(_UNDRAWABLE.sub(" ", text))
    faces = [(font(file_for(run, weight), pixels, run.script), run.text) for run in parts]
    return [(face, part, face.size(part)[0]) for face, part in faces]


def width(text: str, pixels: int, weight: Weight) -> int:
    return _width(text, legible(pixels), weight)


@lru_cache(maxsize=4096)
def _width(text: str, pixels: int, weight: Weight) -> int:
    return sum(across for _, _, across in _pieces(text, pixels, weight))


def is_right_to_left(text: str) -> bool:
    return bool(text.strip()) and all(run.script in RIGHT_TO_LEFT for run in runs(text.strip()))


def render(
    text: str,
    pixels: int,
    weight: Weight,
    colour: Colour,
    room: int | None = None,
    usual: int | None = None,
) -> pygame.Surface:
    """One line, whose capitals are centred on its height.

    A line wider than `room` is first made a little smaller than its `usual` size, and then cut
    short with an ellipsis.
    """
    return _line(text, legible(pixels), weight, colour, room, smallest(usual or pixels))


@lru_cache(maxsize=512)
def _line(
    text: str, pixels: int, weight: Weight, colour: Colour, room: int | None = None, least: int = 0
) -> pygame.Surface:
    text = text[:_LONGEST_LINE]
    if room is not None:
        while pixels > least and width(text, pixels, weight) > room:
            pixels -= 1
        if width(text, pixels, weight) > room:
            text = text[: _fitting(text, pixels, weight, room, "…")].rstrip() + "…"
    pieces = [(face, part) for face, part, across in _pieces(text, pixels, weight) if across]
    height = 2 * round(0.8 * pixels)
    baseline = round(height / 2 + 0.364 * pixels)
    line = pygame.Surface((width(text, pixels, weight), height), pygame.SRCALPHA)
    x = 0
    for face, part in pieces:
        picture = face.render(part, True, colour)
        line.blit(picture, (x, baseline - _ascent(face, part)))
        x += picture.get_width()
    return line


def smallest(pixels: int) -> int:
    """How far a line shrinks before it is cut short."""
    return legible(max(round(pixels * _MOST_SHRINK), min(pixels, 11)))


def outlined_size(text: str, pixels: int, weight: Weight) -> tuple[int, int]:
    pixels = legible(pixels)
    lines, rim = text.split("\n"), 2 * _rim(pixels)
    return max(width(line, pixels, weight) for line in lines) + rim, len(lines) * pixels + rim + 2


def outlined(text: str, pixels: int, weight: Weight, colour: Colour = WHITE) -> pygame.Surface:
    """Centred lines with a dark edge, to be read over anything."""
    return _outlined(text, legible(pixels), weight, colour)


@lru_cache(maxsize=1024)
def _outlined(text: str, pixels: int, weight: Weight, colour: Colour) -> pygame.Surface:
    (across, down), rim = outlined_size(text, pixels, weight), _rim(pixels)
    sprite = pygame.Surface((across - 2 * rim, down - 2 * rim), pygame.SRCALPHA)
    for index, line in enumerate(text.split("\n")):
        picture = _line.__wrapped__(line, pixels, weight, colour)  # not worth a place in its cache
        shapes.blit_centred(sprite, picture, (sprite.width / 2, (index + 0.5) * pixels))
    return shapes.edged(sprite, NIGHT, rim)


@lru_cache(maxsize=16)
def gilded(text: str, pixels: int, room: int) -> pygame.Surface:
    """One line in the display face, gold from pale to deep, with a thick dark edge."""
    rim = 1 + pixels // 11
    while pixels > legible(24) and width(text, pixels, Weight.DISPLAY) + 2 * rim > room:
        pixels = round(0.94 * pixels)
    line = _line.__wrapped__(
        text, legible(pixels), Weight.DISPLAY, WHITE, room - 2 * rim, smallest(pixels)
    )
    line.blit(shapes.gradient(line.size, *_GILT), special_flags=pygame.BLEND_RGB_MULT)
    return shapes.edged(line, INK, rim, copies=20)


def _rim(pixels: int) -> int:
    return max(1, round(pixels / 13))


def _ascent(face: pygame.font.Font, text: str) -> int:
    """How far down a rendered line its baseline is: a tall accent pushes it further."""
    tops = () if text.isascii() else (glyph[3] for glyph in face.metrics(text) if glyph)
    return max((face.get_ascent(), *tops))


def _fitting(text: str, pixels: int, weight: Weight, room: int, tail: str = "") -> int:
    """How many characters fit."""
    lengths = range(1, len(text) + 1)
    return bisect_right(lengths, room, key=lambda n: width(text[:n] + tail, pixels, weight))


def wrap(text: str, pixels: int, weight: Weight, room: int) -> tuple[str, ...]:
    """Text broken into lines: between words where it can be, and at every newline."""
    return _wrap(text, legible(pixels), weight, room)


@lru_cache(maxsize=256)
def _wrap(text: str, pixels: int, weight: Weight, room: int) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while len(rest) > _LONGEST_LINE or width(rest, pixels, weight) > room:
            most = max(1, _fitting(rest[:_LONGEST_LINE], pixels, weight, room))
            cut = space if (space := rest.rfind(" ", 0, most + 1)) > 0 else most
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)
