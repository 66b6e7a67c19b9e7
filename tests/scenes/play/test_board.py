"""The board scene and what opens over it: dice, pause, files and faults."""

import errno
import os
from pathlib import Path
from random import Random

import pygame
import pytest

from game.core.match import Match
from game.documents import open_document
from game.halma import textfile
from game.storage import folders, library
from game.storage.settings import load_settings
from scenes.app import App
from scenes.menus.setup import SetupScene
from scenes.play.board import BoardScene
from scenes.play.victory import VictoryScene
from scenes.shell.dialog import Dialog
from scenes.study.replay import ReplayScene
from scenes.ui.die import Die
from tests.driver import Driver
from tests.support import SAMPLES, actions, finished, halma, nearly_won, played, same

STEPS = SAMPLES / "format-1" / "steps.txt"


def choose_file(user, button, path):
    user.click_button("Menu", "Save and load…", button)
    user.click(user.scene.name.rect.center)
    user.press("Ctrl A")
    user.type(str(path))
    user.press("Enter")


def test_the_dice_show_each_throw_and_the_board_does_not_tell_first(user):
    user.arcade.play(Match(halma().rules, opening=(3, 3, 2, 5)))
    board, dice = user.arcade.stack.scenes
    assert board.status() == "Rolling for who starts"
    user.until(lambda: dice.settled)
    assert ([die.face for die in dice.throw.dice], dice.throw.verdict[:5]) == ([3, 3], "A tie")
    user.until(lambda: not dice.settled)
    user.press("Space")
    assert ([die.face for die in dice.throw.dice], dice.throw.verdict) == ([2, 5], "Blue starts")
    user.press("Space")
    assert user.scene.status().startswith("Blue, your turn")


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_tumbles_and_settles_on_its_face(face):
    die = Die(face, (200, 0, 0), Random(face))
    assert len({die.showing(step / 20) for step in range(20)}) >= 3
    assert die.showing(1) == face


def test_undo_takes_back_the_machines_reply_too_and_redo_restores_both(user):
    board = user.sit_at(halma("human", "easy"))
    user.click_squares("c3", "d4")
    user.until(lambda: board.table.frame.step == 2)
    both = actions(board.match)
    user.press("Ctrl Z")
    user.wait(3)
    assert (actions(board.match), board.table.seat, board.tabletop.moves.count) == ([], 0, 0)
    user.click_button("Undo")
    assert "no move to undo" in user.notice
    user.click_button("Menu", "Redo")
    assert actions(board.match) == both


def test_the_move_list_forgets_a_move_that_was_undone_and_replaced(user):
    board = user.sit_at(played("c3-d4"))
    user.press("Ctrl Z", "Enter")
    user.click_squares("e1", "f1")
    user.wait(1)
    assert [caption.text for _, caption in board.tabletop.moves._rows] == ["e1-f1"]


def test_no_machine_moves_while_the_game_is_paused(user):
    board = user.sit_at(halma("easy", "easy"))
    user.until(lambda: board.match.step >= 1)
    user.press("Esc")
    step = board.match.step
    user.wait(5)
    assert board.match.step == step
    user.press("Esc")
    user.until(lambda: board.match.step > step)


def test_resigning_asks_first_and_ends_a_two_player_game(user):
    board = user.sit_at(halma("human", "easy"))
    user.click_button("Menu", "Resign", "Cancel")
    assert board.match.waiting
    user.click_button("Resign", "Resign")
    assert user.until_scene(VictoryScene).result.ranks == ((1,), (0,))


def test_victory_waits_for_the_last_piece_to_land(user):
    board = user.sit_at(nearly_won())
    user.click_squares("k15", "l15")
    assert (board.match.result.winner, board.status()) == (0, "Red is moving")
    user.until_scene(VictoryScene)


def test_a_saved_game_is_listed_and_loads_with_its_history(user):
    user.sit_at(played("c3-d4", "n14-m13"))
    user.press("Ctrl S")
    user.type("Sunday")
    user.press("Enter")
    user.sit_at(halma())
    user.click_button("Menu", "Save and load…", "Load")
    files = user.scene.files
    row = [item.label for item in files.items].index("Sunday.parlour")
    user.click(files.row_rect(row).center)
    user.click_button("Open")
    assert actions(user.scene.match) == ["c3-d4", "n14-m13"]


def test_saving_over_a_file_asks_first(user, tmp_path):
    (tmp_path / "mine.parlour").write_text("precious")
    board = user.sit_at(halma())
    choose_file(user, "Save", tmp_path / "mine")
    user.click_button("Cancel")
    assert (tmp_path / "mine.parlour").read_text() == "precious"
    user.click_button("Save", "Replace")
    assert (open_document(tmp_path / "mine.parlour").kind, user.scene) == ("record", board)


def test_the_browser_walks_through_folders_by_keyboard(user, tmp_path, monkeypatch):
    (tmp_path / "top" / "inner").mkdir(parents=True)
    (tmp_path / "top" / "inner" / "p.txt").write_text(textfile.write(played("c3-d4")))
    monkeypatch.chdir(tmp_path / "top")
    user.press("Ctrl O", "Up", "Right", "Right", "Down", "Down", "Enter", "Down", "Enter")
    assert same(user.scene.match.state.cells, played("c3-d4").state.cells)


