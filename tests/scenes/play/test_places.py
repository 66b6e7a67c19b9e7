"""Buttons keep their places, take no press meant for another, and are hidden by no message."""

from random import Random

import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.match import is_aside
from scenes.play.hotseat import CurtainScene
from scenes.tables.table import Table
from scenes.ui.button import Button
from scenes.ui.listing import Listing
from scenes.ui.notices import Tone
from tests.lan import new_match
from tests.support import actions, played

every_game = pytest.mark.parametrize("name", GAMES)


def among_people(name, steps=0):
    """So that each press brings up the next person's controls at once."""
    game, board = GAMES[name], "classic" if name == "tsuro" else None
    options = {"tsuro": {"hands": "open"}, "conquest": {"outnumber": "off"}}.get(name, {})
    match = new_match(name, *["random"] * game.usual_seats, board=board, **options)
    play_out(game, match, until=steps)
    return game.reseat(match, game.players(["human"] * game.usual_seats))


def settle(user, board):
    """Get past animations, dialogs and curtains without moving the pointer."""
    user.until(lambda: not board.table.animations or user.scene is not board)
    while user.scene is not board and user.scene.overlay:
        user.press("Enter")
        user.until(lambda: not board.table.animations or user.scene is not board)
    user.tick()


def presses(user, name, count):
    """Wander through a game by the keyboard, and yield each button beside the status to click."""
    board, random = user.sit_at(among_people(name, 30 * (name == "halma"))), Random(3)
    for _ in range(300):
        settle(user, board)
        strip = board.tabletop.layout.status
        row = [one for one in board.form.widgets if strip.contains(one.rect)]
        buttons = [one for one in row if isinstance(one, Button) and not one.refusal]
        if not (count and board.match.waiting):
            return
        if buttons and random.random() < 0.7:
            count -= 1
            yield board, random.choice(buttons)
        else:
            user.press(*["N"] * random.randint(1, 3), "Enter")
    assert count == 0


@every_game
def test_a_press_meant_for_a_button_that_has_gone_does_nothing(user, name):
    for board, button in presses(user, name, {"conquest": 40, "halma": 2}.get(name, 8)):
        at, word = button.rect.center, button.label.split()[0]
        user.click(at)
        user.until(lambda board=board: not board.table.animations, notices=False)
        assert button.label.split()[0] == word
        if user.scene is board and board.form.widget_at(at) not in (None, button):
            before = board.match.step, board.status(), list(board.form.widgets)
            user.click(at)
            assert (board.match.step, board.status(), board.form.widgets) == before
            assert user.scene is board


def alone_at_diplomacy(user):
    board = user.sit_at(new_match("diplomacy", "human", *["dumbbot"] * 4))
    board.table.confirm = lambda title, text, choice: choice[1]()
    return board


def test_end_turn_comes_back_to_the_same_place(user):
    board, places = alone_at_diplomacy(user), set()
    for _ in range(4):
        user.until(lambda: board.table.seat == 0 and not board.table.animations)
        places.add(user.button("End Turn").rect.topright)
        user.click_button("End Turn")
    assert places == {board.tabletop.control_strip.topright}


def test_a_run_of_clicks_ends_one_turn_and_a_click_after_a_pause_the_next(user):
    board = alone_at_diplomacy(user)
    at = user.button("End Turn").rect.center
    user.click(at)
    user.until(lambda: board.table.animations, notices=False)
    for _ in range(6):
        user.click(at)
        user.wait(0.4)
    own = lambda: [one.action for one in board.match.record().entries if one.seat == 0]  # noqa: E731
    assert own() == ["ready"]
    user.wait(0.5)
    user.click(at)
    assert own() == ["ready", "ready"]


@every_game
def test_the_second_half_of_a_double_click_does_nothing_new(user, name):
    for board, button in presses(user, name, {"conquest": 20, "halma": 2}.get(name, 8)):
        user.click(button.rect.center)
        scene, step = user.scene, board.match.step
        user.click_again()
        again = [one for one in actions(board.match)[step:] if not is_aside(one)]
        assert user.scene is scene or isinstance(user.scene, CurtainScene)
        assert again == [] or button.label == "Take back"


def test_a_double_click_does_not_reach_the_next_screen_but_may_repeat_a_button(user):
    board = user.sit_at(played("c3-d4", "n14-m13", "d4-e5"))
    user.click_button("Menu", "Replay", "last", "back")
    user.click_again()
    assert user.scene.tabletop.step == 1
    user.click_button("Back")
    user.click_again()
    assert user.scene is board


def test_a_button_that_is_pressed_again_and_again_stays_under_the_pointer(user):
    board = user.sit_at(among_people("fortify"))
    at = user.button("Roll").rect.center
    for _ in range(3):
        user.click(at)
        settle(user, board)
    assert board.match.step == 3


def test_asking_for_a_hint_twice_does_not_play_it(user):
    board = user.sit_at(played("c3-d4"))
    user.ask_for_hint()
    user.until(lambda: board.table.sketch)
    user.click_button("Hint")
    assert (actions(board.match), user.notice) == (["c3-d4", "hint"], "The hint is on the board.")
    user.click_button("Play it")
    assert board.match.step == 3


def hidden_by_messages(user):
    """What lies under a refusal, a long report and a chat message, all on show together."""
    notices, scene = user.services.notices, user.scene
    notices.show("This game is not being autosaved, but you can play on. " * 2, Tone.PROBLEM)
    notices.show("Ann: are you still there, or have you gone for tea?", Tone.QUOTE)
    notices.show("after a jump, a piece can only jump on or stop", Tone.REFUSAL)
    user.tick()
    assert len(notices.places) == 3
    assert all(scene.canvas.area.contains(place) for place in notices.places)
    controls = [one for one in scene.form.widgets if not isinstance(one, Table | Listing)]
    kept = [(getattr(one, "label", one), one.rect) for one in controls]
    kept += [("the status", scene.tabletop.layout.status)] if hasattr(scene, "tabletop") else []
    kept += [("another message", place) for place in notices.places]
    return [
        name
        for name, rect in kept
        if any(rect.colliderect(place) for place in notices.places if place is not rect)
    ]


@every_game
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_messages_cover_no_control_and_not_the_status_line(user, name, size):
    user.app.window.resize(size)
    match = among_people(name, 12)
    for show in (
        lambda: user.arcade.set_up(GAMES[name]),
        lambda: user.arcade.teach(GAMES[name]),
        lambda: settle(user, user.sit_at(match)),
        lambda: user.press("Esc"),
        lambda: user.arcade.replay(match, 3),
    ):
        show()
        assert hidden_by_messages(user) == []


@pytest.mark.parametrize("is_aimed", [False, True])
def test_a_click_that_was_meant_for_the_dice_does_not_reach_the_board(user, is_aimed):
    user.arcade.play(new_match("halma", "human", "human"))
    board = user.arcade.stack.scenes[0]
    user.tick()
    at = board._buttons.menu.rect.center
    user.point((800, 500) if is_aimed else at)
    user.until(lambda: user.scene is board, notices=False)
    user.click(at)
    assert (user.scene is not board) == is_aimed
    user.wait(1)
    user.click(at)
    assert user.scene is not board
