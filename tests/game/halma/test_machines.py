"""What the machines must always do. How strong they are is for `parlour simulate` to measure."""

import pytest

from game.halma.costs import race_costs
from game.halma.entry import HALMA
from tests.support import actions, arranged, finished, halma, nearly_won, stuck

THINKERS = (*HALMA.levels, *HALMA.baselines)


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


@pytest.mark.parametrize(
    ("square", "cost"), [("p16", 0), ("n15", 0.3 * 3.2), ("a1", 31.5), ("f14", 12 + 1.6 + 1.5)]
)
def test_the_planners_costs_follow_its_formula(square, cost):
    board = halma().rules.board
    costs = race_costs(board, 0, power=1.3, sideways=0.2)
    assert costs[board.squares[square]] == pytest.approx(cost**1.3, abs=1e-9)


@pytest.mark.parametrize("seconds", [1e-6, 0.05])
def test_hard_answers_legally_on_any_budget(seconds):
    match = halma()
    assert choice("hard", match, seconds) in match.rules.options(match.state, 0)
