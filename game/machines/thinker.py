"""The window's handle on the worker process.

Machines think in another process because a thread would share the interpreter's lock with the
drawing, and numba holds that lock for whole frames while it compiles.
"""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock

import msgspec

from game.core import codec
from game.core.errors import ParlourError
from game.core.match import AnyMatch
from game.core.record import Header
from game.core.setup import Seat, Setup
from game.machines import worker


class MachineError(ParlourError):
    """A machine gave no answer."""


class Thinker:
    """Asks the worker one question at a time, and starts it again if it has died."""

    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(1, "thinker")
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def warm_up(self) -> None:
        """Start the worker now, so that it compiles while the menus show."""
        self._courier.submit(self._running)

    def ask(self, match: AnyMatch, seat: Seat, setup: Setup | None = None) -> Future[str]:
        """The action of the machine in a seat, or `MachineError`. `setup` may seat others."""
        header = Header.of(setup or match.setup, match.rules.version, dice=(), practice=False)
        parts = (msgspec.Raw(codec.encode(part)) for part in (header, match.view(seat)))
        question = worker.Question(next(parts), match.seed, seat, next(parts))
        return self._courier.submit(self._exchange, codec.encode(question) + b"\n")

    def close(self) -> None:
        """End the worker at once, whatever it is doing."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._courier.shutdown(cancel_futures=True)
        self._reap()

    def _exchange(self, question: bytes) -> str:
        for _attempt in range(2):
            process = self._running()
            assert process.stdin
            assert process.stdout
            with suppress(OSError, msgspec.DecodeError):
                process.stdin.write(question)
                process.stdin.flush()
                answer = codec.decode(process.stdout.readline(), worker.Answer)
                if answer.action is None:
                    raise MachineError(str(answer.failure))
                return answer.action
            self._reap()
        raise MachineError("its process keeps stopping")

    def _running(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise MachineError("Parlour is closing")
            self._process = self._process or _spawn()
            return self._process

    def _reap(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _spawn() -> subprocess.Popen[bytes]:
    # -P keeps the current folder off the path: somebody's own `game` folder is not ours.
    command = [sys.executable, "-P", "-m", worker.__name__]
    paths = (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError as error:
        raise MachineError(f"its process cannot be started: {error}") from None
