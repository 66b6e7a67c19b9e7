"""The one focus model: which widget an input goes to."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from pygame import FRect, Vector2

from scenes.ui import device
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import ARROWS, Input, Key, Motion, Pointer, Press, Release
from scenes.ui.widget import Widget

T = TypeVar("T")
POINTER_SLACK = 12
"""A pointer that has moved no further than this is still resting."""
_TIME_TO_SEE, _PAUSE = 0.8, 0.6
"""Seconds: to notice what has come up under the pointer, and the gap that ends a run of clicks."""
_TIME_TO_LOOK_UP = 1.5


class Form:
    """A scene's widgets, in the order that Tab visits them.

    A key goes to the focused widget, then to whichever widget has it as a shortcut, and last moves
    the focus. The pointer goes to the widget under it, or to the one that it pressed.
    """

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self._home: Widget | None = None
        self._grabbed: Widget | None = None
        self._play_sound = play_sound
        self.resting: tuple[Vector2, Widget | None] = Vector2(), None
        """Where the pointer is, and the widget that it found there, which may since have gone."""
        self.wary_for = 0.0
        """For how much longer what has come up under the pointer may not have been noticed."""
        self._wary_at: Vector2 | None = Vector2()

    def beware(self) -> None:
        """Something has come up under the pointer."""
        self.wary_for, self._wary_at = _TIME_TO_SEE, self.resting[0]

    def beware_everywhere(self) -> None:
        """The whole screen has come by itself, perhaps as a hand was on its way to the last one."""
        self.wary_for, self._wary_at = _TIME_TO_LOOK_UP, None

    def turns_away(self, press: Press) -> bool:
        """Whether a press was meant for what was there before. So is the rest of its run."""
        if self._wary_at is None:
            return self.wary_for > 0
        if self.wary_for <= 0 or press.at.distance_to(self._wary_at) > 2 * POINTER_SLACK:
            return False
        self.wary_for = max(self.wary_for, _PAUSE)
        return True

    def follow_pointer(self, at: Vector2, under: Widget | None = None) -> None:
        if under or at.distance_to(self.resting[0]) > POINTER_SLACK:
            self.resting = at, under

    def widget_at(self, at: Vector2) -> Widget | None:
        return next((one for one in reversed(self.widgets) if one.rect.collidepoint(at)), None)

    def fill(self, widgets: Iterable[Widget], home: Widget | None) -> None:
        """Set the widgets. The focus rests on `home` unless it is on one that stays."""
        self.widgets, self._home = list(widgets), home
        if self.focus not in self.widgets:
            self.move_focus(home)
        for widget in self.widgets:
            if widget.calls_focus:
                widget.calls_focus = False
                self.move_focus(widget if widget.focusable else home)

    def move_focus(self, widget: Widget | None) -> None:
        if widget is not self.focus:
            if self.focus:
                self.focus.set_focus(False)
            self.focus = widget
            if widget:
                widget.set_focus(True)

    def let_go(self) -> None:
        """Forget the pointer, because another scene has come between."""
        self._grabbed = None
        for widget in self.widgets:
            widget.hovered = widget.pressed = False

    def handle(self, event: Input) -> bool:
        if self.focus and self.focus.popup and not self._grabbed:
            return self._offer(self.focus, event)
        if isinstance(event, Pointer):
            return self._point(event)
        if self.focus and self._offer(self.focus, event):
            return True
        return isinstance(event, Key) and self._key(event.name)

    def draw(self, canvas: Canvas, *, keyboard: bool) -> None:
        keyboard &= not device.now.is_touched  # whose only key is the one that sends a message
        for widget in self.widgets:
            widget.ringed = keyboard and widget.focused
            widget.draw(canvas)
        if keyboard and self.focus:
            self.focus.draw_ring(canvas)
        for widget in self.widgets:
            if keyboard or widget.hovered:
                widget.draw_key(canvas)
        if self.focus and self.focus.popup:
            self.focus.popup.draw(canvas)

    def _offer(self, widget: Widget, event: Input) -> bool:
        used = widget.handle(event)
        if used and widget.sound and isinstance(event, Key | Release):
            self._play_sound(widget.sound)
        return used

    def _key(self, key: str) -> bool:
        for widget in self.widgets:
            if widget.shortcut(key):
                self._play_sound("click")
                return True
        stops = [widget for widget in self.widgets if widget.focusable]
        if self.focus not in stops:
            return False
        if key in ("Tab", "Shift Tab"):
            onward = 1 if key == "Tab" else -1
            self.move_focus(stops[(stops.index(self.focus) + onward) % len(stops)])
        elif key in ARROWS:
            rects = {widget: widget.rect for widget in stops}
            self.move_focus(nearest(self.focus, rects, Vector2(ARROWS[key])))
        else:
            return False
        return True

    def _point(self, event: Pointer) -> bool:
        under = self.widget_at(event.at)
        self.follow_pointer(event.at, under)
        widget = self._grabbed or under
        for other in self.widgets:
            if other.hovered and other is not under and other is not widget:
                other.handle(Motion(event.at))  # so that it can drop its highlight
            other.hovered = other is under and other is widget
        if isinstance(event, Press) and not event.secondary:
            self.move_focus(
                under if under and under.keeps_focus and under.focusable else self._home
            )
            self._grabbed = widget = under
            if under:
                under.pressed = True
        elif isinstance(event, Release):
            widget, self._grabbed = self._grabbed, None
            if widget:
                widget.pressed = False
        if widget and widget not in self.widgets:  # it has been made anew, or its turn is over
            widget = under if _is_remade(widget, under) else None
        return bool(widget and self._offer(widget, event))


def _is_remade(old: Widget, new: Widget | None) -> bool:
    return isinstance(old, Button) and isinstance(new, Button) and old.label == new.label


def nearest(start: T, rects: Mapping[T, FRect], direction: Vector2) -> T:
    """The next thing that way, preferring one in line; or `start` if there is none."""

    def span(rect: FRect, axis: Vector2) -> list[float]:
        return sorted((axis.dot(rect.topleft), axis.dot(rect.bottomright)))

    across = Vector2(abs(direction.y), abs(direction.x))
    edge, (low, high) = span(rects[start], direction)[1], span(rects[start], across)

    def effort(one: T) -> float:
        near, far = span(rects[one], across)
        aside = max(0, near - high, low - far)
        return span(rects[one], direction)[0] - edge + 4 * aside + abs(near - low) / 100

    ahead = [one for one in rects if span(rects[one], direction)[0] >= edge - 1]
    return min(ahead, key=effort, default=start)
