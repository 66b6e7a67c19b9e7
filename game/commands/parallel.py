"""Work shared among several processes, none of which outlives the command."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import TypeVar

from game.core.errors import ParlourError

T = TypeVar("T")
U = TypeVar("U")
_QUEUED_A_JOB = 16


class WorkerDied(ParlourError):
    """A process was killed, or crashed, with work in hand."""


def in_parallel(work: Callable[[T], U], items: Iterable[T], jobs: int) -> Iterator[U]:
    """As `map` does, in so many processes."""
    others, queued = set(multiprocessing.active_children()), deque[Future[U]]()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent) as pool:
        try:
            for item in items:
                queued.append(pool.submit(work, item))
                if len(queued) == _QUEUED_A_JOB * jobs:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except BrokenProcessPool:
            raise WorkerDied("a worker process has died, so the run was stopped") from None
        except BaseException:  # the pool would first finish all that it has started
            for child in set(multiprocessing.active_children()) - others:
                child.kill()
            raise


def _serve_parent() -> None:
    """Leave Ctrl C to the parent, and end when that does, however it goes."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
