"""Whole visits to the arcade, through input events alone."""

import os
import subprocess
import sys
from dataclasses import replace

from game.catalog import GAMES
from game.core.faces import Face, face_of
from game.core.setup import Player
from game.documents import open_document
from game.halma.entry import HALMA
from game.storage import folders
from game.storage.autosave import latest_autosave
from scenes.app import App
from scenes.menus.setup import SetupScene
from scenes.menus.title import TitleScene
from scenes.play.board import BoardScene
from scenes.play.dice import DiceScene
from scenes.play.victory import VictoryScene
from scenes.study.replay import ReplayScene
from tests.driver import Driver
from tests.support import ROOT, actions, played


def play_to_the_end(user, make_move):
    """The person in seat 1 plays as `medium` would."""
    board = user.until_scene(BoardScene)
    match, adviser = board.match, HALMA.machine("medium", board.match.rules, 0, seed=0)
    while True:
        user.until(lambda: board.table.seat == 0 or user.scene is not board)
        if user.scene is not board:
            return match
        step = match.step
        make_move(*adviser.choose(match.state, None).split("-"))
        assert match.step == step + 1


def test_from_the_title_to_the_replay_by_mouse_alone(user):
    def click_move(start, end):
        user.click_squares(start, end)
        if user.scene.table.selection:
            user.click_button("Stop here")

    user.click_button("Halma")
    assert isinstance(user.scene, SetupScene)
    user.click_button("Play")
    assert isinstance(user.scene, DiceScene)
    match = play_to_the_end(user, click_move)

    assert isinstance(user.scene, VictoryScene)
    user.click_button("Charts")
    assert user.scene.ranking == [("1st", match.result.winner), ("2nd", 1 - match.result.winner)]
    user.click_button("Back", "Replay")
    assert isinstance(user.scene, ReplayScene)
    user.click_choice(8.0)
    user.until(lambda: not user.scene.playing)
    assert user.scene.table.frame.step == match.step
    user.click_button("Back", "Menu")
    assert isinstance(user.scene, TitleScene)
    [kept] = folders.finished().iterdir()
    assert actions(open_document(kept).match) == actions(match)


def test_from_the_title_to_a_rematch_by_keyboard_alone(user):
    def key_move(*names):
        table = user.scene.table
        for name in names:
            for _ in range(60):
                if table.cursor != table.rules.board.squares[name]:
                    user.press("N")
            user.press("Enter")
        if table.selection:
            user.press("Enter")

    user.press("P", "F2")
    user.type("Åsa")
    user.press("Enter", "Esc", "Enter", "Up", "Right", "Enter", "Down", "Enter")
    match = play_to_the_end(user, key_move)
    assert (match.setup.players, match.setup.map) == ((Player("Åsa"),), "star")

    user.press("R", "End", "Left")
    assert user.scene.table.frame.step == match.step - 1
    user.press("Esc", "Enter")
    assert (user.scene.match.step, user.scene.match.setup) == (0, match.setup)


def test_setup_is_remembered_for_the_next_run():
    with App((1024, 640)) as app:
        app.arcade.show_title()
        user = Driver(app)
        user.click_button("Halma", "Not now", "Add", "Fox", "More options")
        user.click_choice("off")
        user.click_button("Done")
        user.click(user.scene.seats.widgets[0].rect.center)
        user.click_button("Name and face")
        user.type("小明")
        user.click_button("Done", "Play")
        first = user.until_scene(BoardScene).match.setup
    assert first.players == (Player("小明"), Player("Rabbit", "rabbit"), Player("Fox", "fox"))
    assert (first.map, first.stated_options) == ("star", {"blocking": "off"})
    with App((1024, 640)) as app:
        app.arcade.show_title()
        user = Driver(app)
        user.click_button("Halma", "Play")
        assert user.until_scene(BoardScene).match.setup == first


def test_continue_resumes_the_game_in_its_own_file(user):
    assert "Continue" not in [one.label for one in user.scene.form.widgets]
    user.sit_at(played("c3-d4"))
    user.click_button("Menu", "Main menu", "Continue")
    user.click_squares("n14", "m13")
    user.press("Esc", "M")
    assert list(folders.autosaves().iterdir()) == [latest_autosave()]
    assert actions(open_document(latest_autosave()).match) == ["c3-d4", "n14-m13"]


def test_a_killed_game_loses_at_most_its_last_move_and_never_loaded_numba(user):
    script = (
        "import sys, time; from scenes.app import App; from tests.support import halma\n"
        "app = App((800, 500)); match = halma('medium', 'easy'); app.arcade.play(match)\n"
        "while True:\n"
        "    step = match.step; app.step(0.05); time.sleep(0.005)\n"
        "    if match.step > step: print(match.step, 'numba' in sys.modules, flush=True)\n"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ, stdout=subprocess.PIPE) as game:
        lines = [game.stdout.readline() for _ in range(5)]
        game.kill()
        step, numba = [*lines, *game.stdout][-1].split()
    user.arcade.show_title()
    user.click_button("Continue")
    assert user.scene.match.step >= int(step) - 1 >= 4
    assert numba == b"False"


def test_a_game_that_is_continued_keeps_its_regular_and_its_portraits(user):
    game = GAMES["halma"]
    setup = game.setup([Player("Ann"), Player("Fox", "fox")])
    user.sit_at(game.start(replace(setup, faces={"Ann": "koala pink"}), 1))
    user.click_button("Menu", "Main menu")
    assert user.button("Continue").picture == Face("fox")
    user.click_button("Continue")
    setup = user.arcade.stack.scenes[0].match.setup
    assert [face_of(setup, seat) for seat in setup.seats] == [Face("koala", "pink"), Face("fox")]
