"""The text file that holds a position, the steps from it, or both.

players: 2
turn: 1
11111...........
(a line for each row)
1. c3-e5 n14-l12
"""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import cast

from game.core import codec
from game.core.errors import BadInput, IllegalAction, located
from game.core.game import Game, GameMap
from game.core.limits import RECORD_ACTIONS
from game.core.match import AnyMatch
from game.core.setup import HUMAN
from game.core.text import numbered_lines
from game.core.words import one_of, quoted
from game.halma.board import MOST_A_SIDE, Board, board_of
from game.halma.moves import PASS
from game.halma.position import Position, PositionFault
from game.halma.rules import Halma

_KEYS = ("players", "turn", "map", "round", "first", "out", "blocking")
_MOST_PARTS = 10_000
"""Well over the most that six players can make before the last round."""
_SETTING = re.compile(r"([^\W\d]\w{0,30})\s*[:=][\s,;]*(.*)")
_SEPARATORS = re.compile(r"[\s,;]+")
_DASH = re.compile(r" ?[-–—] ?")
_NUMBERING = re.compile(r"^\d+[.)]+")
_MOVE = re.compile(rf"(\d+[.)]+ ?)?([a-z]{{1,2}}\d+-|{PASS}\b)")


@dataclass
class _Parts:
    """A file sorted into settings, rows and moves, each with its line number."""

    settings: dict[str, tuple[int, str]] = field(default_factory=dict)
    rows: list[tuple[int, str]] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.settings or self.rows or self.moves)

    def line(self, part: str | int) -> int:
        """Where a setting or a row is. For a setting that is left out, where the rest begins."""
        if isinstance(part, int):
            return self.rows[part][0]
        return self.settings.get(part, (self.rows or self.moves or [(1, "")])[0])[0]

    def numbers(self, key: str) -> tuple[int, ...]:
        line, value = self.settings.get(key, (0, ""))
        words = [word for word in _SEPARATORS.split(value) if word]
        if not all(word.isdecimal() and len(word) < 10 for word in words):
            raise BadInput(f"{key} must be a number, not {quoted(value)}", line=line)
        return tuple(map(int, words))

    def number(self, key: str) -> int | None:
        numbers = self.numbers(key)
        if key in self.settings and len(numbers) != 1:
            raise BadInput(f"{key} must be one number", line=self.line(key))
        return numbers[0] if numbers else None


def read(game: Game, text: str, folder: Path) -> AnyMatch:
    """The match that a file describes, with its steps played and a person in every seat."""
    parts = _sort_lines(text)
    game_map = _map(game, parts, folder)
    players = _players(game, parts, game_map)
    blocking = parts.settings.get("blocking")
    with located(line=parts.line("blocking")):
        options = {"blocking": blocking[1].lower()} if blocking else None
        setup = game.setup(game.players([HUMAN] * players), game_map, options)
    try:
        position = _position(parts, board_of(setup.board, players))
        match = game.start(replace(setup, position=codec.plain(position)))
    except PositionFault as fault:
        raise BadInput(fault.cause, line=parts.line(fault.part)) from None
    for line, move in parts.moves:
        try:
            match.submit(match.state.turn, move)
        except IllegalAction as error:
            raise BadInput(f"illegal step {quoted(move)}: {error.cause}", line=line) from None
    return match


def write(match: AnyMatch) -> str:
    """The match's position, with only the optional lines that it needs."""
    rules = cast(Halma, match.rules)
    board, position = rules.board, Position.of(rules.board, match.state)
    optional = {
        "map": match.setup.map != "square" and match.setup.map,
        "round": position.round > 1 and position.round,
        "first": position.first,
        "out": " ".join(map(str, position.out)),
        "blocking": not rules.fair and "off",
    }
    settings = {"players": rules.players, "turn": position.turn} | optional
    lines = [f"{key}: {value}" for key, value in settings.items() if value]
    for row, squares in zip(position.rows or (), board.rows, strict=True):
        drawn = " " * board.xy[squares[0], 0] + " ".join(row)
        lines.append(drawn if board.lattice == "hex" else row)
    return "\n".join(lines) + "\n"


def facts(match: AnyMatch) -> dict[str, object]:
    rules = cast(Halma, match.rules)
    position = Position.of(rules.board, match.state)
    return {"players": rules.players, "turn": position.turn, "rows": position.rows}


