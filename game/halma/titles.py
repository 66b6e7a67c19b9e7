"""The title of a Halma text file, and the checks that it is not a mistyped setting or move.

A title is left out only where that can change nothing: if it seems to say something about the game,
the rest of the file must say so too.
"""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from game.core.errors import BadInput
from game.core.game import COLOUR_NAMES
from game.core.words import quoted
from game.halma.board import MOST_SEATS, Board
from game.halma.diagram import Line
from game.halma.moves import reach
from game.halma.position import LAST_ROUND
from game.halma.state import Cells

_NAMES = {
    "players": "players seats people",
    "turn": "turn move next side seat active current mover tomove",
    "map": "map board",
    "round": "round",
    "first": "first start starts starter opener",
    "out": "out resigned",
    "blocking": "blocking block blocks blocked rule rules",
}
"""What people may call each setting."""
_COUNTS = ("one", "two", "three", "four", "five", "six")
_VALUES = (
    {word: str(n) for n, word in enumerate(_COUNTS, 1)}
    | {colour.lower(): str(n) for n, colour in enumerate(COLOUR_NAMES, 1)}
    | dict.fromkeys(("off", "offf", "oof", "false", "none", "no", "allowed"), "off")
    | {"fair": "fair", "star": "star", "square": "square", "solo": "1", "l": "1"}
)
_FILLERS = {"the", "is", "s", "p", "to", "of", "number", "num", "set", "now", "halma", "tmx"}
_TO_MOVE = re.compile(r"((?:^|(?<=player )|(?<=seat ))\d|[a-z]+) to (?:move|play)")
_STUB = re.compile(r"([a-z]+)(?: ?[:=].*|\W*\w{0,2})")
_MOVE = r"\b([a-z]{1,2}\d{1,2})(?: ?(?:[^\w\s]{1,2}|to|x) ?| )?([a-z]{1,2}\d{1,2})\b"
_MOVE_AT_AN_END = re.compile(rf"^[\W\d]*{_MOVE}|{_MOVE}(?:[- ]+[a-z]{{1,2}}\d+)*\W*$")
_SCRAP = r"(?:[a-z]{0,2}\d{1,3}|\d{1,2}[a-z]|[a-uw-z])"
_BROKEN_MOVE = re.compile(rf"(?=.*(?:[a-uw-z]\d|\d[a-z]\b))\W*{_SCRAP}(?:\W+{_SCRAP})*\W*|pas+s?e?")
_LONGEST = 200


class Title:
    """A first line that is no setting, move or row as it stands."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self._text = unicodedata.normalize("NFKC", line.text[:_LONGEST]).lower()
        self._claims = _claims(self._text)
        # Whatever follows it, a setting's name in lower case is too much for chance.
        if (stub := _STUB.fullmatch(line.text[:_LONGEST])) and (key := _misspelt(stub[1])):
            self._claims.setdefault(key, "…")

    def check_setting(self, key: str, default: object) -> None:
        """Refuse a title that seems to give another value to a setting that the file leaves out."""
        if (value := self._claims.get(key, str(default))) != str(default):
            raise self._doubt(f"a mistyped setting: write “{key}: {value}”")

    def check_moves(self, board: Board, cells: Cells, moves: Sequence[str]) -> None:
        """Refuse a title that seems to hold the first of the moves from the opening."""
        if found := _MOVE_AT_AN_END.search(self._text):
            names = [name for name in found.groups() if name]
            start, end = (board.squares.get(name) for name in names)
            if any(re.split("[- ]", move)[:2] == names for move in moves[:MOST_SEATS]):
                return
            if start is not None and cells[start] and end in reach(board, cells.tolist(), start):
                raise self._doubt(f"a move: write “{'-'.join(names)}” alone")
        is_code = self.line.text.isalnum() and self.line.text[0].isupper()  # such as "A1"
        if not is_code and _BROKEN_MOVE.fullmatch(self._text):
            raise self._doubt("a mistyped move: write it as in “c3-d4”")

    def _doubt(self, what: str) -> BadInput:
        cause = f"{quoted(self.line.text)} looks like {what}, or put “#” before a title"
        return BadInput(cause, line=self.line.number)


def _claims(text: str) -> dict[str, str]:
    """The settings that a line seems to give. Any word that is no part of one makes it prose."""
    mover = _TO_MOVE.search(text)
    if mover and (seat := _VALUES.get(mover[1], mover[1])).isdecimal():
        return {"turn": seat}
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", text) if word not in _FILLERS]
    values = [_VALUES.get(word, word) for word in words if word in _VALUES or word.isdecimal()]
    names = [word for word in words if word not in _VALUES and not word.isdecimal()]
    if values in (["off"], ["star"]) and (not names or re.fullmatch(r"\w+ ?[:=] ?\w+", text)):
        return {"blocking" if values == ["off"] else "map": values[0]}
    keys = list(dict.fromkeys(map(_key_like, names)))
    if "player" in names and len(keys) > len(values) > 0:  # as in "first player: 2"
        keys.remove("players")
    if None in keys:
        return {}
    pairs = zip(keys, values, strict=False)
    return {key: value for key, value in pairs if key and _could_be(key, value)}


def _key_like(word: str) -> str | None:
    """The setting that a word names, perhaps with a slip of the finger."""
    return next((key for key, names in _NAMES.items() if word in names.split()), _misspelt(word))


def _misspelt(word: str) -> str | None:
    for key in _NAMES:
        is_alike = SequenceMatcher(None, word, key).ratio() > (0.66 if len(key) < 5 else 0.74)
        if is_alike and abs(len(word) - len(key)) <= 1 + len(key) // 8:
            return key
    return None


def _could_be(key: str, value: str) -> bool:
    if key in ("map", "blocking"):
        return value in (("star", "square") if key == "map" else ("off", "fair"))
    return value.isdecimal() and int(value) <= (LAST_ROUND if key == "round" else MOST_SEATS)