def test_a_position_is_saved_and_loaded_by_its_buttons_and_keeps_the_players(user, tmp_path):
    first = user.sit_at(played("c3-d4", "n14-m13")).match
    choose_file(user, "Save position", tmp_path / "p")
    assert (tmp_path / "p.txt").read_text() == textfile.write(first)
    second = user.sit_at(halma("human", "hard")).match
    choose_file(user, "Load position", tmp_path / "p.txt")
    assert same(user.scene.match.state, first.state)
    assert user.scene.match.setup.players == second.setup.players


def test_saved_steps_open_as_the_same_game(user, tmp_path):
    match = user.sit_at(played("c3-d4", "n14-m13", "c2-c3")).match
    choose_file(user, "Save steps", tmp_path / "steps")
    assert actions(open_document(tmp_path / "steps.txt").match) == actions(match)


def test_restart_asks_and_begins_again_with_the_same_players(user):
    board = user.sit_at(played("c3-d4", "n14-m13"))
    user.click_button("Menu", "Restart", "Cancel", "Resume")
    assert user.scene is board
    user.click_button("Menu", "Restart", "Restart")
    again = user.until_scene(BoardScene).match
    assert (again.step, again.setup, len(library.records())) == (0, board.match.setup, 2)


def test_the_move_list_is_one_press_away_and_stays_so(user):
    board = user.sit_at(halma())
    assert board.tabletop.moves not in board.form.widgets
    user.click_button("Moves")
    board = user.sit_at(halma())
    assert board.tabletop.moves in board.form.widgets
    assert load_settings()[0].shows_moves


def test_a_steps_file_plays_as_an_animation_and_can_be_played_on(user):
    user.sit_at(halma())
    choose_file(user, "Watch saved steps", STEPS)
    replay, seen = user.scene, []
    user.until(lambda: seen.append(replay.table.frame.step) or not replay.playing)
    assert sorted(set(seen)) == [0, 1, 2, 3, 4]
    user.click_button("Play on from here")
    assert isinstance(user.scene, BoardScene)
    assert same(user.scene.match.state, open_document(STEPS).match.state)


def test_a_bad_file_gets_a_dialog_with_line_and_cause_and_the_game_is_untouched(user, tmp_path):
    (tmp_path / "bad.txt").write_text("c3-d4\nn14-h8\n")
    board = user.sit_at(played("c2-e4"))
    choose_file(user, "Watch saved steps", tmp_path / "bad.txt")
    assert isinstance(user.scene, Dialog)
    assert "bad.txt, line 2" in user.scene.text
    assert "no step or chain of jumps" in user.scene.text
    user.click_button("OK", "Cancel")
    assert (user.scene, actions(board.match)) == (board, ["c2-e4"])


@pytest.mark.parametrize(
    ("name", "content", "scene"),
    [
        ("a.parlour", lambda: played("c3-d4").record().encode(), BoardScene),
        ("b.parlour", lambda: finished().record().encode(), ReplayScene),
        ("won.txt", lambda: textfile.write(finished()).encode(), VictoryScene),
        ("c.tmx", (SAMPLES / "format-1" / "tiny.tmx").read_bytes, SetupScene),
    ],
)
def test_a_dropped_file_opens_in_the_scene_that_suits_it(user, tmp_path, name, content, scene):
    (tmp_path / name).write_bytes(content())
    user.post(pygame.DROPFILE, file=str(tmp_path / name))
    user.wait(2)
    assert isinstance(user.scene, scene)


@pytest.mark.parametrize(
    ("owner", "name", "code"), [(os, "fsync", errno.ENOSPC), (Path, "mkdir", errno.EROFS)]
)
def test_a_full_or_read_only_disk_gives_messages_and_the_game_goes_on(
    user, monkeypatch, owner, name, code
):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, name, fail)
    board = user.sit_at(played("c3-d4"))
    user.until(lambda: "not being autosaved" in user.notice)
    user.press("Ctrl S", "Enter")
    assert os.strerror(code).lower() in user.scene.text
    user.press("Enter", "Esc")
    user.click_squares("n14", "m13")
    assert board.match.step == 2
    assert not folders.files_in(folders.saves(), [".parlour"])


def test_corrupt_settings_give_a_message_and_the_arcade_opens(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    with App((1024, 640)) as app:
        app.arcade.show_title()
        user = Driver(app)
        assert "settings could not be read" in user.notice
        user.click_button("Halma", "Not now")
        assert isinstance(user.scene, SetupScene)


def test_a_machine_that_cannot_start_is_reported_and_tried_again(monkeypatch):
    with App((1024, 640)) as app:
        with monkeypatch.context() as broken:
            broken.setattr("sys.executable", "no-such-python")
            app.arcade.play(match := halma("easy", "human"))
            user = Driver(app)
            user.until(lambda: "could not move" in user.notice)
        user.until(lambda: match.step == 1)


def test_undoing_another_persons_move_asks_them_first(user):
    board = user.sit_at(played("c3-d4"))
    user.press("Ctrl Z")
    assert user.scene.text == "Red, may your last move be taken back?"
    user.click_button("Refuse")
    assert board.match.step == 1
    user.click_button("Undo", "Allow")
    assert (board.match.step, board.table.seat) == (0, 0)
