"""Observers, which watch a refereed game without being able to disturb it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from time import monotonic

from game.core.match import AnyMatch
from game.core.rules import Result
from game.core.setup import Seat


class Observer:
    """The base class of a program that watches a game.

    Override what you want to be told. Calls come in order, on a thread of your own.
    """

    def state(self, match: AnyMatch) -> None:
        """At the start and after each action: a copy of the game so far, which is yours to keep."""

    def hand(self, seat: Seat, tiles: Sequence[int]) -> None:
        """What a player has to choose from, before it is asked."""

    def request(self, seat: Seat, answer: object) -> None:
        """What the player answered, legal or not."""

    def verdict(self, seat: Seat, fault: str | None) -> None:
        """None if the answer was played, and otherwise why the player was ejected."""

    def result(self, result: Result) -> None:
        """The game is over."""


News = Callable[[Observer], object]


class ObserverQueue:
    """The news on its way to observers. It never waits for one, or hears of its faults."""

    def __init__(self, observers: Iterable[Observer]) -> None:
        self._posts: list[tuple[SimpleQueue[News | None], Thread]] = []
        for observer in observers:
            queue: SimpleQueue[News | None] = SimpleQueue()
            self._posts.append((queue, Thread(target=_serve, args=(observer, queue), daemon=True)))
            self._posts[-1][1].start()

    def tell(self, news: Callable[[], News]) -> None:
        """`news` is called once for each observer, so that none shares anything with another."""
        for queue, _ in self._posts:
            queue.put(news())

    def close(self, patience: float) -> None:
        """Give the observers this many seconds in all to hear the rest."""
        deadline = monotonic() + patience
        for queue, _ in self._posts:
            queue.put(None)
        for _, thread in self._posts:
            thread.join(max(0, deadline - monotonic()))


def _serve(observer: Observer, queue: SimpleQueue[News | None]) -> None:
    for news in iter(queue.get, None):
        with suppress(Exception):
            news(observer)
