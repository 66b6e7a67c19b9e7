import json
from random import Random

import numpy as np
import pytest

from game.core.errors import BadInput, IllegalAction
from game.fortify import computeWinner, initializeGameBoard, placeItem
from game.fortify.entry import FORTIFY
from game.fortify.field import Fate, holdings, stock
from tests.fortify import board_of, fortify

CAVALRY = 5


def test_the_three_functions_work_on_a_plain_array(capsys):
    board = np.empty((10, 10), dtype=str)
    initializeGameBoard(board)
    assert (board == "E").all()
    assert computeWinner(board) is None
    assert capsys.readouterr().out.endswith("\nTie\n")
    assert placeItem(board, 2, die=4, x=1, y=7).fate is Fate.PLACED
    assert (board[1][7], computeWinner(board)) == ("a", 2)
    assert capsys.readouterr().out.endswith("\nPlayer 2 wins\n")
    placeItem(board, random=Random(1))
    assert (board != "E").sum() == 2
    with pytest.raises(BadInput, match="array of strings"):
        initializeGameBoard(np.zeros((10, 10)))


def test_the_die_picks_the_piece():
    kinds = [placeItem(initializeGameBoard(), 1, die, 0, 0).kind for die in range(1, 7)]
    assert kinds == list("IIAACC")


@pytest.mark.parametrize(
    ("rows", "fate"),
    [
        (("", "....c"), Fate.OCCUPIED),
        (("....i",), Fate.BESIDE_INFANTRY),
        (("", ".....I"), Fate.BESIDE_INFANTRY),  # across a region's border
        (("...I",), Fate.PLACED),  # corners are not beside
        (("....A", "...C"), Fate.PLACED),
        (("....A", "...a"), Fate.BESIDE_ARTILLERY),
        (("", "", "", "CCCCCCCCcc", "ccccc"), Fate.NO_STOCK),
    ],
)
def test_a_piece_stays_only_on_an_empty_square_away_from_infantry_and_two_artillery(rows, fate):
    board = board_of(*rows)
    before = stock(board)["C"]
    assert placeItem(board, 1, CAVALRY, 1, 4).fate is fate
    assert before - stock(board)["C"] == (fate is Fate.PLACED)


@pytest.mark.parametrize(
    ("rows", "rule", "holder"),
    [
        (("CCCCC", "CCCCC", "CCI"), 1, 1),
        (("CCCCC", "CCCCC", "CI"), None, None),
        (("ccccc", "ccccc", "cci", "AAAAA"), 1, 2),  # before rules 2 and 3
        (("a",), 2, 2),
        (("AAAA.", "A", "aaaa"), 2, 1),
        (("AAAAA", "aaaaa", "aa"), 2, 2),  # before rule 3
        (("AAA", "aaa"), None, None),
        (("AAAAA", "aaaa", "a"), 3, 1),
        (("A.aaa", "A.a", "A.a", "A", "A"), None, None),  # a column is no row
        (("AAAAA", "aaaaa"), 3, None),
        (("..AAAAA", "aaa"), None, None),  # nor is one that runs into the next region
    ],
)
def test_a_region_goes_to_whoever_alone_meets_the_first_rule_that_anyone_meets(rows, rule, holder):
    assert holdings(board_of(*rows))[0][1:] == (rule, holder)


def test_the_rates_match_the_reference_simulation():
    games, wins, pieces = 1200, {"starter": 0, "other": 0, None: 0}, 0
    setup = fortify("random", "random").setup
    for seed in range(games):
        match = FORTIFY.start(setup, seed)
        starter = match.waiting[0]
        while match.waiting:
            match.submit(match.waiting[0], "roll")
        winner = match.result.winner
        wins[None if winner is None else "starter" if winner == starter else "other"] += 1 / games
        pieces += match.rules.figures(match.state)["pieces"] / games
    assert list(wins.values()) == pytest.approx([0.385, 0.349, 0.266], abs=0.042)  # 3 sigma
    assert pieces == pytest.approx(36.4, abs=0.3)


def test_the_text_game_shows_every_turn_and_the_tally_and_repeats_with_its_seed(parlour):
    status, output, _ = parlour("fortify", "--seed", 3)
    assert (status, output.count("\nTurn "), output.count("- Region 4 -")) == (0, 80, 80)
    assert "region  player  total  infantry  artillery  cavalry" in output
    assert output.splitlines()[-1] in ("Tie", "Player 1 wins", "Player 2 wins")
    assert parlour("fortify", "--seed", 3)[1] == output != parlour("fortify", "--seed", 4)[1]


def test_simulate_adds_the_mean_number_of_pieces(parlour):
    _, output, _ = parlour("simulate", "fortify", "--seats", "random,random", "--json", "--seed", 1)
    assert 32 < json.loads(output)["mean_pieces"] < 41


def test_a_player_who_chooses_sees_the_die_first_and_must_take_an_empty_square():
    match = fortify("human", "human", placement="choose")
    seat, die = match.waiting[0], match.state.die
    match.submit(seat, "place C4")
    assert match.state.board[3, 2].upper() == "IIAACC"[die - 1]
    with pytest.raises(IllegalAction, match="occupied"):
        match.submit(1 - seat, "place c4")
