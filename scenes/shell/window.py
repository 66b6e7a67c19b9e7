"""The operating system's window."""

import os

import pygame

from game.core.errors import ParlourError
from game.storage.settings import LARGEST_SIDE, SMALLEST_WINDOW
from scenes.ui import marbles, theme

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # real pixels, not a stretched picture
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "parlour",
}


class NoDisplay(ParlourError):
    """There is nowhere to open a window."""


class Window:
    """Parlour's window: full screen at the desktop's own size, or resizable."""

    def __init__(self, size: tuple[int, int], *, fullscreen: bool) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            # With no display, SDL falls back on a driver that shows nothing and never ends.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay("there is no display to open a window on")
            size = (max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1]))
            self._window = pygame.Window(
                "Parlour", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
            )
        except pygame.error as error:
            raise NoDisplay(f"a window cannot be opened: {error}") from None
        self.fullscreen = fullscreen
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(marbles.marble(theme.SEATS[0], 64))
        pygame.key.set_repeat(350, 50)
        pygame.key.stop_text_input()
        self._typing_at: pygame.Rect | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In points, as the pointer is measured. A dense screen has more pixels than this."""
        width, height = self._window.size
        return min(width, LARGEST_SIDE), min(height, LARGEST_SIDE)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def set_typing(self, place: pygame.Rect | None) -> None:
        """Turn input methods on, beside a text field. Elsewhere they would swallow shortcuts."""
        if place != self._typing_at:
            self._typing_at = place
            if place:
                pygame.key.set_text_input_rect(place)
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.display.quit()
