"""The little boards, teams, playing for places, and head starts."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from game.commands.simulate import play_out
from game.core import codec
from game.core.errors import BadInput, IllegalAction
from game.core.match import RESIGN
from game.halma import textfile
from game.halma.entry import HALMA
from game.halma.machines.perft import perft, plain_perft
from game.halma.position import Position, opening_cells
from game.halma.state import HalmaState
from tests.support import ROOT, SAMPLES, halma

FOUR = ("human",) * 4
VARIANTS = [
    ("mini", 2, {"start": "0,3"}),
    ("small", 2, {}),
    ("small", 4, {"teams": "2"}),
    ("small", 4, {"finish": "all", "start": "2,0,1"}),
    ("star", 6, {"teams": "3", "finish": "all"}),
]


def crossed(lifts="", *, round=1, **options):
    """Four on the small board, all in their targets but for pieces lifted as in "h9>e5"."""
    setup = halma(*FOUR, board="small", **options).setup
    board = HALMA.rules(setup).board
    cells = opening_cells(board)
    for seat in range(4):
        cells[board.targets[seat]] = seat + 1
    ways = [[board.squares[name] for name in lift.split(">")] for lift in lifts.split()]
    owners = [cells[start] for start, _ in ways]
    cells[[start for start, _ in ways]] = 0
    cells[[end for _, end in ways]] = owners
    position = Position.of(board, HalmaState(cells, 0, 0, round))
    return HALMA.start(replace(setup, position=codec.plain(position)))


A_STEP_EACH = "g10>f9 d10>e9 d1>e2 g1>f2"
"""Seats 1 to 4 then come home by f9-g10, e9-d10, e2-d1 and f2-g1."""


def play(match, moves):
    for move in moves.split():
        match.submit(match.waiting[0], move)
    return match


def result(match):
    return match.rules.result(match.state)


def reopened(text, folder=ROOT):
    return textfile.read(HALMA, text, folder)


@pytest.mark.parametrize(
    ("name", "players", "top", "deadline"),
    [
        ("mini", 1, "1111....", 40),
        ("mini", 2, "1111....", 40),
        ("small", 2, "11111.....", 50),
        ("small", 4, "1111..2222", 50),
    ],
)
def test_a_little_board_has_triangular_camps_and_an_earlier_deadline(name, players, top, deadline):
    match = halma(*FOUR[:players], board=name)
    rows, side = textfile.facts(match)["rows"], top.count("1")
    assert (rows[0], len(rows)) == (top, len(top))
    assert [row.count("1") for row in rows[: side + 1]] == list(range(side, -1, -1))
    assert match.rules.moves_to_leave_camp(match.state, 0) == deadline
    assert match.rules.blocked_win_round == deadline // 2


def test_the_first_boards_are_recorded_as_ever():
    assert set(halma().setup.board) == {"lattice", "rows", "camps"}
    assert halma().setup.stated_options == {"blocking": "fair"}


@pytest.mark.parametrize(("value", "cause"), [("soon", "whole number"), ("5", "from 10 to 300")])
def test_a_maps_deadline_is_checked(tmp_path, value, cause):
    for file in ("square-tiles.tsx", "square-tiles.png"):
        shutil.copy(ROOT / "maps" / file, tmp_path)
    text = (ROOT / "maps" / "mini.tmx").read_text().replace('value="40"', f'value="{value}"')
    (tmp_path / "own.tmx").write_text(text)
    with pytest.raises(BadInput, match=cause):
        HALMA.open_map(str(tmp_path / "own.tmx"))


def test_a_text_still_means_the_players_own_map_of_a_name_that_is_now_shipped(tmp_path, home):
    (home / "maps").mkdir(parents=True)
    for folder in (tmp_path, home / "maps"):
        shutil.copy(SAMPLES / "format-1" / "tiny.tmx", folder / "mini.tmx")
        opened = reopened("map: mini\nplayers: 2", tmp_path)
        assert opened.setup.board == HALMA.open_map(str(folder / "mini.tmx")).board
        (folder / "mini.tmx").unlink()


def test_a_partner_who_is_home_is_skipped_and_the_side_wins_with_the_second():
    match = play(crossed(A_STEP_EACH, teams="2"), "f9-g10 e9-e8 e2-e3 f2-f3")
    assert (match.state.home, match.waiting) == ((0,), (1,))
    play(match, "e8-e7 e3-e2 f3-f4 e7-e6 e2-d1")
    assert (result(match).ranks, result(match).winners) == (((0, 2), (1, 3)), (0, 2))
    assert result(match).reason == "both partners were home in 3 moves"


def test_a_partners_piece_does_not_fill_a_target_but_a_rivals_does():
    by_partner = crossed("g10>d1 d1>g10 d10>e9 g1>f2", round=30, teams="2")
    by_rival = crossed("g10>f9 d10>g10 d1>e2 g1>f2", round=30, teams="2")
    assert (by_partner.state.home, by_rival.state.home) == ((), (0,))


def test_partners_leave_together():
    match = halma(*["human"] * 6, board="star", teams="3")
    match.submit(3, RESIGN)
    assert (match.state.out, match.waiting) == ((3, 0), (1,))
    match.submit(1, RESIGN)
    assert result(match).ranks == ((2, 5), (1, 4), (0, 3))


def test_places_go_by_the_order_of_coming_home_until_one_is_left():
    match = play(crossed(A_STEP_EACH, finish="all"), "f9-f8 e9-d10 e2-e3 f2-g1 f8-f9 e3-e2")
    with pytest.raises(IllegalAction, match="home already"):
        match.submit(1, RESIGN)
    assert HALMA.master(match.rules, 0).chances(match.state) == [0, 1, 0, 0]
    assert result(play(match, "f9-g10")).ranks == ((1,), (3,), (0,), (2,))


def test_a_head_start_comes_before_the_first_round_and_is_not_rated():
    match, turns = halma("human", "human", start="1,2"), []
    for _ in range(6):
        [seat] = match.waiting
        turns.append((seat, match.state.round, match.rules.moves_made(match.state, 0)))
        match.submit(seat, match.rules.options(match.state, seat)[0])
    assert turns == [(0, 1, 0), (1, 1, 0), (1, 1, 0), (0, 1, 0), (1, 1, 1), (0, 2, 1)]
    assert (match.practice, HALMA.rematch(match).practice, halma().practice) == (True, True, False)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {"teams": "2"}, "two teams need four players"),
        (6, {"teams": "2"}, "two teams need four players"),
        (2, {"start": "0,0,1"}, "has 2 seats"),
        (2, {"start": "21,0"}, "at most 20 moves"),
        (1, {"start": "3"}, "needs a rival"),
        (2, {"start": "-1,0"}, "as in 0,3"),
    ],
)
def test_an_option_that_does_not_fit_says_why(players, options, cause):
    with pytest.raises(BadInput, match=cause):
        halma(*["human"] * players, **options)


@pytest.mark.parametrize(
    ("lines", "cause", "line"),
    [
        ("players: 2\nteams: 2", "four players", 2),
        ("players: 4\nteams: 2\nout: 2", "together", 3),
        ("players: 2\nround: 5\nstart: 0 3", "before the first round", 3),
        ("players: 4\nfinish: all\nhome: 2", "no piece in its target", 3),
        ("players: 4\nfinish: all\nhome: 7", "no seat", 3),
        ("players: 4\nfinish: never", "first or all", 2),
    ],
)
def test_a_text_with_an_impossible_variant_names_the_line(lines, cause, line):
    with pytest.raises(BadInput, match=cause) as refusal:
        reopened(lines)
    assert refusal.value.line == line


def test_a_first_line_that_was_a_title_still_is():
    assert reopened("Start: a quiet opening\nplayers: 2").setup.options["start"] == "0,0"
    assert reopened("teams: 2\nplayers: 4").setup.options["teams"] == "2"


@pytest.mark.parametrize(("name", "players", "options"), VARIANTS)
def test_every_machine_finishes_a_variant_and_its_texts_and_record_reopen(name, players, options):
    kinds = Random(name + str(players)).sample(
        ["easy", "cat", "hard", "toad", "fox", "owl"], players
    )
    match = halma(*kinds, board=name, **options)
    play_out(HALMA, match)
    assert (match.state.out, result(match).capped) == ((), False)
    assert sorted(sum(result(match).ranks, ())) == list(range(players))
    assert result(HALMA.resume(match.record())) == result(match)
    assert result(reopened(textfile.write_steps(match))) == result(match)
    for step in (1, 2, *range(match.step - 12, match.step)):
        then = match.branch(step)
        assert codec.encode(reopened(textfile.write(then)).state) == codec.encode(then.state)
        assert sum(HALMA.master(match.rules, 0).chances(then.state)) == pytest.approx(1)


def test_counting_moves_heeds_a_head_start():
    match = halma("human", "human", board="mini", start="2,0")
    assert perft(match.rules, match.state, 2) == plain_perft(match.rules, match.state, 2)
