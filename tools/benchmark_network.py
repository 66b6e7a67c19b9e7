"""How soon a hosted action reaches everybody, beside a bare broadcast of the same bytes.

Eight players and sixteen spectators sit at Tsuro, for rematch after rematch, and one spectator
never reads. The host, or the bare server, has a process of its own, and the readers share this one.
"""

import asyncio
import json
import multiprocessing
import random
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

PLAYERS, SPECTATORS = 8, 16
GAMES, WARM_UP_GAMES = 300, 50
_CODE = "BENCH"


class Measured(NamedTuple):
    """The results of one run."""

    hosted: float
    bare: float
    """Both are median seconds, from sending an action to its last reader's having it."""
    actions: int
    memory: tuple[float, float]
    """The host's MiB, after warming up and at the end."""


@asynccontextmanager
async def _audience(address: str) -> AsyncIterator[list[ClientConnection]]:
    """The readers, players first."""
    async with AsyncExitStack() as stack:
        lines = []
        for number in reversed(range(PLAYERS + SPECTATORS)):
            opening = connect(f"ws://{address}", proxy=None, compression=None, close_timeout=0)
            lines.append(await stack.enter_async_context(opening))
            hello = {"protocol": 1, "code": _CODE, "watch": number >= PLAYERS, "seat": number}
            await lines[-1].send(json.dumps({"type": "hello", **hello}))
            await lines[-1].recv()
        yield lines[:0:-1]


async def _next(line: ClientConnection, kind: str) -> bytes:
    """Messages are not parsed here, so that reading costs the same from either server."""
    start = f'{{"type":"{kind}"'.encode()
    while not (data := await line.recv(decode=False)).startswith(start):
        pass
    return data


async def _timed(lines: list[ClientConnection], seat: int, act: str) -> tuple[float, list[bytes]]:
    await asyncio.sleep(0.002)  # for the last action's work to be over
    began = time.perf_counter()
    await lines[seat].send(act)
    frames = [await _next(line, "frame") for line in lines]
    return time.perf_counter() - began, frames


async def _game(lines: list[ClientConnection], sent: list[tuple[int, str, bytes]]) -> list[float]:
    times, frames = [], [await _next(line, "frame") for line in lines]
    while waiting := json.loads(frames[0])["waiting"]:
        seat, turn = waiting[0], dict[str, Any]()
        while not turn.get("options"):
            turn = json.loads(await _next(lines[seat], "turn"))
        action = random.choice(turn["options"])
        act = json.dumps({"type": "act", "number": turn["number"], "action": action})
        seconds, frames = await _timed(lines, seat, act)
        times.append(seconds)
        sent.append((seat, act, frames[seat]))
    for line in lines:
        await _next(line, "over")
    for line in lines[:PLAYERS]:
        await line.send('{"type":"rematch"}')
    return times


def mebibytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def _bare_server(frames: list[bytes], pipe: Connection) -> None:
    async def attend(connection: ServerConnection) -> None:
        await connection.send(await connection.recv())
        audience.append(connection)
        async for _ in connection:
            broadcast(audience, next(due), text=True)

    async def run() -> None:
        async with serve(attend, "127.0.0.1", 0, compression=None) as server:
            pipe.send(next(iter(server.sockets)).getsockname()[1])
            await server.serve_forever()

    audience: list[ServerConnection] = []
    due = iter(frames)
    asyncio.run(run())


async def _measure(host: subprocess.Popen[str]) -> Measured:
    assert host.stdout
    sent: list[tuple[int, str, bytes]] = []
    hosted, memory = [], []
    async with _audience(host.stdout.readline().split()[2]) as lines:
        for number in range(1, GAMES + 1):
            hosted += await _game(lines, sent)
            if number in (WARM_UP_GAMES, GAMES):
                memory.append(mebibytes(host.pid))
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    yardstick = context.Process(target=_bare_server, args=([one[2] for one in sent], theirs))
    yardstick.start()
    try:
        async with _audience(f"127.0.0.1:{ours.recv()}") as lines:
            bare = [(await _timed(lines, seat, act))[0] for seat, act, _ in sent]
            yardstick.kill()
    finally:
        yardstick.kill()
    return Measured(median(hosted), median(bare), len(sent), (memory[0], memory[1]))


def measure(main: Path) -> Measured:
    seats = ["--seats", ",".join(["remote"] * PLAYERS), "--map", "classic", "--stay"]
    where = ["--host", "127.0.0.1", "--port", "0", "--code", _CODE]
    command = [sys.executable, str(main), "serve", "tsuro", *seats, *where]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            return asyncio.run(_measure(host))
        finally:
            host.kill()
