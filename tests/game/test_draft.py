"""The choices on the setup screen."""

import shutil
from dataclasses import replace

import pytest

from game.catalog import GAMES
from game.core.errors import BadInput
from game.core.game import Choice, Option
from game.core.setup import Player
from game.draft import Draft
from game.halma.entry import HALMA
from game.storage.profiles import Person, Profiles
from game.storage.settings import LastSetup
from tests.support import SAMPLES

ANN, BO, CY = Person("Ann", "cat red"), Person("Bo", "owl blue"), Person("Cy", "fox gold")


def drafted(game=HALMA, last=None, party=1):
    return Draft(game, last, Profiles(people=[ANN, BO, CY], at_table=party))


def kinds(draft):
    return [one.kind for one in draft.setup().players]


def test_a_first_game_is_a_person_against_rabbit():
    setup = drafted().setup()
    assert (setup.players, setup.map) == ((Player("Ann"), Player("Rabbit", "rabbit")), "mini")
    assert setup.faces == {"Ann": "cat red"}
    assert drafted().seconds() <= 600


def test_a_first_game_of_diplomacy_has_no_mouse_to_feed_on():
    assert kinds(drafted(GAMES["diplomacy"])) == ["human", "rabbit", "bear", "toad", "cat"]


def test_three_players_move_to_the_star_and_cannot_choose_the_square():
    draft = drafted()
    draft.set_count(3)
    assert draft.map.name == "star"
    assert set(draft.unfit_maps()) == {"square", "small", "mini"}
    assert draft.unfit_maps()["square"] == "the Square board is for 1, 2 or 4 players"


def test_a_remembered_setup_keeps_whatever_still_makes_sense():
    last = LastSetup([Player("Ann", "wizard"), Player("", "hard")], "gone", {"blocking": "?"})
    setup = drafted(last=last).setup()
    assert setup.players == (Player("Ann"), Player("Slug", "slug"))
    assert (setup.map, setup.stated_options) == ("square", {"blocking": "fair"})


def test_the_players_own_maps_are_offered_unless_broken(home):
    (home / "maps").mkdir(parents=True)
    shutil.copy(SAMPLES / "format-1" / "tiny.tmx", home / "maps")
    (home / "maps" / "broken.tmx").write_text("<map")
    assert list(drafted().maps) == ["square", "star", "small", "mini", "tiny"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_people_of_the_last_game_sit_down_at_any_other(game):
    setup = drafted(game, party=3).setup()
    assert [setup.name(seat) for seat in setup.people] == ["Ann", "Bo", "Cy"][: len(setup.players)]
    assert len(setup.people) == min(3, len(game.seat_names))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_starts_a_game_and_is_the_only_one_followed(game):
    draft = drafted(game)
    for preset in game.presets:
        draft.use(preset)
        assert game.start(draft.setup()).waiting
        assert [one for one in game.presets if draft.follows(one)] == [preset]
    assert len(game.presets) >= 2


def test_fortify_opens_as_a_person_choosing_and_has_the_simulation_as_a_preset():
    game = GAMES["fortify"]
    draft, (play, simulation) = drafted(game), game.presets
    assert (kinds(draft), draft.options["placement"]) == (["human", "rabbit"], "choose")
    draft.use(simulation)
    assert (kinds(draft), draft.options["placement"]) == (["random", "random"], "random")
    draft.use(play)
    assert kinds(draft) == ["human", "rabbit"]


def test_a_person_who_takes_another_seat_changes_places_and_twins_get_numbers():
    draft = drafted()
    draft.lineup.put(1, ANN)
    assert kinds(draft) == ["rabbit", "human"]
    draft.lineup.put(1, "rabbit")
    assert [one.name for one in draft.setup().players] == ["Rabbit", "Rabbit 2"]


def test_a_choice_that_stops_fitting_is_given_up_and_cannot_be_set_otherwise():
    def why(setup):
        return None if len(setup.players) == 4 else "teams need four players"

    teams = Option("teams", "Teams", (Choice("off", "Off", ""), Choice("on", "On", "", why)))
    game = replace(HALMA, options=(*HALMA.options, teams))
    draft = drafted(game)
    assert draft.unfit_values(teams) == {"on": "teams need four players"}
    draft.set_count(4)
    draft.set_option("teams", "on")
    assert draft.setup().options["teams"] == "on"
    draft.set_count(2)
    assert draft.options["teams"] == "off"
    with pytest.raises(BadInput, match="four players"):
        game.setup(game.players(["human", "easy"]), options={"teams": "on"})


def test_a_regulars_name_leaves_its_seat_with_it_and_a_persons_stays():
    setup = drafted().setup()
    assert HALMA.recast(setup, {0: "owl", 1: "fox"}).players == (
        Player("Ann", "owl"),
        Player("Fox", "fox"),
    )
    assert HALMA.recast(setup, {1: "human"}).players[1] == Player("Blue")
