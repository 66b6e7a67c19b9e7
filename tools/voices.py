"""The regulars' voices, and the room's gasp and groan."""

from collections.abc import Sequence

import numpy as np

from tools.instruments import RANDOM, RATE, Wave, hertz, in_a_room, mixed, shaped, times

Vowel = tuple[float, float]
"""The mouth's two lowest resonances, in hertz."""

AH, AW, EE, EH, MM, OO = (780, 1250), (560, 880), (330, 2300), (560, 1800), (240, 500), (340, 720)


def _glide(values: Sequence[float], t: Wave) -> Wave:
    """Through the values at even steps, easing into each."""
    step = t / t[-1] * (len(values) - 1)
    eased = step - np.sin(2 * np.pi * step) / (2 * np.pi)
    path: Wave = np.interp(eased, np.arange(len(values)), values)
    return path


def _resonance(pitch: Wave, first: Wave | float, second: Wave | float) -> Wave:
    """How much of each pitch the mouth lets through."""
    return 1 / (1 + ((pitch - first) / 140) ** 2) + 0.6 / (1 + ((pitch - second) / 220) ** 2)


def syllable(notes: Sequence[float], vowels: Sequence[Vowel], seconds: float) -> Wave:
    """A sung sound, which slides through the notes and the vowels."""
    t = times(seconds)
    pitch = _glide([hertz(note) for note in notes], t)
    pitch *= 1 + 0.012 * np.sin(2 * np.pi * 6 * t) * np.clip(t / 0.3, 0, 1)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    first, second = (_glide(resonances, t) for resonances in zip(*vowels, strict=True))
    tone = 0.35 * np.sin(phase)
    for n in range(1, int(4000 / pitch.max()) + 1):
        tone += np.sin(n * phase) * _resonance(n * pitch, first, second) / n
    return shaped(tone / np.abs(tone).max(), min(0.04, seconds / 4), seconds * 0.55)


def rolled(wave: Wave, rate: float, depth: float) -> Wave:
    """With the flutter of a croak or a purr."""
    flutter: Wave = 1 - depth * np.sin(np.pi * rate * np.arange(len(wave)) / RATE) ** 2
    return wave * flutter


def breath(vowel: Vowel, seconds: float) -> Wave:
    size = len(times(seconds))
    pitches = np.arange(size // 2 + 1) * RATE / size
    colour = _resonance(pitches, *vowel) / (1 + (pitches / 2500) ** 4)
    air = np.fft.irfft(np.fft.rfft(RANDOM.normal(size=size)) * colour, size)
    return shaped(air / np.abs(air).max(), seconds * 0.3, seconds * 0.6)


def voices() -> dict[str, Wave]:
    """A few syllables for each regular."""
    squeaks = [
        (0, 0.7 * syllable((86, 90, 89), [EE], 0.09)),
        (0.15, syllable((88, 93), [EE], 0.12)),
    ]
    patter = [
        (0.07 * i, syllable((note - 1, note + 1), [EH, EE], 0.06))
        for i, note in enumerate((74, 77, 74, 77, 81))
    ]
    croaks = [
        (0, rolled(syllable((48, 52), [AW, EH], 0.16), 32, 0.9)),
        (0.21, rolled(syllable((53, 50, 45), [AH, AW], 0.26), 26, 0.9)),
    ]
    chuckle = [
        (0.18 * i, 0.88**i * syllable((note + 2, note - 1), [AW, OO], 0.14 + 0.04 * i))
        for i, note in enumerate((50, 48, 45))
    ]
    mew = [
        (0, 0.5 * rolled(syllable((65, 69), [MM], 0.16), 28, 0.7)),
        (0.09, syllable((70, 76, 74, 69), [EE, EH, AH, OO], 0.42)),
    ]
    drawl = [(0, syllable((55, 52, 53, 60, 57), [MM, OO, AW, OO, MM], 0.62))]
    aha = [
        (0, 0.7 * syllable((63, 65), [AH], 0.1)),
        (0.15, syllable((69, 72, 68), [EH, AH], 0.24)),
    ]
    hoots = [(0, syllable((66, 68, 67), [OO], 0.16)), (0.26, syllable((65, 65, 63), [OO], 0.34))]
    parts: dict[str, Sequence[tuple[float, Wave]]] = {
        "mouse": squeaks,
        "rabbit": patter,
        "toad": croaks,
        "bear": chuckle,
        "cat": mew,
        "slug": drawl,
        "fox": aha,
        "owl": hoots,
    }
    return {name: in_a_room(mixed(said), 0.2, 0.15) for name, said in parts.items()}


def _crowd(slide: Sequence[float], vowels: Sequence[Vowel], seconds: float) -> Wave:
    """A dozen people, high and low, and not quite together."""
    people = []
    for note in np.linspace(50, 67, 12) + RANDOM.uniform(-0.6, 0.6, 12):
        said = syllable([note + step for step in slide], vowels, seconds * RANDOM.uniform(0.8, 1))
        people.append((RANDOM.uniform(0, 0.09), said))
    whole = mixed(people)
    return whole / float(np.abs(whole).max())


def gasp() -> Wave:
    """A breath drawn in, and a rising "ooh"."""
    ooh = _crowd((0, 5, 6, 4), [AW, OO, OO], 0.65)
    return in_a_room(mixed([(0, 0.6 * breath(AH, 0.28)), (0.17, ooh)]), 0.45, 0.3)


def groan() -> Wave:
    """A falling "aww"."""
    aww = _crowd((2, 1, -2, -4), [AH, AW, AW, OO], 0.85)
    return in_a_room(mixed([(0, aww), (0.05, 0.12 * breath(AW, 0.7))]), 0.45, 0.3)
