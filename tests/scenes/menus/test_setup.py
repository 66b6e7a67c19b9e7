"""The title's shelf, and setting a game up."""

from dataclasses import replace

import pytest

from game.catalog import GAMES
from game.core.faces import Face, face_of
from game.core.game import Choice, Option
from game.core.pace import roughly
from game.core.setup import Player
from game.halma.entry import HALMA
from game.storage.profiles import Person
from scenes.cast.moods import ALONE_SECONDS
from scenes.play.board import BoardScene
from scenes.tables.catalog import LOOKS
from scenes.ui import theme


def test_a_returning_player_is_at_the_board_in_two_presses_and_the_dice_need_none(user):
    user.click_button("Halma", "Play")
    board = user.until_scene(BoardScene)
    user.until(lambda: board.table.seat == 0)
    assert [one.name for one in board.match.setup.players] == ["Player 1", "Rabbit"]


@pytest.mark.parametrize("name", GAMES)
def test_a_box_tells_the_length_of_its_first_preset(user, name):
    user.click_button(GAMES[name].title)
    usual = roughly(user.scene.draft.seconds()).replace("minutes", "min")
    assert LOOKS[name].box_label.endswith(f"· {usual}")


def test_a_new_person_is_made_in_setup_and_is_one_press_away_in_another_game(user):
    user.click_button("Tsuro", "New person")
    user.type("Gran")
    user.click_button("Toad", "Pink", "Done", "Back", "Fortify", "Gran", "Play")
    setup = user.until_scene(BoardScene).match.setup
    assert (setup.players[1], face_of(setup, 1)) == (Player("Gran"), Face("toad", "pink"))


def test_a_crowd_of_profiles_is_reached_through_more(user):
    for number in range(30):
        user.services.profiles.put(Person(f"Cousin {number}"))
    user.click_button("Halma", "More…", "More people", "Cousin 29")
    assert user.scene.draft.setup().players[1] == Player("Cousin 29")


def test_the_title_changes_whose_turn_it_is_to_play(user):
    user.services.profiles.put(Person("Bo", "owl blue"))
    user.click_button("Player 1", "Bo", "Halma")
    assert user.scene.draft.setup().players[0] == Player("Bo")


@pytest.mark.parametrize("text_size", [1.0, 1.5])
def test_more_options_holds_a_dozen(user, text_size):
    user.services.settings.text_size = text_size
    theme.use(user.services.settings)
    dozen = [
        Option(f"rule{n}", f"Rule {n}", (Choice("off", "Off", ""), Choice(f"on{n}", "On", "")))
        for n in range(12)
    ]
    user.arcade.set_up(replace(HALMA, options=(*HALMA.options, *dozen)))
    draft = user.scene.draft
    user.press("O")
    for number in range(12):
        if not any(f"on{number}" in getattr(one, "labels", ()) for one in user.scene.form.widgets):
            user.press("PageDown")
        assert all(user.scene.canvas.area.contains(one.rect) for one in user.scene.form.widgets)
        user.click_choice(f"on{number}")
    assert [draft.options[one.name] for one in dozen] == [f"on{n}" for n in range(12)]


def test_the_signs_bulbs_rest_when_left_alone_and_with_reduced_motion(user):
    def frames(seconds):
        return sum(user.tick(0.5) for _ in range(2 * round(seconds)))

    assert frames(5) >= 5
    frames(ALONE_SECONDS)
    assert frames(5) == 0
    user.point((800, 500))
    assert frames(5) >= 5
    user.services.settings.reduced_motion = True
    theme.use(user.services.settings)
    frames(1)
    assert frames(5) == 0


def test_the_preview_has_the_people_and_lies_as_their_game_will(user):
    user.click_button("Halma")
    preview = user.scene.preview
    user.click_button("Play")
    table = user.until_scene(BoardScene).table
    assert preview.rules.setup.faces == table.rules.setup.faces != {}
    camp = table.rules.board.squares["a1"]
    assert [one.centre(camp).y > one.rect.centery for one in (preview, table)] == [True, True]
