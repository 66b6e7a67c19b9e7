"""One line of text entry, with input methods and the clipboard."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect

from game.core.words import plain_text
from scenes.ui import lettering, theme
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import Input, Key, Press, Typed
from scenes.ui.widget import Refused, Widget

_SIZE = 20
_PADDING = 14
_OVERHANG = 3


class Field(Widget):
    """A text field. Taking the focus selects all of the text, so that typing replaces it."""

    keeps_focus = True
    sound = None

    def __init__(
        self,
        text: str,
        most: int,
        hint: str = "",
        changed: Callable[[], object] = lambda: None,
        entered: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.hint = hint
        self._most = most
        self._changed, self._entered = changed, entered
        self._draft = ""
        self._just_focused = False
        self._edges: Callable[[int], float] = lambda _: 0.0
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), self.focused

    def set_focus(self, focused: bool) -> None:
        super().set_focus(focused)
        self._draft, self._just_focused = "", focused
        self.set_text(self.text)

    def handle(self, event: Input) -> bool:
        match event:
            case Typed(text, draft=True):
                self._draft = text
            case Typed(text):
                self._draft = ""
                self._insert(text)
            case Press(at) if not self._just_focused:
                x = at.x - self.rect.x - _PADDING + _OVERHANG
                self._move(min(range(len(self.text) + 1), key=lambda n: abs(self._edges(n) - x)))
            case Key("Enter") if self._entered and not self._draft:
                self._entered()
            case Key(key):
                return bool(self._draft) or self._key(key)
            case _:
                return False
        return True

    def _key(self, key: str) -> bool:
        match key:
            case "Left" if self._caret > 0:
                self._move(0 if self._selected else self._caret - 1)
            case "Right" if self._selected or self._caret < len(self.text):
                self._move(min(len(self.text), self._caret + 1))
            case "Home" | "End":
                self._move(0 if key == "Home" else len(self.text))
            case "Backspace":
                self._replace(max(0, self._caret - 1), self._caret, "")
            case "Delete":
                self._replace(self._caret, self._caret + 1, "")
            case "Ctrl A":
                self.set_text(self.text)
            case "Ctrl C" | "Ctrl X" | "Ctrl V" | "Shift Insert":
                with suppress(pygame.error):  # no clipboard
                    self._use_clipboard(key)
            case _:  # a letter is not a shortcut here: it arrives next, as text
                return len(key.removeprefix("Shift ")) == 1 or key == "Space"
        return True

    def _use_clipboard(self, key: str) -> None:
        if key in ("Ctrl V", "Shift Insert"):
            self._insert(" ".join(pygame.scrap.get_text().strip().splitlines()))
        elif self._selected:
            pygame.scrap.put_text(self.text)
            if key == "Ctrl X":
                self._insert("")

    def _move(self, caret: int) -> None:
        self._caret, self._selected = caret, False

    def _insert(self, text: str) -> None:
        text = plain_text(text)
        room = self._most - (0 if self._selected else len(self.text))
        self._replace(self._caret, self._caret, text[:room])
        if len(text) > room:
            raise Refused(f"there is room for {self._most} characters here")

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + text + self.text[end:]
        self._move(start + len(text))
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        self._just_focused = False
        line = (
            theme.now.muted
            if self.focused
            else theme.now.button_line
            if self.hovered
            else theme.now.line
        )
        canvas.panel(self.rect, theme.now.well, line, 12)
        inner = self.rect.inflate(-2 * _PADDING, -4)
        if not self.focused or not (self.text or self._draft):
            ink = theme.now.text if self.text else theme.now.faint
            canvas.text(self.text or self.hint, inner.midleft, _SIZE, ink, room=inner.w)
        if self.focused:
            # Long text scrolls, so it is drawn on a strip of its own, which cuts it off.
            window = canvas.pixels(inner.inflate(2 * _OVERHANG, 0))
            strip = Canvas(pygame.Surface(window.size, pygame.SRCALPHA), canvas.scale)
            self._draw_editing(strip, strip.area.inflate(-2 * _OVERHANG, 0))
            canvas.blit(strip.surface, window.topleft)

    def _draw_editing(self, canvas: Canvas, inner: FRect) -> None:
        shown = self.text[: self._caret] + self._draft + self.text[self._caret :]
        whole, caret = canvas.measure(shown, _SIZE), self._caret + len(self._draft)

        def offset(index: int) -> float:
            before = canvas.measure(shown[:index], _SIZE)
            return whole - before if lettering.is_right_to_left(shown) else before

        left = inner.x - max(0, offset(caret) - inner.w)
        self._edges = lambda index: left + offset(index)
        top = inner.centery - 14
        if self._selected and shown:
            canvas.panel(FRect(left - 2, top, whole + 4, 28), theme.now.chosen, None, 4)
        canvas.text(shown, (left, inner.centery), _SIZE)
        if self._draft:
            ends = sorted(map(self._edges, (self._caret, caret)))
            canvas.panel(FRect(ends[0], top + 27, ends[1] - ends[0], 2), theme.GOLD, None, 1)
        canvas.panel(FRect(self._edges(caret) - 1, top, 2, 28), theme.GOLD, None, 1)
