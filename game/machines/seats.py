"""Filling a match's machine seats without ever waiting for them."""

from concurrent.futures import Future

from game.core.match import AnyMatch
from game.core.setup import Seat
from game.machines.thinker import Thinker


class MachineSeats:
    """Thinking and acting are separate, so that a machine thinks during the last animation."""

    def __init__(self, match: AnyMatch, thinker: Thinker) -> None:
        self._match = match
        self._thinker = thinker
        self._asked: dict[Seat, tuple[int, Future[str]]] = {}

    def think(self) -> None:
        """Drop stale questions, and ask every machine that the match now waits for."""
        match = self._match
        for seat, (decision, answer) in list(self._asked.items()):
            if decision != match.decision(seat):
                answer.cancel()
                del self._asked[seat]
        for seat in match.waiting:
            if match.setup.players[seat].is_machine and seat not in self._asked:
                self._asked[seat] = (match.decision(seat), self._thinker.ask(match, seat))

    def act(self) -> bool:
        """Submit one answer, if one is ready. A machine that raises is asked again next time."""
        self.think()
        for seat, (_, answer) in self._asked.items():
            if answer.done():
                del self._asked[seat]
                self._match.submit(seat, answer.result())
                return True
        return False

    def stop(self) -> None:
        for _, answer in self._asked.values():
            answer.cancel()
        self._asked.clear()
