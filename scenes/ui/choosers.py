"""Widgets that hold a value: one of a few, or a number on a line."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pygame import FRect

from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas, columns
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, Key, Motion, Press, Release, Wheel
from scenes.ui.motion import clamp
from scenes.ui.widget import FINGER, Part, Refused, Widget

T = TypeVar("T")


class Segments(Widget, Generic[T]):
    """Choices side by side."""

    def __init__(self, labels: Mapping[T, str], value: T, changed: Callable[[T], object]) -> None:
        super().__init__()
        self.labels = labels
        self.value = value
        self.refusals: Mapping[T, str] = {}
        self.subject = ""
        """What is being chosen, for a screen reader."""
        self._changed = changed
        self._pointed: T | None = None

    def choose(self, value: T) -> bool:
        if value in self.refusals:
            raise Refused(self.refusals[value])
        self.value = value
        self._changed(value)
        return True

    def natural_width(self, canvas: Canvas) -> float:
        widest = max(canvas.measure(label, 19, Weight.SEMIBOLD) for label in self.labels.values())
        return len(self.labels) * (widest + 24) + 8

    def places(self) -> dict[T, FRect]:
        places = columns(self.rect.inflate(-8, -8), len(self.labels), 0)
        return dict(zip(self.labels, places, strict=True))

    def parts(self) -> list[Part]:
        """Each is as high as the whole row, for that is where it takes a press."""
        places = columns(self.rect, len(self.labels), 0)
        return [
            Part(self._spoken(label), place, "radio", value == self.value, value in self.refusals)
            for (value, label), place in zip(self.labels.items(), places, strict=True)
        ]

    def _spoken(self, label: str) -> str:
        return f"{self.subject}: {label}" if self.subject else label

    def handle(self, event: Input) -> bool:
        values = list(self.labels)
        index = values.index(self.value)
        match event:
            case Key("Left" | "Right" | "Space" as key):
                onward = {
                    "Left": values[:index][::-1],
                    "Right": values[index + 1 :],
                    "Space": values[index + 1 :] + values[:index],
                }[key]
                onward.sort(key=lambda value: value in self.refusals)
                return bool(onward) and self.choose(onward[0])
            case Motion(at) | Release(at):
                places = self.places()
                self._pointed = min(places, key=lambda value: abs(places[value].centerx - at.x))
                clicked = isinstance(event, Release) and self.rect.collidepoint(at)
                return clicked and self.choose(self._pointed)
        return False

    def draw(self, canvas: Canvas) -> None:
        state = self.value, self.hovered, self._pointed, tuple(self.refusals), *self.labels.items()
        self.draw_kept(canvas, self._draw_choices, *state)

    def _draw_choices(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, theme.now.well, theme.now.line, 12)
        for value, place in self.places().items():
            ink = theme.now.faint if value in self.refusals else theme.now.muted
            if value == self.value:
                canvas.panel(place, theme.now.chosen, None, 9)
                ink = theme.now.on_chosen
            elif self.hovered and value == self._pointed and value not in self.refusals:
                canvas.panel(place, theme.now.hover, None, 9)
                ink = theme.now.text
            label, room = self.labels[value], place.w - 8
            canvas.text(label, place.center, 19, ink, Weight.SEMIBOLD, align="centre", room=room)


class Pager(Segments[int]):
    """One page's title between two arrows, for where the titles have no room side by side."""

    def parts(self) -> list[Part]:
        back, title, onward = self._thirds()
        name = f"{self.labels[self.value]}, page {self.value + 1} of {len(self.labels)}"
        return [Part("Previous page", back), Part(name, title, "note"), Part("Next page", onward)]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Release) and self.rect.collidepoint(event.at):
            way = -1 if event.at.x < self.rect.x + self.rect.w / 3 else 1
            return self.choose((self.value + way) % len(self.labels))
        return isinstance(event, Key) and super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        (back, title, onward), now, count = self._thirds(), theme.now, len(self.labels)
        canvas.panel(self.rect, now.well, now.line, 12)
        for sign, place in (("←", back), ("→", onward)):
            canvas.plaque(place.inflate(-8, -8), now.button, now.button_line, 9)
            canvas.text(sign, place.center, 22, theme.CREAM, Weight.BOLD, align="centre")
        label, at = self.labels[self.value], title.move(0, -6).center
        canvas.text(label, at, 19, weight=Weight.SEMIBOLD, align="centre", room=title.w)
        for page in range(count):
            dot = shapes.disc(canvas.px(7), now.accent if page == self.value else now.track)
            canvas.sprite(dot, (title.centerx + 13 * (page - (count - 1) / 2), title.bottom - 11))

    def _thirds(self) -> tuple[FRect, FRect, FRect]:
        end = self.rect.move_to(w=FINGER + 8)
        return end, self.rect.inflate(-2 * end.w, 0), end.move_to(right=self.rect.right)


