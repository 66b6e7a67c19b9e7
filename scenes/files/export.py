"""Making a GIF in the window, between frames, with a progress bar."""

import time
from collections.abc import Callable, Iterator

from pygame import FRect

from scenes.files.gif_maker import GifMaker
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred

_SLICE = 0.03

Shoot = Callable[[GifMaker], Iterator[float]]
"""What adds the frames to a GIF, and says how far it has come."""


class ExportScene(Scene):
    """The progress bar that shows while a GIF is made."""

    overlay = True

    def __init__(
        self, services: Services, nav: Navigator, shoot: Shoot, made: Callable[[bytes], object]
    ) -> None:
        super().__init__(services, nav)
        self._gif, self._made = GifMaker(), made
        self._shooting, self._progress = shoot(self._gif), 0.0
        self._cancel = Button("Cancel", self.back, "Esc")
        self.form.fill([self._cancel], self._cancel)

    def layout(self) -> None:
        self._sheet = centred((760, 260), self.canvas.area)
        line_up([self._cancel], self.canvas, self._sheet)

    def update(self, seconds: float) -> bool:
        deadline = time.perf_counter() + _SLICE
        for progress in self._shooting:
            self._progress = progress
            if time.perf_counter() > deadline:
                return True
        self.back()
        self._made(self._gif.data())
        return True

    def draw(self, canvas: Canvas) -> None:
        sheet = self._sheet
        draw_sheet(canvas, sheet, "Making the GIF…")
        bar = FRect(sheet.x + PADDING, sheet.y + 116, sheet.w - 2 * PADDING, 16)
        canvas.bar(bar, round(self._progress, 2), theme.GOLD, theme.now.track)
