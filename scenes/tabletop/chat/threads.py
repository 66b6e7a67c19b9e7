"""All that a viewer has heard and said, sorted into threads, and how much of it is unread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.chat import Said
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.setup import Seat
from scenes.cast.lines import talk_lines
from scenes.tables.narrator import AnyNarrator
from scenes.tables.talk import Remark, Thread


@dataclass(frozen=True)
class Message:
    """Something typed, or a game's remark in its speaker's voice."""

    step: int
    round: int
    thread: Thread
    seat: Seat
    text: str
    topic: str = ""
    small_print: str = ""
    alarm: bool = False


class Threads:
    """One viewer's messages at a time. It remembers how far every viewer has read."""

    def __init__(self, match: AnyFrameSource, narrator: AnyNarrator) -> None:
        self._match, self._narrator = match, narrator
        self._viewer: Seat | None = None
        self._by_viewer: dict[Seat | None, list[list[Message]]] = {}
        """The messages in each step that has been gone through."""
        self.messages: list[Message] = []
        """Up to the step on show."""
        self._read_to: dict[tuple[Seat | None, Thread], int] = {}
        self._first_round = narrator.round(match.frame(match.step, None).view)
        """In a game that is taken up again, earlier rounds count as read."""

    def catch_up(self, viewer: Seat | None, shown: int, last: int) -> None:
        """Go through the steps up to `last`, and show those up to `shown`."""
        self._viewer, steps = viewer, self._by_viewer.setdefault(viewer, [])
        for known in self._by_viewer.values():
            del known[last + 1 :]
        found = [one for step in steps for one in step]
        for number in range(len(steps), last + 1):
            steps.append(list(self._messages_in(self._match.frame(number, viewer), found)))
            found += steps[-1]
        self.messages = [one for one in found if one.step <= shown]
        self._read_to = {key: min(step, self._match.step) for key, step in self._read_to.items()}

    def read(self, thread: Thread) -> list[Message]:
        """A thread's messages, which are then no longer unread."""
        if messages := [one for one in self.messages if one.thread == thread]:
            self._read_to[self._viewer, thread] = messages[-1].step
        return messages

    def groups(self) -> list[Thread]:
        """The threads of more than two but not of everybody, the latest first."""
        threads = dict.fromkeys(one.thread for one in reversed(self.messages))
        return [one for one in threads if 2 < len(one) < len(self._match.setup.seats)]

    def unread(self) -> list[Message]:
        return [
            one
            for one in self.messages
            if one.seat != self._viewer
            and one.round >= self._first_round
            and one.step > self._read_to.get((self._viewer, one.thread), -1)
        ]

    def _messages_in(self, frame: AnyFrame, earlier: Sequence[Message]) -> Iterator[Message]:
        if not frame.events:
            return
        when, seats = (frame.step, self._narrator.round(frame.view)), self._match.setup.seats
        for said in (event for event in frame.events if isinstance(event, Said)):
            yield Message(*when, frozenset(said.audience or seats), said.seat, said.text)
        for one in self._narrator.remarks(frame):
            thread = frozenset(one.audience or seats)
            text = self._voiced(one, thread, when[1], earlier)
            yield Message(*when, thread, one.seat, text, one.topic, one.small_print, one.alarm)

    def _voiced(self, remark: Remark, thread: Thread, now: int, earlier: Sequence[Message]) -> str:
        """A topic's lines come in rotation, so that all in a thread read the same one."""
        lines = talk_lines(self._match.setup.players[remark.seat].kind, remark.topic)
        same = thread, remark.seat, remark.topic
        rounds = [one.round for one in earlier if (one.thread, one.seat, one.topic) == same]
        first = rounds[0] if rounds else now
        return lines[(first + len(rounds)) % len(lines)].format_map(remark.facts)
