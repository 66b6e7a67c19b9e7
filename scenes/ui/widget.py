"""What every part of a screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from scenes.ui import device, theme
from scenes.ui.canvas import Canvas
from scenes.ui.free_place import NEVER
from scenes.ui.inputs import Input

FINGER = 52
"""The least side of anything that is pressed on a phone."""


def pressable(side: float) -> float:
    """A length, or on a phone, enough for a finger."""
    return max(side, FINGER * device.now.is_phone)


class Refused(Exception):
    """An input cannot be carried out. The scene shows the reason."""


class Part(NamedTuple):
    """Something to press or read, as a browser tells a screen reader of it."""

    label: str
    rect: FRect
    role: Literal["button", "radio", "slider", "textbox", "note"] = "button"
    is_on: bool = False
    is_greyed: bool = False


class Widget(ABC):
    """A rectangle that draws itself and may take input. Its form sets the flags."""

    focusable = True
    keeps_focus = False
    """Whether a click leaves the keyboard's focus on it."""
    hiding_cost = NEVER
    """How bad it is for a message to lie over part of it."""
    sound: str | None = "click"
    ends_turn = False
    """Whether one press too many would throw a turn away."""
    is_pinched = False
    """Whether fingers zoom and drag it. It then gets taps and `Pinch`es, and no drags."""

    def __init__(self) -> None:
        self.rect = FRect()
        self.hovered = False
        self.pressed = False
        self.focused = False
        self.ringed = False
        """Focused while the keyboard is in use."""
        self.calls_focus = False
        """Whether it asks for the focus, which it gets when its form is next filled."""
        self.popup: Widget | None = None
        """What it has opened over everything else. Meanwhile it gets all input."""

    @property
    def is_panned(self) -> bool:
        """Whether one finger's `Pinch` would slide its picture, which a page then does at once."""
        return self.is_pinched

    def shortcut(self, key: str) -> bool:
        """Act on a key that works wherever the focus is. True if it was this widget's."""
        return False

    def handle(self, event: Input) -> bool:
        """Take pointer input over the widget, or keys while it has the focus. True if used."""
        return False

    def natural_width(self, canvas: Canvas) -> float:
        """How wide it wants to be in a row."""
        return self.rect.w

    def least_width(self, canvas: Canvas) -> float:
        """How narrow it can be and still be read."""
        return self.natural_width(canvas)

    def parts(self) -> list[Part]:
        """What it offers now, by name."""
        return []

    def set_focus(self, focused: bool) -> None:
        self.focused = focused

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_kept(self, canvas: Canvas, draw: Callable[[Canvas], object], *state: Hashable) -> None:
        """Draw what looks the same for as long as its place, the theme and the `state` do."""
        canvas.part((self, *self.rect, state), partial(draw, canvas))

    def draw_ring(self, canvas: Canvas) -> None:
        """Show that the keyboard is here."""
        canvas.panel(self.rect.inflate(9, 9), None, theme.now.text, 18, 2.6)

    def draw_key(self, canvas: Canvas) -> None:
        """Show its shortcut, if it has one."""
