"""The turn timer."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from game.core.setup import Seat

_WATCHING_SECONDS = 1.5
_MOST_WATCHING_SECONDS = 60


@dataclass
class _Clock:
    """One seat's time left in one turn."""

    turn: Hashable
    left: float


class Clocks:
    """The turn timers of a hosted match.

    Each seat has the same time for a turn, and uses it only while the game waits for it.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._clocks: dict[Seat, _Clock] = {}
        self._running: Collection[Seat] = ()
        self._read = 0.0

    def follow(self, now: float, turn: Hashable, running: Collection[Seat], unseen: int) -> None:
        """Machines act at once but are shown slowly, so there is time to watch `unseen` actions."""
        for seat in self._running:
            self._clocks[seat].left -= now - self._read
        self._read, self._running = now, running
        self._clocks = {seat: one for seat, one in self._clocks.items() if one.turn == turn}
        watching = min(_MOST_WATCHING_SECONDS, _WATCHING_SECONDS * unseen)
        for seat in running:
            self._clocks.setdefault(seat, _Clock(turn, self._seconds + watching))

    def left(self, seat: Seat) -> float | None:
        return max(0.0, self._clocks[seat].left) if seat in self._running else None
