"""The test harnesses `xrules`, `xboard` and `xref`: JSON in, and JSON out."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from game.core.errors import BadInput, located
from game.core.game import Game
from game.core.text import read_standard_input, read_text
from game.core.words import one_of, quoted
from game.tsuro.board import COLORS, Board, Placement
from game.tsuro.players import Dumb, StrategyPlayer
from game.tsuro.tiles import PORTS, ROTATIONS, TILES

_SIDE = 10
_COLORS = COLORS[:5]

Values = list[tuple[int, Any]]
"""JSON values, each with the line on which its outermost array starts."""


def add_commands(game: Game, parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for harness, about in (
        (xrules, "say whether turns are legal after some placements"),
        (xboard, "say where the avatars are after some placements"),
        (xref, "play a game among three to five names, as dumb"),
    ):
        command = commands.add_parser(harness.__name__, help=about)
        command.add_argument("file", nargs="?", type=Path, metavar="FILE", help="or standard input")
        command.set_defaults(run=partial(_run, harness))


def _run(harness: Callable[[Values], list[object]], args: Namespace) -> None:
    with located(file=args.file or "standard input"):
        text = read_text(args.file) if args.file else read_standard_input()
        for answer in harness(list(json_values(text))):
            print(json.dumps(answer))


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    decoder, at, line = json.JSONDecoder(), 0, 1
    while (start := json.decoder.WHITESPACE.match(text, at).end()) < len(text):  # type: ignore[attr-defined]
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BadInput(f"this is not valid JSON ({error.msg})", line=error.lineno) from None
        except (RecursionError, ValueError):
            raise BadInput("the JSON is too deep, or has too long a number", line=line) from None
        yield line, value
        line += text.count("\n", start, at)


def xrules(values: Values) -> list[object]:
    board, verdicts = _empty_board(), list[object]()
    for line, item in _items(values):
        with located(line=line):
            if _is_turn(item):
                seat, placement = _placement(item[0])
                fault = board.fault(seat, [_tile(tile) for tile in item[1:]], placement)
                verdicts.append("illegal" if fault or placement.port else "legal")
            else:
                board = _trusting(board, item)
    if not verdicts:
        raise BadInput(
            "there is no turn to judge: expected [[color, tile, rotation, x, y], tile, tile]"
        )
    return verdicts


def xboard(values: Values) -> list[object]:
    board = _empty_board()
    for line, item in _items(values):
        with located(line=line):
            board = _trusting(board, item)
    return [[[color, *_whereabouts(board, seat)] for seat, color in enumerate(_COLORS)]]


def xref(values: Values) -> list[object]:
    from game.tsuro.referee import Referee  # only here, as every start imports this module

    names = values[0][1] if len(values) == 1 else None
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise BadInput("expected one array of names")
    if not 3 <= len(names) <= len(_COLORS):
        raise BadInput(f"a game has three to five players, not {len(names)}")
    outcome = Referee([StrategyPlayer(name, Dumb()) for name in names]).run()
    return [{"winners": outcome.winners, "losers": outcome.losers}]


def _empty_board() -> Board:
    return Board.empty(_SIDE, _SIDE, len(_COLORS))


def _whereabouts(board: Board, seat: int) -> list[object]:
    if (start := board.starts[seat]) is None:
        return [" never played"]
    x, y, port = last = board.route(start)[-1].across()
    if board.spot(seat) is None:
        return [" collided" if last in board.starts else " exited"]
    return [*(board.tile_at(x, y) or ()), PORTS[port], x, y]


def _items(values: Values) -> Iterator[tuple[int, Any]]:
    """Placements and turns, whether they come bare or gathered in arrays."""
    for line, value in values:
        is_gathering = isinstance(value, list) and all(isinstance(one, list) for one in value)
        yield from ((line, item) for item in (value if is_gathering else [value]))


def _is_turn(item: object) -> bool:
    return isinstance(item, list) and len(item) == 3 and isinstance(item[0], list)


def _trusting(board: Board, item: object) -> Board:
    seat, placement = _placement(item)
    if board.tile_at(placement.x, placement.y):
        raise BadInput(f"two tiles are placed on ({placement.x}, {placement.y})")
    if not board.contains(placement.x, placement.y):
        raise BadInput(f"({placement.x}, {placement.y}) is off the board")
    if placement.port and board.starts[seat]:
        raise BadInput(f"{COLORS[seat]} has two initial placements")
    return board.laid(seat, placement)


def _placement(item: object) -> tuple[int, Placement]:
    match item:
        case [tile, rotation, color, port, x, y]:
            letter: str | None = PORTS[_index(port, tuple(PORTS), "port")]
        case [color, tile, rotation, x, y]:
            letter = None
        case _:
            forms = "[tile, rotation, color, port, x, y] or [color, tile, rotation, x, y]"
            raise BadInput(f"expected {forms}, not {_as_typed(item)}")
    turned = ROTATIONS[_index(rotation, ROTATIONS, "rotation")]
    placement = Placement(_tile(tile), turned, _whole(x), _whole(y), letter)
    return _index(color, _COLORS, "color"), placement


def _index(value: object, known: tuple[object, ...], what: str) -> int:
    spellings = [str(one).lower() for one in known]
    spelt = str(int(value) if isinstance(value, float) and value.is_integer() else value).lower()
    if spelt not in spellings:
        raise BadInput(f"unknown {what} {_as_typed(value)}: it is {one_of(known)}")
    return spellings.index(spelt)


def _whole(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        raise BadInput(f"expected a whole number, not {_as_typed(value)}")
    return int(value)


def _tile(value: object) -> int:
    if not 0 <= (tile := _whole(value)) < len(TILES):
        raise BadInput(f"unknown tile {quoted(str(tile))}: it is from 0 to {len(TILES) - 1}")
    return tile


def _as_typed(value: object) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
