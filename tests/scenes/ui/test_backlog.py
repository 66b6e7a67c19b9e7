"""Changes beside the action take turns."""

import pygame
import pytest
from pygame import FRect

from scenes.ui.screen import Screen


@pytest.fixture
def screen():
    screen = Screen(pygame.Surface((160, 100)))
    screen.backlog.is_allowed = True
    return screen


def dot(canvas, rect, shade):
    (sprite := pygame.Surface((1, 1))).fill((shade, 0, 0))
    canvas.blit(sprite, (int(rect.x), 0))


def shown(screen, *shades):
    for x, shade in enumerate(shades):
        screen.keep(dot, FRect(x, 0, 1, 1), shade)
    screen.present(screen.surface)
    return [screen.surface.get_at((x, 0)).r for x in range(len(shades))]


def test_changes_come_one_to_a_frame_after_the_frame_in_which_they_were_made(screen):
    assert shown(screen, 1, 1, 1) == [1, 1, 1]
    frames = [(shown(screen, 2, 1, 2), bool(screen.backlog)) for _ in range(3)]
    assert frames == [([1, 1, 1], True), ([2, 1, 1], True), ([2, 1, 2], False)]


def test_places_that_are_always_changing_keep_no_other_waiting(screen):
    shown(screen, 1, 1, 1)
    assert [shown(screen, shade, shade, 9)[2] for shade in (2, 3, 4, 5)] == [1, 1, 1, 9]


def test_nothing_waits_within_a_part_which_would_keep_it_so(screen):
    for shade in (1, 2):
        screen.part(shade, lambda shade=shade: screen.keep(dot, FRect(0, 0, 1, 1), shade))
        screen.present(screen.surface)
    assert screen.surface.get_at((0, 0)).r == 2
