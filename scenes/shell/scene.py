"""The life cycle of one screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from scenes.ui.canvas import Canvas
from scenes.ui.form import Form
from scenes.ui.inputs import Input, Key

if TYPE_CHECKING:
    from scenes.arcade import Arcade


class Scene(ABC):
    """Only the scene on top of the stack gets input and time.

    `layout` comes before anything else, and again whenever the window's size changes.
    """

    overlay = False
    """Whether the scene beneath shows through, dimmed and still."""
    game: str | None = None
    """The game that it is about, which chooses the music."""
    notice_floor: float | None = None
    """Notices stay above this height, where they would otherwise hide what they are about."""
    canvas: Canvas

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self.form = Form(arcade.audio.play)

    @abstractmethod
    def layout(self) -> None:
        """Place everything within `self.canvas.area`."""

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def closed(self) -> None:
        """The scene has left the stack for good."""

    def skip(self) -> None:
        """A click or a key is about to be handled: finish any animation."""

    def back(self) -> None:
        """Esc was pressed, and no widget wanted it."""
        self.arcade.close(self)

    def handle(self, event: Input) -> None:
        if not self.form.handle(event) and event == Key("Esc"):
            self.back()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed; a still screen is not redrawn."""
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what lies over them."""

    def paint(self, canvas: Canvas, *, keyboard: bool) -> None:
        self.draw(canvas)
        self.form.draw(canvas, keyboard=keyboard)
        self.draw_above(canvas)
