"""What live play, replays and pictures share: a table with its players, moves and status line."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from pygame import FRect

from game.catalog import GAMES
from game.core.match import AnyFrame, AnyMatch
from game.core.rules import Result
from game.core.setup import Seat, Setup
from scenes.panels import MoveList, draw_card
from scenes.tables.catalog import LOOKS
from scenes.ui import theme
from scenes.ui.canvas import Canvas, rows
from scenes.ui.fonts import Weight
from scenes.ui.theme import SEATS

MARGIN = 28
GAP = 10
_STATUS_HEIGHT = 52
_NARROWEST_SIDE, _WIDEST_SIDE = 300, 400


def headline(setup: Setup, result: Result) -> str:
    """The result in a few words."""
    if result.winner is None:
        return "It is a tie" if result.ranks else "Game over"
    if len(setup.players) == 1:
        return "Time is up" if result.capped else f"{setup.name(0)} made it!"
    return f"{setup.name(result.winner)} wins!"


@dataclass(frozen=True)
class Regions:
    """The board fills the height, with a column on either side."""

    left: FRect
    board: FRect
    status: FRect
    right: FRect

    @classmethod
    def of(cls, area: FRect) -> "Regions":
        height = area.h - 2 * MARGIN
        side = min(height - _STATUS_HEIGHT - GAP, area.w - 2 * _NARROWEST_SIDE - 4 * MARGIN)
        spare = (area.w - side) / 2
        column = min(_WIDEST_SIDE, spare - 2 * MARGIN)
        gap = min(2 * MARGIN, (spare - column) / 2)
        status = FRect(spare, area.h - MARGIN - _STATUS_HEIGHT, side, _STATUS_HEIGHT)
        board = FRect(spare, (MARGIN + status.y - GAP - side) / 2, side, side)
        left = FRect(board.x - gap - column, MARGIN, column, height)
        return cls(left, board, status, left.move_to(x=board.right + gap))


class Tabletop:
    """Shows a match at one step. The panels speak of the table's frame, never of later ones."""

    def __init__(self, match: AnyMatch, step: int, go_to: Callable[[int], None]) -> None:
        look = LOOKS[match.setup.game]
        self.match = match
        self.table = look.table(match.rules, match.frame(step, None))
        self.narrator = look.narrator(match.rules)
        self.moves = MoveList(match, self.narrator, go_to)
        self.lists_future = False
        """Whether the move list runs on past the step on show."""
        self._told: AnyFrame | None = None

    @property
    def step(self) -> int:
        return self.table.frame.step

    def place(self, canvas: Canvas, left_foot: float, right_foot: float) -> Regions:
        """Lay out, keeping some room free at the foot of each column."""
        self.regions = regions = Regions.of(canvas.area)
        self.table.place(canvas, regions.board)
        left, right, seats = regions.left, regions.right, len(self.match.setup.players)
        height = min(132, (left.h - 106 - left_foot) / seats - GAP)
        self._cards = rows(FRect(left.x, left.y + 106, left.w, height), seats, GAP)
        self._history = FRect(right.topleft, (right.w, right.h - right_foot))
        self.moves.rect = FRect(right.x + 10, right.y + 62, right.w - 20, self._history.h - 72)
        self._told = None
        return regions

    def seek(self, step: int) -> None:
        self.table.show(self.match.frame(step, None))
        self.catch_up()

    def advance(self) -> None:
        """Animate the next step."""
        self.table.finish()
        self.table.play(self.match.frame(self.step + 1, None))

    def catch_up(self) -> bool:
        """Bring the panels up to the table's frame. True if it had changed."""
        frame = self.table.frame
        if frame is self._told:
            return False
        self._told = frame
        self._standings = [self.narrator.standing(frame, seat) for seat in self.match.setup.seats]
        self.warning = self.narrator.warning(frame)
        self.moves.list_up_to(self.match.step if self.lists_future else frame.step)
        self.moves.mark(frame.step)
        return True

    def whose_turn(self) -> str:
        """The status for somebody who only watches."""
        setup, result, waiting = self.match.setup, self.match.result, self.table.frame.waiting
        if not waiting and result:
            return headline(setup, result)
        return f"{' and '.join(map(setup.name, waiting))} to move"

    def draw(
        self,
        canvas: Canvas,
        status: str,
        activities: Mapping[Seat, str] | None = None,
        controls: float = 0,
    ) -> None:
        """Draw all but the two widgets.

        `activities` are the seats whose turn it is, each with what it is doing, and `controls` is
        the width taken out of the status line.
        """
        if activities is None:
            activities = dict.fromkeys(self.table.frame.waiting, "To move")
        self.catch_up()
        setup, frame, left = self.match.setup, self.table.frame, self.regions.left
        canvas.backdrop()
        canvas.text(GAMES[setup.game].title, (left.x, left.y + 24), 44, weight=Weight.BOLD)
        practice = "  ·  practice" if self.match.practice else ""
        about = f"{self.narrator.mode()}  ·  {self.narrator.clock(frame)}{practice}"
        canvas.text(about, (left.x + 2, left.y + 68), 20, theme.MUTED, room=left.w)
        for seat, rect in enumerate(self._cards):
            doing = activities.get(seat)
            draw_card(canvas, rect, setup.players[seat], SEATS[seat], self._standings[seat], doing)
        canvas.panel(self._history)
        canvas.text("Moves", self._history.move(22, 34).topleft, 23, weight=Weight.SEMIBOLD)
        self._draw_status(canvas, status, activities, controls)

    def draw_warning(self, canvas: Canvas) -> None:
        """A banner over the top of the board's frame."""
        if self.warning:
            board = self.regions.board
            width = min(board.w, canvas.measure(self.warning, 20, Weight.SEMIBOLD) + 48)
            banner = FRect(0, 0, width, 40).move_to(center=(board.centerx, board.y + 7))
            canvas.panel(banner, theme.ALERT, theme.DANGER, 20)
            style = (20, theme.WHITE, Weight.SEMIBOLD)
            canvas.text(self.warning, banner.center, *style, align="centre", room=width - 24)

    def _draw_status(
        self, canvas: Canvas, status: str, seats: Iterable[Seat], controls: float
    ) -> None:
        line = self.regions.status.copy()
        line.w -= controls
        canvas.panel(line, radius=12)
        x = line.x + 18
        x += canvas.text(self.narrator.mode(), (x, line.centery), 20, theme.MUTED) + 16
        for seat in seats:
            canvas.marble(SEATS[seat], (x + 13, line.centery), 26)
            x += 36
        canvas.text(status, (x, line.centery), 22, weight=Weight.SEMIBOLD, room=line.right - x - 14)
