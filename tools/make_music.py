"""Synthesise the music of the menus and of each game: python -m tools.make_music

A part is written bar by bar, with `|` between. A bar's time is shared evenly among its words: a
note such as `F#4`, `-` to hold the last one, or `.` for a rest. In an accompaniment, a digit is
that note of the bar's chord.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, takewhile

import numpy as np

from tools import instruments as band
from tools.instruments import RANDOM, RATE, Wave

Instrument = Callable[[float, float], Wave]

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_LOWEST_ROOT = 40


@dataclass(frozen=True)
class Piece:
    """One piece of music."""

    bar_seconds: float
    chords: str
    parts: list[tuple[Instrument, float, str]]
    """Each with its loudness. One that is shorter than the chords comes round again."""
    room: float = 0.45


def pitch_class(name: str) -> int:
    return _STEPS[name[0]] + name[1:].count("#") - name[1:].count("b")


def voicing(chord: str) -> list[int]:
    """The root, fifth, octave, tenth and twelfth."""
    root = _LOWEST_ROOT + (pitch_class(chord) - _LOWEST_ROOT) % 12
    return [root + step for step in (0, 7, 12, 16 - chord.endswith("m"), 19)]


def played(piece: Piece, instrument: Instrument, part: str) -> Iterator[tuple[float, Wave]]:
    for number, (chord, bar) in enumerate(zip(piece.chords.split(), cycle(part.split("|")))):
        words = bar.split()
        beat = piece.bar_seconds / len(words)
        for index, word in enumerate(words):
            if word in "-.":
                continue
            is_named = word[0] in _STEPS
            note = 12 * (int(word[-1]) + 1) + pitch_class(word) if is_named else 0
            beats = 1 + len(list(takewhile("-".__eq__, words[index + 1 :])))
            start = number * piece.bar_seconds + index * beat + RANDOM.uniform(0, 0.014)
            touch = RANDOM.uniform(0.85, 1) * (0.8 if index else 1)
            yield start, touch * instrument(note or voicing(chord)[int(word)], beats * beat)


def recorded(piece: Piece) -> Wave:
    """In stereo, with its end running into its beginning."""
    notes = [
        (start, loudness * wave)
        for instrument, loudness, part in piece.parts
        for start, wave in played(piece, instrument, part)
    ]
    length, dry = round(len(piece.chords.split()) * piece.bar_seconds * RATE), band.mixed(notes)
    channels = np.column_stack([band.in_a_room(dry, 2.2, piece.room) for _ in range(2)])
    channels = np.pad(channels, ((0, max(0, length - len(channels))), (0, 0)))
    channels[: len(channels) - length] += channels[length:]
    return channels[:length]


def piano(note: float, seconds: float) -> Wave:
    return band.felt_piano(note, 2.4)


def marimba(note: float, seconds: float) -> Wave:
    return band.marimba(note)


def drum(note: float, seconds: float) -> Wave:
    return band.drum(note)


def block(note: float, seconds: float) -> Wave:
    return band.knock(note)


PIECES = {
    "parlour": Piece(  # a slow waltz
        2.14,
        "C Em F C Am Dm F G  C Em F Am Dm G C C  F G Em Am Dm Em F G  C Em F Am Dm G C G",
        [
            (piano, 0.45, "0 2 3"),
            (
                piano,
                0.6,
                """E5 - G5 | G5 - E5 | F5 E5 D5 | E5 | C5 - E5 | D5 - A4 | C5 D5 F5 | D5 |
                E5 - G5 | B5 - G5 | A5 G5 F5 | E5 - C5 | D5 - F5 | D5 - B4 | C5 | . |
                A5 - C6 | B5 - G5 | G5 E5 G5 | A5 | F5 - A5 | G5 - E5 | F5 E5 C5 | D5 |
                E5 - G5 | B5 - G5 | A5 G5 F5 | E5 - C5 | D5 - F5 | D5 - B4 | C5 | .""",
            ),
        ],
    ),
    "halma": Piece(  # a stroll that steps and hops
        2.7,
        "G Em C D G Em Am D  C D Bm Em Am C D D  G Em C D G C D G",
        [
            (band.harp, 0.5, "0 - 1 -"),
            (piano, 0.2, ". 3 . 4 | . 3 . 2"),
            (
                marimba,
                0.8,
                """G4 B4 D5 - B4 D5 G5 - | E5 - B4 - G4 - . . | C5 E5 G5 - E5 D5 C5 - | D5 - A4 . |
                G4 B4 D5 - B4 D5 G5 - | B5 - G5 - E5 - G5 - | A5 G5 E5 C5 | D5 - . . |
                E5 - G5 E5 C5 - E5 - | F#5 - A5 F#5 D5 - . . | D5 - F#5 D5 B4 - D5 - | E5 G5 B5 . |
                A5 - E5 - C5 D5 E5 - | G5 - E5 - C5 D5 E5 - | F#5 E5 D5 A4 | D5 . . . |
                G4 B4 D5 - B4 D5 G5 - | E5 - B4 - G4 - . . | C5 E5 G5 - A5 G5 E5 - | F#5 - D5 . |
                G5 - D5 - B4 - D5 - | E5 G5 E5 C5 | D5 - A4 - F#4 - A4 - | G4 . . .""",
            ),
        ],
        room=0.3,
    ),
    "conquest": Piece(  # a distant march
        3.0,
        "Dm Dm Bb C Dm F Gm A  Dm F C Gm Bb F Gm A  Bb C Dm Dm Gm Bb A Dm",
        [
            (drum, 0.5, "0 . . 0 0 . 1 . | 0 . . . 1 . . ."),
            (band.strings, 0.8, "2"),
            (band.strings, 0.6, "3"),
            (
                band.brass,
                0.22,
                """D4 - - A3 D4 - E4 - | F4 - D4 . | F4 - - G4 F4 - D4 - | E4 - C4 . |
                D4 - - A3 D4 - F4 - | A4 - F4 . | G4 - Bb4 - A4 - G4 - | A4 - - . |
                . | A4 - - G4 F4 - A4 - | G4 - E4 C4 | D4 - - . |
                D4 F4 Bb4 - | A4 - F4 . | G4 F4 E4 D4 | E4 - C#4 . |
                F4 - - F4 Bb4 - A4 - | G4 - C5 - | D5 - A4 F4 | A4 - - . |
                Bb4 - - A4 G4 - D4 - | F4 - D4 . | E4 - A3 C#4 | D4 - - .""",
            ),
        ],
    ),
    "diplomacy": Piece(  # an air in the Dorian mode
        2.9,
        "Am G Am D Am C G Em  C G D Am C G Em Em  Am G Am D F G Am Am",
        [
            (band.harp, 0.5, "0 1 2 3 2 1 | 0 1 2 4 3 2"),
            (band.strings, 0.35, "2"),
            (
                band.flute,
                0.55,
                """A4 - B4 C5 - E5 | D5 - B4 G4 - . | A4 - C5 E5 - G5 | F#5 - - D5 - . |
                E5 - D5 C5 - A4 | G4 - C5 E5 - . | D5 C5 B4 D5 - G4 | B4 - - - - . |
                E5 - G5 G5 - E5 | D5 - G5 B5 - . | A5 - F#5 D5 - F#5 | E5 - - - - . |
                G5 - E5 C5 D5 E5 | D5 - B4 G4 A4 B4 | E5 - - B4 - . | . |
                A4 - B4 C5 - E5 | G5 - D5 B4 - . | C5 - E5 A5 - G5 | F#5 - - D5 - . |
                C5 - A4 C5 - F5 | D5 - B4 G4 - B4 | A4 - - - - . | .""",
            ),
        ],
    ),
    "tsuro": Piece(  # five notes, and much silence
        4.2,
        "Em Em G D Em Am D Em  G D Am Em G Am D Em",
        [
            (band.strings, 0.5, "0"),
            (band.strings, 0.4, "1"),
            (band.bell, 0.25, ". . E6 . | . | . B5 . . | . | . . A5 . | . | . D6 . . | ."),
            (
                band.harp,
                0.9,
                """E4 G4 B4 - - - A4 - | B4 - E5 - - - . . | D5 B4 G4 - A4 - B4 - | A4 - - . |
                E4 G4 B4 - D5 - E5 - | A5 - E5 - D5 E5 - - | D5 - A4 - B4 A4 - - | E4 - - . |
                G5 - E5 D5 B4 - D5 - | A4 - D5 - - - . . | E5 D5 A4 - G4 - A4 - | B4 - - . |
                G4 B4 D5 - G5 - E5 - | A4 - E5 - - - . . | D5 B4 A4 - D4 - - - | E4 - - .""",
            ),
        ],
        room=0.7,
    ),
    "fortify": Piece(  # toy soldiers
        2.1,
        "F F C F Bb F Gm C  F F C Dm Bb C F F  Dm Am Bb F Gm Dm G C  F F C Dm Bb C F F",
        [
            (band.harp, 0.55, "0 . 1 ."),
            (marimba, 0.3, ". 3 . 4"),
            (block, 0.12, "C5 . G4 G4 C5 . G4 ."),
            (
                band.flute,
                0.5,
                """F5 . C5 C5 F5 . A5 . | C6 A5 F5 . | G5 . E5 E5 C5 . E5 . | F5 A5 C5 . |
                D5 . F5 F5 Bb5 . D5 . | C5 F5 A5 . | Bb5 A5 G5 F5 | G5 - . . |
                F5 . C5 C5 F5 . A5 . | C6 A5 F5 . | G5 . E5 E5 C5 . E5 . | F5 A5 D5 . |
                D5 F5 Bb5 G5 | E5 G5 C5 E5 | F5 - . . | . |
                A5 - F5 D5 | E5 - C5 . | D5 - F5 Bb5 | A5 - F5 . |
                G5 - Bb5 G5 | F5 - D5 . | D5 G5 B4 D5 | C5 - . . |
                F5 . C5 C5 F5 . A5 . | C6 A5 F5 . | G5 . E5 E5 C5 . E5 . | F5 A5 D5 . |
                D5 F5 Bb5 G5 | E5 G5 C5 E5 | F5 - . . | .""",
            ),
        ],
        room=0.25,
    ),
}
_LOUDNESS = 0.11
"""The root mean square of every piece, so that none is louder than another."""


def main() -> None:
    for name, piece in PIECES.items():
        wave = recorded(piece)
        band.save(f"{name}.ogg", wave, min(0.85, _LOUDNESS * np.abs(wave).max() / wave.std()))


if __name__ == "__main__":
    main()
