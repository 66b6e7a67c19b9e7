"""A guest's connection, which keeps itself up on a thread of its own."""

import asyncio
import errno
import socket
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, WebSocketException

from game.core import codec
from game.core.limits import FILE_BYTES
from game.net.addresses import Address
from game.net.protocol import FromGuest
from game.net.wire import SETTINGS

_CONNECT_SECONDS = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0
_FAILURES = (OSError, WebSocketException, EOFError, ValueError)
_WINDOWS_ERRORS = {121: errno.ETIMEDOUT, 1231: errno.ENETUNREACH, 1232: errno.EHOSTUNREACH}
"""What asyncio's connections fail with there, which Python takes for an invalid argument."""


class Opened(NamedTuple):
    """News that a connection is up."""

    outbox: asyncio.Queue[bytes]
    """What is put here goes out on this connection or not at all."""


class Lost(NamedTuple):
    """News that a connection has failed or ended."""

    reason: str


class _Connect(connect):
    """A websocket client that follows no redirect."""

    def process_redirect(self, exc: Exception) -> Exception:
        """A host never sends its guests elsewhere."""
        return exc


class Link:
    """A guest's websocket, which reconnects by itself.

    Nothing here ever waits: what happens arrives in `inbox`.
    """

    def __init__(self, addresses: Sequence[Address]) -> None:
        """The addresses are all of one host, and are tried in turn."""
        self.inbox: SimpleQueue[Opened | Lost | str | bytes] = SimpleQueue()
        self._addresses = deque(addresses)
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_up())
        self._thread = Thread(target=self._run, name="guest", daemon=True)
        self._thread.start()

    def send(self, on: Opened, message: FromGuest) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(on.outbox.put_nowait, codec.encode(message))

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(0.05)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        others = asyncio.all_tasks(self._loop)
        for task in others:
            task.cancel()
        if others:
            self._loop.run_until_complete(asyncio.wait(others))
        self._loop.close()

    async def _keep_up(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            try:
                connection, pause = await self._connect(), _FIRST_PAUSE
                await self._carry(connection)
                self.inbox.put(Lost("it closed the connection"))
            except _FAILURES as error:
                self.inbox.put(Lost(_reason(error)))
            await asyncio.sleep(pause)
            pause = min(_LONGEST_PAUSE, 2 * pause)

    async def _connect(self) -> ClientConnection:
        """To the first address that answers, which is then the first to be tried again."""
        failures = []
        for _ in range(len(self._addresses)):
            try:
                return await _Connect(
                    f"ws://{self._addresses[0]}/",
                    proxy=None,
                    open_timeout=_CONNECT_SECONDS / min(2, len(self._addresses)),
                    max_size=2 * FILE_BYTES,
                    family=socket.AF_INET,
                    **SETTINGS,
                )
            except _FAILURES as error:
                failures.append(error)
                self._addresses.rotate(-1)
        raise failures[0]

    async def _carry(self, connection: ClientConnection) -> None:
        async def write() -> None:
            with suppress(WebSocketException):
                while True:
                    await connection.send(await opened.outbox.get(), text=True)

        opened = Opened(asyncio.Queue())
        self.inbox.put(opened)
        writer = asyncio.create_task(write())
        try:
            async with connection:
                async for data in connection:
                    self.inbox.put(data)
        finally:
            writer.cancel()
            connection.transport.abort()  # if it was stopped in the middle of closing


def _reason(error: Exception) -> str:
    if number := _WINDOWS_ERRORS.get(getattr(error, "winerror", 0)):
        error = OSError(number, "")
    match error:
        case ConnectionRefusedError():
            return "no game is being hosted there"
        case TimeoutError():
            return "it does not answer: check the address, and the host’s firewall"
        case socket.gaierror():
            return "no computer has that name"
        case InvalidHandshake():
            return "what answers there is not Parlour"
        case PermissionError():
            return "this computer’s firewall or privacy settings do not allow it"
        case OSError(errno=errno.EHOSTUNREACH) if sys.platform == "darwin":  # its way of refusing
            return (
                "no computer answers at that address, or this Mac does not allow it: see Local "
                "Network, under Privacy & Security in System Settings"
            )
        case OSError(errno=errno.ENETUNREACH | errno.ENETDOWN):
            return "this computer is not on that network"
        case OSError(errno=errno.EHOSTUNREACH | errno.EHOSTDOWN):
            return "no computer answers at that address"
    return "the connection broke"
