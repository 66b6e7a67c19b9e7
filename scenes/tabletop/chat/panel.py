"""The chat panel: the open thread, what can be said in it, and the tabs for the others."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.core.chat import say
from game.core.faces import face_of
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.limits import CHAT_CHARACTERS
from game.core.setup import Seat
from game.core.words import all_of, sentence
from scenes.tables.narrator import AnyNarrator
from scenes.tables.talk import About, Choice, Prompt, Talk, Thread
from scenes.tabletop.chat.about import draw_about, height_of, mood_of
from scenes.tabletop.chat.choices import ChoiceList
from scenes.tabletop.chat.conversation import Conversation
from scenes.tabletop.chat.tabs import Tab, ThreadTabs
from scenes.tabletop.chat.threads import Message, Threads
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, pitch
from scenes.ui.field import Field
from scenes.ui.widget import Refused, Widget

_TABS, _FIELD, _SEND, _GAP = 54, 44, 84, 8
_QUESTION = 17
_SMALLEST_GROUP = 3


class ChatPanel:
    """One thread at a time. Whatever is written goes to those who are in it."""

    def __init__(
        self, match: AnyFrameSource, narrator: AnyNarrator, talk: Talk, *, is_on_board: bool = True
    ) -> None:
        self._is_on_board = is_on_board
        self._match, self._narrator, self.talk = match, narrator, talk
        self.submit: Callable[[str], None] | None = None
        """Without this, as in a replay, the panel only shows, and has all threads in one."""
        self.threads = Threads(match, narrator)
        self.transcript = Conversation(narrator.styles, narrator.round_noun)
        self.tabs = ThreadTabs(self.open, self._call)
        self.choices = ChoiceList(narrator.styles)
        self.field = Field("", CHAT_CHARACTERS, entered=self._send_text)
        self.send = Button("Send", self._send_text)
        self.rect = FRect()
        self._viewer: Seat | None = None
        self._gathering: set[Seat] | None = None
        """The seats ticked for a new group, while the groups' page is open."""
        self._drafts: dict[Thread, str] = {}
        self._written_in = talk.thread
        self._turn: Hashable = None
        self._shown: Hashable = None
        self._question = ""

    @property
    def is_live(self) -> bool:
        return self.submit is not None and self._viewer is not None

    @property
    def members(self) -> Thread:
        """The seats whose cards stay in sight."""
        return self.talk.thread if self.is_live else self.talk.everybody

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
            self.open(self.talk.everybody)
            self._viewer, self._drafts, self._written_in = viewer, {}, self.talk.thread
            self.field.set_text("")
        turn, is_writing = self._match.rules.turn(frame.view), self.field.focused or self.field.text
        if turn != self._turn and self._is_on_board and not is_writing:
            self.fold()
        self._frame, self._turn = frame, turn
        self.threads.catch_up(viewer, frame.step, last)

    def open(self, thread: Thread | None) -> None:
        """Go to a thread, or with None, to the page of groups."""
        self.talk.open(thread or self.talk.everybody)
        self._gathering = None if thread else set()

    def open_news(self) -> None:
        """Go to the oldest unread message, if there is one."""
        if unread := self.threads.unread():
            self.open(unread[0].thread)

    def fold(self) -> bool:
        """Go back to everybody's thread. False if that was open."""
        was_away = self._gathering is not None or self.talk.thread != self.talk.everybody
        self.open(self.talk.everybody)
        return was_away

    def arrange(self, canvas: Canvas, rect: FRect) -> None:
        """Fit a place, and whatever has happened since the last time."""
        self.rect, thread = rect, self.talk.thread
        free = rect.inflate(-20, -20)
        if thread != self.talk.everybody:
            self._gathering = None
        if thread != self._written_in:
            self._drafts[self._written_in], self._written_in = self.field.text, thread
            self.field.set_text(self._drafts.get(thread, ""))
        is_listing = self._gathering is not None
        messages = self.threads.of(thread) if self.is_live else self.threads.messages
        prompt = self._groups_page() if is_listing else self.talk.prompt() if self.is_live else None
        if self.is_live:
            if not is_listing:
                self.threads.mark_read(thread)
            self._arrange_foot(free)
        self._about, inner = self._about_thread(), free.copy()
        headline = height_of(canvas, About(""), free.w)
        free.update(free.x, free.y + headline + _GAP, free.w, free.h - headline - _GAP)
        self._arrange_prompt(canvas, free, prompt, messages)
        notes = min(height_of(canvas, self._about, free.w) - headline, 0.45 * free.h)
        self._head = inner.move_to(h=headline + notes)
        self.transcript.rect = FRect(free.x, free.y + notes, free.w, free.h - notes)
        messages = [] if is_listing else messages
        if self._shown != (shown := (canvas.scale, theme.now.text_size, free.w, *messages)):
            self._shown = shown
            self.transcript.show(canvas, messages, self._viewer, self._heading)

    def widgets(self) -> list[Widget]:
        if not self.is_live:
            return [self.transcript]
        writing = [self.field, *[self.send] * bool(self.field.text)] * (self._gathering is None)
        return [
            *[self.transcript] * bool(self.transcript.lines),
            *[self.choices] * bool(self.choices.count),
            *writing,
            *[self.tabs] * (len(self.talk.everybody) > 2),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        draw_about(canvas, self._head, self._about)
        room = self.transcript.rect.inflate(-12, -12)
        if not self.transcript.lines and self._gathering is None and room.h > 3 * pitch(16):
            canvas.paragraph(self._advice(), room, 16, theme.now.faint, is_centred=True)
        if self._question:
            canvas.paragraph(self._question, self._asking, _QUESTION, theme.now.accent)

    def _arrange_foot(self, free: FRect) -> None:
        if len(self.talk.everybody) > 2:
            self.tabs.rect, self.tabs.tabs = _cut_foot(free, _TABS), self._tabs()
        if self._gathering is None:
            row = _cut_foot(free, _FIELD)
            self.send.rect = row.move_to(w=_SEND).move_to(right=row.right)
            self.field.rect = row.move_to(w=row.w - (_SEND + _GAP) * bool(self.field.text))
        self.send.refusal = self._match.rules.why_no_chat(self._frame.view)
        is_public = self.talk.thread == self.talk.everybody
        self.field.hint = "Write to everybody" if is_public else "Write in private"

    def _arrange_prompt(
        self, canvas: Canvas, free: FRect, prompt: Prompt | None, messages: list[Message]
    ) -> None:
        """The question is left out if the last message has just said it."""
        text, choices, is_urgent = prompt or Prompt("", ())
        is_said = bool(messages) and text == messages[-1].small_print and not is_urgent
        self._question = "" if is_said else text
        self.choices.offer(choices)
        lines = len(canvas.wrap(self._question, _QUESTION, free.w)) * bool(self._question)
        asking, row = min(lines * pitch(_QUESTION), 0.4 * free.h), self.choices.row_pitch
        most = (free.h - asking - 2 * _GAP) * (1 if is_urgent else 0.7) // row
        if choices:
            self.choices.rect = _cut_foot(free, min(len(choices), max(1, most)) * row + 0.5)
        if self._question:
            self._asking = _cut_foot(free, asking)

    def _others(self, thread: Thread | None = None) -> list[Seat]:
        return sorted((thread or self.talk.thread) - {self._viewer})

    def _names(self, thread: Thread) -> str:
        return all_of(map(self._match.setup.name, self._others(thread)))

    def _tabs(self) -> list[Tab]:
        talk, setup, styles = self.talk, self._match.setup, self._narrator.styles
        unread = Counter(one.thread for one in self.threads.unread())
        opened = None if self._gathering is not None else talk.thread
        tabs = [Tab(talk.everybody, unread[talk.everybody], opened == talk.everybody)]
        for seat in self._others(talk.everybody):
            pair = talk.everybody & {seat, self._viewer}
            face = face_of(setup, seat), mood_of(talk.about(seat)), styles[seat]
            tabs.append(Tab(pair, unread[pair], opened == pair, face))
        elsewhere = sum(unread[group] for group in self.threads.groups())
        groups = Tab(None, elsewhere, not any(tab.is_open for tab in tabs))
        return tabs + [groups] * (len(talk.everybody) > _SMALLEST_GROUP)

    def _about_thread(self) -> About:
        if not self.is_live:
            return About("Chat")
        if self._gathering is not None:
            return About("Groups")
        if len(others := self._others()) == 1:
            return self.talk.about(others[0]) or About(self.talk.title(others[0]))
        if self.talk.thread == self.talk.everybody:
            return About("Everybody")
        return About("A group", [f"With {self._names(self.talk.thread)}"])

    def _advice(self) -> str:
        if not self.is_live:
            return "Chat is private."
        if self.send.refusal:
            return sentence(self.send.refusal)
        if len(self.talk.everybody) > 2 and self.talk.thread == self.talk.everybody:
            return "Choose a face below to talk in private."
        return f"Only {self._names(self.talk.thread)} will see what you write here."

    def _heading(self, message: Message) -> str:
        """Who spoke, unless the thread makes that plain."""
        name = self._match.setup.name
        if self.is_live:
            is_plain = message.seat == self._viewer or len(message.thread) == 2
            return "" if is_plain else self.talk.title(message.seat)
        is_open = message.thread == self.talk.everybody
        hearers = ", ".join(map(name, sorted(message.thread - {message.seat})))
        return f"{name(message.seat)} to {'all' if is_open else hearers}"

    def _groups_page(self) -> Prompt:
        ticked, unread = self._gathering, Counter(one.thread for one in self.threads.unread())
        assert ticked is not None
        choices = [
            Choice(self._names(group), partial(self.open, group), unread=unread[group])
            for group in self.threads.groups()
        ]
        for seat in self._others(self.talk.everybody):
            toggle = partial(ticked.symmetric_difference_update, {seat})
            choices.append(Choice(self.talk.title(seat), toggle, seat, is_ticked=seat in ticked))
        start = Choice("Start the group", self._start_group, is_primary=len(ticked) > 1)
        return Prompt("", [*choices, start], is_urgent=True)

    def _start_group(self) -> None:
        group = self.talk.everybody & {self._viewer, *(self._gathering or ())}
        if len(group) < _SMALLEST_GROUP:
            raise Refused("tick at least two players first")
        self.open(group)
        self.field.calls_focus = True

    def _call(self) -> None:
        self.open_news()
        self.tabs.calls_focus = True

    def _send_text(self) -> None:
        """With nothing written, it sends an offer that has been filled in."""
        text, prompt = self.field.text, self.talk.prompt()
        if not text and prompt and prompt.is_urgent and prompt.choices[0].is_primary:
            prompt.choices[0].act()
            return
        if self.send.refusal or not text.strip():
            raise Refused(self.send.refusal or "write a message first")
        assert self.submit
        self.submit(say(self._others(), text))
        self.field.set_text("")
        self.talk.wrote(text)


def _cut_foot(free: FRect, height: float) -> FRect:
    """Take a row off the foot of a rectangle, which shrinks."""
    row = free.move_to(h=height).move_to(bottom=free.bottom)
    free.h = max(0, free.h - height - _GAP)
    return row
