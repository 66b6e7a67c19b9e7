"""The regulars' voices, and the room's reactions."""

import wave
from importlib.resources import files

import numpy as np
import pytest

from game.core.regulars import REGULARS

VOICES = [f"voice-{name}" for name in REGULARS]


def heard(name):
    with wave.open(str(files("sounds") / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15


@pytest.mark.parametrize("name", [*VOICES, "chime", "gasp", "groan"])
def test_a_voice_is_short_and_soft_and_neither_clips_nor_clicks(name):
    sound = heard(name)
    assert 0.2 < len(sound) / 44100 < 1.5
    assert 0.1 < np.abs(sound).max() < 0.4
    # A click is a sudden bend in the wave, be it at either end or on the way.
    assert np.abs(np.diff(np.pad(sound, 3), 3)).max() < 0.01


def test_no_two_regulars_share_a_voice():
    assert len({heard(name).tobytes() for name in VOICES}) == len(REGULARS)
