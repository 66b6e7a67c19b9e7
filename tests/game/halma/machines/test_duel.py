"""The compiled two-sided search, against the plain rules and the plain judge."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.core.budget import Budget
from game.halma.machines.base import ends_of
from game.halma.machines.course import course_of
from game.halma.machines.duel import Duel
from game.halma.machines.judge import DUEL, judge_of
from game.halma.machines.manner import Pruning
from game.halma.moves import legal_moves, move_text
from game.halma.rules import moved
from tests.support import arranged, finished, nearly_won

EVERYTHING = Pruning(width=1000, full_moves=1000)


@cache
def game(board):
    return finished("greedy", "greedy", board=board)


def moves_of(rules, state):
    return ends_of(list(legal_moves(rules.board, state.cells, state.turn)))


def search(rules, state, depth, pruning=EVERYTHING, moves=None, budget=None):
    duel = Duel(rules, state.turn, judge_of(rules.board, DUEL), pruning)
    return duel.search(state, moves or moves_of(rules, state), budget or Budget(9), depth=depth)


def minimax(rules, state, depth, moves=None):
    """Past the root, no piece steps back."""
    board, seat = rules.board, state.turn
    if depth == 0:
        return judge_of(board, DUEL).lead(state, seat)
    way = course_of(board, seat).way
    moves = moves or [
        (start, end)
        for start, end in moves_of(rules, state)
        if end not in board.steps[start] or way[end] <= way[start]
    ]
    after = (replace(moved(state, move), turn=1 - seat) for move in moves)
    return max(-minimax(rules, one, depth - 1) for one in after)


@pytest.mark.parametrize(
    ("board", "step", "depth", "roots"),
    [("square", 41, 1, 999), ("square", 60, 2, 20), ("square", 150, 2, 20), ("star", 31, 3, 4)],
)
def test_the_search_scores_as_plain_minimax_does_with_the_plain_judge(board, step, depth, roots):
    rules, state = game(board).rules, game(board).frame(step, None).view
    moves = moves_of(rules, state)[-roots:]
    verdict = search(rules, state, depth, moves=moves)
    assert verdict.leads[-1] == pytest.approx(minimax(rules, state, depth, moves), abs=0.02)
    assert verdict.leads[-1] == pytest.approx(
        minimax(rules, state, depth, [verdict.move]), abs=0.02
    )


def test_the_transposition_table_and_the_slices_of_work_change_no_score(monkeypatch):
    rules, state = game("star").rules, game("star").frame(20, None).view
    usual = search(rules, state, 5)
    monkeypatch.setattr("game.halma.machines.duel._LONGEST_REMEMBERED", 1e-4)
    assert search(rules, state, 5).leads == usual.leads


def test_the_search_sees_a_win():
    match = nearly_won()
    verdict = search(match.rules, match.state, 4, Pruning())
    assert move_text(match.rules.board, verdict.move) == "k15-l15"
    assert verdict.leads[-1] > 1000


@pytest.mark.parametrize(("round", "wins"), [(38, False), (40, True)])
def test_the_search_knows_when_blockers_help_to_fill_a_target(round, wins):
    match = arranged("l15>k15 p16>h8 a1>p16 e1>h1 e2>h3", crossed=(1, 2), round=round)
    assert (search(match.rules, match.state, 2).leads[-1] > 1000) == wins


@pytest.mark.parametrize(
    ("round", "blocking", "loses"), [(79, "fair", False), (80, "fair", True), (80, "off", False)]
)
def test_the_search_knows_the_deadline_for_leaving_the_camp(round, blocking, loses):
    match = arranged("", round=round, blocking=blocking)
    assert (search(match.rules, match.state, 2).leads[-1] < -1000) == loses


def test_more_work_searches_deeper_and_no_budget_is_much_overspent():
    rules, state = game("square").rules, game("square").frame(40, None).view
    budgets = Budget(0.002), Budget(0.1)
    shallow, deep = (search(rules, state, 40, Pruning(), budget=one) for one in budgets)
    assert len(deep.leads) > len(shallow.leads) + 2
    assert all(1 <= one.used < 1.2 for one in budgets)
