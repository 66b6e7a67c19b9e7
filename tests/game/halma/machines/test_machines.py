"""What the machines must always do. How strong they are is for `parlour simulate` to measure."""

import subprocess
import sys

import numpy as np
import pytest

from game.core.budget import Budget
from game.halma.entry import HALMA
from game.halma.machines.beam import Beam, Style
from game.halma.machines.costs import Taste, race_costs
from game.halma.moves import legal_moves
from game.halma.rules import moved
from tests.support import ROOT, actions, arranged, finished, halma, nearly_won, played, stuck

THINKERS = (*HALMA.levels, "greedy", "planner")


def choice(level, match, seconds=None, seed=0):
    return HALMA.machine(level, match.rules, 0, seed).choose(match.state, seconds)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("board", "players"), [("square", 1), ("square", 4), ("star", 1), ("star", 3), ("star", 6)]
)
def test_machines_finish_on_every_board_and_leave_no_piece_behind(level, board, players):
    match = finished(*[level] * players, board=board)
    assert match.state.out == ()
    assert match.rules.has_won(match.state, match.result.winner)


@pytest.mark.parametrize("level", THINKERS)
def test_machines_take_a_winning_move(level):
    match = nearly_won()
    match.submit(0, choice(level, match))
    assert match.result.winner == 0


@pytest.mark.parametrize("level", HALMA.machine_kinds)
def test_machines_pass_when_they_must(level):
    assert choice(level, stuck()) == "pass"


@pytest.mark.parametrize("level", HALMA.levels)
def test_levels_beat_a_player_who_blocks_with_one_piece(level):
    match = arranged("p16>h8 a1>p16 l15>i4 e1>h1", crossed=(1, 2), round=45)
    machine = HALMA.machine(level, match.rules, 0, seed=0)
    while match.waiting:
        match.submit(0, machine.choose(match.state, None))
        if match.waiting:
            match.submit(1, "h1-i1" if actions(match)[-2:-1] != ["h1-i1"] else "i1-h1")
    assert (match.result.winner, match.state.out) == (0, ())


@pytest.mark.parametrize("level", HALMA.levels)
def test_levels_get_a_straggler_out_of_camp_in_time(level):
    match = arranged("l15>a1 l16>h9 m14>j9", level, crossed=(1,), round=74)
    machine = HALMA.machine(level, match.rules, 0, seed=0)
    while match.waiting:
        match.submit(0, machine.choose(match.state, None))
    assert match.result.winner == 0


def test_greedy_most_lowers_the_squared_distance_and_breaks_ties_at_random():
    choices = {choice("greedy", halma(), seed=seed) for seed in range(30)}
    assert choices == {"a3-c5", "b2-d4", "c1-e3"}  # each gains 104


def test_greedys_last_pieces_aim_at_the_gap_and_not_at_the_corner():
    assert choice("greedy", arranged("l16>o10", "human", crossed=(1,))) == "o10-n11"


@pytest.mark.parametrize("seconds", [1e-6, 0.05])
def test_the_master_answers_legally_on_any_budget(seconds):
    match = halma()
    assert choice("master", match, seconds) in match.rules.options(match.state, 0)


def fewest_moves(rules, state):
    """By trying everything, with the plain rules."""
    states = [state]
    for count in range(1, 9):
        after = (moved(s, path) for s in states for path in legal_moves(rules.board, s.cells, 0))
        states = list({one.cells.tobytes(): one for one in after}.values())
        if any(rules.has_won(one, 0) for one in states):
            return count
    return None


@pytest.mark.parametrize("astray", ["p16>k13", "n14>j14 l16>k16", "o15>j12"])
def test_the_master_finishes_in_the_fewest_moves(astray):
    match = arranged(astray, "master", crossed=(1,))
    least, master = fewest_moves(match.rules, match.state), HALMA.master(match.rules, 0, 0)
    while match.waiting:
        match.submit(0, master.advise(match.state, Budget(0.2)))
    assert match.step == least


def test_a_search_with_replies_counts_the_ladder_that_a_move_gives_away():
    match = played("c3-d4", "n14-m13")
    rules, board = match.rules, match.rules.board
    costs = np.array([race_costs(board, seat, Taste(1, 0)) for seat in (0, 1)])
    style = Style(replies=1, rival_costs=costs, spite=1)
    for path in legal_moves(board, match.state.cells, 0):
        move, after = (path[0], path[-1]), moved(match.state, path)
        gain = max(costs[1, p[0]] - costs[1, p[-1]] for p in legal_moves(board, after.cells, 1))
        [found] = Beam(rules, match.state, 0, costs[0], style).search(1, 5, among=[move])
        assert found.cost == pytest.approx(costs[0, after.pieces(0)].sum() + gain)


def test_the_master_counts_a_step_back_as_more_than_a_move_lost():
    match = played("c3-d4", "n14-m13")
    assert 1 < HALMA.master(match.rules, 0, 0).criticise(match.state, "d4-c3", Budget(0.1)).cost < 3


def test_the_master_counts_the_moves_that_a_missed_win_costs():
    match = nearly_won()
    criticism = HALMA.master(match.rules, 0, 0).criticise(match.state, "k15-j15", Budget(0.05))
    assert (criticism.better, criticism.cost) == ("k15-l15", 2)


def test_the_master_finds_no_fault_with_its_own_move_in_a_duel():
    match = played("c3-d4", "n14-m13")
    better = HALMA.master(match.rules, 0, 0).criticise(match.state, "d4-c3", Budget(0.02)).better
    assert HALMA.master(match.rules, 0, 0).criticise(match.state, better, Budget(0.02)).cost == 0


@pytest.mark.parametrize("board", ["square", "star"])
def test_the_chances_start_even_and_follow_the_stronger_player(board):
    match = finished("planner", "easy", board=board)
    master = HALMA.master(match.rules, 0, 0)
    first, middle, late, last = (
        master.chances(match.frame(step, None).view)[0]
        for step in (0, match.step // 2, match.step - 2, match.step)
    )
    assert 0.5 < first < 0.62 < middle < late <= last == 1


def test_easy_answers_without_numba():
    play = "import sys, tests.support as s; s.finished('easy'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", play], cwd=ROOT).returncode == 0
