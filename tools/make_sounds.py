"""Synthesise the effects and the music in sounds/: python -m tools.make_sounds"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from scenes.dice import ROLL_SECONDS
from scenes.ui.audio import HOP_NOTES
from scenes.ui.die import BOUNCES, SHORT_ROLL_SECONDS

Wave = NDArray[np.float64]

SOUNDS = Path(__file__).parent.parent / "sounds"
RATE = 44100
PENTATONIC = (0, 2, 4, 7, 9)
RANDOM = np.random.default_rng(1883)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def shaped(wave: Wave, attack: float, release: float) -> Wave:
    """Fade both ends, so that nothing clicks."""
    t = np.arange(len(wave)) / RATE
    ramps = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    faded: Wave = wave * np.sin(ramps * np.pi / 2) ** 2
    return faded


def struck(note: float, partials: Iterable[tuple[float, float, float]], seconds: float) -> Wave:
    """Partials that ring and die away, each as (pitch ratio, loudness, decay time)."""
    t = times(seconds)
    rings = [a * np.sin(2 * np.pi * hertz(note) * r * t) * np.exp(-t / d) for r, a, d in partials]
    return shaped(np.sum(rings, axis=0), 0.003, seconds / 4)


def mixed(parts: Sequence[tuple[float, Wave]]) -> Wave:
    """Waves added together, each from its own start in seconds."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def knock(note: float) -> Wave:
    """Wood on wood."""
    return struck(
        note, [(1, 1, 0.022), (1.58, 0.6, 0.014), (2.7, 0.35, 0.008), (4.3, 0.2, 0.004)], 0.14
    )


def marimba(note: float) -> Wave:
    return struck(note, [(1, 1, 0.11), (3.98, 0.22, 0.035), (9.1, 0.04, 0.012)], 0.5)


def felt_piano(note: float, seconds: float) -> Wave:
    partials = [(n * (1 + 0.0002 * n * n), 0.8 * n**-2.1, 1.3 / n**0.7) for n in range(1, 8)]
    return shaped(struck(note, [*partials, (1.002, 0.3, 1.6)], seconds), 0.012, 0.3)


def brass(note: float, seconds: float) -> Wave:
    """A soft horn, which grows brighter as it grows louder."""
    t = times(seconds + 0.12)
    swell = shaped(0.75 + 0.25 * np.exp(-t / 0.15), 0.05, min(0.5, seconds))
    phase = 2 * np.pi * hertz(note) * t + 0.2 * np.sin(2 * np.pi * 5.2 * t) * np.clip(t - 0.2, 0, 1)
    horn: Wave = np.sum(
        [np.sin(n * phase) * swell ** (n / 2 + 0.5) / n**1.3 for n in range(1, 9)], 0
    )
    return horn


def in_a_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """Add a soft reverberation."""
    t = times(seconds)
    tail = np.convolve(RANDOM.normal(size=len(t)), np.hanning(24), "same") * np.exp(
        -6 * t / seconds
    )
    response = wet * shaped(tail, 0.02, 0.1) / np.linalg.norm(tail)
    response[0] = 1
    size = len(wave) + len(t)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)


def dice(seconds: float) -> Wave:
    """Knocks that fall when the dice on screen touch the felt."""
    parts = []
    for bounce, when in enumerate(BOUNCES):
        for die in range(3):
            start = when * seconds + die * RANDOM.uniform(0.012, 0.03)
            parts.append((start, knock(RANDOM.uniform(72, 84)) * 0.7**bounce * 0.75**die))
    return mixed(parts)


def call(*notes: tuple[int, float]) -> Wave:
    """A few notes on the horn, each with its length."""
    starts = np.cumsum([0, *(length + 0.03 for _, length in notes[:-1])])
    played = [(start, brass(*note)) for start, note in zip(starts, notes, strict=True)]
    return in_a_room(mixed(played), 0.5, 0.3)


