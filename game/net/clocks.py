"""The turn timer."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import Annotated

import msgspec

from game.core.limits import TIMER_SECONDS
from game.core.setup import Seat

_WATCHING_SECONDS = 1.5
_MOST_WATCHING_SECONDS = 60


class Reading(msgspec.Struct, frozen=True):
    """The seconds that the seats had left at a step, as a host keeps them for a restart."""

    step: Annotated[int, msgspec.Meta(ge=0)]
    left: dict[Seat, Annotated[float, msgspec.Meta(ge=0, le=2 * TIMER_SECONDS)]]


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

    def read(self) -> dict[Seat, float]:
        """What is left on each clock of this turn, running or not."""
        return {seat: round(max(0.0, one.left), 1) for seat, one in self._clocks.items()}

    def set(self, turn: Hashable, left: Mapping[Seat, float]) -> None:
        self._clocks |= {seat: _Clock(turn, seconds) for seat, seconds in left.items()}

    def left(self, seat: Seat) -> float | None:
        return max(0.0, self._clocks[seat].left) if seat in self._running else None
