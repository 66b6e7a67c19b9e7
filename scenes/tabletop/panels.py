"""The panels beside a table: the list of moves, and a ledger."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Hashable

from pygame import FRect

from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.setup import Seat
from scenes.tables.narrator import AnyNarrator, Caption, Prize
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.listing import Line, Listing, Transcript


class Ledger(Listing):
    """The list of the narrator's prizes. The table shows the one that is pointed at."""

    def __init__(self, narrator: AnyNarrator) -> None:
        super().__init__()
        self.prizes: list[Prize] = []
        self._edition = 0
        self._styles, self.row_height = narrator.styles, narrator.ledger_row_height

    @property
    def count(self) -> int:
        return len(self.prizes)

    def show(self, prizes: list[Prize]) -> None:
        self._edition += prizes != self.prizes
        self.prizes = prizes

    def contents(self, rows: range) -> Hashable:
        return self._edition

    def row_label(self, index: int) -> str:
        return f"{self.prizes[index].name}: {self.prizes[index].worth}"

    @property
    def pointed(self) -> int | None:
        return self._pointed if self.hovered else self.current

    def chosen(self, index: int, *, by_click: bool) -> None:
        self.current = None if index == self.current else index

    def set_focus(self, focused: bool) -> None:
        super().set_focus(focused)
        self.current = 0 if focused else None

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        prize, y = self.prizes[index], rect.centery
        if prize.pictures and prize.holder is not None:
            self._draw_pictures(canvas, prize, prize.holder, rect)
            return
        canvas.sprite(shapes.disc(canvas.px(12), prize.colour), (rect.x + 16, y))
        ink = theme.now.muted if prize.holder is None else theme.now.accent
        end, room = rect.right - 10, 0.46 * rect.w
        edge = end - canvas.text(prize.worth, (end, y), 19, ink, align="right", room=room)
        if prize.holder is not None:
            canvas.marble(self._styles[prize.holder], (edge - 18, y), 22)
        canvas.text(prize.name, (rect.x + 32, y), 19, room=edge - rect.x - 64)

    def _draw_pictures(self, canvas: Canvas, prize: Prize, holder: Seat, rect: FRect) -> None:
        left = rect.right - rect.h * len(prize.pictures)
        canvas.marble(self._styles[holder], (rect.x + 16, rect.centery), 22)
        canvas.text(prize.name, (rect.x + 32, rect.centery), 19, room=left - rect.x - 34)
        for number, picture in enumerate(prize.pictures):
            centre = (left + rect.h * (number + 0.5), rect.centery)
            canvas.sprite(picture(canvas.px(rect.h - 4)), centre)


class History(Listing):
    """A list of what the narrator says of each step, as one seat saw it.

    Choosing a row gives its step.
    """

    def __init__(
        self, match: AnyFrameSource, narrator: AnyNarrator, go_to: Callable[[int], None]
    ) -> None:
        super().__init__()
        self.follows_arrows = False
        self._match = match
        self._narrator = narrator
        self._go_to = go_to
        self._rows: list[tuple[int, Caption]] = []
        self._listed = 0
        self._viewer: Seat | None = None

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect = rect

    @abstractmethod
    def follow(self, frame: AnyFrame, viewer: Seat | None, last: int) -> None:
        """List the steps up to `last`, and bring the frame on show into view."""

    def _list_up_to(self, last: int, viewer: Seat | None) -> int:
        """Drop the rows after a step, or add those that are missing. Returns how many stayed."""
        if viewer != self._viewer:
            self._rows, self._listed, self._viewer = [], 0, viewer
        while self._rows and self._rows[-1][0] > last:
            self._rows.pop()
            self._listed = self._rows[-1][0] if self._rows else 0
        stayed = len(self._rows)
        for step in range(self._listed + 1, last + 1):
            for caption in self._narrator.rows(self._match.frame(step, viewer)):
                if caption.topic and self._rows and self._rows[-1][1].topic == caption.topic:
                    self._rows.pop()
                    stayed = min(stayed, len(self._rows))
                self._rows.append((step, caption))
        self._listed = last
        return stayed

    def _rows_until(self, step: int) -> int:
        return bisect_right(self._rows, step, key=lambda row: row[0])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.count:
            canvas.text("None yet", (self.rect.x + 12, self.rect.y + 18), 19, theme.now.faint)


