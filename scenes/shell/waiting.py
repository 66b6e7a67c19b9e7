"""Slow work, done on a thread so that the window stays alive."""

import math
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from pygame import FRect

from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred

T = TypeVar("T")

PATIENCE_SECONDS: float | None = 0.01
"""Work that is done within this is handed on at once."""
_UNNOTICED_SECONDS = 0.3
_DOTS = 5


class _Errand(NamedTuple):
    """Some work under way, and the scene that is waiting for it."""

    title: str
    outcome: Future[Any]
    then: Callable[[Future[Any]], object]
    scene: Scene


class Waiter:
    """The slow work in hand. A sheet says so only once it has taken long enough to be noticed."""

    def __init__(self, services: Services, nav: Navigator) -> None:
        self._services, self._nav = services, nav
        self._errand: _Errand | None = None
        self._waited = 0.0

    def wait_for(
        self, title: str, work: Callable[[], T], then: Callable[[Future[T]], object]
    ) -> None:
        """Do `work`, which must change nothing, and hand on its outcome.

        That is dropped if the player cancels, or goes to another scene first.
        """
        outcome = Future[T]()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:  # for `then` to meet, on the window's thread
                outcome.set_exception(error)

        Thread(target=run, name="waited for", daemon=True).start()
        self._errand, self._waited = _Errand(title, outcome, then, self._nav.top), 0.0
        wait([outcome], PATIENCE_SECONDS)
        self.update(0)

    def update(self, seconds: float) -> None:
        errand, nav, self._errand = self._errand, self._nav, None
        if not errand or errand.scene is not nav.top:
            return
        self._waited += seconds
        is_shown = isinstance(errand.scene, WaitingScene)
        if errand.outcome.done():
            if is_shown:
                nav.close(errand.scene)
            errand.then(errand.outcome)
            return
        if self._waited > _UNNOTICED_SECONDS and not is_shown:
            nav.push(WaitingScene(self._services, nav, errand.title))
        self._errand = errand._replace(scene=nav.top)


class WaitingScene(Scene):
    """The sheet that shows while slow work is done."""

    overlay = True

    def __init__(self, services: Services, nav: Navigator, title: str) -> None:
        super().__init__(services, nav)
        self.title, self._time = title, 0.0
        self._cancel = Button("Cancel", self.back, "Esc")
        self.form.fill([self._cancel], self._cancel)

    def layout(self) -> None:
        self._sheet = centred((760, 220), self.canvas.area)
        line_up([self._cancel], self.canvas, self._sheet)

    def update(self, seconds: float) -> bool:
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
