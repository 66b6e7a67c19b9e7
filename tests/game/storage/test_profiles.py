"""The people who play here."""

import shutil

import pytest

from game.core.errors import BadInput
from game.core.faces import Face
from game.core.setup import Player
from game.storage import rankings
from game.storage.profiles import Person, load_profiles
from game.storage.settings import LastSetup, Settings, load_settings
from tests.support import SAMPLES, decided


def loaded(settings=None):
    return load_profiles(settings or Settings(), ["Red", "Blue"])


def names(profiles):
    return [one.name for one in profiles.people]


def test_a_new_player_has_a_profile_and_no_file_is_made(home):
    profiles, problem = loaded()
    assert (names(profiles), problem, home.exists()) == (["Player 1"], None, False)


def test_the_stored_sample_opens_whole_and_is_saved_as_it_was(home):
    home.mkdir()
    sample = SAMPLES / "format-1" / "profiles.json"
    shutil.copy(sample, home)
    profiles, _ = loaded()
    assert [(one.name, one.portrait) for one in profiles.party] == [
        ("Zoë", Face("fox", "teal")),
        ("小明", Face("owl", "gold")),
    ]
    profiles.save()
    assert (home / "profiles.json").read_bytes() == sample.read_bytes()


def test_the_first_releases_names_and_ratings_become_profiles(home):
    home.mkdir()
    for name in ("settings.json", "rankings.sqlite"):
        shutil.copy(SAMPLES / "format-1" / name, home)
    profiles, problem = loaded(load_settings()[0])
    assert (names(profiles), problem) == (["Zoë", "小明"], None)
    assert len({one.portrait for one in profiles.people}) == 2
    assert [one.rating for one in rankings.table("halma") if one.name == "Zoë"] == [1074]


def test_a_seats_own_name_is_a_profile_only_if_it_has_a_rating():
    last = LastSetup([Player("Red"), Player("Blue"), Player("Ann")], "star", {})
    rankings.count(decided("Blue", "hard"))
    assert names(loaded(Settings(setups={"halma": last}))[0]) == ["Ann", "Blue"]


def test_ratings_follow_a_new_name_and_go_with_a_removed_profile():
    rankings.count(decided("Ann", "Bo"))
    profiles, _ = loaded()
    profiles.put(Person("Annie", "cat pink"), profiles.named("ann"))
    assert names(profiles) == rankings.people() == ["Annie", "Bo"]
    profiles.remove("Bo")
    assert names(profiles) == rankings.people() == ["Annie"]
    profiles.remove("Annie")
    assert names(profiles) == ["Player 1"]


@pytest.mark.parametrize(("name", "cause"), [("PLAYER 1", "already"), ("x" * 25, "more than 24")])
def test_a_name_that_is_taken_or_too_long_is_refused(name, cause):
    profiles, _ = loaded()
    with pytest.raises(BadInput, match=cause):
        profiles.put(Person(name))
    assert names(profiles) == ["Player 1"]


@pytest.mark.parametrize(
    "text", ["{", '{"format": 2}', '{"people": [{"name": "A"}, {"name": "a"}]}', '{"people": 3}']
)
def test_a_file_that_cannot_be_read_is_told_of_and_kept(home, text):
    home.mkdir()
    (home / "profiles.json").write_text(text)
    profiles, problem = loaded()
    profiles.save()
    assert "could not be read" in problem
    assert text in [file.read_text() for file in home.iterdir()]


def test_an_unknown_face_is_drawn_as_a_spare_one():
    assert Person("Ann", "../dragon red").portrait == Person("Ann").portrait
