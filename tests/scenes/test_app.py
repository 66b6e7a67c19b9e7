"""The window, the settings, and drawing."""

import time

import numpy as np
import pygame
import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.storage.settings import load_settings
from scenes.app import App
from scenes.cast.moods import ALONE_SECONDS
from scenes.tables.catalog import LOOKS
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from tests.driver import Driver
from tests.support import finished, halma, played
from tools.monkey import Monkey


def difference_from_a_fresh_painting(user):
    """The most, in any pixel's colour."""
    window, whole = user.scene.canvas, Canvas(shapes.opaque(user.scene.canvas.size))
    user.scene.paint(whole, keyboard=False)
    shown, fresh = (pygame.surfarray.pixels3d(one.surface) for one in (window, whole))
    return (np.maximum(shown, fresh) - np.minimum(shown, fresh)).max()


def test_every_game_has_a_look():
    assert LOOKS.keys() == GAMES.keys()


@pytest.mark.parametrize("key", ["F11", "Alt Enter"])
def test_the_first_run_is_full_screen_and_a_key_changes_that_for_good(key):
    with App() as app:
        app.arcade.show_title()
        assert app.window.fullscreen
        Driver(app).press(key)
        assert not app.window.fullscreen
    assert not load_settings()[0].fullscreen


def test_asking_for_a_window_does_not_change_the_settings():
    with App(windowed=True) as app:
        assert not app.window.fullscreen
    assert load_settings()[0].fullscreen


def test_with_no_audio_device_the_game_is_silent_and_otherwise_the_same(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    with App((1024, 640)) as app:
        app.arcade.show_title()
        user = Driver(app)
        board = user.sit_at(halma())
        user.click_squares("b2", "d4")
        user.wait(1)
        user.press("Ctrl M", "Esc", "S", "Down", "Down", "Left", "Down", "Left")
        assert (app.services.audio.available, board.table.frame.step) == (False, 1)


def test_a_board_that_waits_for_a_person_is_redrawn_only_for_blinks_and_then_not_at_all(user):
    user.sit_at(halma("human", "easy"))
    user.wait(8)
    assert sum(user.tick(0.05) for _ in range(100)) <= 8
    user.wait(ALONE_SECONDS)
    assert not any(user.tick(0.05) for _ in range(100))


@pytest.mark.parametrize("size", [(800, 500), (1024, 640), (1280, 1024), (3440, 1440)])
def test_every_scene_fits_the_window_with_no_widgets_overlapping(user, size):
    def check():
        user.tick()
        rects = [widget.rect for widget in user.scene.form.widgets]
        assert user.scene.canvas.size == size
        assert all(user.scene.canvas.area.contains(rect) for rect in rects)
        assert all(len(rect.inflate(-1, -1).collidelistall(rects)) == 1 for rect in rects)

    user.app.window.resize(size)
    for key in ("X", "S", "Esc", "Ctrl O", "Esc", "1", "+", "+", "+", "+", "Enter", "X", "X"):
        user.press(key)
        check()
    user.arcade.celebrate(finished(*["greedy"] * 6))
    for key in ("X", "R", "Ctrl S", "Esc", "P", "X", "X", "F1", "Esc", "Esc"):
        user.press(key)
        check()


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(user):
    user.sit_at(played("c3-d4", "n14-m13"))
    user.click_squares("a1", "e5")
    for seconds in (0.1, 0.2, 0.3, 0.4):
        user.point(user.button("Undo" if seconds < 0.3 else "Menu").rect.center)
        user.tick(seconds)
        assert difference_from_a_fresh_painting(user) == 0


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_nothing_that_is_kept_between_frames_goes_stale(user, game):
    match = game.start(game.setup(game.players(["random"] * game.usual_seats)), seed=1)
    play_out(game, match)
    for show in (
        lambda: user.arcade.replay(match, match.step // 3, playing=True),
        lambda: user.arcade.celebrate(match),
    ):
        show()
        difference_from_a_fresh_painting(user)  # which waits for a map's picture
        user.wait(0.5)
        for _ in range(30):
            user.tick(0.17)
            assert difference_from_a_fresh_painting(user) < 16  # a clipped blend may round apart


def test_a_still_picture_is_stepped_less_often_but_loses_no_time_and_keeps_no_key_waiting(user):
    board, steps = user.sit_at(halma()), []
    user.wait(1)
    board.update = lambda seconds: steps.append(seconds) or False
    for _ in range(120):
        user.app.attend(1 / 60)
    assert len(steps) < 60
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(1, 1)))
    assert user.app.attend(1 / 60)
    assert sum(steps) == pytest.approx(121 / 60)


def test_the_loop_shows_a_new_turn_over_a_few_frames_but_at_once_after_any_input(user):
    board, hour = user.sit_at(halma("human", "human")), time.perf_counter() + 3600
    user.wait(0.5)
    board.tabletop.company.moods.update = lambda _: False
    user.click_squares("c3", "d4")
    while not board.canvas.backlog:
        assert user.app.step(1 / 60, hour)
    assert difference_from_a_fresh_painting(user) > 100
    assert 3 <= sum(user.app.step(0, hour) for _ in range(20)) <= 8
    assert difference_from_a_fresh_painting(user) < 16
    board.tabletop.seek(0)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(1, 1)))
    user.app.step(0, hour)
    assert difference_from_a_fresh_painting(user) < 16


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_monkey_plays_and_wanders_the_menus_and_breaks_nothing(user, game):
    monkey = Monkey(user.app, game, seed=0)
    monkey.play(900)
    assert monkey.scenes["LocalBoard"] > 100
    assert monkey.scenes["EditorScene"]
    assert monkey.most_actions > 1
    assert len(monkey.scenes) >= 8
