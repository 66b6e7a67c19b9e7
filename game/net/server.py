"""A room behind a websocket."""

import asyncio
import secrets
import socket
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.core import chat, codec
from game.core.errors import ParlourError
from game.core.limits import CONNECTIONS, MESSAGE_BYTES
from game.net import protocol
from game.net.addresses import Address
from game.net.browsers import site
from game.net.browsers.gateway import TableGateway
from game.net.guards import Allowance, CodeThrottle
from game.net.protocol import PROTOCOL, Act, FromGuest, Hello, NetworkError
from game.net.room import Room
from game.net.seating import Holder, holder_of
from game.net.session import Session
from game.net.wire import HELLO_SECONDS, SERVING, SILENT_SECONDS

_TICK_SECONDS = 0.25
_IN_A_ROW = 32
"""How many messages one guest is sent before the others get their turn."""


class _Line:
    """A guest's connection."""

    def __init__(self, connection: ServerConnection, session: Session) -> None:
        self.connection, self.session = connection, session
        self.news = asyncio.Event()
        self.stuck_since: float | None = None
        self.is_cut = False
        self._any, self._chat = Allowance(200, 50), Allowance(10, 5)
        self._awaited = Allowance(2000, 1000)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while await self.news.wait():
                self.news.clear()
                for count, message in enumerate(self.session.due(), 1):
                    if message:
                        self.stuck_since = time.monotonic()
                        await self.connection.send(message, text=True)
                        self.stuck_since = None
                    if not message or count % _IN_A_ROW == 0:
                        await asyncio.sleep(0)

    async def take(self, message: FromGuest) -> None:
        """An action that the game waits for may be slowed. Too many of anything else is the end."""
        is_chat = isinstance(message, Act) and chat.is_chat(message.action)
        is_awaited = self.session.is_awaited(message) and not is_chat
        if is_chat and not self._chat.take():
            self.session.refuse(message, "you are chatting too fast")
        elif self.session.handle(message) and is_awaited:
            return
        if not self._any.take():
            raise NetworkError("you sent too many messages too fast")

    async def pace(self) -> None:
        await asyncio.sleep(0 if self._awaited.take() else 1 / self._awaited.rate)

    def cut(self) -> None:
        self.is_cut = True
        self.connection.transport.abort()


class Server:
    """The websocket server that lets guests into a room.

    All of it runs on one event loop. `changed` is called there after anything has happened.
    """

    def __init__(self, room: Room, address: Address, changed: Callable[[], object]) -> None:
        """`address` is where processes on this computer reach it."""
        self._room, self._changed = room, changed
        self._throttle = CodeThrottle(room.settings.code)
        self.browsers = TableGateway(room, self._throttle, address)
        self._lines: dict[Holder, _Line] = {}
        self._connections = 0
        self._left_knowing: set[Holder] = set()
        self._due, self.is_stopping = asyncio.Event(), False
        self.says_goodbye = True
        """If not, guests take the end for a broken connection, and keep trying to come back."""
        room.announce = self._announce

    @property
    def all_know_the_end(self) -> bool:
        """Whether the players and the spectators have been sent the whole of a finished game."""
        absent = {chair.holder for chair in self._room.seating.chairs} - {None, *self._lines}
        lines = self._lines.values()
        is_sent = all(line.session.knows_the_end and not line.stuck_since for line in lines)
        return is_sent and absent <= self._left_knowing

    def wake(self) -> None:
        self._due.set()

    def stop(self) -> None:
        self.is_stopping = True
        self.wake()

    def spread(self) -> None:
        self._changed()
        for line in self._lines.values():
            line.news.set()

    async def run(self, listener: socket.socket) -> None:
        async with serve(
            self._attend,
            sock=listener,
            process_request=site.answer,
            max_size=MESSAGE_BYTES,
            **SERVING,
        ) as server:
            while not self.is_stopping:
                await self._keep_house()
            server.close(close_connections=False)
            await self.browsers.close(says_goodbye=self.says_goodbye)
            lines = list(self._lines.values())
            for line in () if self.says_goodbye else lines:
                line.cut()
            await asyncio.gather(*(_bye(line.connection, "the host has left") for line in lines))

    async def _keep_house(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_TICK_SECONDS):
                await self._due.wait()
        is_idle = not self._due.is_set()
        self._due.clear()
        edition = self._room.edition
        has_moved = not self.is_stopping and self._room.move_on()
        if has_moved or edition != self._room.edition or is_idle:
            self.spread()
        if self._room.hosted:
            self._room.hosted.sync()
        for line in self._lines.values():
            if line.stuck_since and time.monotonic() - line.stuck_since > SILENT_SECONDS:
                line.cut()

    def _announce(self, text: str) -> None:
        for line in self._lines.values():
            line.session.note(protocol.Notice(text))

    async def _attend(self, connection: ServerConnection) -> None:
        try:
            await self._count_in(connection)
        except ParlourError as error:
            await _bye(connection, error.cause)
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:  # a bug, which the quiet logger would hide
            traceback.print_exc()

    async def _count_in(self, connection: ServerConnection) -> None:
        if self._connections == CONNECTIONS:
            raise NetworkError(f"the host has {CONNECTIONS} connections, and takes no more")
        self._connections += 1
        try:
            if site.is_from_the_page(connection):
                await self.browsers.attend(connection)
                return
            async with asyncio.timeout(HELLO_SECONDS):
                hello = protocol.hello_from(await connection.recv())
            await self._serve(connection, hello, await self._admit(connection, hello))
        finally:
            self._connections -= 1

    async def _admit(self, connection: ServerConnection, hello: Hello) -> str:
        """The guest's token: its old one, or a new one if it knows the code.

        A browser has been given its token by the gateway, which has checked the code.
        """
        room = self._room
        room.check_guest(hello)
        if room.knows(holder_of(hello.token)):
            return hello.token
        if not (is_browser := holder_of(hello.token) in room.browsers):
            await self._throttle.check(connection.remote_address[0], hello.code)
        for token in () if hello.watch else hello.claims:
            if room.knows(holder := holder_of(token)) and holder not in room.present:
                return token
        token = hello.token if is_browser else secrets.token_hex(16)
        if hello.watch:
            if room.lobby("").watchers >= CONNECTIONS - len(room.seating.chairs) - 1:
                raise NetworkError("there is no room for more spectators")
        else:
            room.admit(holder_of(token), hello.seat, hello.name, hello.face)
        return token

    async def _serve(self, connection: ServerConnection, hello: Hello, token: str) -> None:
        holder = holder_of(token)
        if old := self._lines.get(holder):
            old.cut()
        line = self._lines[holder] = _Line(connection, Session(self._room, holder, hello))
        line.session.note(protocol.Welcome(PROTOCOL, token))
        if warning := self._room.warning_for_older_releases():
            line.session.note(warning)
        writer = asyncio.create_task(line.write())
        try:
            self._room.arrive(holder)
            self.spread()
            async for data in connection:
                if line.is_cut or self.is_stopping:
                    break
                await line.take(protocol.from_guest(data))
                self.spread()
                await line.pace()
        finally:
            writer.cancel()
            if self._lines.get(holder) is line:
                del self._lines[holder]
                if line.session.knows_the_end and line.session.seats:
                    self._left_knowing.add(holder)
                self._room.depart(holder)
                self.spread()


async def _bye(connection: ServerConnection, reason: str) -> None:
    try:
        async with asyncio.timeout(2):
            await connection.send(codec.encode(protocol.Bye(reason)), text=True)
            await connection.close()
    except (ConnectionClosed, TimeoutError):
        connection.transport.abort()
