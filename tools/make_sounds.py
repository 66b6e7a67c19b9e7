"""Synthesise the effects in sounds/: python -m tools.make_sounds"""

import numpy as np

from scenes.play.dice import ROLL_SECONDS
from scenes.ui.audio import HOP_NOTES
from scenes.ui.die import BOUNCES, SHORT_ROLL_SECONDS
from tools.instruments import RANDOM, Wave, brass, in_a_room, knock, marimba, mixed, save, struck
from tools.voices import gasp, groan, voices

PENTATONIC = (0, 2, 4, 7, 9)
VOICE_PEAKS = {"mouse": 0.12, "rabbit": 0.17, "toad": 0.34, "bear": 0.32, "slug": 0.24}
"""The ear hears a high voice more keenly than a low one."""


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


def chime() -> Wave:
    """Two small bells, in the key of the hops."""
    partials = [(1, 1, 0.16), (2, 0.12, 0.08), (3, 0.03, 0.04)]
    return mixed([(0, 0.7 * struck(79, partials, 0.6)), (0.08, struck(86, partials, 0.7))])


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
    save("roll.wav", dice(SHORT_ROLL_SECONDS), 0.45)
    save("march.wav", mixed([(0.085 * i, knock(50 + 4 * (i % 2))) for i in range(5)]), 0.4)
    save("conquer.wav", call((55, 0.09), (60, 0.09), (64, 0.3)), 0.35)
    save("turn.wav", call((55, 0.12), (62, 0.3)), 0.25)
    save("chime.wav", chime(), 0.12)
    save("gasp.wav", gasp(), 0.32)
    save("groan.wav", groan(), 0.3)
    for name, voice in voices().items():
        save(f"voice-{name}.wav", voice, VOICE_PEAKS.get(name, 0.2))


if __name__ == "__main__":
    main()
