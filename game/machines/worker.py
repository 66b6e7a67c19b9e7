"""The process in which machines think: one JSON question a line in, one answer a line out."""

import os
import signal
import sys
from contextlib import suppress
from functools import lru_cache
from queue import SimpleQueue
from threading import Event, Thread

import msgspec

from game.catalog import GAMES
from game.core import codec
from game.core.budget import USUAL_SECONDS, Budget
from game.core.machine import AnyMachine
from game.core.master import MASTER, Master
from game.core.record import Header
from game.core.setup import Seat
from game.machines.questions import Advise, Answer, Criticise, Move, Question, Withdrawal


@lru_cache(maxsize=16)
def _machine(
    _match: int, header: bytes, seed: int | str | None, seat: Seat, *, plays: bool
) -> AnyMachine:
    """A seat's own machine, or else the master that advises it."""
    stated = codec.decode(header, Header)
    game = GAMES[stated.game]
    setup = game.setup_in(stated)
    return game.machine(
        setup.players[seat].kind if plays else MASTER, game.rules(setup), seat, seed
    )


def _reply(question: Question, stop: Event) -> object:
    task, seed = question.task, question.seed
    machine = _machine(
        question.match, bytes(question.header), seed, question.seat, plays=isinstance(task, Move)
    )
    view = codec.decode(question.view, machine.rules.view_type)
    think = USUAL_SECONDS if seed is None else None  # a seeded game must repeat
    if isinstance(machine, Master):
        GAMES[machine.rules.setup.game].warm_up()
        machine.stop = stop
    if isinstance(task, Move):
        return machine.choose(view, think)
    assert isinstance(machine, Master)
    if isinstance(task, Advise):
        return machine.advise(view, Budget.of(think, stop))
    machine.random.seed(0)  # so that a game gets the same review each time
    if isinstance(task, Criticise):
        return machine.criticise(view, task.played, Budget(task.work, stop=stop))
    return machine.chances(view)


def _answer(question: Question, stop: Event) -> bytes:
    try:
        return codec.encode(Answer(_reply(question, stop)))
    except Exception as error:  # the window says what happened, and the game goes on
        return codec.encode(Answer(failure=f"{type(error).__name__}: {error}"))


def _listen(questions: SimpleQueue[tuple[Question, Event]]) -> None:
    """Pass questions on until the window's process closes the pipe, or dies.

    A withdrawal may overtake its question, or come after the answer.
    """
    number, withdrawn, stop = None, None, Event()
    try:
        for line in sys.stdin.buffer:
            message = msgspec.json.decode(line, type=Question | Withdrawal)
            if isinstance(message, Withdrawal):
                withdrawn = message.number
            else:
                number, stop = message.number, Event()
                questions.put((message, stop))
            if number == withdrawn:
                stop.set()
    finally:
        os._exit(0)  # without waiting for a search, or for the compiler


def _warm_up() -> None:
    for game in GAMES.values():
        with suppress(Exception):  # the first question that needs it will report the fault
            game.warm_up()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # drawing comes first
    questions = SimpleQueue[tuple[Question, Event]]()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    Thread(target=_warm_up, daemon=True).start()
    with suppress(OSError):
        while True:
            sys.stdout.buffer.write(_answer(*questions.get()) + b"\n")
            sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
