"""The first thing on screen: the room and its sign, while the rest of Parlour loads."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

import pygame

from game.storage.settings import load_settings
from scenes.menus.sign import Sign
from scenes.shell.placement import Placement
from scenes.shell.window import Window
from scenes.ui import theme
from scenes.ui.canvas import Canvas

FRAME_SECONDS = 1 / 60
_GIVE_WAY_SECONDS = 0.0005
"""How long a frame waits for a busy thread, each time that it wants the interpreter back."""
T = TypeVar("T")


class Opening:
    """The window and the settings. This module imports little, so that they come soon."""

    def __init__(self, size: tuple[int, int] | None = None, *, windowed: bool = False) -> None:
        """Asking for a size or a window changes this run only, not the settings."""
        sys.setswitchinterval(_GIVE_WAY_SECONDS)
        self.settings, self.problem = settings, _ = load_settings()
        self.remembers_place = size is None
        fullscreen = settings.fullscreen and not (windowed or size)
        stored = Placement(settings.window, settings.position, settings.maximised)
        placement = Placement(size) if size else stored
        self.window = Window(placement, fullscreen=fullscreen, exact=bool(size))
        self.placement = self.window.placement
        self._shown_at: tuple[int, int] | None = None
        theme.use(settings)

    def show(self) -> None:
        canvas, sign = Canvas(self.window.surface), Sign()
        self._shown_at = canvas.size
        canvas.backdrop()
        sign.place(canvas)
        sign.draw(canvas)
        self.window.flip()

    def wait_for(self, work: Callable[[], T]) -> T:
        """Have a thread do something, while the desktop is answered. Input waits for the title."""
        gc.disable()  # as a full collection holds up every thread
        with ThreadPoolExecutor(1, "opening") as thread:
            done = thread.submit(work)
            # Half a frame, as one long call in the thread can keep this waiting for another.
            while not wait([done], FRAME_SECONDS / 2).done:
                pygame.event.pump()
                if self.window.surface.size != self._shown_at:  # as full screen may take a moment
                    self.show()
                else:
                    self.window.flip()
        gc.freeze()
        gc.enable()
        return done.result()
