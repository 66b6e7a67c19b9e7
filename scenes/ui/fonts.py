"""Finding a font for every character: Parlour's own where it can, and else the system's."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype


class Weight(StrEnum):
    """How bold text is."""

    MEDIUM = "Medium"
    SEMIBOLD = "SemiBold"
    BOLD = "Bold"
    DISPLAY = "Display"
    """Fraunces, for names and headings."""

    __hash__ = object.__hash__  # an enum's own runs in Python, for every line of every frame


class Run(NamedTuple):
    """Characters that one font draws. `file` is None for Parlour's own."""

    text: str
    file: str | None
    script: str


# Scripts whose letters join or reorder, and so must be named to the shaper (ISO 15924).
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
RIGHT_TO_LEFT = {"Arab", "Hebr", "Syrc", "Thaa"}

# Fonts with wide coverage on Linux, Windows and macOS.
_LIKELY = (
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "dejavusans"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "geezapro", "arialunicodems"),
    *("segoeuiemoji", "segoeuisymbol", "notoemoji", "notosanssymbols2", "symbola"),
)


@cache
def own_file(weight: Weight) -> str:
    if weight is Weight.DISPLAY:
        return str(files("scenes.ui") / "fraunces" / "Fraunces-ExtraBold.ttf")
    return str(files("scenes.ui") / "inter" / f"Inter-{weight.value}.otf")


def file_for(run: Run, weight: Weight) -> str:
    """Fraunces has fewer letters than Inter, whose bold takes over a run that needs more."""
    if weight is Weight.DISPLAY and not run.text.isascii():
        is_covered = all(_covers(own_file(weight), char) for char in run.text)
        weight = weight if is_covered else Weight.BOLD
    return run.file or own_file(weight)


@lru_cache(maxsize=128)
def font(file: str, pixels: int, script: str = "") -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(file, pixels)
    with suppress(pygame.error):  # a build without the shaper still draws the letters
        if script:
            opened.set_script(script)
        if script in RIGHT_TO_LEFT:
            opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def runs(text: str) -> list[Run]:
    """Text split by font, in the order in which the parts are written."""
    if text.isascii() or all(_face(char) == (None, "") for char in set(text)):
        return [Run(text, None, "")]
    faces = [_face(char) for char in text]
    for index in range(1, len(text)):
        between_words = text[index] == " " and faces[index + 1 : index + 2] == [faces[index - 1]]
        if between_words or unicodedata.category(text[index]) in ("Mn", "Mc", "Cf"):
            faces[index] = faces[index - 1]
    grouped = groupby(zip(text, faces, strict=True), key=lambda pair: pair[1])
    return [Run("".join(char for char, _ in pairs), *face) for face, pairs in grouped]


_found: list[str] = []
"""System fonts that have served already. Trying them first keeps a name in one typeface."""


@lru_cache(maxsize=8192)
def _face(char: str) -> tuple[str | None, str]:
    if _covers(own_file(Weight.MEDIUM), char):
        return None, ""
    script = unicodedata.name(char, "unknown").split()[0]
    file = next((file for file in _candidates(script.lower()) if _covers(file, char)), None)
    if file and file not in _found:
        _found.append(file)
    return file, _SHAPED.get(script, "") if file else ""


def _candidates(script: str) -> Iterator[str]:
    yield from _found
    installed = pygame.font.get_fonts()
    named = sorted((name for name in installed if script in name), key=_sans_first)
    for name in (*named, *(name for name in _LIKELY if name in installed)):
        if file := pygame.font.match_font(name):
            yield file


def _sans_first(name: str) -> tuple[bool, int]:
    return "sans" not in name, len(name)


@lru_cache(maxsize=32)
def _outlines(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        opened = pygame.freetype.Font(file, 16)
        return opened if opened.scalable else None
    return None


def _covers(file: str, char: str) -> bool:
    """Asked through freetype, because `pygame.font` gives a missing glyph the size of its box."""
    outlines = _outlines(file)
    with suppress(UnicodeError, pygame.error):
        return bool(outlines and any(outlines.get_metrics(char)))
    return False
