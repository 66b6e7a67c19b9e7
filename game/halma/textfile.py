"""The text file that holds a position, the steps from it, or both.

players: 2
turn: 1
11111...........
(a line for each row)
1. c3-e5 n14-l12
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from game.boards.finding import FIRST_SHIPPED, map_asked_for
from game.core import codec
from game.core.errors import BadInput, IllegalAction, located
from game.core.game import Game, GameMap, Notation
from game.core.match import AnyMatch, is_resignation
from game.core.setup import HUMAN, Setup
from game.core.words import one_of, quoted
from game.halma.board import Board, board_of
from game.halma.diagram import Line, fits, rows_in
from game.halma.position import Position, PositionFault
from game.halma.rules import Halma
from game.halma.textlines import SEPARATORS, Parts, sort_lines
from game.halma.variants import Variants

_ADD_THE_STAR = " (add “map: star”)"


class _Reading:
    """A file's parts as values, each of which knows its line."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.rows: list[Line] = []

    def line(self, part: str | int) -> int:
        """Where a setting or a row is. For a setting that is left out, where the rest begins."""
        if isinstance(part, int):
            return self.rows[part].number
        rest = self.rows or self.parts.moves or [Line(1, "")]
        return self.parts.settings.get(part, rest[0]).number

    def default(self, key: str, value: object) -> None:
        """Note what a setting is if it is left out. The title must not seem to say otherwise."""
        if self.parts.title and key not in self.parts.settings:
            self.parts.title.check_setting(key, value)

    def word(self, key: str, default: str) -> str:
        self.default(key, default)
        return self.parts.settings.get(key, Line(0, default)).text

    def numbers(self, key: str) -> tuple[int, ...]:
        line, value = self.parts.settings.get(key, (0, ""))
        words = [word.removesuffix(".0") for word in SEPARATORS.split(value) if word]
        if not all(word.isdecimal() and len(word) < 10 for word in words):
            raise BadInput(f"{key} must be a number, not {quoted(value)}", line=line)
        return tuple(map(int, words))

    def number(self, key: str) -> int | None:
        numbers = self.numbers(key)
        if key in self.parts.settings and len(numbers) != 1:
            raise BadInput(f"{key} must be one number", line=self.line(key))
        return numbers[0] if numbers else None


def read(game: Game, text: str, folder: Path) -> AnyMatch:
    """The match that a file describes, with its steps played and a person in every seat."""
    reading = _Reading(parts := sort_lines(text))
    game_map = _map(game, reading, folder)
    shape = board_of(game_map.board, min(game_map.seatings))
    reading.rows = _rows(parts, shape)
    players = _players(game, reading, game_map, shape)
    setup = _setup(game, reading, game_map, players)
    board = board_of(setup.board, players)
    try:
        match = game.start(replace(setup, position=codec.plain(_position(reading, board))))
    except PositionFault as fault:
        needs_star = _is_pointed(reading.rows) and "map" not in parts.settings
        cause = fault.cause + _ADD_THE_STAR * needs_star
        raise BadInput(cause, line=reading.line(fault.part)) from None
    if parts.title and not reading.rows:
        parts.title.check_moves(board, match.state.cells, [move.text for move in parts.moves])
    for line, written in parts.moves:
        for move in _moves(written, board, match):
            try:
                match.submit(match.state.turn, move)
            except IllegalAction as error:
                raise BadInput(f"illegal step {quoted(move)}: {error.cause}", line=line) from None
    return match


def write(match: AnyMatch) -> str:
    """The match's position, with only the optional lines that it needs."""
    rules = cast(Halma, match.rules)
    board, position = rules.board, Position.of(rules.board, match.state)
    extra = match.state.extra
    optional = {
        "map": match.setup.map != "square" and match.setup.map,
        "round": position.round > 1 and position.round,
        "first": position.first,
        "out": " ".join(map(str, position.out)),
        "blocking": not rules.fair and "off",
        "teams": rules.variants.has_teams and len(rules.sides),
        "finish": rules.variants.is_for_places and "all",
        "start": extra and " ".join(str(extra.count(seat)) for seat in match.setup.seats),
        "home": " ".join(map(str, position.home)),
    }
    settings = {"players": rules.players, "turn": position.turn} | optional
    lines = [f"{key}: {value}" for key, value in settings.items() if value]
    for row, squares in zip(position.rows or (), board.rows, strict=True):
        drawn = " " * board.xy[squares[0], 0] + " ".join(row)
        lines.append(drawn if board.lattice == "hex" else row)
    return "\n".join(lines) + "\n"