def fanfare() -> Wave:
    tune = [
        (0, 67, 0.1),
        (0.15, 67, 0.1),
        (0.3, 67, 0.1),
        (0.45, 72, 0.38),
        (0.9, 71, 0.16),
        (1.12, 74, 0.16),
    ]
    chord = [(1.35, note, 1.4) for note in (48, 60, 67, 72, 76)]
    notes = [(start, brass(note, length)) for start, note, length in tune]
    notes += [(start, 0.5 * brass(note, length)) for start, note, length in chord]
    return in_a_room(mixed(notes), 1.0, 0.35)


def music() -> Wave:
    """A slow waltz for felt piano, in stereo, whose end runs into its beginning."""
    beat = 60 / 84
    c, am, f, g = (48, 55, 64), (45, 52, 60), (41, 53, 57), (43, 50, 59)
    dm, em = (38, 53, 57), (40, 52, 55)
    chords = [c, em, f, c, am, dm, f, g, c, em, f, am, dm, g, c, c]
    chords += [f, g, em, am, dm, em, f, g, c, em, f, am, dm, g, c, g]
    # A bar is three beats, each a note, or 0 to let the last one ring.
    opening = [(76, 0, 79), (79, 0, 76), (77, 76, 74), (76, 0, 0)]
    answer = [(72, 0, 76), (74, 0, 69), (72, 74, 77), (74, 0, 0)]
    rising = [(76, 0, 79), (83, 0, 79), (81, 79, 77), (76, 0, 72)]
    close = [(74, 0, 77), (74, 0, 71), (72, 0, 0), (0, 0, 0)]
    middle = [(81, 0, 84), (83, 0, 79), (79, 76, 79), (81, 0, 0)]
    middle += [(77, 0, 81), (79, 0, 76), (77, 76, 72), (74, 0, 0)]
    tune = [*opening, *answer, *rising, *close, *middle, *rising, *close]
    parts = []
    for bar, (chord, notes) in enumerate(zip(chords, tune, strict=True)):
        for count in range(3):
            start = (3 * bar + count) * beat + RANDOM.uniform(0, 0.014)
            touch = RANDOM.uniform(0.85, 1)
            parts.append((start, felt_piano(chord[count], 2.6) * touch * (0.4 if count else 0.6)))
            if notes[count]:
                parts.append((start + 0.01, felt_piano(notes[count], 2.4) * touch * 0.6))
    length = round(3 * len(chords) * beat * RATE)
    channels = np.column_stack([in_a_room(mixed(parts), 2.2, 0.5) for _ in range(2)])
    channels[: len(channels) - length] += channels[length:]
    return channels[:length]


def save(name: str, wave: Wave, peak: float) -> None:
    wave = wave * peak / np.abs(wave).max()
    with soundfile.SoundFile(SOUNDS / name, "w", RATE, wave.ndim) as file:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
            file.write(wave[start : start + RATE])


def main() -> None:
    for hop in range(HOP_NOTES):
        octave, degree = divmod(hop, len(PENTATONIC))
        note = 67 + 12 * octave + PENTATONIC[degree]
        save(f"hop{hop + 1}.wav", mixed([(0, marimba(note)), (0, 0.4 * knock(62))]), 0.5)
    save("step.wav", knock(62), 0.5)
    save("pick.wav", knock(76), 0.3)
    save("click.wav", knock(83), 0.18)
    save("refuse.wav", mixed([(0, marimba(55)), (0.09, marimba(52))]), 0.35)
    save("leave.wav", mixed([(0.16 * i, marimba(n)) for i, n in enumerate((67, 64, 60, 55))]), 0.4)
    save("dice.wav", dice(ROLL_SECONDS), 0.55)
    save("fanfare.wav", fanfare(), 0.6)
    save("music.ogg", music(), 0.6)
    save("roll.wav", dice(SHORT_ROLL_SECONDS), 0.45)
    save("march.wav", mixed([(0.085 * i, knock(50 + 4 * (i % 2))) for i in range(5)]), 0.4)
    save("conquer.wav", call((55, 0.09), (60, 0.09), (64, 0.3)), 0.35)
    save("turn.wav", call((55, 0.12), (62, 0.3)), 0.25)


if __name__ == "__main__":
    main()
