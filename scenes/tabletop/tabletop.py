"""What live play, replays and pictures share: a table with its players, moves and status line."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pygame import FRect

from game.catalog import GAMES
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.rules import Result
from game.core.setup import Seat, Setup
from scenes.tables.catalog import LOOKS
from scenes.tables.layouts import Layout, Rows
from scenes.tabletop.chat import ChatPanel
from scenes.tabletop.panels import History, Ledger, Log, MoveList, draw_card
from scenes.ui import theme
from scenes.ui.canvas import Canvas, pitch
from scenes.ui.choosers import Segments
from scenes.ui.fonts import Weight
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.widget import Widget

_HIDING_A_CARD = 0.3
_TWO_LINES = 64
"""A status this high has room for advice."""


def headline(setup: Setup, result: Result) -> str:
    """The result in a few words."""
    if result.winner is None:
        return "It is a tie" if result.ranks else "Game over"
    if len(setup.players) == 1:
        return "Time is up" if result.capped else f"{setup.name(0)} made it!"
    name = setup.name(result.winner)
    return f"{name} {'win' if name in LOOKS[setup.game].narrator.plural_names else 'wins'}!"


class Tabletop:
    """A table and its panels, showing a match at one step.

    The panels speak of the table's frame, never of later ones.
    """

    def __init__(
        self,
        match: AnyFrameSource,
        step: int,
        go_to: Callable[[int], None],
        viewer: Seat | None = None,
    ) -> None:
        self._look = look = LOOKS[match.setup.game]
        self.match = match
        self.table = look.table(match.rules, self._frame(step, viewer))
        self.table.viewer = viewer
        self.narrator = look.narrator(match.rules)
        talks = look.layout.has_chat
        self.moves: History = (Log if talks else MoveList)(match, self.narrator, go_to)
        self.chat = ChatPanel(match, self.narrator) if talks else None
        self.ledger = Ledger(self.narrator)
        pages: dict[Widget, str] = {self.ledger: self.narrator.ledger_title, self.moves: "Moves"}
        self.tabs = Segments(
            pages, self.ledger if pages[self.ledger] else self.moves, lambda _: None
        )
        self.lists_future = False
        """Whether the move list runs on past the step on show."""
        self.has_history = True
        """If not, its place is left free for the scene."""
        self._told: AnyFrame | None = None

    @property
    def step(self) -> int:
        return self.table.frame.step

    @property
    def panels(self) -> list[Widget]:
        """The widgets beside the table."""
        self.catch_up()
        history = [self.tabs, self.tabs.value] if self.narrator.ledger_title else [self.moves]
        return [*history * self.has_history, *(self.chat.widgets() if self.chat else ())]

    def place(
        self, canvas: Canvas, main: Rows = (), extras: Rows = (), *, deck: bool = False
    ) -> Layout:
        seats = len(self.match.setup.players)
        self.layout = layout = self._look.layout(canvas, seats, main, extras, deck=deck)
        self.table.aside = layout.aside
        self.table.place(canvas, layout.board)
        if self.chat and layout.chat:
            self.chat.place(canvas, layout.chat, layout.cards)
        inner = layout.history.inflate(-20, -20)
        self.tabs.rect = inner.move_to(h=44)
        self.ledger.rect = FRect(inner.x, inner.y + 52, inner.w, inner.h - 52)
        self.moves.place(canvas, self.ledger.rect)
        self._told = None
        return layout

    @property
    def control_strip(self) -> FRect:
        """The row at whose end the widgets for the decision in hand go."""
        status = self.layout.status
        return status.inflate(0, min(0, 60 - status.h))

    def obstacles(self) -> list[Obstacle]:
        """What messages keep off, besides the widgets."""
        cards = (Obstacle(card, _HIDING_A_CARD) for card in self.layout.cards)
        return [Obstacle(self.layout.status, NEVER), *cards]

    def look_as(self, viewer: Seat | None) -> None:
        if viewer != self.table.viewer:
            self.table.viewer = viewer
            self.seek(min(self.step, self.match.step))

    def seek(self, step: int) -> None:
        self.table.show(self._frame(step, self.table.viewer))
        self.catch_up()

    def advance(self) -> None:
        """Animate the next step."""
        self.table.finish()
        if self.match.is_aside(self.step + 1):  # which must not disturb a half-made move
            self.table.frame = replace(self.table.frame, step=self.step + 1)
        else:
            self.table.play(self.match.frame(self.step + 1, self.table.viewer))

    def catch_up(self) -> bool:
        """Bring the panels up to the table's frame. True if it had changed."""
        frame = self.table.frame
        if frame is self._told:
            return False
        self._told = frame
        self._standings = [self.narrator.standing(frame, seat) for seat in self.match.setup.seats]
        self.warning = self.narrator.warning(frame)
        self.ledger.prizes = self.narrator.ledger(frame)
        last = self.match.step if self.lists_future else frame.step
        self.moves.follow(frame, self.table.viewer, last)
        if self.chat:
            self.chat.catch_up(frame, self.table.viewer, last)
        return True

    def is_out(self, seat: Seat) -> bool:
        self.catch_up()
        return self._standings[seat].out

    def whose_turn(self) -> str:
        """The status for somebody who only watches."""
        setup, result, waiting = self.match.setup, self.match.result, self.table.frame.waiting
        if not waiting and result:
            return headline(setup, result)
        return self.table.commentary() or f"{' and '.join(map(setup.name, waiting))} to move"

    def draw(
        self,
        canvas: Canvas,
        status: str,
        activities: Mapping[Seat, str] | None = None,
        controls: float = 0,
    ) -> None:
        """Draw all but the widgets.

        `activities` are the seats whose turn it is, each with what it is doing, and `controls` is
        the width taken out of the status line.
        """
        if activities is None:
            activities = dict.fromkeys(self.table.frame.waiting, "To move")
        self.catch_up()
        setup, layout, narrator = self.match.setup, self.layout, self.narrator
        self.table.pointed_out = self.ledger.pointed if self.tabs.value is self.ledger else None
        canvas.backdrop()
        self._draw_heading(canvas, layout.heading)
        order = narrator.order(self.table.frame) or setup.seats
        for seat, rect in zip(order, layout.cards, strict=True):
            player, style = setup.players[seat], narrator.styles[seat]
            doing, tick_box = activities.get(seat), 34 if self.chat else 0
            draw_card(canvas, rect, player, style, self._standings[seat], doing, tick_box)
        if self.chat:
            self.chat.draw(canvas)
        canvas.panel(layout.history)
        if self.has_history and not narrator.ledger_title:
            canvas.text(
                "Log" if self.chat else "Moves",
                layout.history.move(22, 34).topleft,
                23,
                weight=Weight.SEMIBOLD,
            )
        if layout.stages:
            self._draw_stages(canvas, layout.stages)
        self._draw_status(canvas, status, activities, controls)

    def draw_alone(self, canvas: Canvas) -> None:
        """Draw everything, for a picture that has no scene around it."""
        self.draw(canvas, self.whose_turn())
        for widget in (self.table, *self.table.fittings(), *self.panels):
            widget.draw(canvas)
        self.draw_warning(canvas)

    def draw_thinking(self, canvas: Canvas, seconds: float, controls: float) -> None:
        """A light that runs to and fro along the foot of the status line."""
        track = self.layout.status.inflate(-24, 0)
        track.w -= controls
        light = FRect(0, track.bottom - 7, min(120, track.w / 3), 4)
        light.x = track.x + (track.w - light.w) * (1 - math.cos(4 * seconds)) / 2
        canvas.panel(light.move_to(x=track.x) if theme.now.is_still else light, theme.GOLD, None, 2)

    def draw_warning(self, canvas: Canvas, urgent: str | None = None) -> None:
        """A banner over the top of the board's frame."""
        if warning := urgent or self.warning:
            board = self.layout.board
            width = min(board.w, canvas.measure(warning, 20, Weight.SEMIBOLD) + 48)
            banner = FRect(0, 0, width, 40).move_to(center=(board.centerx, board.y + 7))
            banner.y = max(banner.y, self.layout.stages.bottom + 2 if self.layout.stages else 0)
            canvas.panel(banner, theme.ALERT, theme.DANGER, 20)
            style = (20, theme.WHITE, Weight.SEMIBOLD)
            canvas.text(warning, banner.center, *style, align="centre", room=width - 24)

    def _frame(self, step: int, viewer: Seat | None) -> AnyFrame:
        """After chat, the table still shows the move before it."""
        return replace(self.match.frame(self.match.last_move(step), viewer), step=step)

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        title, size = GAMES[self.match.setup.game].title, rect.h / 106
        at = (rect.x, rect.y + 24 * size)
        canvas.text(title, at, 44 * size, weight=Weight.BOLD, room=rect.w)
        practice = ["practice"] * self.match.practice
        parts = [self.narrator.mode(), self.narrator.progress_text(self.table.frame), *practice]
        about = "  ·  ".join(filter(None, parts))
        if canvas.measure(about, 10 + 7 * size) > rect.w:
            about = "  ·  ".join(filter(None, parts[1:]))
        canvas.text(
            about, (rect.x + 2, rect.y + 70 * size), 12 + 8 * size, theme.now.muted, room=rect.w
        )

    def _draw_stages(self, canvas: Canvas, rect: FRect) -> None:
        if stages := self.table.stages():
            shown = dict(enumerate(stages.names))
            if max(canvas.measure(name, 17) + 22 for name in stages.names) > rect.w / len(shown):
                shown = {index: name for index, name in shown.items() if index == stages.current}
            pill = rect.move_to(w=min(170, rect.w / (len(shown) or 1)) - 8)
            for index, name in shown.items():
                now = index == stages.current
                canvas.panel(
                    pill, theme.now.chosen if now else theme.now.well, theme.now.line, pill.h
                )
                label = f"{index + 1}  {name}" if len(shown) > 1 and pill.w > 140 else name
                style = (19, theme.WHITE if now else theme.now.faint, Weight.SEMIBOLD)
                canvas.text(label, pill.center, *style, align="centre", room=pill.w - 14)
                pill = pill.move(pill.w + 8, 0)

    def _draw_status(
        self, canvas: Canvas, status: str, seats: Iterable[Seat], controls: float
    ) -> None:
        line = self.layout.status.move_to(w=self.layout.status.w - controls)
        canvas.panel(line, radius=12)
        x, y = line.x + 18, line.centery
        if line.h < _TWO_LINES and not controls > line.w / 2:
            x += canvas.text(self.narrator.mode(), (x, y), 20, theme.now.muted) + 16
        for seat in seats:
            canvas.marble(self.narrator.styles[seat], (x + 13, y), 26)
            x += 36
        room = line.right - x - 12
        if line.h >= _TWO_LINES and (advice := self.table.advice()):
            canvas.text(advice, (x, y + 15), 18, theme.GOLD, room=room)
            y -= 13
        elif line.h >= _TWO_LINES and canvas.measure(status, 20, Weight.SEMIBOLD) > room:
            height = pitch(18) * min(2, len(canvas.wrap(status, 18, room)))
            canvas.paragraph(status, FRect(x, y - height / 2, room, height), 18, theme.now.text)
            return
        canvas.text(status, (x, y), 22, weight=Weight.SEMIBOLD, room=room)