def write_steps(match: AnyMatch) -> str:
    """A resignation is no step, so it can be left out only where no move came after it."""
    lines: dict[int, list[str]] = {}
    has_resigned = False
    for step, entry in enumerate(match.record().entries):
        has_resigned |= is_resignation(entry.action)
        if not (match.is_aside(step + 1) or is_resignation(entry.action)):
            if has_resigned:
                raise BadInput("steps cannot say that somebody resigned: use Save instead")
            lines.setdefault(match.frame(step, None).view.round, []).append(entry.action.lower())
    steps = (f"{round_}. {' '.join(moves)}\n" for round_, moves in lines.items())
    return write(match.branch(0)) + "".join(steps)


def facts(match: AnyMatch) -> dict[str, object]:
    rules = cast(Halma, match.rules)
    position = Position.of(rules.board, match.state)
    return {"players": rules.players, "turn": position.turn, "rows": position.rows}


def _map(game: Game, reading: _Reading, folder: Path) -> GameMap:
    name = reading.word("map", game.maps[0])
    beside = folder / f"{Path(name).stem}.tmx"
    with located(line=reading.line("map")):
        if name.lower() not in FIRST_SHIPPED and len(name) < 100 and beside.is_file():
            return game.open_map(str(beside))
        return map_asked_for(game, Path(name).stem)


def _setup(game: Game, reading: _Reading, game_map: GameMap, players: int) -> Setup:
    """The options are added one by one, so that a fault has its line."""
    given = {key: line.text.lower() for key, line in reading.parts.settings.items()}
    if "start" in given:
        given["start"] = ",".join(map(str, reading.numbers("start")))
    reading.default("blocking", "fair")
    options: dict[str, str] = {}
    for name in (option.name for option in game.options):
        options |= {name: given[name]} if name in given else {}
        with located(line=reading.line(name)):
            setup = game.setup(game.players([HUMAN] * players), game_map, options)
            Variants.of(setup)
    return setup


def _rows(parts: Parts, board: Board) -> list[Line]:
    """The board's rows. A first line of digits is a title if the board is whole without it."""

    def rows_of(lines: list[Line]) -> list[Line]:
        return rows_in(lines, board, has_moves=bool(parts.moves))

    def is_whole(lines: list[Line]) -> bool:
        try:
            return fits(rows_of(lines), board)
        except BadInput:
            return False

    first = parts.title.line.number if parts.title else 0
    below = [line for line in parts.drawing if line.number > first]
    drawn = sum(bool(line.symbols) for line in below)
    is_spare = not drawn or is_whole(below) or drawn == len(board.rows)
    is_row = is_whole(parts.drawing) or not is_spare or _is_pointed(parts.drawing)
    return rows_of(parts.drawing if is_row else below)


def _is_pointed(lines: list[Line]) -> bool:
    """Whether a drawing begins as the star does."""
    return [len(line.symbols) for line in lines if line.symbols][:4] == [1, 2, 3, 4]


def _players(game: Game, reading: _Reading, game_map: GameMap, shape: Board) -> int:
    players = reading.number("players")
    if players is None:
        shown = {int(symbol) for _, row in reading.rows for symbol in set(row) & set("123456")}
        players = max(shown | set(reading.numbers("out"))) if shown else game.usual_seats
        if players not in game_map.seatings and not fits(reading.rows, shape) and shown:
            return max(game_map.seatings)  # the rows are at fault, and are refused next
        reading.default("players", players)
    if players not in game_map.seatings:
        needs_star = "map" not in reading.parts.settings and players in (3, 5, 6)
        raise BadInput(
            f"the {game_map.name} board is for {one_of(game_map.seatings)} players, "
            f"not {players}{_ADD_THE_STAR * needs_star}",
            line=reading.line("players"),
        )
    return players


def _position(reading: _Reading, board: Board) -> Position:
    rows, moves = tuple(row for _, row in reading.rows) or None, reading.parts.moves
    round_, out = reading.number("round"), reading.numbers("out")
    rest = (
        rows,
        1 if round_ is None else round_,
        reading.number("first"),
        out,
        reading.numbers("home"),
    )
    turn = reading.number("turn")
    if turn is None:  # whoever owns the first piece to move, or else the first seat still playing
        turn = next((seat for seat in range(1, len(board.camps) + 1) if seat not in out), 1)
        start = board.squares.get(moves[0].text.replace(" ", "-").split("-")[0]) if moves else None
        if start is None:
            reading.default("turn", turn)
        else:
            turn = int(Position(turn, *rest).state(board).cells[start]) or turn
    position = Position(turn, *rest)
    for key, value in (("round", 1), ("first", position.opener), ("out", "")):
        reading.default(key, value)
    return position


def _moves(written: str, board: Board, match: AnyMatch) -> Iterator[str]:
    """The moves in "c3 d4 n14 m13", as they are played. Each begins where a piece stands."""
    move: list[str] = []
    for name in written.split(" "):
        is_taken = name in board.squares and match.state.cells[board.squares[name]]
        if len(move) > 1 and (is_taken or name == move[-1]):
            yield "-".join(move)
            move = []
        move.append(name)
    yield "-".join(move)


NOTATION = Notation(read, write, write_steps, facts)
