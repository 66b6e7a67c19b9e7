"""Boards with numbers and letters round them, and boards from spreadsheets."""

from pathlib import Path
from random import Random

import pytest

from game.core.errors import BadInput
from game.documents import open_document
from game.halma import textfile
from game.halma.board import column_name
from game.halma.entry import HALMA
from tests.support import DATA, OPENING_ROWS, halma, played

SHEET = [",".join(row.replace(".", " ")).replace(" ", "") for row in OPENING_ROWS]


def read(text):
    return textfile.read(HALMA, text, Path())


def after(steps, players, board):
    match, random = halma(*["human"] * players, board=board), Random(steps)
    for _ in range(steps):
        seat = match.waiting[0]
        match.submit(seat, random.choice(match.rules.options(match.state, seat)))
    return match


def drawn(match, wall, empty, margins, closed_up=False):
    """The lines of a board. `margins` has the initials of top, bottom, left and right."""
    board, lines = match.rules.board, []
    width = max(map(len, board.rows)) if closed_up else board.xy[:, 0].max() + 1
    for y, squares in enumerate(board.rows, 1):
        cells = [" " * (wall == " ")] * width
        for index, square in enumerate(squares):
            cells[index if closed_up else board.xy[square, 0]] = match.state.cells[square] or empty
        lines.append([*[y] * ("l" in margins), *cells, *[y] * ("r" in margins)])
    letters = [*[""] * ("l" in margins), *map(column_name, range(width))]
    lines = [*[letters] * ("t" in margins), *lines, *[letters] * ("b" in margins)]
    return [wall.join(map(str, line)) for line in lines]


@pytest.fixture(
    scope="module",
    params=[(0, 2, "square"), (30, 4, "square"), (9, 1, "square"), (0, 2, "star"), (40, 3, "star")],
    ids=str,
)
def match(request):
    return after(*request.param)


def reads_as(match, lines):
    written = textfile.write(match)
    settings = [line for line in written.splitlines() if ":" in line]
    return textfile.write(read("\n".join([*settings, *lines]))) == written


@pytest.mark.parametrize("margins", ["", "t", "l", "r", "tl", "bl", "tblr"])
def test_a_board_reads_the_same_with_any_margins_and_any_cells(match, margins):
    for wall, empty in [(" ", "."), (",", "."), (",", "0"), (",", ""), (";", ""), ("\t", "")]:
        for closed_up in (False, True):
            lines = drawn(match, wall, empty, margins, closed_up)
            assert reads_as(match, lines), "\n".join(lines)


@pytest.mark.parametrize(
    "change",
    [
        lambda line: '"' + line.replace(",", '","') + '"',
        lambda line: line + ",,",
        lambda line: line.rstrip(","),
        lambda line: line.replace(",", ", "),
        lambda line: line.replace("1", "1.0"),
        lambda line: "|" + line.replace(",", " | ") + "|",
    ],
    ids=["quoted", "padded", "trimmed", "spaced", "decimal", "table"],
)
def test_a_sheet_reads_the_same_however_its_cells_are_written(change):
    lines = drawn(match := after(20, 2, "square"), ",", "", "")
    assert reads_as(match, map(change, lines))


@pytest.mark.parametrize(
    "form", ["{n:2} {row}", "{n:02}: {row}", "{n}. {row}", "{n}|{row}|", "{n}{row}"]
)
def test_a_row_number_may_be_written_in_many_ways(form):
    lines = [form.format(n=n, row=row) for n, row in enumerate(OPENING_ROWS, 1)]
    assert reads_as(halma(), lines)


@pytest.mark.parametrize(
    "lines",
    [
        SHEET,
        ["My game,,,", ",,,", "players,2,,", ",,,", *SHEET, ",,,"],
        ["2026", *SHEET],
        [f",{line}" for line in SHEET],
        ["," + ",".join(map(str, range(16))), *(f"{n},{line}" for n, line in enumerate(SHEET))],
        ["+----------------+", *(f"|{row}|" for row in OPENING_ROWS), "+----------------+"],
        ["```text", *OPENING_ROWS, "```"],
    ],
    ids=["alone", "settings", "title", "indented", "from nought", "framed", "fenced"],
)
def test_a_board_is_found_among_what_surrounds_it(lines):
    assert textfile.write(read("\n".join(lines))) == textfile.write(halma())


def test_the_tip_of_a_star_is_no_title():
    star = textfile.write(halma(board="star"))
    rows = [line for line in star.splitlines() if ":" not in line]
    assert textfile.write(read("\n".join([*rows, "map: star"]))) == star
    with pytest.raises(BadInput, match="add “map: star”"):
        read("\n".join(rows))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([f"{16 - n} {row}" for n, row in enumerate(OPENING_ROWS)], "line 1: .*has the number 16"),
        (
            [f"{n + n // 9} {row}" for n, row in enumerate(OPENING_ROWS, 1)],
            "line 9: the row numbers",
        ),
        (
            [*(f"{n} {row}" for n, row in enumerate(OPENING_ROWS)), "c3-d4"],
            "line 1: the row numbers",
        ),
        (["ponmlkjihgfedcba", *OPENING_ROWS], "line 1: the column letters run from right to left"),
        (SHEET[:7] + SHEET[8:], "line 1: with their empty cells, these 15 rows .* do not fit"),
        (SHEET[:7] + SHEET[6:], "line 1: with their empty cells, these 17 rows .* do not fit"),
        ([*SHEET[:12], SHEET[12][1:], *SHEET[13:]], "line 13: .*empty cells, this row has 15"),
        ([",,,", *SHEET[:5], *[SHEET[5]] * 12], "line 2: .*fit the board in several ways"),
        ([SHEET[0].replace("1", "x", 1), *SHEET[1:]], "line 1: unknown symbol “x”"),
        ([*SHEET[:12], SHEET[12].replace("2", "#N/A", 1), *SHEET[13:]], "line 13: the cell “#N/A”"),
        ([*OPENING_ROWS[:8], "." * 16 + "6", *OPENING_ROWS[9:]], "line 9: unknown symbol “6”"),
    ],
    ids=range(11),
)
def test_a_board_that_could_be_meant_in_two_ways_is_refused(lines, message):
    with pytest.raises(BadInput, match=message):
        read("\n".join(lines))


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("both-margins.txt", "c3-d4 n14-m13"),
        ("row-numbers.txt", "c4-d5"),
        ("sheet-empty-cells.csv", "c3-d4 n14-m13 d4-e5 m13-l12"),
        ("sheet-quoted-empty.csv", "d2-f2 m15-k15"),
        ("sheet-settings.csv", "c4-c5"),
    ],
)
def test_a_drawn_board_opens_as_the_position_that_it_shows(name, moves):
    found = open_document(DATA / "readers" / "halma" / name).match.state
    meant = played(*moves.split()).state
    assert (found.cells.tolist(), found.turn) == (meant.cells.tolist(), meant.turn)
