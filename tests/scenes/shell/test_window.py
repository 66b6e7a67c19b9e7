"""The window's place on the desktop, a minimised window, and the screensaver."""

import pygame
import pytest
from pygame import Rect

from game.storage.settings import Settings, load_settings, save_settings
from scenes.app import App
from scenes.shell.placement import Placement, fitted, screens
from scenes.ui.notices import Tone
from tests.driver import Driver
from tests.support import halma, played

LAPTOP = Rect(0, 0, 1366, 768)
ON_THE_LEFT = Rect(-1920, -200, 1920, 1080)


def test_the_first_window_leaves_room_for_the_bars_of_a_small_desktop():
    assert fitted(Placement(Settings().window), [LAPTOP]) == ((1024, 640), (171, 64), False)


@pytest.mark.parametrize(
    ("size", "position", "desktop", "expected"),
    [
        ((1280, 800), None, [Rect(0, 0, 1920, 1080)], ((1280, 800), (320, 140))),
        ((1366, 700), (0, 30), [LAPTOP], ((1366, 700), (0, 30))),
        ((1600, 900), (-1800, -100), [LAPTOP, ON_THE_LEFT], ((1600, 900), (-1800, -100))),
        ((900, 600), (-400, 50), [LAPTOP, ON_THE_LEFT], ((900, 600), (-400, 50))),
        ((900, 600), (-1500, 700), [LAPTOP, ON_THE_LEFT], ((900, 600), (-1500, 216))),
        ((1600, 1000), (-1800, -100), [LAPTOP], ((1024, 640), (171, 64))),
        ((900, 600), (1300, 700), [LAPTOP], ((900, 600), (434, 104))),
        ((900, 600), (100, 0), [LAPTOP], ((900, 600), (100, 64))),
        ((1280, 800), None, [Rect(0, 0, 800, 600)], ((800, 500), (0, 50))),
    ],
)
def test_a_window_stays_where_it_can_be_seen_or_comes_back(size, position, desktop, expected):
    assert fitted(Placement(size, position, True), desktop) == (*expected, True)


def test_the_screens_are_found_without_disturbing_the_window(user, monkeypatch):
    [only] = screens()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [only.size] * 2)
    assert screens() == [only, only]
    user.tick()
    assert (user.app.running, user.app.window.hidden) == (True, False)


def test_a_place_is_kept_through_maximising_and_quitting_in_full_screen():
    save_settings(Settings(fullscreen=False, window=(900, 600), position=(40, 50)))
    with App() as app:
        app.arcade.show_title()
        user = Driver(app)
        app.window.resize((850, 550))
        user.wait(1)
        app.window.resize((1024, 740))  # some desktops say only afterwards why
        user.tick(0.05)
        user.post(pygame.WINDOWMAXIMIZED)
        user.wait(1)
        for kind in ("MINIMIZED", "RESTORED", "MAXIMIZED", "RESTORED"):  # as X11 has it
            user.post(getattr(pygame, f"WINDOW{kind}"))
        user.press("F11")
        user.post(pygame.WINDOWRESTORED)
        user.wait(1)
    settings, _ = load_settings()
    assert (settings.window, settings.position, settings.maximised) == ((850, 550), (40, 50), True)
    assert settings.format == 1


def test_a_window_back_from_the_task_bar_is_maximised_until_it_shrinks(user):
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        user.post(kind)
    assert user.app.window.placement.maximised
    user.app.window.resize((900, 600))
    user.tick()
    assert not user.app.window.placement.maximised


def test_a_visit_to_a_smaller_screen_leaves_the_stored_place_alone():
    save_settings(Settings(fullscreen=False, window=(1900, 1000), position=(2000, 50)))
    with App() as app:
        size, position, _ = app.window.placement
        assert screens()[0].contains(Rect(position, size))
    assert load_settings()[0].position == (2000, 50)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED),
        (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    ],
)
def test_a_hidden_title_draws_nothing_and_rests_its_sign(user, monkeypatch, away, back):
    played_for = []
    monkeypatch.setattr(user.scene.sign, "update", lambda time: played_for.append(time) or True)
    user.post(away)
    user.services.notices.show("The disk is full", Tone.PROBLEM)
    assert not any(user.tick(1) for _ in range(60))
    assert not played_for
    pygame.event.post(pygame.Event(back))
    assert (user.tick(0.05), played_for, user.notice) == (True, [0.05], "The disk is full.")


def test_machines_play_on_in_a_minimised_window(user):
    board = user.sit_at(halma("random", "random"))
    user.post(pygame.WINDOWMINIMIZED)
    before, step = user.pixels(), board.match.step
    user.until(lambda: board.table.frame.step > step + 3)
    assert user.pixels() == before


def test_the_screensaver_may_start_unless_something_is_playing(user):
    def may_start():
        user.tick()
        return pygame.display.get_allow_screensaver()

    assert may_start()
    user.sit_at(played("c3-d4", "n14-m13"))
    assert may_start()
    user.press("R")
    assert not may_start()
    user.press("Space")
    assert may_start()
    user.sit_at(halma("random", "random"))
    assert not may_start()
    user.post(pygame.WINDOWMINIMIZED)
    assert may_start()
    user.post(pygame.WINDOWRESTORED)
    user.press("Esc")
    assert may_start()
