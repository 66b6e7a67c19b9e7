"""What the effects and the music are synthesised from."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]

SOUNDS = Path(__file__).parent.parent / "sounds"
RATE = 44100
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


def harp(note: float, seconds: float) -> Wave:
    """A string, plucked a fifth of the way along."""
    partials = [(n, abs(np.sin(n * np.pi / 5)) * n**-1.5, 1.1 / n**0.9) for n in range(1, 10)]
    return struck(note, partials, seconds + 0.8)


def bell(note: float, seconds: float) -> Wave:
    return struck(
        note, [(1, 0.7, 1.4), (2.01, 0.2, 0.7), (3, 0.08, 0.4), (5.4, 0.03, 0.1)], seconds + 1.5
    )


def drum(note: float) -> Wave:
    return struck(note, [(1, 1, 0.22), (1.5, 0.5, 0.14), (1.98, 0.3, 0.1), (2.44, 0.15, 0.06)], 0.9)


def flute(note: float, seconds: float) -> Wave:
    t = times(seconds + 0.08)
    phase = 2 * np.pi * hertz(note) * t + 0.5 * np.sin(2 * np.pi * 5 * t) * np.clip(t - 0.25, 0, 1)
    tone = np.sin(phase) + 0.18 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase)
    return shaped(0.4 * tone * (0.8 + 0.2 * np.exp(-t / 0.2)), 0.06, 0.14)


def strings(note: float, seconds: float) -> Wave:
    """Three players, never quite in tune."""
    t = times(seconds + 0.5)
    phases = [2 * np.pi * hertz(note + cents / 100) * t + cents for cents in (-6, 0, 7)]
    tone = np.sum([np.sin(n * phase) * n**-1.8 for phase in phases for n in range(1, 6)], axis=0)
    return shaped(0.15 * tone, 0.6, 0.7)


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


def save(name: str, wave: Wave, peak: float) -> None:
    wave = wave * peak / np.abs(wave).max()
    with soundfile.SoundFile(SOUNDS / name, "w", RATE, wave.ndim) as file:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
            file.write(wave[start : start + RATE])