class Log(History, Transcript):
    """A history in whole sentences, for a game that needs them.

    It ends with what the viewer has pending.
    """

    def __init__(
        self, match: AnyFrameSource, narrator: AnyNarrator, go_to: Callable[[int], None]
    ) -> None:
        super().__init__(match, narrator, go_to)
        self._read: list[Line] = []
        """In a replay these run on past the step on show, so that a leap wraps no text."""
        self._starts = [0]
        """The first line of each row, and then the end of the last."""
        self._shown = 0

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self._canvas, self.rect = canvas, rect
        del self._starts[1:]

    def follow(self, frame: AnyFrame, viewer: Seat | None, last: int) -> None:
        before = self.lines[-8:], self.count
        del self._starts[self._list_up_to(last, viewer) + 1 :]
        del self._read[self._starts[-1] :]
        for _, caption in self._rows[len(self._starts) - 1 :]:
            self._read += self._lines(caption)
            self._starts.append(len(self._read))
        self._shown = self._rows_until(frame.step)
        self.lines = self._read[: self._starts[self._shown]]
        for caption in self._narrator.pending(frame):
            self.lines += self._lines(caption)
        if before != (self.lines[-8:], self.count):
            self.show_end()

    def chosen(self, index: int, *, by_click: bool) -> None:
        if (row := bisect_right(self._starts, index) - 1) < self._shown:
            self._go_to(self._rows[row][0])

    def _lines(self, caption: Caption) -> list[Line]:
        if caption.seat is None:
            return self.wrapped(self._canvas, caption.text, theme.now.accent)
        style = self._narrator.styles[caption.seat]
        detail = (
            self.wrapped(self._canvas, caption.detail, theme.now.danger) if caption.detail else []
        )
        return [*self.wrapped(self._canvas, caption.text, theme.now.text, style), *detail]


class MoveList(History):
    """A history with one line for each action."""

    row_height = 38

    @property
    def count(self) -> int:
        return len(self._rows)

    def contents(self, rows: range) -> Hashable:
        return tuple(self._rows[rows.start : rows.stop])

    def row_label(self, index: int) -> str:
        caption = self._rows[index][1]
        return f"{caption.round}: {caption.text} {caption.detail}".strip()

    def follow(self, frame: AnyFrame, viewer: Seat | None, last: int) -> None:
        self._list_up_to(last, viewer)
        before = self._rows_until(frame.step)
        self.select(before - 1 if before else None)

    def chosen(self, index: int, *, by_click: bool) -> None:
        self._go_to(self._rows[index][0])

    def moved_to(self, index: int) -> None:
        if self.follows_arrows:
            self._go_to(self._rows[index][0])

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        caption, current, y = self._rows[index][1], index == self.current, rect.centery
        ink, faint = (
            (theme.now.accent, theme.now.accent) if current else (theme.now.text, theme.now.muted)
        )
        indent, size = (42, 20) if self.rect.w >= 280 else (26, 17)
        x = rect.x + indent
        if index == 0 or current or self._rows[index - 1][1].round != caption.round:
            canvas.text(str(caption.round), (x, y), size - 2, faint, align="right", room=indent)
        if caption.seat is not None:
            canvas.marble(self._narrator.styles[caption.seat], (x + size + 2, y), size + 2)
        x += 2 * size + 3
        room = rect.right - 8 - x
        if caption.detail:
            room -= canvas.text(caption.detail, (rect.right - 10, y), 16, faint, align="right") + 4
        canvas.text(caption.text, (x, y), size, ink, room=room)
