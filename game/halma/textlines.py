"""The lines of a Halma text file, sorted into a title, settings, a drawing and moves."""

import io
import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from game.core.errors import BadInput, OtherFormat, located
from game.core.game import COLOUR_NAMES
from game.core.limits import RECORD_ACTIONS
from game.core.words import one_of, quoted
from game.halma.board import MOST_A_SIDE
from game.halma.diagram import Line, is_heading
from game.halma.moves import PASS
from game.halma.titles import Title

SEPARATORS = re.compile(r"[\s,;]+")

_VALUES = {
    "players": r"\d",
    "turn": r"[0-6]",
    "map": r"(?<![^\W_])(?!\d+$)[^\s,;]+",
    "round": r"\d{1,3}",
    "first": r"[0-6]",
    "out": r"[0-6](?:[\s,;]+[0-6])*",
    "blocking": r"fair|off|on",
}
"""Each setting, and what must follow its name for a line without a colon to be that setting."""
_LATER_SETTING = re.compile(r"teams: *[23]|finish: *all|(start|home): *\d[\d ,]*")
_LATER_KEYS = ("teams", "finish", "start", "home")
"""On the first line these are a title, as in the first release, unless they have that form."""
_COMMENT = re.compile(r"(?<![,;\t])#|#(?!DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)")
"""A spreadsheet's error in a cell is no comment: the rest of its row must not be lost."""
_SETTING = re.compile(r"([^\W\d]\w{0,30})\s*[:=][\s,;]*(.*)")
_NO_COLON = r"(?:\s+is\s|[-–—]|\s-\s|[_.])?[\s,;]*"
_COLONLESS = [
    re.compile(rf"(?P<key>{key}){_NO_COLON}(?P<value>{value})(?:\.0)?", re.I)
    for key, value in _VALUES.items()
] + [re.compile(r"(?P<value>\d)[\s,;]*(?P<key>players)", re.I)]
_DECORATION = re.compile(r"(moves|steps|board|rows|position)\s*:|[-+=|:_ ]{3,}|sep=|```\w*", re.I)

_SQUARE = r"[a-z]{1,2}\d{1,3}"
_DASH = re.compile(r" ?[-–—] ?")
_OTHER_DASH = re.compile(
    rf"([a-z]\d{{1,3}})(?: ?(?:-+>|=>|--|to|x|[>→−\u2010\u2011:/_]) ?)?(?={_SQUARE})"
)
_LABEL = re.compile(
    rf"^(?:(?:moves?|steps?|player|seat|{'|'.join(COLOUR_NAMES)})(?: ?\d+)? ?[:= ]|[-*•]) ?", re.I
)
_NUMBERING = re.compile(r"^\d+(?:[-.):]+|$)")
_PLAIN_MOVE = re.compile(rf"(\d+[.)]+ ?)?([a-z]{{1,2}}\d+-|{PASS}\b)")
_WHOLE_MOVE = re.compile(rf"{_SQUARE}([- ]{_SQUARE})+|{PASS}")
_ONE_SQUARE = re.compile(_SQUARE)

_MOST_PARTS = 10_000
"""Well over the most that six players can make before the last round."""
_MOST_DRAWN = 4 * MOST_A_SIDE
_LONGEST_LOOSE_LINE = 100_000


@dataclass
class Parts:
    """What a file holds, with the line of each part."""

    title: Title | None = None
    """The first line, if it may be one. If it may as well be a row, the drawing has it too."""
    settings: dict[str, Line] = field(default_factory=dict)
    drawing: list[Line] = field(default_factory=list)
    """The board, with its margins and any blank lines about it, which may be empty rows."""
    moves: list[Line] = field(default_factory=list)
    """Each is a move, or squares with spaces between them, which may be several moves."""


def sort_lines(text: str) -> Parts:
    sorter = _Sorter()
    for number, whole in enumerate(io.StringIO(text.rstrip("\0\x1a"), newline="\n"), 1):
        if not whole.isspace():
            with located(line=number):
                sorter.add(number, whole.rstrip("\n"))
        elif len(sorter.parts.drawing) < _MOST_DRAWN:
            sorter.add_gap(Line(number, whole.rstrip("\n")))
    if not sorter.has_begun:
        if title := sorter.parts.title:
            raise OtherFormat(_not_understood(title.line.text), line=title.line.number)
        raise OtherFormat("the file holds no position or steps")
    return sorter.parts


