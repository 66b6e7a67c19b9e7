from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.core.match import RESIGN
from game.core.text import decode
from game.halma import textfile
from game.halma.entry import HALMA
from tests.support import OPENING_ROWS, actions, arranged, finished, halma, played, same

ROWS = "\n".join(OPENING_ROWS)
PLAIN = f"# a café game\nplayers: 2\nturn: 1\n{ROWS}\nc2-e4\nn14-m13\n"
EXPECTED = played("c2-e4", "n14-m13").state


def read(text):
    return textfile.read(HALMA, text, Path())


def spaced(gap):
    return PLAIN.replace(ROWS, "\n".join(gap.join(row) for row in OPENING_ROWS))


def with_row(index, row):
    return PLAIN.replace(ROWS, "\n".join([*OPENING_ROWS[:index], *row, *OPENING_ROWS[index + 1 :]]))


def test_a_saved_position_is_the_players_the_turn_and_the_rows():
    assert textfile.write(halma()) == f"players: 2\nturn: 1\n{ROWS}\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n"])
def test_any_usual_encoding_and_line_ending_reads_the_same(encoding, ending):
    assert same(read(decode(PLAIN.replace("\n", ending).encode(encoding))).state, EXPECTED)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.rstrip(),
        PLAIN.upper(),
        PLAIN.replace(": ", " = "),
        PLAIN.replace(".", "0"),
        PLAIN.replace("...", "…"),
        PLAIN.replace("-", " – "),
        PLAIN.replace("players: 2\n", ""),
        PLAIN.replace("turn: 1", "turn: 1  # red"),
        *(spaced(gap) for gap in (" ", "\t", ",", "; ")),
        spaced(",").replace(": ", ":,").replace("\n", ",,\n,,,\n"),
        spaced('","'),
        *(f"{title}\n{PLAIN}" for title in ("My game", "Halma: the final", "2026-12-25", "Game 2")),
        *(f"{title}\n{PLAIN}" for title in ("Turn 21 of the final", "Passing time", "After c3-e5")),
        "players: 2\n1. c2-e4 n14-m13",
        "1.c2-e4, n14-m13",
        "1) c2-e4\n2) n14-m13",
    ],
    ids=range(24),
)
def test_a_position_reads_the_same_however_it_was_typed(text):
    assert same(read(text).state, EXPECTED)


def test_with_no_turn_the_first_step_shows_who_starts():
    assert read("n14-m13 c2-e4").state.turn == 1


def test_a_step_may_list_its_landings():
    assert actions(read("c3-d4 n14-m13 a1-c3-e5"))[-1] == "a1-c3-e5"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("players: 2", "players: 3"), "line 2: .*1, 2 or 4 players, not 3"),
        (PLAIN.replace("players: 2", "players: 0"), "line 2: .*players, not 0"),
        (PLAIN.replace("players: 2", "players: two"), "line 2: players must be a number"),
        (PLAIN.replace("players: 2", "players: 4"), "line 6: seat 1 has 19 pieces, not 13"),
        (PLAIN.replace("players", "playrs"), "line 2: unknown setting “playrs”"),
        (PLAIN.replace("turn: 1", "turn: 3"), "line 3: turn 3 is no seat"),
        (PLAIN.replace("turn: 1", "turn: 0"), "line 3: turn 0 is no seat"),
        (PLAIN.replace("turn: 1", "turn: 1\nturn: 2"), "line 4: turn is given twice"),
        (PLAIN.replace("turn: 1", "turn: 1\nout: 1"), "line 3: .*seat 1, which is out"),
        (PLAIN.replace("turn: 1", "round: 999"), "line 3: the round must be"),
        (PLAIN.replace("turn: 1", "map: moon"), "line 3: there is no map “moon”"),
        (with_row(7, []), "line 18: the board has 15 rows, not 16"),
        (with_row(15, [OPENING_ROWS[15], "." * 16]), "line 20: the board has 17 rows, not 16"),
        (with_row(7, ["." * 15]), "line 11: row 8 has 15 columns, not 16"),
        (with_row(7, ["." * 17]), "line 11: row 8 has 17 columns, not 16"),
        (with_row(7, ["x" + "." * 15]), "line 11: unknown symbol “x”"),
        (with_row(7, ["3" + "." * 15]), "line 11: unknown symbol “3”"),
        (with_row(7, ["x" * 16]), "line 11: unknown symbol “x”"),
        (with_row(7, ["1" + "." * 15]), "line 11: seat 1 has 20 pieces, not 19"),
        (with_row(4, ["1" + "." * 15]), "line 8: seat 1 has 18 pieces, not 19"),
        (PLAIN.replace("n14-m13", "n14-q13"), "line 21: .*q13 is off the board"),
        (PLAIN.replace("n14-m13", "n14-h8"), "line 21: illegal step “n14-h8”: no step"),
        (PLAIN.replace("n14-m13", "e4-e5"), "line 21: .*belongs to another player"),
        (PLAIN + "and so on", "line 22: “and so on” is not a setting"),
        ("# only a comment", "holds no position"),
        ("Dear diary", "line 1: “Dear diary” is not a setting"),
    ],
    ids=range(26),
)
def test_a_bad_file_is_refused_with_the_line_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_a_position_that_is_already_won_opens_as_finished():
    match = finished()
    assert read(textfile.write(match)).result.ranks == match.result.ranks


@pytest.mark.parametrize(("board", "players"), [("square", 1), ("square", 4), ("star", 5)])
def test_every_position_of_a_game_is_read_back_exactly(board, players):
    setup = halma(*["greedy"] * players, board=board).setup
    match = HALMA.start(setup, seed=2)
    if players > 2:
        match.submit(0, RESIGN)
    while match.waiting and match.step < 25:
        seat = match.waiting[0]
        match.submit(seat, HALMA.machine("greedy", match.rules, seat, 0).choose(match.state, None))
        assert same(read(textfile.write(match)).state, match.state)


def test_a_position_keeps_the_blocking_rule_that_it_was_played_under():
    match = read(textfile.write(arranged("", round=90, blocking="off")))
    match.submit(0, "c3-d4")
    assert match.state.out == ()
