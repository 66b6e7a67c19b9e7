"""A master's review of a game, worked out a question at a time so that nothing waits for it."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from game.core.master import Criticism
from game.core.match import AnyMatch, is_aside, is_resignation
from game.core.setup import Seat
from game.machines.worker_client import WorkerClient

T = TypeVar("T")

MOMENTS = 3
_POINTS = 90
_SKIM, _SKIMS = 8.0, (0.01, 0.08)
"""The work for a first look at all of a seat's decisions, and its bounds for each."""
_SUSPECTS, _STUDY = 7, 0.5
"""So many of the worst are looked at again, each with this much work."""
_POINT_WORK = 0.005
_QUEUED = 6


@dataclass(frozen=True)
class Moment:
    """A decision that cost something, at the step before it was made."""

    step: int
    played: str
    better: str
    cost: float


def open_to_review(match: AnyMatch) -> tuple[Seat, ...]:
    """While a game is unfinished, a review must show nobody another player's secrets."""
    setup = match.setup
    if not match.waiting or not setup.people or not match.rules.has_secrets:
        return tuple(setup.seats)
    return () if setup.alone is None else (setup.alone,)


class Review:
    """The review of one seat's decisions. Call `update` until it `is_done`, or else `stop`."""

    def __init__(self, match: AnyMatch, seat: Seat, worker: WorkerClient) -> None:
        self.seat = seat
        self.chances: dict[int, list[float]] = {}
        """By step, each seat's. It is filled all at once."""
        self.moments: list[Moment] = []
        """The costliest first."""
        self.is_done = False
        self._match, self._worker = match.as_played(), worker
        self._asked: deque[Future[Any]] = deque()
        self._played = {
            step: entry.action
            for step, entry in enumerate(match.record().entries)
            if entry.seat == seat and not is_aside(entry.action)
            if not is_resignation(entry.action)
        }
        self._points = sorted({match.step * n // _POINTS for n in range(_POINTS + 1)})
        self._skim = min(max(_SKIM / (len(self._played) or 1), _SKIMS[0]), _SKIMS[1])
        self._done, self._steps = 0.0, self._work()
        self._all = len(self._points) * _POINT_WORK + len(self._played) * self._skim
        self._all += min(_SUSPECTS, len(self._played)) * _STUDY

    @property
    def progress(self) -> float:
        return 1 if self.is_done else self._done / self._all

    def update(self) -> None:
        """Take whatever answers are ready, and ask on. Raises `MachineError` if one fails."""
        next(self._steps, None)

    def stop(self) -> None:
        self._steps.close()
        while self._asked:
            self._worker.withdraw(self._asked.pop())

    def _work(self) -> Generator[None, None, None]:
        match = self._match.in_hindsight()
        chances = yield from self._answers(
            self._points, lambda step: self._worker.weigh(match, step), _POINT_WORK
        )
        if match.result and len(match.setup.players) > 1:
            first = match.result.ranks[0] if match.result.ranks else ()
            chances[match.step] = [
                (seat in first) / (len(first) or 1) for seat in match.setup.seats
            ]
        self.chances = chances
        suspects = yield from self._costliest(self._played, self._skim, _SUSPECTS)
        steps = [moment.step for moment in suspects]
        self.moments = yield from self._costliest(steps, _STUDY, MOMENTS)
        self.is_done = True

    def _costliest(
        self, steps: Iterable[int], work: float, most: int
    ) -> Generator[None, None, list[Moment]]:
        """No two from one turn, where they would be the same mistake over again."""
        match, played = self._match, self._played

        def ask(step: int) -> Future[Criticism | None]:
            return self._worker.criticise(match, step, self.seat, played[step], work)

        answers = yield from self._answers(steps, ask, work)
        found = (Moment(step, played[step], *one) for step, one in answers.items() if one)
        by_turn: dict[Hashable, Moment] = {}
        for moment in sorted(found, key=lambda one: -one.cost):
            if moment.cost > 0:
                turn = match.rules.turn(match.frame(moment.step, None).view)
                by_turn.setdefault(turn or moment.step, moment)
        return list(by_turn.values())[:most]

    def _answers(
        self, steps: Iterable[int], ask: Callable[[int], Future[T]], work: float
    ) -> Generator[None, None, dict[int, T]]:
        """Yields whenever it would have to wait."""
        steps, answers = list(steps), dict[int, T]()
        while len(answers) < len(steps):
            following = len(answers) + len(self._asked)
            self._asked.extend(map(ask, steps[following : len(answers) + _QUEUED]))
            if self._asked[0].done():
                answers[steps[len(answers)]] = self._asked.popleft().result()
                self._done += work
            else:
                yield
        return answers
