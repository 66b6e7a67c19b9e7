"""Slow work, done on a thread so that the window stays alive."""

import math
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, TypeVar

from pygame import FRect

from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred

T = TypeVar("T")

PATIENCE_SECONDS: float | None = 0.025
"""Work that is done within this is waited for, with nothing shown."""
_DOTS = 5


def wait_for(
    services: Services,
    nav: Navigator,
    title: str,
    work: Callable[[], T],
    then: Callable[[Future[T]], object],
) -> None:
    """Do `work`, which must change nothing, and hand on its outcome unless the player cancels."""
    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:  # for `then` to meet, on the window's thread
            outcome.set_exception(error)

    Thread(target=run, name="waited for", daemon=True).start()
    if wait([outcome], PATIENCE_SECONDS).done:
        then(outcome)
    else:
        nav.push(WaitingScene(services, nav, title, outcome, then))


class WaitingScene(Scene):
    """The sheet that shows while slow work is done."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        title: str,
        outcome: Future[Any],
        then: Callable[[Future[Any]], object],
    ) -> None:
        super().__init__(services, nav)
        self.title, self._outcome, self._then, self._time = title, outcome, then, 0.0
        self._cancel = Button("Cancel", self.back, "Esc")
        self.form.fill([self._cancel], self._cancel)

    def layout(self) -> None:
        self._sheet = centred((760, 220), self.canvas.area)
        line_up([self._cancel], self.canvas, self._sheet)

    def update(self, seconds: float) -> bool:
        if self._outcome.done():
            self.back()
            self._then(self._outcome)
        before, self._time = self._lit, self._time + seconds * (not theme.now.is_still)
        return self._lit != before

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, self.title)
        for dot in range(_DOTS):
            place = FRect(self._sheet.x + PADDING + 32 * dot, self._cancel.rect.centery - 9, 18, 18)
            canvas.panel(place, theme.GOLD if dot == self._lit else theme.now.faint, radius=9)

    @property
    def _lit(self) -> int:
        return math.floor(7 * self._time) % _DOTS
