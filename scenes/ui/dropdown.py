"""One of many choices, from a list that opens over everything else."""

from collections.abc import Callable, Mapping

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import LEAST_AREA, Canvas
from scenes.ui.choosers import Segments, T
from scenes.ui.inputs import Input, Key, Pointer, Press, Release, is_activation
from scenes.ui.listing import Listing
from scenes.ui.widget import Part, Refused

_MOST_ROWS = 8
_WIDEST = 560


class _Menu(Listing):
    """The open list of a drop-down."""

    row_height = 40

    def __init__(self, labels: list[str], chosen: Callable[[int], object]) -> None:
        super().__init__()
        self._labels, self._chosen = labels, chosen
        self.hovered = True

    def place(self, under: FRect, screen: FRect) -> None:
        """Below its button or else above it, and on a small screen, wherever it fits."""
        room, longest = screen.inflate(-20, -20), max(map(len, self._labels), default=0)
        height = min(self.count, _MOST_ROWS, room.h // self.row_pitch) * self.row_pitch
        width = min(room.w, max(under.w - 12, min(_WIDEST, 12.5 * longest + 40)))
        self.rect = FRect(under.x + 6, under.bottom + 10, width, height)
        if under.x > screen.centerx:
            self.rect.right = under.right - 6
        if self.rect.bottom > room.bottom:
            self.rect.bottom = under.y - 10
        if not screen.contains(self.rect):
            self.rect.clamp_ip(room)

    @property
    def count(self) -> int:
        return len(self._labels)

    def row_label(self, index: int) -> str:
        return self._labels[index]

    def chosen(self, index: int, *, by_click: bool) -> None:
        self._chosen(index)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect.inflate(12, 12), theme.now.well, theme.now.muted, 12)
        super().draw(canvas)

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        canvas.text(self._labels[index], (rect.x + 10, rect.centery), 19, room=rect.w - 16)


class Dropdown(Segments[T]):
    """A button that opens a list of choices.

    While its value is none of its choices, it shows `hint`.
    """

    keeps_focus = True

    def __init__(
        self, labels: Mapping[T, str], value: T, changed: Callable[[T], object], hint: str = ""
    ) -> None:
        super().__init__(labels, value, changed)
        self.hint = hint
        self.refusal: str | None = None
        """Why it is greyed out, if it is."""
        self._menu: _Menu | None = None
        self._screen = FRect((0, 0), LEAST_AREA)

    def places(self) -> dict[T, FRect]:
        menu = self._menu
        return {value: menu.row_rect(n) for n, value in enumerate(self.labels)} if menu else {}

    def parts(self) -> list[Part]:
        label = self.labels.get(self.value, self.hint)
        return [Part(self._spoken(label), self.rect, is_greyed=bool(self.refusal))]

    def set_focus(self, focused: bool) -> None:
        super().set_focus(focused)
        self._close()

    def handle(self, event: Input) -> bool:
        if self._menu:
            return self._handle_open(self._menu, event)
        if not is_activation(event, self.rect):
            return False
        if self.refusal:
            raise Refused(self.refusal)
        self._listed = values = list(self.labels)
        self.popup = self._menu = _Menu(list(self.labels.values()), self._pick)
        self._menu.place(self.rect, self._screen)
        self._menu.select(values.index(self.value) if self.value in values else 0)
        return True

    def draw(self, canvas: Canvas) -> None:
        self._screen = canvas.area.clip((0, 0), LEAST_AREA)
        if self._menu:  # for a phone may have been turned
            self._menu.place(self.rect, self._screen)
        state = self.labels.get(self.value), self.hint, self.hovered, self.refusal, self._menu
        self.draw_kept(canvas, self._draw_choices, *state)

    def _draw_choices(self, canvas: Canvas) -> None:
        rect, lit = self.rect, self.hovered and not self.refusal
        fill = theme.now.panel if self.refusal else theme.now.well
        canvas.panel(rect, fill, theme.now.muted if lit or self._menu else theme.now.line, 12)
        faint = theme.now.faint if self.refusal else theme.now.muted
        ink = theme.now.text if self.value in self.labels else faint
        label = self.labels.get(self.value, self.hint)
        if rect.w > rect.h:  # and else it is only an arrow, which fills in a neighbour
            canvas.text(label, (rect.x + 14, rect.centery), 19, ink, room=rect.w - 48)
        canvas.icon("down", (rect.right - 20, rect.centery), 14, faint)

    def _handle_open(self, menu: _Menu, event: Input) -> bool:
        outside = isinstance(event, Pointer) and not menu.rect.collidepoint(event.at)
        is_dismissed = outside and isinstance(event, Release) and not menu.is_dragged
        if isinstance(event, Press | Release):
            menu.pressed = isinstance(event, Press) and not outside
        if event in (Key("Esc"), Key("Tab")) or is_dismissed:
            self._close()
        else:
            menu.handle(Key("Enter") if event == Key("Space") else event)
        return True

    def _pick(self, index: int) -> None:
        self._close()
        if self._listed[index] in self.labels:  # the choices may have changed while it was open
            self.choose(self._listed[index])

    def _close(self) -> None:
        self.popup = self._menu = None
