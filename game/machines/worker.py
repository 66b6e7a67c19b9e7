"""The process in which machines think: one JSON question a line in, one answer a line out."""

import os
import signal
import sys
from contextlib import suppress
from functools import lru_cache
from threading import Thread

import msgspec

from game.catalog import GAMES
from game.core import codec
from game.core.machine import AnyMachine
from game.core.record import Header
from game.core.setup import Seat


class Question(msgspec.Struct):
    """All that a machine is told. The header carries no dice, and the view no secrets."""

    header: msgspec.Raw
    seed: int | str | None
    seat: Seat
    view: msgspec.Raw


class Answer(msgspec.Struct):
    action: str | None = None
    failure: str | None = None


@lru_cache(maxsize=16)
def _machine(header: bytes, seed: int | str | None, seat: Seat) -> AnyMachine:
    setup = codec.decode(header, Header).setup()
    game = GAMES[setup.game]
    return game.machine(setup.players[seat].kind, game.rules(setup), seat, seed)


def _answer(line: bytes) -> Answer:
    try:
        question = codec.decode(line, Question)
        machine = _machine(bytes(question.header), question.seed, question.seat)
        return Answer(machine.choose(codec.decode(question.view, machine.rules.view_type), None))
    except Exception as error:  # the window says what happened, and the game goes on
        return Answer(failure=f"{type(error).__name__}: {error}")


def _warm_up() -> None:
    for game in GAMES.values():
        with suppress(Exception):  # the first question that needs it will report the fault
            game.warm_up()


def main() -> None:
    """Answer until the window's process closes the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # drawing comes first
    Thread(target=_warm_up, daemon=True).start()
    with suppress(OSError):
        for line in sys.stdin.buffer:
            sys.stdout.buffer.write(codec.encode(_answer(line)) + b"\n")
            sys.stdout.buffer.flush()
    os._exit(0)  # without waiting for the compiler


if __name__ == "__main__":
    main()
