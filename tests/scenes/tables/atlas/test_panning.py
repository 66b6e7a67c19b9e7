"""Moving about a map with a trackpad, a wheel and the middle button."""

import pygame
import pytest
from pygame import Vector2

from scenes.ui import inputs
from tests.conquest import staged

FRONT = "0: brazil 12, peru 1; 1: north-africa 5, egypt 1"


@pytest.fixture
def table(user, monkeypatch):
    monkeypatch.setattr(inputs, "_NOTCH_POINTS", 50)
    table = user.sit_at(staged(FRONT)).table
    table.close_in("North Africa")
    user.point(table.rect.center)
    return table


def scroll(user, *moves):
    """In one batch, so that a slow computer puts no pause between them."""
    for right, up in moves:
        fields = {"x": int(right), "y": int(up), "precise_x": right, "precise_y": up}
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, fields))
    user.tick()


@pytest.mark.parametrize(
    ("moves", "levels", "pixels"),
    [
        ([(0, 0.5)], 0, (0, 25)),
        ([(1, 0)], 0, (-50, 0)),
        ([(-0.2, -0.4)], 0, (10, -20)),
        ([(0, 0.2), (0, 1)], 0, (0, 60)),
        ([(0, 0.004)] * 50, 0, (0, 10)),
        ([(0, 1), (0, 1)], 2, None),
        ([(0, 0.125), (0, 0.375), (0, 0.5)], 1, None),
    ],
)
def test_two_fingers_pan_and_a_wheel_zooms(user, table, moves, levels, pixels):
    before = table.map.camera
    scroll(user, *moves)
    assert table.map.camera.level - before.level == levels
    assert levels or Vector2(table.map.camera.origin) - before.origin == pixels


def test_a_wheel_zooms_again_after_a_pause(user, table, monkeypatch):
    level = table.map.camera.level
    scroll(user, (0.3, 0.3))
    monkeypatch.setattr(inputs, "_GESTURE_GAP", 0)
    scroll(user, (0, 1))
    assert table.map.camera.level == level + 1


def test_a_pinch_zooms_though_its_ctrl_is_up_before_it_is_read(user, table):
    level = table.map.camera.level
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL))
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=0, precise_y=0.6))
    user.post(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    assert table.map.camera.level == level + 1


def test_shift_makes_whole_notches_pan(user, table, monkeypatch):
    before = table.map.camera
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    scroll(user, (0, 1))
    assert table.map.camera == before.panned((0, 50)) != before


def spot(table, key):
    return table.centre(table.rules.world.by_key[key])


def test_the_middle_button_pans_even_from_an_army_and_gives_no_order(user, table):
    status, start = user.scene.status(), spot(table, "brazil")
    user.drag(start, start + Vector2(40, 0), start + Vector2(90, -40), button=2)
    assert spot(table, "brazil").distance_to(start + Vector2(90, -40)) < 3
    user.click(spot(table, "brazil"), button=2)
    assert (user.scene.status(), user.scene.match.step) == (status, 0)


def test_the_middle_button_presses_nothing_and_its_drag_may_leave_the_map(user, table):
    board, before, menu = user.scene, table.map.camera, user.button("Menu").rect.center
    user.click(menu, button=2)
    user.drag(table.rect.center, menu, button=2)
    assert (user.scene, table.map.camera != before) == (board, True)


@pytest.mark.parametrize("buttons", [(1, 2), (2, 1)])
def test_a_left_button_that_slips_during_a_pan_chooses_nothing(user, table, buttons):
    status, start = user.scene.status(), spot(table, "brazil") * user.scene.canvas.scale
    for button in buttons:
        user.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
    if buttons[0] == 1:
        user.post(pygame.MOUSEMOTION, pos=start + Vector2(2, 0))
    for button in (1, 2):
        user.post(pygame.MOUSEBUTTONUP, pos=start, button=button)
    assert user.scene.status() == status
