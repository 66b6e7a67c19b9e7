"""The chat panel: what the viewer has heard and said, and who is to hear the next thing."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.chat import Said, say
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.limits import CHAT_CHARACTERS
from game.core.setup import Seat
from scenes.tables.narrator import AnyNarrator, Remark
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, columns
from scenes.ui.choosers import TickBox
from scenes.ui.dropdown import Dropdown
from scenes.ui.field import Field
from scenes.ui.fonts import Weight
from scenes.ui.listing import Line, Transcript
from scenes.ui.widget import Refused, Widget

_ROW, _GAP = 44, 8
_QUESTION = 122


class ChatPanel:
    """A transcript, a field to write in, and the tick boxes that say who hears it."""

    def __init__(self, match: AnyFrameSource, narrator: AnyNarrator, *, deals: bool = True) -> None:
        self._deals = deals
        self._match, self._narrator = match, narrator
        self.submit: Callable[[str], None] | None = None
        """Without this, as in a replay, the panel only shows."""
        self.transcript = Transcript()
        self.ticks = [TickBox(ticked=True) for _ in match.setup.seats]
        self.field = Field("", CHAT_CHARACTERS, "Message", entered=self._send_text)
        self.proposals: Dropdown[str] = Dropdown({}, "", self._propose, "Propose a deal…")
        self._all = Button("Select all", self._select_all)
        self._send = Button("Send", self._send_text)
        self._answers = [
            Button("Decline", lambda: self._answer(yes=False)),
            Button("Accept", lambda: self._answer(yes=True), primary=True),
        ]
        self._viewer: Seat | None = None
        self._read: list[Line] = []
        self._starts = [0]
        """The first line of each step that has been read, and then the end of the last."""

    @property
    def recipients(self) -> list[Seat]:
        return [seat for seat, box in enumerate(self.ticks) if box.ticked and seat != self._viewer]

    def place(self, canvas: Canvas, rect: FRect, cards: Sequence[FRect]) -> None:
        """Each seat's tick box goes on its card."""
        self._canvas, self._rect = canvas, rect
        inner = self._rect.inflate(-20, -20)
        for box, card in zip(self.ticks, cards, strict=True):
            box.rect = FRect(card.right - 46, card.y, 46, card.h)
        self._all.rect = inner.move_to(size=(126, 38)).move_to(right=inner.right)
        self.proposals.rect = row = inner.move_to(h=_ROW).move_to(bottom=inner.bottom)
        self.field.rect = row.move(0, (-_ROW - _GAP) * self._deals)
        self._send.rect = self.field.rect.move_to(w=84).move_to(right=row.right)
        self._asking = inner.move_to(h=_QUESTION).move_to(bottom=self.field.rect.y - _GAP)
        row = self._asking.inflate(-16, -16).move_to(h=40).move_to(bottom=self._asking.bottom - 8)
        for button, rect in zip(self._answers, columns(row, 2, _GAP), strict=True):
            button.rect = rect
        self.transcript.rect = FRect(inner.x, inner.y + 44, inner.w, 0)
        self._forget(0)

    def catch_up(self, frame: AnyFrame, viewer: Seat | None, last: int) -> None:
        """Read the steps up to `last`, and show them up to the frame.

        A new viewer finds nothing of the one before, not even a draft.
        """
        if viewer != self._viewer:
            self._viewer = viewer
            self.field.set_text("")
            for box in self.ticks:
                box.ticked = True
            self._forget(0)
        self._forget(last + 1)
        self._frame, count = frame, self.transcript.count
        self._question = self._narrator.question(frame) if self.submit else None
        foot = self._asking if self._question else self.field.rect
        self.transcript.rect.h = (
            (foot.y if self.submit else self._rect.bottom) - self.transcript.rect.y - 6
        )
        for step in range(len(self._starts) - 1, last + 1):
            for remark in self._remarks(self._match.frame(step, viewer)):
                self._read += self._lines(remark)
            self._starts.append(len(self._read))
        self.transcript.lines = self._read[: self._starts[frame.step + 1]]
        if self.transcript.count != count or self._question:
            self.transcript.show_end()

    def widgets(self) -> list[Widget]:
        if self.submit is None or self._viewer is None:
            return [self.transcript]
        why = self._match.rules.why_no_chat(self._frame.view)
        why = why or (None if self.recipients else "tick at least one name in the list of players")
        self._send.refusal = why
        self._offers = {} if why else self._narrator.proposals(self._frame, self.recipients)
        self.proposals.labels, self.proposals.value = {label: label for label in self._offers}, ""
        self.proposals.refusal = why or (
            None if self._offers else "there is nothing to propose now"
        )
        ticks = [box for seat, box in enumerate(self.ticks) if seat != self._viewer]
        answers = self._answers if self._question else []
        is_written = bool(self.field.text)
        self.field.rect.w = self.proposals.rect.w - (self._send.rect.w + _GAP) * is_written
        return [
            *ticks,
            *[self._all] * (len(self.recipients) < len(ticks)),
            self.transcript,
            *answers,
            self.field,
            *[self._send] * is_written,
            *[self.proposals] * self._deals,
        ]

    def groups(self) -> list[list[Button]]:
        """Its buttons, the most needed first."""
        return [[self._send], self._answers, [self._all]]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._rect)
        canvas.text("Chat", self._rect.move(18, 29).topleft, 21, weight=Weight.SEMIBOLD)
        if not self.transcript.count:
            hint = "Only the players that you tick will see what you write."
            text = hint if self.submit and self._viewer is not None else "Chat is private."
            canvas.paragraph(text, self.transcript.rect.inflate(-16, -8), 17, theme.now.faint)
        if self._question:
            canvas.panel(self._asking, theme.now.well, theme.now.accent, 12)
            words = self._asking.inflate(-20, -10).move_to(h=66)
            canvas.paragraph(self._question.text, words, 15.5, theme.now.text)

    def _forget(self, first: int) -> None:
        """Drop the lines of a step and all after it."""
        del self._starts[first + 1 :]
        del self._read[self._starts[-1] :], self.transcript.lines[self._starts[-1] :]

    def _remarks(self, frame: AnyFrame) -> list[Remark]:
        said = [event for event in frame.events if isinstance(event, Said)]
        return [Remark(one.seat, one.audience, one.text) for one in said] + self._narrator.remarks(
            frame
        )

    def _lines(self, remark: Remark) -> list[Line]:
        setup, style = self._match.setup, self._narrator.styles[remark.seat]
        hearers = [seat for seat in remark.audience or setup.seats if seat != remark.seat]
        to = ", ".join("you" if seat == self._viewer else setup.name(seat) for seat in hearers)
        heading = (
            f"{setup.name(remark.seat)} to {'all' if len(hearers) + 1 == len(setup.seats) else to}"
        )
        ink = theme.now.danger if remark.alarm else theme.now.text
        return [
            *self.transcript.wrapped(self._canvas, heading, theme.now.muted, style),
            *self.transcript.wrapped(self._canvas, remark.text, ink),
        ]

    def _select_all(self) -> None:
        for box in self.ticks:
            box.ticked = True

    def _send_text(self) -> None:
        if self._send.refusal or not self.field.text.strip():
            raise Refused(self._send.refusal or "write a message first")
        assert self.submit
        self.submit(say(self.recipients, self.field.text))
        self.field.set_text("")

    def _propose(self, label: str) -> None:
        assert self.submit
        for action in self._offers[label]:
            self.submit(action)

    def _answer(self, *, yes: bool) -> None:
        assert self.submit
        assert self._question
        self.submit(self._question.yes if yes else self._question.no)
