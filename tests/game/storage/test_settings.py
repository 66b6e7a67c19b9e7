import shutil

import pytest

from game.core.setup import Player
from game.storage.settings import LastSetup, Settings, load_settings, save_settings
from tests.support import SAMPLES

CHOSEN = Settings(
    fullscreen=False,
    window=(1400, 900),
    effects=0.5,
    music=0.25,
    muted=True,
    setups={
        "halma": LastSetup([Player("Zoë"), Player("小明", "hard")], "star", {"blocking": "off"})
    },
)


def test_a_first_run_is_full_screen_and_has_no_message():
    settings, message = load_settings()
    assert (settings.fullscreen, message) == (True, None)


def test_settings_come_back_as_they_were_saved():
    assert save_settings(CHOSEN) is None
    assert load_settings() == (CHOSEN, None)


def test_settings_of_format_1_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "format-1" / "settings.json", home)
    assert load_settings() == (CHOSEN, None)


@pytest.mark.parametrize(
    "content", [b"", b"{oops", b"\xff\x00\x01", b"[]", b'{"music": 7}', b'{"format": 2}']
)
def test_settings_that_cannot_be_used_give_the_defaults_a_message_and_are_kept(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    settings, message = load_settings()
    save_settings(settings)
    assert settings == Settings()
    assert "could not be read" in message
    assert (home / "settings.unreadable.json").read_bytes() == content


def test_a_home_that_cannot_be_written_gives_a_message(home):
    home.write_text("a file where the folder should be")
    assert load_settings() == (Settings(), None)
    assert "were not saved" in save_settings(CHOSEN)
