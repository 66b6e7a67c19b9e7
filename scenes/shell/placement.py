"""Where on the desktop the window goes."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.storage.settings import SMALLEST_WINDOW

_BARS = (64, 128)
"""Room across and down for a title bar and a task bar or dock, which pygame cannot measure."""
_THINNEST_TITLE_BAR = 16


class Placement(NamedTuple):
    """A window's size and position, and whether it is maximised from there."""

    size: tuple[int, int]
    position: tuple[int, int] | None = None
    maximised: bool = False


def screens() -> list[Rect]:
    """The part of the desktop that each screen shows, the main one first."""
    found = [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    if len(found) > 1:
        # pygame gives only sizes, but SDL can centre a window on the screen with a given number.
        for number, screen in enumerate(found):
            middle = pygame.WINDOWPOS_CENTERED | number
            probe = pygame.Window(size=(2, 2), position=(middle, middle), hidden=True)
            screen.center = Rect(probe.position, (2, 2)).center
            probe.destroy()
    return found


def fitted(wanted: Placement, screens: Sequence[Rect]) -> Placement:
    """As wanted, if all of that can be seen; or else made to fit the screen that has most of it."""
    window, screen = Rect(wanted.position or (0, 0), wanted.size), screens[0]
    if wanted.position:
        framed = window.union(window.move(0, -_THINNEST_TITLE_BAR))
        shown = [_area(framed.clip(one)) for one in screens]
        if sum(shown) >= _area(framed):
            return wanted
        screen = screens[shown.index(max(shown))]
    room = screen.inflate(-_BARS[0], -_BARS[1])
    shrink = min(1, room.w / window.w, room.h / window.h)
    window.w = max(SMALLEST_WINDOW[0], round(window.w * shrink))
    window.h = max(SMALLEST_WINDOW[1], round(window.h * shrink))
    if wanted.position and window.colliderect(screen):
        window.clamp_ip(room)
    else:
        window.center = room.center
    return wanted._replace(size=window.size, position=window.topleft)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
