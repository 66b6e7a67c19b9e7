"""Conquest's variants in records, commands, ratings, reviews and over the network."""

import json

import pytest

from game.conquest.entry import CONQUEST
from game.core.setup import Player
from game.documents import open_document
from game.draft import Draft
from game.storage import rankings
from game.storage.profiles import Person, Profiles
from tests.conquest import conquest
from tests.lan import ends_cleanly
from tests.support import SAMPLES, goes_as_kept

KEPT = SAMPLES / "conquest-variants"
CLASSIC = {"cards": "rising", "outnumber": "off", "fortify": "connected"}


@pytest.mark.parametrize("name", ["missions", "teams-in-fog"])
def test_a_kept_game_of_the_variants_goes_as_it_always_has_for_its_first_seat(name):
    match = open_document(KEPT / f"{name}.parlour").match
    assert goes_as_kept(match, KEPT / f"{name}.frames.jsonl", viewer=0)


def test_the_presets_ask_for_the_usual_variants_and_a_new_player_gets_quick():
    assert {one.title: one.options for one in CONQUEST.presets} == {
        "Quick": CLASSIC | {"goal": "share"},
        "Classic": CLASSIC,
        "Missions": CLASSIC | {"cards": "fixed", "goal": "missions"},
        "Capitals": CLASSIC | {"cards": "fixed", "goal": "capitals"},
        "No cards": {},
    }
    draft = Draft(CONQUEST, None, Profiles(people=[Person("Ann", "cat red")]))
    assert [one.title for one in CONQUEST.presets if draft.follows(one)] == ["Quick"]


def test_setup_drops_teams_that_no_longer_fit_and_says_why_they_do_not():
    draft = Draft(CONQUEST, None, Profiles(people=[Person("Ann", "cat red")]))
    draft.set_option("teams", "2")
    [goal] = (one for one in CONQUEST.options if one.name == "goal")
    assert "teams" in draft.unfit_values(goal)["missions"]
    draft.set_count(5)
    assert draft.setup().options["teams"] == "off"


def test_each_member_of_a_winning_team_scores_and_the_game_is_not_shared(parlour, tmp_path):
    seats = ("--seats", "sweeper,random,sweeper,random", "--set", "teams=2", "--map", "isles")
    run = ("--games", 2, "--seed", 1, "--json", "--save", tmp_path)
    told = json.loads(parlour("simulate", "conquest", *seats, *run)[1])
    assert (told["wins"], told["shared"]) == ([2, 0, 2, 0], 0)
    assert "won by Red and Gold" in parlour("check", tmp_path / "conquest-0001.parlour")[1]


def test_partners_both_gain_a_win_and_a_rating():
    match = CONQUEST.reseat(conquest(*["human"] * 4, teams="2"), list(map(Player, "ABCD")))
    match.submit(1, "resign")
    assert match.waiting
    match.submit(3, "resign")
    rankings.count(match)
    rated = {one.name: one for one in rankings.table("conquest") if not one.is_machine}
    assert [(rated[name].wins, rated[name].rating > 1000) for name in "ABCD"] == [
        (1, True),
        (0, False),
    ] * 2


def test_two_guests_finish_a_game_with_cards_capitals_fog_and_teams(lan):
    options = CLASSIC | {"goal": "capitals", "fog": "on", "teams": "2", "rounds": "6"}
    sets = [word for pair in options.items() for word in ("--set", "=".join(pair))]
    server = lan.serve("conquest", "--seats", "remote,remote,sweeper,sweeper", *sets)
    assert ends_cleanly(lan.bot("sweeper"), lan.bot("sweeper"), server)