class _Sorter:
    """The parts of a file so far."""

    def __init__(self) -> None:
        self.parts = Parts()
        self._rows: list[str] = []
        self._is_past_the_board = False
        self._doubtful: str | None = None
        """A setting from a first line such as "Round 2", which the real one shows to be a title."""

    @property
    def has_begun(self) -> bool:
        return bool(self.parts.settings or self._rows or self.parts.moves)

    def add(self, number: int, whole: str) -> None:
        if len(self.parts.moves) > _MOST_PARTS:
            raise BadInput(f"no game of Halma has as many as {_MOST_PARTS:,} steps")
        # Quotes and separators at the ends of a line are a spreadsheet's doing.
        drawn = Line(number, _COMMENT.split(whole, maxsplit=1)[0].replace('"', ""))
        line = Line(number, drawn.text.strip().strip(",;\t "))
        if not line.text.strip("|,;\t "):
            if "#" not in whole:
                self.add_gap(drawn)
        elif is_heading(line):
            self._draw(drawn)
        elif _DECORATION.fullmatch(line.text) and not self._is_like_the_last_row(line):
            pass
        elif self._add_moves(line) or self._add_setting(line):
            self._leave_the_board()
        elif not self._add_row(drawn):
            self._add_title(line)
            self._leave_the_board()

    def add_gap(self, line: Line) -> None:
        if not self._is_past_the_board and len(self.parts.drawing) < _MOST_DRAWN:
            self.parts.drawing.append(line)

    def _draw(self, line: Line) -> None:
        if len(self.parts.drawing) > 2 * _MOST_DRAWN or len(self._rows) > MOST_A_SIDE:
            raise BadInput(f"a board has at most {MOST_A_SIDE} rows")
        self.parts.drawing.append(line)

    def _leave_the_board(self) -> None:
        if self._rows:
            self._is_past_the_board = True
        else:
            self.parts.drawing.clear()

    def _add_title(self, line: Line) -> None:
        if self.has_begun:
            raise BadInput(_not_understood(line.text))
        if self.parts.title:
            raise OtherFormat(_not_understood(line.text))
        self.parts.title = Title(line)

    def _add_setting(self, line: Line) -> bool:
        if found := _SETTING.fullmatch(line.text):
            key, value = found[1].lower(), found[2]
        elif loose := next(filter(None, (way.fullmatch(line.text) for way in _COLONLESS)), None):
            key, value = loose["key"].lower(), loose["value"]
        else:
            return False
        is_later = key in _LATER_KEYS and (self.has_begun or _LATER_SETTING.fullmatch(line.text))
        if key not in _VALUES and not is_later:
            if self.has_begun or (value.isdecimal() and get_close_matches(key, _VALUES)):
                known = one_of([*_VALUES, *_LATER_KEYS])
                raise BadInput(f"unknown setting {quoted(key)}: use {known}")
            return False
        if key in self.parts.settings and not (found and key == self._doubtful):
            raise BadInput(f"{key} is given twice")
        if not (found or self.has_begun or self.parts.title or line.text[0].islower()):
            self._doubtful = key
        elif key == self._doubtful:
            self._doubtful = None
        self.parts.settings[key] = Line(line.number, value)
        return True

    def _add_moves(self, line: Line) -> bool:
        words = _DASH.sub("-", SEPARATORS.sub(" ", line.text.lower()))
        is_plain = bool(_PLAIN_MOVE.match(words))
        if len(words) < _LONGEST_LOOSE_LINE:
            words = _OTHER_DASH.sub(r"\1-", _LABEL.sub("", words))
        elif not is_plain:
            return False
        moves = _moves_in(words)
        if not (is_plain or (moves and all(map(_WHOLE_MOVE.fullmatch, moves)))):
            return False
        self.parts.moves.extend(Line(line.number, move) for move in moves)
        return True

    def _is_like_the_last_row(self, line: Line) -> bool:
        return bool(self._rows) and len(line.symbols) == len(self._rows[-1])

    def _add_row(self, line: Line) -> bool:
        row = line.symbols
        squares = sum(map(row.count, ".0123456789"))
        is_sheet_row = bool(self._rows) and line.text.count(",") + line.text.count(";") > 6
        if 2 * squares < len(row) and not (self._is_like_the_last_row(line) or is_sheet_row):
            return False
        if self.parts.moves:
            shown = quoted(line.text.strip())
            raise BadInput(f"{shown} is not a move, and the rows come before the moves")
        self._draw(line)
        is_long_run = len(row) >= 12 and (".." in row or "0000" in row)
        is_spread_out = len(row) > 1 and all(len(cell) <= 1 for cell in line.cells)
        if self.has_begun or self.parts.title or is_long_run or is_spread_out:
            self._rows.append(row)
        else:  # a date or a number, or the tip of a star: only the board's shape can tell
            self.parts.title = Title(Line(line.number, line.text.strip().strip(",;\t ")))
        return True


def _moves_in(words: str) -> list[str]:
    moves: list[list[str]] = []
    is_in_a_run = False
    for word in words.split(" ", 2 * RECORD_ACTIONS):
        move = _NUMBERING.sub("", word)
        is_square = bool(_ONE_SQUARE.fullmatch(move))
        if is_square and is_in_a_run and move == word:
            moves[-1].append(move)
        elif move:
            moves.append([move])
        is_in_a_run = is_square
        if len(moves) > _MOST_PARTS:  # the game will be over long before the rest
            break
    return [" ".join(squares) for squares in moves]


def _not_understood(text: str) -> str:
    return f"{quoted(text)} is not a setting, a move, or a row of the symbols “.” and 1 to 6"
