"""The chat's page of groups: those that have talked, and the players to tick for a new one."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.core.setup import Seat
from scenes.tables.talk import Choice, Prompt, Talk, Thread
from scenes.tabletop.chat.threads import Threads
from scenes.ui.widget import Refused

SMALLEST_GROUP = 3


class GroupsPage:
    """It lasts from when it is opened until a thread is."""

    def __init__(
        self, talk: Talk, threads: Threads, viewer: Seat, go_to: Callable[[Thread], object]
    ) -> None:
        self._talk, self._threads, self._viewer, self._go_to = talk, threads, viewer, go_to
        self._ticked = {viewer}

    def prompt(self) -> Prompt:
        talk, ticked = self._talk, self._ticked
        unread = Counter(one.thread for one in self._threads.unread())
        choices = [
            Choice(talk.names(one - {self._viewer}), partial(self._go_to, one), unread=unread[one])
            for one in self._threads.groups()
        ]
        for seat in sorted(talk.everybody - {self._viewer}):
            toggle = partial(ticked.symmetric_difference_update, {seat})
            choices.append(Choice(talk.title(seat), toggle, seat, is_ticked=seat in ticked))
        start = Choice("Start the group", self._start, is_primary=len(ticked) >= SMALLEST_GROUP)
        return Prompt("", [*choices, start], is_urgent=True)

    def _start(self) -> None:
        if len(self._ticked) < SMALLEST_GROUP:
            raise Refused("tick at least two players first")
        self._go_to(frozenset(self._ticked))
