"""The panels beside a table: a card for each player, and the list of moves."""

from bisect import bisect_right
from collections.abc import Callable

from pygame import FRect

from game.core.match import AnyMatch
from game.core.setup import Player
from scenes.tables.narrator import AnyNarrator, Caption, Standing
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.listing import Listing
from scenes.ui.theme import SEATS, SeatStyle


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
        for step in range(self._listed + 1, last + 1):
            if caption := self._narrator.caption(self._match.frame(step, None)):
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
        if index == 0 or current or self._rows[index - 1][1].round != caption.round:
            canvas.text(str(caption.round), (rect.x + 42, y), 18, faint, align="right", room=38)
        canvas.marble(SEATS[caption.seat], (rect.x + 64, y), 22)
        room = rect.w - 96
        if caption.detail:
            room -= canvas.text(caption.detail, (rect.right - 10, y), 16, faint, align="right") + 4
        canvas.text(caption.text, (rect.x + 85, y), 20, ink, room=room)
