"""Where the board and everything around it go. A game's look names the layout that suits it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from scenes.ui import button
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, columns, rows
from scenes.ui.widget import Widget

GAP = 10

Rows = Sequence[Sequence[Button]]


def line_up(widgets: Sequence[Widget], canvas: Canvas, row: FRect) -> float:
    """Put widgets side by side at the right end of a row. Returns the width that they take."""
    edge = row.right
    for widget in reversed(widgets):
        widget.rect = row.move_to(w=widget.natural_width(canvas)).move_to(right=edge)
        edge = widget.rect.x - GAP
    return row.right - edge


class Layout(ABC):
    """The places of a board and its panels.

    Making one also places a scene's buttons: rows of `main` ones, and then of any `extras`.
    """

    aspect: ClassVar[float]
    """The width of a board to its height, for where it stands alone."""
    has_chat: ClassVar[bool] = False
    heading: FRect
    cards: list[FRect]
    board: FRect
    status: FRect
    history: FRect
    deck: FRect
    """A replay's controls. Without them, nothing is kept free."""
    stages: FRect | None = None
    """Where the steps of a turn are named."""
    aside: FRect | None = None
    """For a table's own panel."""
    chat: FRect | None = None

    @abstractmethod
    def __init__(
        self, canvas: Canvas, seats: int, main: Rows, extras: Rows, *, deck: bool
    ) -> None: ...


class Square(Layout):
    """A layout in which the board fills the height, between the players and the moves."""

    aspect = 1
    _MARGIN = 28
    _NARROWEST_SIDE, _WIDEST_SIDE = 300, 400
    _DECK = 226

    def __init__(self, canvas: Canvas, seats: int, main: Rows, extras: Rows, *, deck: bool) -> None:
        area, margin = canvas.area, self._MARGIN
        height = area.h - 2 * margin
        side = min(height - button.HEIGHT - GAP, area.w - 2 * self._NARROWEST_SIDE - 4 * margin)
        spare = (area.w - side) / 2
        column = min(self._WIDEST_SIDE, spare - 2 * margin)
        gap = min(2 * margin, (spare - column) / 2)
        self.status = FRect(spare, area.h - margin - button.HEIGHT, side, button.HEIGHT)
        self.board = FRect(spare, (margin + self.status.y - GAP - side) / 2, side, side)
        left = FRect(self.board.x - gap - column, margin, column, height)
        right = left.move_to(x=self.board.right + gap)
        self.heading = left.move_to(h=106)
        room = _above_buttons(left, main).bottom + GAP - self.heading.bottom
        first = FRect(left.x, self.heading.bottom, column, min(132, room / seats - GAP))
        self.cards = rows(first, seats, GAP)
        self.history = _above_buttons(right, extras)
        self.deck = FRect(right.x, self.history.bottom - self._DECK, column, self._DECK)
        self.history.h -= (self._DECK + GAP) * deck


class SquareWithTray(Square):
    """A square layout with room above the moves for a hand of tiles, or for dice and a stock."""

    def __init__(self, canvas: Canvas, seats: int, main: Rows, extras: Rows, *, deck: bool) -> None:
        super().__init__(canvas, seats, main, extras, deck=deck)
        self.aside = self.history.move_to(h=self.history.w + 42)
        self.history = self.history.move_to(
            y=self.aside.bottom + GAP, h=self.history.h - self.aside.h - GAP
        )


class Wide(Layout):
    """A layout in which a map takes all that it can, beside one column and between two strips."""

    aspect = 16 / 9
    _MARGIN = 16
    _STATUS = 68
    _WIDEST = 2300

    def __init__(self, canvas: Canvas, seats: int, main: Rows, extras: Rows, *, deck: bool) -> None:
        page = canvas.area.inflate(min(0, self._WIDEST - canvas.area.w), 0)
        page.inflate_ip(-2 * self._MARGIN, -2 * self._MARGIN)
        left = _above_buttons(page.move_to(w=self._column(canvas)), main[-1:])
        self.heading = left.move_to(h=86)
        self.cards = rows(FRect(self.heading.bottomleft, (left.w, 66)), seats, 7)
        top = self.cards[-1].bottom + GAP
        self.history = FRect(left.x, top, left.w, left.bottom - top)
        x = left.right + self._MARGIN
        self.stages = FRect(x, page.y, page.right - x, 46)
        tools = [one for row in (*main[:-1], *extras) for one in row]
        self.status = self.stages.move_to(h=self._STATUS).move_to(bottom=page.bottom)
        top = self.stages.bottom + GAP
        self.board = FRect(x, top, self.stages.w, self.status.y - GAP - top)
        self.stages.w -= line_up(tools, canvas, self.stages)
        self.deck = self.status.move_to(w=830).move_to(right=page.right)
        self.status.w -= (self.deck.w + GAP) * deck

    def _column(self, canvas: Canvas) -> float:
        return 296


class Council(Wide):
    """A layout for a game of talk: chat under the players, then the map, then orders over a log."""

    aspect = 6 / 5
    has_chat = True
    _WIDEST = 1900
    _ASIDE = 300

    def __init__(self, canvas: Canvas, seats: int, main: Rows, extras: Rows, *, deck: bool) -> None:
        super().__init__(canvas, seats, main, extras, deck=deck)
        room, self.chat = self.board, self.history
        free = room.move_to(w=room.w - self._column(canvas) - self._MARGIN)
        self.board = FRect(0, 0, self.aspect, 1).fit(free).move_to(x=room.x)
        x = self.board.right + self._MARGIN
        self.history = FRect(x, room.y, room.right - x, room.h)
        if not deck:
            self.aside = self.history.move_to(h=self._ASIDE)
            self.history = FRect(
                x, self.aside.bottom + GAP, self.aside.w, room.h - self._ASIDE - GAP
            )

    def _column(self, canvas: Canvas) -> float:
        return max(300, (min(canvas.area.w, self._WIDEST) - 1066) / 2)


def _above_buttons(column: FRect, buttons: Rows) -> FRect:
    """Put rows of buttons at the foot of a column, and return what is left of it."""
    left = column.move_to(h=column.h - len(buttons) * (button.HEIGHT + GAP))
    first = FRect(column.x, left.bottom + GAP, column.w, button.HEIGHT)
    for row, rect in zip(buttons, rows(first, len(buttons), GAP), strict=True):
        for one, place in zip(row, columns(rect, len(row), GAP), strict=True):
            one.rect = place
    return left
