import shutil

from game.core.setup import Player
from game.draft import Draft
from game.halma.entry import HALMA
from game.storage.settings import LastSetup
from tests.support import SAMPLES


def test_a_first_game_is_a_person_against_the_easiest_machine():
    setup = Draft(HALMA, None).setup()
    assert (setup.players, setup.map) == ((Player("Red"), Player("Blue", "easy")), "square")


def test_three_players_move_to_the_star_and_cannot_choose_the_square():
    draft = Draft(HALMA, None)
    draft.set_count(3)
    assert draft.map.name == "star"
    assert draft.unfit_maps() == {"square": "the Square board is for 1, 2 or 4 players"}


def test_a_remembered_setup_keeps_whatever_still_makes_sense():
    last = LastSetup([Player("Ann", "wizard"), Player("", "hard")], "gone", {"blocking": "?"})
    setup = Draft(HALMA, last).setup()
    assert setup.players == (Player("Ann"), Player("Blue", "hard"))
    assert (setup.map, setup.options) == ("square", {"blocking": "fair"})


def test_the_players_own_maps_are_offered_unless_broken(home):
    (home / "maps").mkdir(parents=True)
    shutil.copy(SAMPLES / "format-1" / "tiny.tmx", home / "maps")
    (home / "maps" / "broken.tmx").write_text("<map")
    assert list(Draft(HALMA, None).maps) == ["square", "star", "tiny"]
