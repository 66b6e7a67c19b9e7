"""A board as people draw it in text: bare, numbered and lettered, or in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.words import counted, quoted
from game.halma.board import MOST_A_SIDE, Board, column_name

_GAPS = re.compile(r"[\s,;|]+")
_CELL_WALL = re.compile(r"[,;\t|]")
_LEFT_NUMBER = re.compile(r"^[\s,;|]*(\d{1,2})(?:[:)]|\.?(?![^\s,;|])) *[,;\t|]?")
_RIGHT_NUMBER = re.compile(r"[\s,;|](\d{1,2})[\s,;|]*$")
_LETTERS = [column_name(x) for x in range(MOST_A_SIDE)]
_NUMBERS = [str(number) for number in range(MOST_A_SIDE + 1)]
_LONGEST_LINE = 16 * MOST_A_SIDE
_ADVICE = "number the rows and letter the columns, or put “.” in the empty cells"


class Line(NamedTuple):
    """A line of a file, with its number."""

    number: int
    text: str

    @property
    def symbols(self) -> str:
        return _GAPS.sub("", self.text).replace("…", "...")

    @property
    def cells(self) -> list[str]:
        """Its cells, if it is a spreadsheet's. A column with gaps may have 1.0 for 1."""
        cells = _CELL_WALL.split(self.text, maxsplit=_LONGEST_LINE)
        return [re.sub(r"^(\d)\.0$", r"\1", cell.strip()) for cell in cells]


def is_heading(line: Line) -> bool:
    """Whether a line names the columns, in either direction. A word may stand in the corner."""
    words = _GAPS.sub(" ", line.text[:_LONGEST_LINE].lower()).split()
    ways = (words, words[1:], list("".join(words)))
    return any(_count_up(way) or _count_up(way[::-1]) for way in ways)


def _count_up(names: list[str]) -> bool:
    letters = (_LETTERS, _LETTERS[::2], _LETTERS[1::2])  # a star's may be on two lines
    return (len(names) > 3 and any(names == run[: len(names)] for run in letters)) or (
        len(names) > 7 and any(names == _NUMBERS[first:][: len(names)] for first in (0, 1))
    )


def fits(rows: Sequence[Line], board: Board) -> bool:
    return [len(row.text) for row in rows] == list(map(len, board.rows))


def rows_in(drawing: Sequence[Line], board: Board, *, has_moves: bool) -> list[Line]:
    """Each row as one symbol a square. Rows that do not fit are left for `Position` to explain."""
    headings = [line for line in drawing if is_heading(line)]
    body = [line for line in drawing if line not in headings]
    if headings and not any(line.symbols for line in body if line.number < headings[0].number):
        body = [line for line in body if line.number > headings[0].number]
    if not (rows := _bare(body)):
        return []
    for heading in headings:
        if heading.symbols.lower().endswith(("ba", "ca", "21", "210")):
            cause = "the column letters run from right to left, but column a is on the left"
            raise BadInput(cause, line=heading.number)
    if fits(rows, board) or any(len(line.text) > _LONGEST_LINE for line in body):
        return rows
    lettered = (line.cells.index(a) for line in headings for a in "aA" if a in line.cells)
    left = next(lettered, None)
    # In a sheet, an empty row's only number is both its first cell and its last.
    sides = sorted((_LEFT_NUMBER, _RIGHT_NUMBER), key=lambda side: -len(set(_numbers(body, side))))
    for margin in (*sides, None):
        if stripped := _without_numbers(body, margin, board, has_moves):
            body, left = stripped, 0 if margin is _LEFT_NUMBER else left
    if fits(rows := _bare(body), board):
        return rows
    return _from_sheet(body, board, left) or rows


def _bare(lines: Sequence[Line]) -> list[Line]:
    return [Line(line.number, line.symbols) for line in lines if line.symbols]


def _numbers(lines: Sequence[Line], margin: re.Pattern[str]) -> list[int | None]:
    return [int(found[1]) if (found := margin.search(line.text)) else None for line in lines]


