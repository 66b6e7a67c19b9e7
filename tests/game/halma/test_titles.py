"""A first line is a title, or is read as it was meant, or is refused. It is never just lost."""

from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.documents import open_document
from game.halma import textfile
from game.halma.entry import HALMA
from tests.support import DATA, OPENING_ROWS, actions, played, same

CASES = DATA / "readers" / "halma"
ROWS = "\n".join(OPENING_ROWS)
TITLES = [
    *("My game", "Halma: the final", "Game 2", "Game: 2", "Puzzle 3: hard", "Ann v Bo, 2026"),
    *("2026", "12", "2026-12-25", "25.12.2026", "12/25/2026", "2026-12-25 10:45:00", "Date: 25.12"),
    *(
        "Turn 21",
        "Round 2026",
        "Turn 21 of the final",
        "Turn 2 of the final",
        "Round 2: the final",
        "Round one",
    ),
    *("First game", "Out of the camp", "Blocking is a sin", "Map 3", "Maple", "Players Ann and Bo"),
    *("After c3-e5", "The c3-d4 opening", "Passing time", "Play-off", "Kick off", "Lone star"),
    *("Run 2", "Part 2", "Test 1", "Level 3", "A1", "P1 vs P2", "v2.1", "Red to play", "Ann: Red"),
    *(
        "Halma",
        "Red v Blue",
        "Position 5",
        "Problem no. 4",
        "Exported 2026-12-25,,,",
        "Halma 16x16",
    ),
]


def read(text):
    return textfile.read(HALMA, text, Path())


@pytest.mark.parametrize("title", TITLES)
def test_a_real_title_changes_nothing(title):
    for body in (ROWS, "players: 2", f"turn: 1\n{ROWS}"):
        assert same(read(f"{title}\n{body}").state, played().state)
    assert actions(read(f"{title}\nc2-e4 n14-m13")) == ["c2-e4", "n14-m13"]


@pytest.mark.parametrize("title", ["Turn 2", "Round 3", "Map study", "Blue to move", "tunr: x"])
def test_a_title_that_is_like_a_setting_gives_way_to_the_real_one(title):
    text = f"{title}\nturn: 1\nround: 1\nmap: square\n{ROWS}"
    assert same(read(text).state, played().state)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (f"turn{gap}2", "turn: 2")
            for gap in (" ", ",", ";", "\t", "", "-", " - ", " is ", ". ")
        ),
        ('"Turn","2",,', "turn: 2"),
        ("turn,2.0", "turn: 2"),
        ("players 4", "players: 4"),
        ("4 players", "players: 4"),
        ("MAP star", "map: star"),
        ("map,star.tmx", "map: star"),
        ("round 45", "round: 45"),
        ("first 2", "first: 2"),
        ("out 2", "out: 2"),
        ("blocking off", "blocking: off"),
    ],
)
def test_a_setting_without_its_colon_is_read_on_any_line(typed, meant):
    for form in ("{}", "My game\n{}"):
        assert textfile.write(read(form.format(typed))) == textfile.write(read(meant))


@pytest.mark.parametrize(
    "typed",
    [
        *(f"c3{dash}d4" for dash in (" ", "", ",", "\t", ">", "->", " → ", " to ", "x", "/", "−")),
        *(f"{label}c3-d4" for label in ("moves: ", "Move 1: ", "Red: ", "1 ", "1: ", "1,", "- ")),
        "moves:\nC3 D4",
    ],
)
def test_a_move_is_read_however_its_squares_are_joined(typed):
    assert actions(read(f"{typed}\nn14-m13")) == ["c3-d4", "n14-m13"]


def test_squares_with_no_dashes_begin_a_new_move_where_a_piece_stands():
    assert actions(read("c3 d4 n14 m13 a1 c3 e5")) == ["c3-d4", "n14-m13", "a1-c3-e5"]
    assert actions(read("players: 1\nc3 d4 d4 e5")) == ["c3-d4", "d4-e5"]


@pytest.mark.parametrize(
    "typed",
    [
        *("bloking: off", "bloking off", "block=off", "blocking no", "rule: off"),
        *(
            "tunr 2",
            "trun,2",
            "tuen: 2",
            "turn two",
            "turn blue",
            "turn -> 2",
            "- turn: 2",
            "turn\uff1a2",
        ),
        *("to move: 2", "Blue to move", "Player 2 to play", "next: 2", "first player: 2", "turn 5"),
        *("plyers 4", "player 4", "four players", "number of players: 4", "players 4, turn 2"),
        *(
            "blocking of",
            "mpa: own",
            "turn w",
            "mpa: star",
            "mpa star",
            "board: star",
            "star",
            "map stra",
            "rond 45",
            "frist 2",
            "otu 2",
        ),
    ],
)
def test_a_first_line_that_may_be_a_mistyped_setting_is_refused(typed):
    with pytest.raises(BadInput) as refusal:
        read(f"{typed}\nround: 1" if "ro" not in typed else f"{typed}\nturn: 1")
    assert refusal.value.line == 1


@pytest.mark.parametrize(
    "typed",
    ["mvoes: c3-d4", "Ann plays c3-d4", "c3 d4 good", "(c3-d4)", "c-d4", "3c-4d", "c3", "c 3-d4"],
)
def test_a_first_line_that_may_be_a_mistyped_move_is_refused(typed):
    with pytest.raises(BadInput, match=r"line 1: .* looks like a.* move"):
        read(f"{typed}\nn14-m13")


def test_a_title_may_name_a_move_that_the_file_has():
    assert actions(read("Opening with c3-d4\nc3-d4")) == ["c3-d4"]


def test_a_setting_in_lower_case_is_no_title_even_if_it_is_given_again():
    with pytest.raises(BadInput, match="line 2: turn is given twice"):
        read("turn 2\nturn: 1")


@pytest.mark.parametrize(
    ("name", "board", "turn", "steps"),
    [
        ("turn-no-colon.txt", "square", 2, 0),
        ("turn-comma.txt", "square", 2, 0),
        ("move-no-dash.txt", "square", 1, 2),
        ("moves-prefix.txt", "square", 2, 3),
        ("map-no-colon.txt", "star", 1, 0),
        ("position.parlour", "square", 2, 0),
    ],
)
def test_a_file_with_a_slip_opens_as_it_was_meant(name, board, turn, steps):
    match = open_document(CASES / name).match
    assert (match.setup.map, match.state.turn + 1, match.step) == (board, turn, steps)


def test_a_misspelt_setting_is_refused_with_its_right_spelling():
    with pytest.raises(BadInput, match=r"line 1: “bloking: off” .* write “blocking: off”"):
        open_document(CASES / "blocking-misspelt.txt")
