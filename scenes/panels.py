"""The panels beside a table: a card for each player, the list of moves, and a ledger."""

from bisect import bisect_right
from collections.abc import Callable

from pygame import FRect

from game.core.match import AnyMatch
from game.core.setup import Player
from scenes.tables.narrator import AnyNarrator, Caption, Prize, Standing
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.listing import Listing
from scenes.ui.theme import SeatStyle

_SHORTEST_WITH_BAR = 80


def kind_of(player: Player) -> str:
    return f"Machine  ·  {player.kind}" if player.is_machine else "Player"


def draw_card(
    canvas: Canvas,
    rect: FRect,
    player: Player,
    style: SeatStyle,
    standing: Standing,
    activity: str | None,
) -> None:
    """A player's card. `activity` is what the seat is doing, if it is its turn."""
    edge = (theme.GOLD, 2) if activity else (theme.LINE, 1)
    canvas.panel(rect, line=edge[0], thickness=edge[1])
    if rect.h < _SHORTEST_WITH_BAR:
        _draw_slim_card(canvas, rect, player, style, standing)
        return
    roomy = rect.h >= 120
    marble, margin = (48, 20) if roomy else (40, 14)
    middle = rect.y + (46 if roomy else 0.36 * rect.h)
    canvas.marble(style, (rect.x + margin + marble / 2, middle), marble)
    left = rect.x + margin + marble + 14
    room = rect.right - margin - left
    ink = theme.FAINT if standing.out else theme.TEXT
    canvas.text(
        player.name, (left, middle - 13), 25 if roomy else 22, ink, Weight.SEMIBOLD, room=room
    )
    ink = theme.DANGER if standing.alarm else theme.GOLD if activity else theme.MUTED
    canvas.text(
        standing.alarm or activity or kind_of(player), (left, middle + 14), 18, ink, room=room
    )
    foot = rect.bottom - (29 if roomy else 19)
    canvas.text(standing.score, (rect.right - margin, foot), 17, theme.MUTED, align="right")
    bar = FRect(rect.x + margin, foot - 5, rect.w - 2 * margin - 118, 10)
    canvas.bar(bar, standing.progress, style.colour)


def _draw_slim_card(
    canvas: Canvas, rect: FRect, player: Player, style: SeatStyle, standing: Standing
) -> None:
    canvas.marble(style, (rect.x + 32, rect.centery), 40)
    left, right, y = rect.x + 62, rect.right - 12, rect.centery
    ink, faint = (theme.FAINT, theme.FAINT) if standing.out else (theme.TEXT, theme.MUTED)
    room = right - left - 6 - canvas.text(standing.detail, (right, y - 13), 17, ink, align="right")
    if player.is_machine:
        room -= canvas.measure(player.kind, 15) + 8
    width = canvas.text(player.name, (left, y - 13), 21, ink, Weight.SEMIBOLD, room=room)
    if player.is_machine:
        canvas.text(player.kind, (left + width + 8, y - 11), 15, faint)
    ink = theme.DANGER if standing.alarm else faint
    canvas.text(standing.alarm or standing.score, (left, y + 14), 17, ink, room=right - left)


class Ledger(Listing):
    """The narrator's prizes. The table shows the one that is pointed at."""

    row_height = 36

    def __init__(self, narrator: AnyNarrator) -> None:
        super().__init__()
        self.prizes: list[Prize] = []
        self._styles = narrator.styles

    @property
    def count(self) -> int:
        return len(self.prizes)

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
        canvas.sprite(shapes.disc(canvas.px(12), prize.colour), (rect.x + 16, y))
        ink = theme.MUTED if prize.holder is None else theme.GOLD
        edge = (
            rect.right - 10 - canvas.text(prize.worth, (rect.right - 10, y), 19, ink, align="right")
        )
        if prize.holder is not None:
            canvas.marble(self._styles[prize.holder], (edge - 18, y), 22)
        canvas.text(prize.name, (rect.x + 32, y), 19, room=edge - rect.x - 64)


class MoveList(Listing):
    """A row for each action that the narrator has words for. Choosing one gives its step."""

    row_height = 38

    def __init__(
        self, match: AnyMatch, narrator: AnyNarrator, go_to: Callable[[int], None]
    ) -> None:
        super().__init__()
        self.follows_arrows = False
        self._match = match
        self._narrator = narrator
        self._go_to = go_to
        self._rows: list[tuple[int, Caption]] = []
        self._listed = 0

    @property
    def count(self) -> int:
        return len(self._rows)

    def list_up_to(self, last: int) -> None:
        """Drop the rows after a step, or add those that are missing."""
        while self._rows and self._rows[-1][0] > last:
            self._rows.pop()
            self._listed = self._rows[-1][0] if self._rows else 0
        for step in range(self._listed + 1, last + 1):
            if caption := self._narrator.caption(self._match.frame(step, None)):
                if caption.topic and self._rows and self._rows[-1][1].topic == caption.topic:
                    self._rows.pop()
                self._rows.append((step, caption))
        self._listed = last

    def mark(self, step: int) -> None:
        before = bisect_right(self._rows, step, key=lambda row: row[0])
        self.select(before - 1 if before else None)

    def chosen(self, index: int, *, by_click: bool) -> None:
        self._go_to(self._rows[index][0])

    def moved_to(self, index: int) -> None:
        if self.follows_arrows:
            self._go_to(self._rows[index][0])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._rows:
            canvas.text("None yet", (self.rect.x + 12, self.rect.y + 18), 19, theme.FAINT)

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        caption, current, y = self._rows[index][1], index == self.current, rect.centery
        ink, faint = (theme.GOLD, theme.GOLD) if current else (theme.TEXT, theme.MUTED)
        indent, size = (42, 20) if self.rect.w >= 280 else (26, 17)
        x = rect.x + indent
        if index == 0 or current or self._rows[index - 1][1].round != caption.round:
            canvas.text(str(caption.round), (x, y), size - 2, faint, align="right", room=indent)
        canvas.marble(self._narrator.styles[caption.seat], (x + size + 2, y), size + 2)
        x += 2 * size + 3
        room = rect.right - 8 - x
        if caption.detail:
            room -= canvas.text(caption.detail, (rect.right - 10, y), 16, faint, align="right") + 4
        canvas.text(caption.text, (x, y), size, ink, room=room)
