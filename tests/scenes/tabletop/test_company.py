"""The faces round a table, their remarks, and the celebrating of big moments."""

import pytest

from game.catalog import GAMES
from game.core.setup import Player
from scenes.cast.mood import Mood
from scenes.cast.moods import ALONE_SECONDS, Moods
from scenes.tables.catalog import LOOKS
from scenes.tables.moment import BIG
from scenes.tables.narrator import Standing
from scenes.tabletop import celebration
from scenes.tabletop.company import Company
from tests.moments import by_step, seeded
from tests.support import halma


def big_step(name):
    steps = enumerate(by_step(name))
    return next(n for n, some in steps if n and any(m.size >= BIG and m.shout for m in some))


def company_before(name, step):
    """With regulars in the seats. Also returns the sounds that it goes on to make."""
    match, sounds = seeded(name), []
    regulars = ("fox", "bear", "cat", "toad", "owl")[: len(match.setup.players)]
    match = GAMES[name].reseat(match, [Player(one.capitalize(), one) for one in regulars])
    company = Company(match, LOOKS[name].narrator(match.rules), step - 1)
    company.play_sound = sounds.append
    return company, sounds


@pytest.mark.parametrize("name", ["halma", "conquest", "tsuro"])
def test_a_big_moment_gets_lettering_a_sound_and_a_reaction_which_all_pass(name):
    company, sounds = company_before(name, step := big_step(name))
    assert company.update(0, step, None)
    seat = company.celebration.moment.seat
    assert sounds in (["gasp"], ["groan"])
    assert company.moods.of(seat) is not Mood.CALM
    company.update(celebration.SECONDS + 5, step, None)
    assert (company.celebration, company.moods.of(seat, Mood.THINKING)) == (None, Mood.THINKING)


def test_nobody_reacts_to_what_was_skipped():
    company, sounds = company_before("conquest", step := big_step("conquest"))
    company.leap_to(step)
    company.update(0, step, None)
    assert (company.celebration, sounds) == (None, [])


@pytest.mark.parametrize("wanted", [True, False])
def test_regulars_speak_in_their_own_voices_unless_remarks_are_off(wanted):
    company, sounds = company_before("halma", 1)
    company.makes_remarks = wanted
    for step in range(1, len(by_step("halma"))):
        company.update(3, step, None)
    voices = {one for one in sounds if one.startswith("voice-")}
    assert bool(voices) == wanted
    assert voices <= {"voice-fox", "voice-bear", "voice-cat", "voice-toad"}


@pytest.mark.parametrize("wanted", [True, False])
def test_the_board_follows_the_setting_for_remarks(user, wanted):
    user.services.settings.remarks = wanted
    assert user.sit_at(halma("human", "fox")).tabletop.company.makes_remarks == wanted


def test_faces_blink_until_they_have_been_left_alone():
    moods = Moods(2)

    def blinks(seconds):
        frames = range(round(seconds / 0.05))
        return sum(moods.update(0.05) and Mood.BLINK in (moods.of(0), moods.of(1)) for _ in frames)

    assert 5 <= blinks(30) <= 20
    blinks(ALONE_SECONDS)
    assert blinks(30) == 0


@pytest.mark.parametrize(("step", "mood"), [(3, Mood.CALM), (30, Mood.GLUM)])
def test_nobody_looks_beaten_in_the_opening(step, mood):
    company, _ = company_before("halma", step)
    assert company.mood(0, [Standing("", 0.1), Standing("", 0.9)], is_thinking=False) is mood


def test_a_person_who_is_behind_keeps_a_calm_face():
    match = GAMES["halma"].reseat(seeded("halma"), [Player("Ann", "human"), Player("Fox", "fox")])
    company = Company(match, LOOKS["halma"].narrator(match.rules), 30)
    assert company.mood(0, [Standing("", 0.1), Standing("", 0.9)], is_thinking=False) is Mood.CALM