class Slider(Widget):
    """A whole number from `least` to `most`. Its `label` is for a screen reader."""

    sound: str | None = None
    _KNOB = 22

    def __init__(
        self, most: int, value: int, changed: Callable[[int], object], label: str = ""
    ) -> None:
        super().__init__()
        self.label = label
        self.least, self.most = 0, most
        self.value = value
        self._changed = changed

    def natural_width(self, canvas: Canvas) -> float:
        return 280

    def parts(self) -> list[Part]:
        return [Part(f"{self.label} {self.value} of {self.most}".strip(), self.rect, "slider")]

    @property
    def _track(self) -> FRect:
        return self.rect.inflate(-self._KNOB - 8, 8 - self.rect.h)

    def handle(self, event: Input) -> bool:
        leap = max(1, self.most // 10)
        moves = {"Left": -1, "Right": 1, "PageDown": -leap, "PageUp": leap}
        match event:
            case Key(key) if key in moves:
                self._set(self.value + moves[key])
            case Press(at) | Motion(at) if self.pressed:
                share = (at.x - self._track.x) / self._track.w
                self._set(self.least + share * (self.most - self.least))
            case _:
                return False
        return True

    def _set(self, value: float) -> None:
        if (whole := round(clamp(value, self.least, self.most))) != self.value:
            self.value = whole
            self._changed(whole)

    def draw(self, canvas: Canvas) -> None:
        state = self.value, self.least, self.most, self.hovered, self.pressed, device.now.is_touched
        self.draw_kept(canvas, self._draw_track, *state)

    def _draw_track(self, canvas: Canvas) -> None:
        track, share = self._track, (self.value - self.least) / max(1, self.most - self.least)
        canvas.bar(track, share, theme.GOLD, theme.now.track)
        size = self._KNOB + 4 * (self.hovered or self.pressed) + 8 * device.now.is_touched
        knob = shapes.disc(canvas.px(size), theme.now.text)
        canvas.sprite(knob, (track.x + track.w * share, track.centery))


class Stepper(Slider):
    """A number between a minus and a plus, for where a slider has no room."""

    sound = "click"

    def __init__(self, label: str, value: int) -> None:
        super().__init__(value, value, lambda _: None, label)

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.measure(f"{self.label} 00", 18) + 72

    def parts(self) -> list[Part]:
        halves = zip(("fewer", "more"), columns(self.rect, 2, 0), strict=True)
        return [Part(f"{self.label} {self.value}: {way}", half) for way, half in halves]

    def handle(self, event: Input) -> bool:
        match event:
            case Key():
                return super().handle(event)
            case Wheel(_, notches):
                self._set(self.value + notches)
            case Release(at) if self.rect.collidepoint(at):
                self._set(self.value + (1 if at.x > self.rect.centerx else -1))
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.panel(rect, theme.now.well, theme.now.line, 12)
        ends = (("minus", rect.x + 19, self.least), ("plus", rect.right - 19, self.most))
        for icon, x, limit in ends:
            canvas.icon(
                icon,
                (x, rect.centery),
                16,
                theme.now.faint if self.value == limit else theme.now.text,
            )
        canvas.text(f"{self.label} {self.value}", rect.center, 18, align="centre", room=rect.w - 60)
