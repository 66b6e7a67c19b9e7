"""How much a master may think about one decision."""

import time
from threading import Event

USUAL_SECONDS = 1.0


class Budget:
    """A master's allowance for one decision.

    It is seconds on the clock, or else the work that takes about so long, which repeats exactly.

    Work is counted in the seconds that it takes on the computer of `docs/benchmarks.md`.

    >>> budget = Budget(2)
    >>> budget.spend(0.5)
    >>> budget.used, budget.room
    (0.25, 1.5)
    """

    def __init__(self, seconds: float, *, timed: bool = False, stop: Event | None = None) -> None:
        """Setting `stop`, from any thread, uses up whatever is left."""
        self._seconds, self._timed, self._stop = seconds, timed, stop
        self._began, self._work = time.perf_counter(), 0.0

    @classmethod
    def of(cls, think: float | None, stop: Event | None = None, share: float = 1) -> "Budget":
        """For a machine that is given a time to think, or none."""
        return cls(share * (think or USUAL_SECONDS), timed=think is not None, stop=stop)

    def spend(self, work: float) -> None:
        self._work += work

    @property
    def used(self) -> float:
        """The share that is gone."""
        return 1.0 if self._stop and self._stop.is_set() else self._spent / self._seconds

    @property
    def is_spent(self) -> bool:
        return self.used >= 1

    @property
    def room(self) -> float:
        """The work that still fits, at the pace so far."""
        pace = self._work / self._spent if self._work else 1
        return max(0, 1 - self.used) * self._seconds * pace

    @property
    def _spent(self) -> float:
        return time.perf_counter() - self._began if self._timed else self._work
