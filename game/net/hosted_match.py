"""A hosted match while it runs: its machines, its clocks and its autosave."""

import time
from collections.abc import Callable, Hashable, Mapping

from game.catalog import GAMES
from game.core.errors import ParlourError
from game.core.match import TIMEOUT, AnyMatch, is_aside, is_resignation
from game.core.setup import Seat
from game.machines.seats import MachineSeats
from game.machines.worker_client import WorkerClient
from game.net.clocks import Clocks, Reading
from game.net.frame_feed import FrameFeed, viewers_for
from game.storage.autosave import Autosave


class HostedMatch:
    """A match that a host runs, with its machines, timers and autosave.

    It saves each action before that is sent.
    """

    def __init__(
        self,
        autosave: Autosave,
        worker: WorkerClient,
        timer: int | None,
        wake: Callable[[], object],
    ) -> None:
        """`wake` is called, on any thread, when `move_on` has something to do."""
        self.autosave = autosave
        self.match: AnyMatch = autosave.match
        self.moves = 0
        """Goes up whenever the game itself changes."""
        self.failures: list[str] = []
        """Of machines, each once, for the room to take and tell."""
        self._failed: set[Seat] = set()
        self._machines = MachineSeats(self.match, worker, wake)
        self._wake = wake
        self._clocks = Clocks(timer) if timer else None
        self._stand_ins: Mapping[Seat, str] = {}
        self._late: dict[Seat, Hashable] = {}
        """The seats whose time is up, each with the turn in which it ran out."""
        self._unseen = 0
        self._is_synced = True
        self._feeds: dict[tuple[tuple[Seat, ...], bool], FrameFeed] = {}
        self._changed()

    def feed(self, seats: tuple[Seat, ...], *, first_release: bool = False) -> FrameFeed:
        if (key := (seats, first_release)) not in self._feeds:
            feed = FrameFeed(self.match, viewers_for(seats), first_release=first_release)
            self._feeds[key] = feed
        return self._feeds[key]

    def seconds_left(self, seat: Seat) -> float | None:
        self._follow_clocks()
        return self._clocks.left(seat) if self._clocks else None

    def read_clocks(self) -> Reading | None:
        self._follow_clocks()
        return Reading(self.match.step, self._clocks.read()) if self._clocks else None

    def set_clocks(self, reading: Reading) -> None:
        """Go on from a reading, unless the turn in which it was taken is over."""
        match = self.match
        if self._clocks and reading.step <= match.step:
            then, now = (
                match.rules.turn(match.frame(step, None).view) or match.last_move(step)
                for step in (reading.step, match.step)
            )
            if then == now:
                self._clocks.set(self._turn(), reading.left)

    def submit(self, seat: Seat, action: str) -> None:
        self.match.submit(seat, action)
        if not is_aside(action):
            self.moves += 1
            if not self._machines.setup.players[seat].is_machine:
                self._unseen = 0
            elif self._clocks:
                self._unseen += bool(self.match.frame(self.match.step, None).events)
        self._changed()

    def undo(self, seat: Seat) -> None:
        """Others who have resigned since then stay out."""
        left = [one for one in self.match.undoable([seat])[1:] if is_resignation(one.action)]
        self.match.undo([seat])
        for one in left:
            if self.match.waiting and one.seat != seat:
                self.match.submit(one.seat, one.action)
        self.moves += 1
        self._feeds.clear()
        self._late.clear()
        self._changed()

    def set_stand_ins(self, levels: Mapping[Seat, str]) -> None:
        self._stand_ins = levels
        self.match.practice |= bool(levels)
        self._changed()

    def move_on(self) -> bool:
        """Play one action for a machine or for a seat that is out of time, if one is due."""
        match = self.match
        for seat in match.waiting:
            if seat in self._late:
                if action := match.rules.when_late(match.view(seat), seat):
                    self.submit(seat, action)
                    return True
            elif self.seconds_left(seat) == 0:
                self._late[seat] = self._turn()
                self.submit(seat, TIMEOUT)
                return True
        if ready := self._machines.take():
            seat, answer = ready
            try:
                self.submit(seat, answer.result())
            except ParlourError as error:  # a whole table must not hang on one machine
                if seat not in self._failed:
                    self._failed.add(seat)
                    self.failures.append(
                        f"The machine for {match.setup.name(seat)} has failed, "
                        f"so simple moves are played for it: {error.cause}"
                    )
                match.practice = True
                self.submit(seat, match.rules.options(match.view(seat), seat)[0])
        return bool(ready)

    def sync(self) -> None:
        if not self._is_synced:
            self._is_synced = True
            self.autosave.sync()

    def close(self) -> None:
        self._machines.stop()
        self.sync()
        self.autosave.close()

    def _turn(self) -> Hashable:
        return self.match.rules.turn(self.match.view(None)) or self.moves

    def _changed(self) -> None:
        match = self.match
        self.autosave.save_now()
        self._is_synced = False
        self._late = {seat: turn for seat, turn in self._late.items() if turn == self._turn()}
        levels = dict.fromkeys(self._late, GAMES[match.setup.game].levels[0]) | {**self._stand_ins}
        self._machines.setup = match.setup.with_kinds(levels) if levels else match.setup
        self._follow_clocks()
        if any(self._machines.setup.players[seat].is_machine for seat in match.waiting):
            self._wake()

    def _follow_clocks(self) -> None:
        if self._clocks:
            people = self._machines.setup.people
            running = [seat for seat in self.match.waiting if seat in people]
            self._clocks.follow(time.monotonic(), self._turn(), running, self._unseen)
