"""A server on a thread of its own, for the arcade or for `parlour serve`."""

import asyncio
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import TypeVar

from game.core.match import AnyMatch
from game.machines.worker_client import WorkerClient
from game.net import addresses
from game.net.addresses import EVERYWHERE, LOOPBACK, Address
from game.net.discovery import Advert
from game.net.host_settings import HostSettings
from game.net.room import Room
from game.net.seating import holder_of
from game.net.server import Server

T = TypeVar("T")

_LINGER_SECONDS = 10
"""How long a host that is done waits for a player who has missed the end."""
_BROWSERS_SECONDS = 300
"""And for browsers, which need it for their podium and their replay."""


class Hosting:
    """A running host: its room, server and advertisement.

    It listens from the moment that it is made, or raises `NetworkError`.
    """

    def __init__(
        self,
        match: AnyMatch,
        settings: HostSettings,
        worker: WorkerClient,
        *,
        host: str | None = None,
        opened_from: Path | None = None,
        folder: Path | None = None,
        unattended: bool = False,
        stays: bool = True,
        warn: Callable[[str], object] = lambda _: None,
        room: Callable[..., Room] = Room,
    ) -> None:
        """An `unattended` game starts once its seats are filled. Unless it `stays` for rematches,
        the host stops when the game ends. `warn` is told what goes wrong, on the host's thread."""
        self._listener = addresses.listen(host, settings.port)
        bound, settings.port = self._listener.getsockname()
        reachable = addresses.reachable(bound)
        self.addresses = [Address(one, settings.port) for one in reachable]
        self.own_address = Address(LOOPBACK if bound == EVERYWHERE else bound, settings.port)
        self.code, self.token = settings.code, secrets.token_hex(16)
        """The token holds the seats of the people at the host's own screen."""
        self._unattended, self._stays = unattended, stays
        self._room = room(match, settings, worker, holder_of(self.token), opened_from, folder)
        self._loop = asyncio.new_event_loop()
        self._server = Server(self._room, self.own_address, self._changed)
        self._room.wake = lambda: self._soon(self._server.wake)
        self._room.warn = warn
        self._ended: float | None = None
        self._edition = -1
        self._advert = Advert(reachable, settings.port, self._room.title)
        self._room.take_up()
        self._stopped = Event()  # Ctrl C during a `join` would make the thread seem finished
        Thread(target=self._run, name="host", daemon=True).start()

    @property
    def link(self) -> str:
        """For browsers."""
        return self.addresses[0].link(self.code)

    def ask(self, request: Callable[[Room], T]) -> T:
        """Do something in the room, on its own thread, and return or raise what that does."""
        answer: Future[T] = Future()

        def carry_out() -> None:
            try:
                answer.set_result(request(self._room))
            except Exception as error:
                answer.set_exception(error)
            self._room.settle()
            self._server.spread()

        self._loop.call_soon_threadsafe(carry_out)
        return answer.result()

    def wait(self) -> None:
        while not self._stopped.wait(0.2):  # in short spells, so that Ctrl C works on Windows too
            pass

    def close(self) -> None:
        """Stop. Saying goodbye to a guest that does not answer goes on in the background."""
        self._server.is_stopping = True  # at once, as the machines may be closed next
        self._soon(self._server.wake)
        self._stopped.wait(0.2)

    def abandon(self) -> None:
        """Stop as if killed, so that hosting the autosave again brings the guests back."""
        self._server.says_goodbye = False
        self.close()

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        for_good = False
        try:
            self._loop.run_until_complete(self._server.run(self._listener))
            for_good = self._server.says_goodbye
        finally:
            self._room.close(for_good=for_good)
            self._loop.close()
            self._advert.close()
            self._stopped.set()

    def _changed(self) -> None:
        room = self._room
        if self._unattended and not (room.hosted or room.seating.open):
            room.start()
        if self._edition != room.edition:
            self._edition = room.edition
            free = room.vacancies
            self._advert.update(free.people, free.open, started=free.started)
        if room.is_over and not self._stays:
            self._stop_once_all_know()
        else:
            self._ended = None

    def _stop_once_all_know(self) -> None:
        self._ended = self._ended or time.monotonic()
        since = time.monotonic() - self._ended
        if self._server.browsers.is_on_show and since < _BROWSERS_SECONDS:
            return
        if self._server.all_know_the_end or since > _LINGER_SECONDS:
            self._server.stop()
