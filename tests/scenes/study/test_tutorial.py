"""The tutorials and the illustrated rules."""

import pytest

from game.catalog import GAMES
from game.storage import folders
from game.storage.settings import load_settings
from scenes.menus.setup import SetupScene
from scenes.shell.dialog import Dialog
from scenes.study.rulebook import RulebookScene
from scenes.study.tutorial import Stage, TutorialScene
from scenes.tables.catalog import LOOKS
from tests.support import actions, halma

every_game = pytest.mark.parametrize("name", GAMES)


@pytest.fixture
def lesson(user):
    def turn_to(name, number=0):
        user.arcade.teach(GAMES[name])
        user.press(*["PageDown"] * number)
        user.tick()
        return user.scene

    return turn_to


def test_a_tutorial_is_offered_the_first_time_only_and_stays_in_setup(user):
    user.services.settings.introduced.clear()
    user.press("4")
    assert (type(user.scene), user.scene.title) == (Dialog, "New to Tsuro?")
    user.press("Enter")
    assert (type(user.scene), user.scene.game) == (TutorialScene, "tsuro")
    user.press("Esc", "Esc", "4")
    assert (type(user.scene), load_settings()[0].introduced) == (SetupScene, ["tsuro"])
    user.click_button("Learn to play")
    assert isinstance(user.scene, TutorialScene)


@every_game
def test_every_lesson_can_be_shown_and_none_is_saved(user, lesson, name):
    below, scene = user.scene, lesson(name)
    for number in range(len(LOOKS[name].lessons)):
        assert (scene.number, scene.stage) == (number, Stage.TRYING)
        user.press("H")
        user.until(lambda: scene.stage is not Stage.TRYING)
        assert scene.stage is Stage.PASSED
        user.press("Enter")
    assert user.scene is below
    assert not folders.autosaves().exists()


def test_a_legal_move_that_misses_the_point_is_tried_again(user, lesson):
    scene = lesson("halma", 2)
    user.click_squares("c3", "d3")
    assert (scene.stage, actions(scene.match)) == (Stage.TRYING, [])
    user.click_squares("e2", "f2")
    user.until(lambda: scene.stage is Stage.MISSED)
    user.click_button("Try again")
    user.click_squares("c3", "k11")
    user.until(lambda: scene.stage is Stage.PASSED)
    assert actions(scene.match) == ["c3-e5-g7-i7-i9-k11"]


def test_a_lesson_of_several_actions_is_judged_at_its_end(user, lesson):
    scene = lesson("diplomacy", 2)

    def click(*names):
        for name in names:
            user.click(scene.table.centre(scene.match.rules.realm.names.index(name)))

    def end_turn():
        user.press("E")
        if isinstance(user.scene, Dialog):
            user.press("Enter")
        user.until(lambda: scene.stage is not Stage.TRYING)

    end_turn()
    assert scene.stage is Stage.MISSED
    user.press("Enter")
    click("Hobbiton")
    user.press("S")
    click("Buckland", "Buckland")
    assert (scene.stage, actions(scene.match)) == (Stage.TRYING, ["support hobbiton buckland"])
    end_turn()
    assert scene.stage is Stage.PASSED


@every_game
def test_the_rule_book_acts_out_each_rule_and_leaves_the_game_alone(user, name):
    game = GAMES[name]
    board = user.sit_at(
        game.start(game.setup(game.players(["human"] + ["easy"] * (game.usual_seats - 1))), 1)
    )
    step = board.match.step
    user.press("F1")
    book = user.scene
    assert (type(book), book.summary) == (RulebookScene, board.tabletop.narrator.how_to_play())
    for one in LOOKS[name].lessons:
        user.press("Right")
        user.until(lambda: book.table.frame.step == len(one.solution))  # noqa: B023
    user.press("Esc")
    assert (user.scene, board.match.step) == (board, step)


def test_the_tutorial_can_be_taken_in_the_middle_of_a_game(user):
    board = user.sit_at(halma())
    user.click_squares("c3", "d4")
    user.press("F1", "T")
    assert isinstance(user.scene, TutorialScene)
    user.press("Esc")
    assert (user.scene, actions(board.match)) == (board, ["c3-d4"])


def test_each_halma_lesson_lights_the_piece_that_it_is_about(user, lesson):
    scene = lesson("halma")
    for one in scene.lessons:
        table = scene.table
        piece = table.rules.board.squares[one.solution[0].split("-")[0]]
        user.press("Enter")
        assert table.wanted == table.selection.square == piece
        user.press("PageDown")


def test_halmas_tutorial_teaches_the_second_click_that_stops_a_chain(user, lesson):
    scene = lesson("halma", 3)
    assert "second time" in scene.lessons[3].task
    user.click_squares("c3", "e5")
    user.wait(1)
    assert (actions(scene.match), scene.table.prompt()) == ([], "jump on, or click again to stop")
    user.click_again()
    user.until(lambda: scene.stage is Stage.PASSED)


def test_the_last_word_hides_none_of_the_setups(user):
    user.press("1", "T", *["PageDown"] * len(LOOKS["halma"].lessons))
    [notice], preview = user.services.notices.places, user.scene.preview.rect
    assert notice.bottom <= preview.bottom + 1
    assert notice.x >= user.scene._side.x - 1
