"""A game on today's `serve`, on loopback, in which a release plays as a `join --bot` guest.

The other entrants are guests too, and speak the public protocol.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import ClientConnection, connect

from game.core import codec
from game.core.errors import ParlourError
from game.core.game import Game
from game.core.machine import WAIT, AnyMachine
from game.core.master import MASTER
from game.core.match import AnyMatch
from game.core.record import SUFFIX, parse_record
from game.core.setup import REMOTE
from tools.league.entrants import RELEASED
from tools.release import ROOT

_LOOPBACK, _CODE = "127.0.0.1", "LEAGUE"
_MOST_REFUSALS = 20
"""Of one decision. A few are no fault where several seats act at once."""

Process = subprocess.Popen[str]


def play_hosted(game: Game, match: AnyMatch, release: Path, think: float | None) -> AnyMatch:
    """The finished game that goes on from a match. The host rolls its own dice."""
    kinds = [player.kind for player in match.setup.players]
    remote = game.rules(match.setup.with_kinds(dict.fromkeys(match.setup.seats, REMOTE)))
    with ThreadPoolExecutor(len(kinds)) as threads, ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        (file := home / f"opening{SUFFIX}").write_bytes(match.under(remote).record().encode())
        serve = ["serve", str(file), "--host", _LOOPBACK, "--port", "0", "--code", _CODE]
        address = _address(stack.enter_context(_running(ROOT / "main.py", serve, home / "host")))
        ours = []
        for seat in (seat for seat, kind in enumerate(kinds) if kind != RELEASED):
            host = stack.enter_context(connect(f"ws://{address}", proxy=None, max_size=None))
            host.send(json.dumps({"type": "hello", "protocol": 1, "code": _CODE, "seat": seat}))
            host.recv()  # once it is welcome, the release cannot take this seat
            machine = game.machine(kinds[seat], match.rules, seat, match.seed)
            ours.append(threads.submit(_play_seat, host, machine, think))
        join = ["join", address, "--code", _CODE, "--bot", MASTER]
        join += ["--think", str(think)] if think else []
        theirs = [
            threads.submit(_wait, stack.enter_context(_running(release, join, home / f"guest{n}")))
            for n in range(kinds.count(RELEASED))
        ]
        for done in as_completed([*ours, *theirs]):
            done.result()  # the first failure ends everybody's wait
        return game.resume(parse_record(ours[0].result()))


@contextmanager
def _running(main: Path, arguments: list[str], home: Path) -> Iterator[Process]:
    environment = os.environ | {"PARLOUR_HOME": str(home), "PARLOUR_INTERFACE": _LOOPBACK}
    command, pipe = [sys.executable, str(main), *arguments], subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def _address(host: Process) -> str:
    assert host.stdout
    if not (line := host.stdout.readline()):
        raise ParlourError(f"the host did not start: {_last_words(host)}")
    return line.split()[2]


def _wait(guest: Process) -> str:
    last_words = _last_words(guest)
    if guest.wait():
        raise ParlourError(f"the release stopped playing: {last_words}")
    return last_words


def _last_words(process: Process) -> str:
    assert process.stderr
    return process.stderr.read().strip().rpartition("\n")[2]


def _play_seat(host: ClientConnection, machine: AnyMachine, think: float | None) -> str:
    """Play to the end, and give the record."""
    view, number, refused = None, None, []
    for message in map(json.loads, host):
        match message["type"]:
            case "frame":
                view = codec.decode(codec.encode(message["view"]), machine.rules.view_type)
                number = number if machine.seat in message["waiting"] else None
            case "turn":
                number = message["number"] if message["options"] else None
            case "refused":
                refused.append(message["number"])
                if refused.count(message["number"]) > _MOST_REFUSALS:
                    raise ParlourError(f"the host refuses an action: {message['reason']}")
            case "over":
                return str(message["record"])
        if number is not None and (action := machine.choose(view, think)) != WAIT:
            host.send(json.dumps({"type": "act", "number": number, "action": action}))
            number = None
    raise ParlourError("the host left before the game was over")
