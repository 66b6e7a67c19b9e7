"""Filling a match's machine seats without ever waiting for them."""

from concurrent.futures import Future
from typing import NamedTuple

from game.core.machine import WAIT
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.machines.thinker import Thinker


class _Question(NamedTuple):
    decision: int
    step: int
    answer: Future[str]

    @property
    def waits(self) -> bool:
        return self.answer.done() and not self.answer.exception() and self.answer.result() == WAIT


class MachineSeats:
    """Thinking and acting are separate, so that a machine thinks during the last animation."""

    def __init__(self, match: AnyMatch, thinker: Thinker) -> None:
        self._match = match
        self._thinker = thinker
        self._asked: dict[Seat, _Question] = {}

    def think(self) -> None:
        """Drop stale questions, and ask every machine that the match now waits for."""
        match = self._match
        for seat, asked in list(self._asked.items()):
            if asked.decision != match.decision(seat) or (asked.waits and asked.step != match.step):
                asked.answer.cancel()
                del self._asked[seat]
        for seat in match.waiting:
            if match.setup.players[seat].is_machine and seat not in self._asked:
                answer = self._thinker.ask(match, seat)
                self._asked[seat] = _Question(match.decision(seat), match.step, answer)

    def act(self) -> bool:
        """Submit one answer, if one is ready. A machine that raises is asked again next time."""
        self.think()
        for seat, asked in self._asked.items():
            if asked.answer.done() and not asked.waits:
                del self._asked[seat]
                self._match.submit(seat, asked.answer.result())
                return True
        return False

    def stop(self) -> None:
        for asked in self._asked.values():
            asked.answer.cancel()
        self._asked.clear()
