"""What a game's board on screen must do. Live play, replays and pictures all go through it."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.core.machine import R
from game.core.match import Frame
from game.core.rules import View
from game.core.setup import Seat
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Widget


class Animation:
    """Something that takes time to show. It changes nothing, so it can be dropped at any moment."""

    def __init__(self, duration: float, sounds: Iterable[tuple[float, str]] = ()) -> None:
        self.duration = duration
        self.time = 0.0
        self.sounds = deque(sorted(sounds))
        """The effects still to come, each with its time."""


A = TypeVar("A", bound=Animation)


class Table(Widget, Generic[R, View, A]):
    """Shows one frame. The frame changes only when the animations that lead to the next are over,
    so totals and results never appear before the piece lands."""

    keeps_focus = True
    sound = None

    def __init__(self, rules: R, frame: Frame[View]) -> None:
        super().__init__()
        self.rules = rules
        self.frame = frame
        self.seat: Seat | None = None
        """The person whose input the table takes now, if any."""
        self.submit: Callable[[str], None] = lambda _: None
        self.play_sound: Callable[[str], None] = lambda _: None
        self.animations: deque[A] = deque()
        self._coming: Frame[View] | None = None

    def place(self, canvas: Canvas, rect: FRect) -> None:
        """Take a place on screen. This is the time to bake pictures."""
        self.rect = rect

    @abstractmethod
    def animate(self, frame: Frame[View]) -> Iterable[A]:
        """How to get from the frame on show to the next, going by that one's events."""

    @abstractmethod
    def prompt(self) -> str:
        """What the person in `seat` can do next, as a clause: "pick a piece"."""

    def controls(self) -> list[Button]:
        """Buttons for the decision in hand, which go beside the prompt."""
        return []

    def cancel(self) -> bool:
        """Drop a half-made decision. False if there is none."""
        return False

    def show(self, frame: Frame[View]) -> None:
        """Go to any frame at once."""
        self.animations.clear()
        self.frame, self._coming = frame, None
        self.cancel()

    def play(self, frame: Frame[View]) -> None:
        """Go on to the next frame, by way of its animations."""
        self.finish()
        self.animations.extend(self.animate(frame))
        self._coming = frame
        self.cancel()
        if not self.animations:
            self.finish()

    def finish(self) -> None:
        """Skip to the end of every animation."""
        self.animations.clear()
        if self._coming:
            self.show(self._coming)

    def update(self, seconds: float) -> bool:
        """True if anything moved."""
        if not self.animations:
            return False
        animation = self.animations[0]
        animation.time += seconds
        while animation.sounds and animation.sounds[0][0] <= animation.time:
            self.play_sound(animation.sounds.popleft()[1])
        if animation.time >= animation.duration:
            self.animations.popleft()
        if not self.animations:
            self.finish()
        return True

    def draw_ring(self, canvas: Canvas) -> None:
        """A table shows the keyboard by a cursor of its own."""


AnyTable = Table[Any, Any, Any]
