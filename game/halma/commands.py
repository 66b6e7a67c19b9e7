"""Halma's own commands: `parlour halma perft` and `parlour halma best`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import cast

import msgspec

from game.core import codec
from game.core.arguments import seconds, whole_number
from game.core.errors import BadInput, located
from game.core.game import Game
from game.core.match import AnyMatch
from game.core.record import parse_record
from game.core.setup import HUMAN
from game.core.text import answer_lines, document_text, folder_of
from game.halma.rules import Halma

_FILE_HELP = "a position or record; without it, JSON lines on standard input"


class _Question(msgspec.Struct):
    """The board that a line of JSON asks about. The rest of the line is its `Position`."""

    players: int
    map: str = "square"


def add_commands(game: Game, parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    perft = commands.add_parser("perft", help="count the sequences of moves of a given length")
    perft.add_argument("depth", type=whole_number(0, 20), metavar="DEPTH")
    perft.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_FILE_HELP)
    perft.set_defaults(run=partial(_answer_each, game, _count))
    best = commands.add_parser("best", help="ask a machine for its move")
    best.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_FILE_HELP)
    best.add_argument(
        "--level", type=str.lower, choices=game.machine_kinds, default=game.levels[-1]
    )
    best.add_argument("--think", type=seconds, metavar="SECONDS", help="time for each move")
    best.set_defaults(run=partial(_answer_each, game, partial(_best, game)))


def _count(match: AnyMatch, args: Namespace) -> object:
    from game.halma.machines.perft import perft

    return perft(cast(Halma, match.rules), match.state, args.depth)


def _best(game: Game, match: AnyMatch, args: Namespace) -> object:
    if not match.waiting:
        raise BadInput("the game is already over, so there is no move to find")
    seat = match.waiting[0]
    if args.think:
        game.warm_up()
    return game.machine(args.level, match.rules, seat, seed=0).choose(match.view(seat), args.think)


def _answer_each(
    game: Game, answer: Callable[[AnyMatch, Namespace], object], args: Namespace
) -> None:
    if args.file:
        with located(file=args.file):
            print(answer(_read_file(game, args.file), args))
        return
    open_map = cache(game.open_map)

    def answer_line(line: str) -> object:
        fields = codec.parse(line)
        asked = codec.convert(fields, _Question, "the position")
        players = game.players([HUMAN] * max(0, min(asked.players, 99)))
        setup = game.setup(players, open_map(asked.map))
        return answer(game.start(replace(setup, position=fields)), args)

    answer_lines(answer_line)


def _read_file(game: Game, path: Path) -> AnyMatch:
    assert game.notation
    text = document_text(path)
    if text.lstrip().startswith("<"):
        raise BadInput("this is XML, as a map is, and not a position or a record")
    if not text.lstrip().startswith("{"):
        return game.notation.read(game, text, folder_of(path))
    record = parse_record(text)
    if record.header.game.lower() != game.name:
        raise BadInput("this record is of another game, not Halma")
    if record.warning:
        print(f"{path}: {record.warning}", file=sys.stderr)
    return game.resume(record)
