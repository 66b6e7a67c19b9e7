"""The effects in sounds/ are what their script makes."""

import numpy as np
import pytest

soundfile = pytest.importorskip("soundfile", reason="it is in tools/requirements.txt")

from tools import instruments, make_sounds  # noqa: E402


def test_the_committed_effects_are_what_the_script_writes(tmp_path, monkeypatch):
    committed = instruments.SOUNDS
    monkeypatch.setattr(instruments, "SOUNDS", tmp_path)
    make_sounds.main()
    made = {one.name: soundfile.read(one)[0] for one in tmp_path.glob("*.wav")}
    assert set(made) == {one.name for one in committed.glob("*.wav")}
    for name, wave in made.items():
        np.testing.assert_allclose(
            soundfile.read(committed / name)[0], wave, atol=1e-4, err_msg=name
        )
