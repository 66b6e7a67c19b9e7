"""Filling a match's machine seats without ever waiting for them."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from game.core.machine import WAIT
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.machines.worker_client import WorkerClient


class _Question(NamedTuple):
    """A move that has been asked for, with the moment that it is for."""

    decision: int
    step: int
    answer: Future[str]

    @property
    def waits(self) -> bool:
        return self.answer.done() and not self.answer.exception() and self.answer.result() == WAIT


class MachineSeats:
    """The machines in one match's seats.

    Thinking and acting are separate, so that a machine thinks during the last animation.
    """

    def __init__(
        self, match: AnyMatch, worker: WorkerClient, answered: Callable[[], object] = lambda: None
    ) -> None:
        """`answered` is called, on any thread, whenever there may be something to act on."""
        self.setup = match.setup
        """Who plays each seat now. A host has machines stand in for people."""
        self._answered = answered
        self._match = match
        self._worker = worker
        self._asked: dict[Seat, _Question] = {}

    def think(self) -> None:
        """Drop stale questions, and ask every machine that the match now waits for."""
        match = self._match
        for seat, asked in list(self._asked.items()):
            is_stale = asked.decision != match.decision(seat) or (
                asked.step != match.step and asked.waits
            )
            if is_stale or not self.setup.players[seat].is_machine:
                self._worker.withdraw(asked.answer)
                del self._asked[seat]
        for seat in match.waiting:
            if self.setup.players[seat].is_machine and seat not in self._asked:
                answer = self._worker.ask(match, seat, self.setup)
                answer.add_done_callback(lambda _: self._answered())
                self._asked[seat] = _Question(match.decision(seat), match.step, answer)

    def take(self) -> tuple[Seat, Future[str]] | None:
        """One answer that is ready, with its seat. Unless it is played, the seat is asked again."""
        self.think()
        for seat, asked in self._asked.items():
            if asked.answer.done() and not asked.waits:
                del self._asked[seat]
                return seat, asked.answer
        return None

    def act(self) -> bool:
        """Submit one answer, if one is ready."""
        if ready := self.take():
            self._match.submit(ready[0], ready[1].result())
        return bool(ready)

    def stop(self) -> None:
        for asked in self._asked.values():
            self._worker.withdraw(asked.answer)
        self._asked.clear()