def _sort_lines(text: str) -> _Parts:
    parts = _Parts()
    title: tuple[int, str] | None = None
    for number, whole in numbered_lines(text):
        # Quotes and separators at the ends of a line are a spreadsheet's doing.
        line = whole.partition("#")[0].replace('"', "").strip().strip(",;\t ")
        with located(line=number):
            if len(parts.moves) + len(parts.rows) > _MOST_PARTS:
                raise BadInput(f"no game of Halma has as many as {_MOST_PARTS:,} steps or rows")
            if not line or _add_line(parts, number, line):
                continue
            if parts or title:
                raise _not_understood(number, line)
            title = (number, line)
    if not parts:
        raise _not_understood(*title) if title else BadInput("the file holds no position or steps")
    return parts


def _add_line(parts: _Parts, number: int, line: str) -> bool:
    """File a line under what it is. False if it is none of these, as a title is."""
    if setting := _SETTING.fullmatch(line):
        key = setting[1].lower()
        if key in parts.settings:
            raise BadInput(f"{key} is given twice")
        if key in _KEYS:
            parts.settings[key] = (number, setting[2])
        elif parts or (setting[2].isdecimal() and get_close_matches(key, _KEYS)):
            raise BadInput(f"unknown setting {quoted(key)}: use {one_of(_KEYS)}")
        return key in _KEYS
    words = _DASH.sub("-", _SEPARATORS.sub(" ", line.lower()))
    if _MOVE.match(words):
        moves = (_NUMBERING.sub("", word) for word in words.split(" ", 2 * RECORD_ACTIONS))
        parts.moves.extend((number, move) for move in moves if move)
        return True
    row = _SEPARATORS.sub("", line).replace("…", "...")
    squares = sum(map(row.count, ".0123456789"))
    like_the_last = bool(parts.rows) and len(row) == len(parts.rows[-1][1])
    # A short first line is more likely a date or a number, as a title, than a row.
    if (2 * squares < len(row) and not like_the_last) or (not parts and len(row) < 12):
        return False
    if parts.moves:
        raise BadInput(f"{quoted(line)} is not a move, and the rows come before the moves")
    if len(parts.rows) > MOST_A_SIDE:
        raise BadInput(f"a board has at most {MOST_A_SIDE} rows")
    parts.rows.append((number, row))
    return True


def _not_understood(number: int, line: str) -> BadInput:
    cause = f"{quoted(line)} is not a setting, a move, or a row of the symbols “.” and 1 to 6"
    return BadInput(cause, line=number)


def _map(game: Game, parts: _Parts, folder: Path) -> GameMap:
    line, name = parts.settings.get("map", (0, game.maps[0]))
    beside = folder / f"{Path(name).stem}.tmx"
    with located(line=line):
        own = name.lower() not in game.maps and len(name) < 100 and beside.is_file()
        return game.open_map(str(beside) if own else Path(name).stem)


def _players(game: Game, parts: _Parts, game_map: GameMap) -> int:
    players = parts.number("players")
    if players is None:
        shown = {int(symbol) for _, row in parts.rows for symbol in set(row) & set("123456")}
        players = max(shown | set(parts.numbers("out"))) if shown else game.usual_seats
    if players not in game_map.seatings:
        hint = " (add “map: star”)" if "map" not in parts.settings and players in (3, 5, 6) else ""
        raise BadInput(
            f"the {game_map.name} board is for {one_of(game_map.seatings)} players, "
            f"not {players}{hint}",
            line=parts.line("players"),
        )
    return players


def _position(parts: _Parts, board: Board) -> Position:
    rows = tuple(row for _, row in parts.rows) or None
    round_, out = parts.number("round"), parts.numbers("out")
    rest = (rows, 1 if round_ is None else round_, parts.number("first"), out)
    turn = parts.number("turn")
    if turn is None:  # whoever owns the first piece to move, or else the first seat still playing
        turn = next((seat for seat in range(1, len(board.camps) + 1) if seat not in out), 1)
        start = board.squares.get(parts.moves[0][1].split("-")[0]) if parts.moves else None
        if start is not None:
            turn = int(Position(turn, *rest).state(board).cells[start]) or turn
    return Position(turn, *rest)
