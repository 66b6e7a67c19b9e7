"""The chat panel: the open thread, what can be said in it, and the tabs for the others."""

from collections import Counter
from collections.abc import Callable, Hashable

from pygame import FRect

from game.core.chat import say
from game.core.faces import face_of
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.limits import CHAT_CHARACTERS
from game.core.setup import Seat
from game.core.words import sentence
from scenes.tables.narrator import AnyNarrator
from scenes.tables.talk import About, Prompt, Talk, Thread
from scenes.tabletop.chat.about import draw_about, height_of, mood_of
from scenes.tabletop.chat.choices import ChoiceList
from scenes.tabletop.chat.conversation import Conversation
from scenes.tabletop.chat.groups import SMALLEST_GROUP, GroupsPage
from scenes.tabletop.chat.tabs import Tab, ThreadTabs
from scenes.tabletop.chat.threads import Message, Threads
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, pitch
from scenes.ui.field import Field
from scenes.ui.widget import Refused, Widget, pressable

_TABS, _FIELD, _SEND, _GAP = 54, 44, 84, 8
_QUESTION, _ADVICE = 17, 16


class ChatPanel:
    """One thread at a time. Whatever is written goes to those who are in it."""

    def __init__(
        self, match: AnyFrameSource, narrator: AnyNarrator, talk: Talk, *, by_turns: bool = True
    ) -> None:
        """Without `by_turns`, as in a game whose turns are short, it takes no notice of them."""
        self._match, self._narrator, self.talk, self._by_turns = match, narrator, talk, by_turns
        self.submit: Callable[[str], None] | None = None
        """Without this, as in a replay, the panel only shows, and has all threads in one."""
        self.threads = Threads(match, narrator)
        self.transcript = Conversation(narrator.styles, narrator.round_noun * by_turns)
        self.tabs = ThreadTabs(self.open, self.write_in, self._call)
        self.choices = ChoiceList(narrator.styles)
        self.field = Field("", CHAT_CHARACTERS, entered=self._send_text)
        self.send = Button("Send", self._send_text)
        self.rect = FRect()
        self._viewer: Seat | None = None
        self._groups: GroupsPage | None = None
        self._drafts: dict[Thread, str] = {}
        self._written_in = talk.thread
        self._turn: Hashable = None
        self._shown: Hashable = None
        self._question = ""

    @property
    def is_live(self) -> bool:
        return self.submit is not None and self._viewer is not None

    @property
    def in_sight(self) -> Thread:
        """The seats whose cards stay in sight. It takes the room of the others."""
        if not self._is_public:
            return self._others
        prompt = self._prompt()
        return frozenset() if prompt and prompt.is_urgent else self.talk.everybody

    @property
    def meaning(self) -> Hashable:
        """What changes whenever a click in the panel would do something else."""
        return self.talk.thread, self._question, tuple(self.choices.labels)

    def catch_up(self, frame: AnyFrame, viewer: Seat | None, last: int) -> None:
        """Read the steps up to `last`, and show them up to the frame.

        A new viewer finds nothing of the one before, not even a draft. A new turn goes back to
        everybody's thread, where all the cards are in sight, unless something is being written.
        """
        if viewer != self._viewer:
            self.fold()
            self._viewer, self._drafts, self._written_in = viewer, {}, self.talk.thread
            self.field.set_text("")
        turn, is_writing = self._match.rules.turn(frame.view), self.field.focused or self.field.text
        if turn != self._turn and self._by_turns and not is_writing:
            self.fold()
        self._frame, self._turn = frame, turn
        self.threads.catch_up(viewer, frame.step, last)

    def open(self, thread: Thread | None) -> None:
        """Go to a thread, or with None, to the page of groups."""
        self.talk.open(thread or self.talk.everybody)
        self._groups = None
        if not thread and self._viewer is not None:
            self._groups = GroupsPage(self.talk, self.threads, self._viewer, self.write_in)

    def write_in(self, thread: Thread | None) -> None:
        """Open a thread, so that whatever is typed next is a message and not a shortcut."""
        self.open(thread)
        self.field.calls_focus = bool(thread) and not device.now.is_touched

    def open_news(self) -> None:
        """Go to the newest unread message, which is the likeliest to be answered."""
        if unread := self.threads.unread():
            self.open(unread[-1].thread)

    def open_latest(self) -> None:
        """Go to the message that the step on show has brought, if it has."""
        for message in self.threads.messages[-1:]:
            if message.step == self._frame.step:
                self.open(message.thread)

    def fold(self) -> bool:
        """Go back to everybody's thread. False if that was open."""
        was_away = self._groups is not None or not self._is_public
        self.open(self.talk.everybody)
        return was_away

    def arrange(self, canvas: Canvas, rect: FRect) -> None:
        """Fit a place, and whatever has happened since the last time."""
        self.rect, free, thread = rect, rect.inflate(-20, -20), self.talk.thread
        self._groups = self._groups if self._is_public else None
        if thread != self._written_in:
            self._drafts[self._written_in], self._written_in = self.field.text, thread
            self.field.set_text(self._drafts.get(thread, ""))
        messages = self.threads.messages
        if self.is_live:
            messages = [] if self._groups else self.threads.read(thread)
            self._arrange_foot(free)
        self._about = self._about_thread()
        self._head = _cut_head(free, height_of(canvas, self._about._replace(notes=()), free.w))
        self._arrange_prompt(canvas, free, messages)
        if (whole := height_of(canvas, self._about, free.w)) - self._head.h > 0.6 * free.h:
            self._about = self._about._replace(notes=self._about.notes[:1])
            whole = height_of(canvas, self._about, free.w)
        if whole - self._head.h <= 0.6 * free.h:
            self._head.h += _cut_head(free, whole - self._head.h, gap=0).h
        self.transcript.rect = free
        if self._shown != (shown := (canvas.scale, theme.now.text_size, free.w, *messages)):
            self._shown = shown
            self.transcript.show(canvas, messages, self._viewer, self._heading)

    def widgets(self) -> list[Widget]:
        if not self.is_live:
            return [self.transcript]
        return [
            *[self.transcript] * bool(self.transcript.in_view()),
            *[self.choices] * bool(self.choices.count),
            *[self.field, *[self.send] * bool(self.field.text)] * (not self._groups),
            *[self.tabs] * self._has_tabs,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.keep(draw_about, self._head, self._about._replace(notes=tuple(self._about.notes)))
        room = self.transcript.rect.inflate(-12, -12)
        if not self.transcript.lines and room.h > 3 * pitch(_ADVICE):
            canvas.keep(_draw_advice, room, self._advice())
        if self._question:
            canvas.paragraph(self._question, self._asking, _QUESTION, theme.now.accent)

    @property
    def _is_public(self) -> bool:
        return self.talk.thread == self.talk.everybody

    @property
    def _has_tabs(self) -> bool:
        return len(self.talk.everybody) > 2

    @property
    def _others(self) -> Thread:
        return self.talk.thread - {self._viewer}

    def _prompt(self) -> Prompt | None:
        if not self.is_live:
            return None
        return self._groups.prompt() if self._groups else self.talk.prompt()

    def _arrange_foot(self, free: FRect) -> None:
        if self._has_tabs:
            self.tabs.tabs = self._tabs()
            self.tabs.rect = _cut_foot(free, _TABS * self.tabs.rows_in(free.w))
        if not self._groups:
            row = _cut_foot(free, pressable(_FIELD))
            self.send.rect = row.move_to(w=_SEND).move_to(right=row.right)
            self.field.rect = row.move_to(w=row.w - (_SEND + _GAP) * bool(self.field.text))
        self.send.refusal = self._match.rules.why_no_chat(self._frame.view)
        invitation = "Write to everybody" if self._is_public else "Write in private"
        invitation = invitation if self._has_tabs else "Write a message"
        self.field.hint = sentence(self.send.refusal) if self.send.refusal else invitation

    def _arrange_prompt(self, canvas: Canvas, free: FRect, messages: list[Message]) -> None:
        """The question is left out if the last message has just said it."""
        text, choices, is_urgent = self._prompt() or Prompt("", ())
        is_said = bool(messages) and text == messages[-1].small_print and not is_urgent
        self._question = "" if is_said else text
        self.choices.offer(choices)
        lines = len(canvas.wrap(self._question, _QUESTION, free.w)) * bool(self._question)
        asking, row = min(lines * pitch(_QUESTION), 0.5 * free.h), self.choices.row_pitch
        most = (free.h - asking - _GAP) * (1 if is_urgent else 0.7) // row
        if choices:
            self.choices.rect = _cut_foot(free, min(len(choices), max(1, most)) * row + 0.5)
        if self._question:
            self._asking = _cut_foot(free, asking)

    def _tabs(self) -> list[Tab]:
        talk, setup, styles = self.talk, self._match.setup, self._narrator.styles
        unread = Counter(one.thread for one in self.threads.unread())
        opened = None if self._groups else talk.thread
        tabs = [Tab(talk.everybody, "Everybody", unread[talk.everybody], opened == talk.everybody)]
        for seat in sorted(talk.everybody - {self._viewer}):
            pair = talk.everybody & {seat, self._viewer}
            face = face_of(setup, seat), mood_of(talk.about(seat)), styles[seat]
            tabs.append(Tab(pair, talk.title(seat), unread[pair], opened == pair, face))
        elsewhere = sum(unread[group] for group in self.threads.groups())
        groups = Tab(None, "Groups", elsewhere, not any(tab.is_open for tab in tabs))
        return tabs + [groups] * (len(talk.everybody) > SMALLEST_GROUP)

    def _about_thread(self) -> About:
        if not self.is_live:
            return About("Chat")
        if self._groups:
            return About("Groups")
        if len(self._others) == 1:
            [seat] = self._others
            return self._about_partner(seat)
        if self._is_public:
            return About("Everybody")
        return About("A group", [f"With {self.talk.names(self._others)}"])

    def _about_partner(self, seat: Seat) -> About:
        """A phone has no card over the thread to say who it is."""
        title = self.talk.title(seat)
        about = self.talk.about(seat) or About(title)
        if about.headline == title or not device.now.is_phone:
            return about
        return about._replace(headline=f"{self._match.setup.name(seat)}: {about.headline.lower()}")

    def _advice(self) -> str:
        if not self.is_live:
            return "Chat is private."
        if self.send.refusal:
            return ""  # the field says why
        if self._groups:
            return "Tick the players who should hear."
        if self._has_tabs and self._is_public:
            return "Choose a face below to talk in private."
        return f"Only {self.talk.names(self._others)} will see what you write here."

    def _heading(self, message: Message) -> str:
        """Who spoke, unless the thread makes that plain."""
        talk, hearers = self.talk, message.thread - {message.seat}
        if self.is_live:
            is_plain = message.seat == self._viewer or len(hearers) == 1
            return "" if is_plain else talk.title(message.seat)
        to = "all" if message.thread == talk.everybody else talk.names(hearers)
        return f"{talk.names([message.seat])} to {to}"

    def _call(self) -> None:
        self.open_news()
        self.tabs.calls_focus = True

    def _send_text(self) -> None:
        """With nothing written, it sends an offer that has been filled in."""
        text, prompt = self.field.text, self._prompt()
        if not text and prompt and prompt.is_urgent and prompt.choices[0].is_primary:
            prompt.choices[0].act()
            return
        if self.send.refusal or not text.strip():
            raise Refused(self.send.refusal or "write a message first")
        assert self.submit
        self.submit(say(sorted(self._others), text))
        self.field.set_text("")
        self.talk.wrote(text)


def _draw_advice(canvas: Canvas, room: FRect, advice: str) -> None:
    canvas.paragraph(advice, room, _ADVICE, theme.now.faint, is_centred=True)


def _cut_head(free: FRect, height: float, gap: float = _GAP) -> FRect:
    """Take a row off the top of a rectangle, which shrinks."""
    row = free.move_to(h=height)
    free.update(free.x, row.bottom + gap, free.w, max(0, free.h - height - gap))
    return row


def _cut_foot(free: FRect, height: float) -> FRect:
    row = free.move_to(h=height).move_to(bottom=free.bottom)
    free.h = max(0, free.h - height - _GAP)
    return row
