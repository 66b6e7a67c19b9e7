"""A scrolling list that draws only the rows in view."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from scenes.ui import device, theme
from scenes.ui.canvas import Canvas
from scenes.ui.form import POINTER_SLACK
from scenes.ui.inputs import Input, Key, Motion, Press, Release, Wheel
from scenes.ui.motion import clamp
from scenes.ui.theme import Colour, SeatStyle
from scenes.ui.widget import Part, Widget, pressable

_BAR = 16


class Listing(Widget):
    """The base class of scrolling lists.

    Subclasses say how many rows there are, how one looks, and what choosing one does.
    A mouse scrolls it by the wheel or the bar, and a finger by dragging the rows.
    """

    sound: str | None = None
    hiding_cost = 0.6
    row_height: float

    def __init__(self) -> None:
        super().__init__()
        self.current: int | None = None
        self._top = 0.0
        self._pointed: int | None = None
        self._scrolling = False
        self._taken_at = (0.0, 0)
        """Where the pointer went down, and the first row in view just then."""

    @property
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None: ...

    @abstractmethod
    def chosen(self, index: int, *, by_click: bool) -> None:
        """A row was clicked, or Enter was pressed on it."""

    def row_label(self, index: int) -> str:
        """What a screen reader says of a row."""
        return f"Row {index + 1} of {self.count}"

    def parts(self) -> list[Part]:
        return [
            Part(self.row_label(index), self.row_rect(index), is_on=index == self.current)
            for index in self.in_view()
        ]

    def moved_to(self, index: int) -> None:
        """The arrow keys have made a row the current one."""

    def select(self, index: int | None) -> None:
        """Make a row the current one, and bring it into view."""
        self.current = index
        self._scroll_to(0 if index is None else clamp(self._top, index + 1 - self._page, index))

    @property
    def is_dragged(self) -> bool:
        return self.pressed and self._scrolling

    def show_end(self) -> None:
        self._scroll_to(self.count)

    def in_view(self) -> range:
        self._scroll_to(self._top)
        return range(int(self._top), min(self.count, int(self._top) + self._page))

    @property
    def row_pitch(self) -> float:
        """The height of a row, at the size of text that the player wants."""
        return pressable(self._text_pitch)

    @property
    def _text_pitch(self) -> float:
        return self.row_height * (1 + 0.8 * (theme.now.text_size - 1))

    def row_rect(self, index: int) -> FRect:
        top = self.rect.y + (index - int(self._top)) * self.row_pitch
        bar = _BAR if self.count > self._page else 0
        return FRect(self.rect.x, top, self.rect.w - bar, self.row_pitch)

    @property
    def _page(self) -> int:
        return max(1, int(self.rect.h // self.row_pitch))

    def _scroll_to(self, top: float) -> None:
        self._top = clamp(top, 0, max(0, self.count - self._page))

    def _row_at(self, at: Vector2) -> int | None:
        offset = int((at.y - self.rect.y) // self.row_pitch)
        index = int(self._top) + offset
        inside = 0 <= offset < self._page and self.row_rect(index).collidepoint(at)
        return index if inside and index < self.count else None

    def handle(self, event: Input) -> bool:
        match event:
            case Key(key):
                return self._key(key)
            case Wheel(at, notches):
                self._scroll_to(self._top - 3 * notches)
                self._pointed = self._row_at(at)
            case Press(at) | Motion(at):
                if isinstance(event, Press):
                    self._scrolling = at.x >= self.row_rect(0).right and not device.now.is_touched
                    self._taken_at = at.y, int(self._top)
                if self.pressed:
                    self._drag(at.y)
                self._pointed = None if self.is_dragged else self._row_at(at)
            case Release(at) if not self._scrolling and (index := self._row_at(at)) is not None:
                self.chosen(index, by_click=True)
            case _:
                return False
        return True

    def _drag(self, y: float) -> None:
        if device.now.is_touched:
            start, top = self._taken_at
            self._scrolling |= abs(y - start) > POINTER_SLACK
            self._scroll_to(top + round((start - y) / self.row_pitch))
        elif self._scrolling:
            self._scroll_to((y - self.rect.y) / self.rect.h * self.count - self._page / 2)

    def _key(self, key: str) -> bool:
        moves = {"Up": -1, "Down": 1, "PageUp": -self._page, "PageDown": self._page}
        if key == "Enter" and self.current is not None:
            self.chosen(self.current, by_click=False)
            return True
        if key not in moves or not self.count:
            return False
        wanted = 0 if self.current is None else self.current + moves[key]
        index = int(clamp(wanted, 0, self.count - 1))
        if index == self.current:
            return False  # at the end of the list, the arrow moves on to the next widget
        self.select(index)
        self.moved_to(index)
        return True

    def contents(self, rows: range) -> Hashable:
        """What changes whenever one of these rows does. With None, they are drawn every frame."""
        return None

    def draw(self, canvas: Canvas) -> None:
        if (contents := self.contents(rows := self.in_view())) is None:
            self._draw_rows(canvas)
        else:
            state = contents, rows, self.count, self.current, self.hovered, self._pointed
            canvas.unhurried((self, *self.rect), state, partial(self._draw_rows, canvas))

    def _draw_rows(self, canvas: Canvas) -> None:
        for index in self.in_view():
            rect = self.row_rect(index)
            if index == self.current:
                fill = theme.mix(theme.now.panel, theme.GOLD, 0.14)
                canvas.panel(rect.inflate(0, -2), fill, theme.now.accent, 9)
            elif self.hovered and index == self._pointed:
                canvas.panel(rect.inflate(0, -2), theme.now.hover, None, 9)
            self.draw_row(canvas, index, rect)
        if self.count > self._page:
            length = max(30.0, self.rect.h * self._page / self.count)
            top = self.rect.y + (self.rect.h - length) * int(self._top) / (self.count - self._page)
            canvas.panel(FRect(self.rect.right - 9, top, 7, length), theme.now.button_line, None, 4)


class Line(NamedTuple):
    """One line of a transcript."""

    text: str
    ink: Colour
    marble: SeatStyle | None = None


class Transcript(Listing):
    """Running text, in lines."""

    def __init__(self, size: float = 17, indent: float = 26) -> None:
        super().__init__()
        self._size, self._indent, self.row_height = size, indent, size + 8
        self.lines: list[Line] = []

    @property
    def count(self) -> int:
        return len(self.lines)

    @property
    def row_pitch(self) -> float:
        """Its lines are for reading, and stay close on a phone."""
        return self._text_pitch

    def parts(self) -> list[Part]:
        return [Part(" ".join(self.lines[n].text for n in self.in_view()), self.rect, "note")]

    def wrapped(
        self, canvas: Canvas, text: str, ink: Colour, marble: SeatStyle | None = None
    ) -> list[Line]:
        """Some text as lines that fit, with the marble on the first."""
        parts = canvas.wrap(text, self._size, self.rect.w - self._indent - _BAR)
        return [Line(part, ink, None if index else marble) for index, part in enumerate(parts)]

    def chosen(self, index: int, *, by_click: bool) -> None:
        pass

    def set_focus(self, focused: bool) -> None:
        super().set_focus(focused)
        self.current = self.count - 1 if focused and self.count else None

    def contents(self, rows: range) -> Hashable:
        return tuple(self.lines[rows.start : rows.stop])

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        text, ink, marble = self.lines[index]
        if marble:
            canvas.marble(marble, (rect.x + 11, rect.centery), 18)
        canvas.text(text, (rect.x + self._indent, rect.centery), self._size, ink)