def _without_numbers(
    lines: Sequence[Line], margin: re.Pattern[str] | None, board: Board, has_moves: bool
) -> list[Line] | None:
    """The rows less the numbers in a margin, if it has them. With none, they touch the rows."""
    rows = [line for line in lines if line.symbols]
    if margin is None:
        touching = [(row, str(n)) for n, row in enumerate(rows, 1)]
        if len(rows) < 7 or not all(row.symbols.startswith(n) for row, n in touching):
            return None
        return [Line(row.number, row.symbols.removeprefix(n)) for row, n in touching]
    numbers = _numbers(rows, margin)
    if len(set(numbers) - {None}) < max(3, 0.75 * len(board.rows)):
        return None
    # Counting from 0 draws the same board, but would leave the squares of a move in doubt.
    first = 0 if numbers[0] == 0 and not has_moves else 1
    for expected, (row, number) in enumerate(zip(rows, numbers, strict=True), first):
        if number != expected:
            found_here = "no number" if number is None else f"the number {number}"
            cause = f"the row numbers must count down the page from 1, but row {expected} has "
            raise BadInput(cause + found_here, line=row.number)
    return [Line(row.number, margin.sub("", row.text, count=1) or ",") for row in rows]


def _from_sheet(lines: Sequence[Line], board: Board, left: int | None) -> list[Line] | None:
    """Rows whose empty squares are empty cells, if there is just one way to lay them on the board.

    `left` is the cell of column a, where a margin shows that.
    """
    rows = [line for line in lines if line.symbols or _CELL_WALL.search(line.text)]
    if len(rows) < len(board.rows):  # an empty row may have lost its separators
        rows = list(lines)
    cells = [cell for row in rows for cell in row.cells]
    odd = [(row.number, cell) for row in rows for cell in row.cells if len(cell) > 1]
    if "" not in cells or 2 * len(odd) > len(cells) - cells.count(""):
        return None
    if odd:
        cause = f"the cell {quoted(odd[0][1])} must be empty, “.” or a seat’s number"
        raise BadInput(cause, line=odd[0][0])
    filled = [row for row in rows if row.symbols]
    is_dotted = cells.count(".") + cells.count("0") > board.size / 2
    width = max(len(row.cells) for row in filled)
    # Unless every row stops at its last piece, a short one has lost a cell, and nobody knows where.
    is_padded = is_dotted or any(not row.cells[-1] for row in filled)
    uneven = [row for row in filled if is_padded and len(row.cells) != len(filled[0].cells)]
    readings = {} if uneven else {_texts(one): one for one in _readings(rows, board, left, width)}
    if is_dotted and (uneven or len(readings) != 1 or _has_ragged_end(filled, board)):
        return None
    if uneven:
        counts = f"{counted(len(uneven[0].cells), 'cell')}, the first {len(filled[0].cells)}"
        raise BadInput(f"with its empty cells, this row has {counts}", line=uneven[0].number)
    if len(readings) != 1:
        size = f"{counted(len(rows), 'row')} of {counted(width, 'cell')}"
        fault = "fit the board in several ways" if readings else "do not fit the board"
        cause = f"with their empty cells, these {size} {fault}: {_ADVICE}"
        raise BadInput(cause, line=filled[0].number)
    return readings.popitem()[1]


def _texts(rows: list[Line]) -> tuple[str, ...]:
    return tuple(row.text for row in rows)


def _has_ragged_end(rows: list[Line], board: Board) -> bool:
    """Whether a row of dots is one short at its end, as it is when a cell has been deleted."""
    ends = (max(x for x, cell in enumerate(row.cells) if cell) for row in rows)
    return board.lattice == "square" and len(set(ends)) > 1


def _readings(rows: list[Line], board: Board, left: int | None, width: int) -> Iterator[list[Line]]:
    """Every way of laying the sheet on the board that puts each filled cell on a square."""
    table = [row.cells for row in rows]
    marks = [(y, x) for y, cells in enumerate(table) for x, cell in enumerate(cells) if cell]
    highest, lowest, leftmost = marks[0][0], marks[-1][0], min(x for _, x in marks)
    height = len(board.rows)
    for columns in _layouts(board):
        spare = min(leftmost, max(0, width - 1 - max(map(max, columns))))
        for top in range(max(0, lowest + 1 - height), min(highest, len(rows) - height) + 1):
            for shift in range(spare + 1) if left is None else [left]:
                if all(x - shift in columns[y - top] for y, x in marks):
                    yield [
                        Line(rows[y].number, "".join(_at(table[y], x + shift) for x in places))
                        for y, places in enumerate(columns, top)
                    ]


def _layouts(board: Board) -> list[list[list[int]]]:
    """The cells that each row's squares may have: under their letters, or closed up."""
    lettered: list[list[int]] = [board.xy[squares, 0].tolist() for squares in board.rows]
    layouts = [lettered, [list(range(len(row))) for row in lettered]]
    if board.lattice == "hex":
        layouts.append([[x // 2 for x in row] for row in lettered])
    return layouts


def _at(cells: list[str], x: int) -> str:
    return (cells[x] if x < len(cells) else "") or "."
