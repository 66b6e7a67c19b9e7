"""The compiled playouts of a crowd, against the plain rules and the plain judge."""

from functools import cache
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.core.budget import Budget
from game.halma.entry import HALMA
from game.halma.machines.base import ends_of
from game.halma.machines.course import course_of
from game.halma.machines.crowd import Crowd
from game.halma.machines.judge import CROWD, RACE, judge_of
from game.halma.machines.manner import Foresight
from game.halma.machines.standings import situation
from game.halma.moves import legal_moves, parse_move
from game.halma.rules import moved
from tests.support import arranged, finished, halma

FOUR = ["human"] * 4


@cache
def midgame(board, players):
    match = finished(*["greedy"] * players, board=board)
    return match.rules, match.frame(12 * players + 1, None).view


def moves_of(rules, state, seat):
    return ends_of(list(legal_moves(rules.board, state.cells, seat)))


def crowd_at(rules, state, **foresight):
    seats, judge = rules.order_from(state, state.turn), judge_of(rules.board, CROWD)
    crowd = Crowd(rules, seats, judge, Foresight(**foresight))
    crowd.set_up(state)
    return crowd


def plain_move(rules, state, seat):
    """The judge's favourite, of the moves that are no step back."""
    board, way = rules.board, course_of(rules.board, seat).way
    moves = [
        (start, end)
        for start, end in moves_of(rules, state, seat)
        if end not in board.steps[start] or way[end] <= way[start]
    ]
    return min(moves, key=lambda move: judge_of(board, CROWD).cost(moved(state, move), seat))


@pytest.mark.parametrize(("board", "players"), [("square", 4), ("star", 3), ("star", 6)])
def test_a_playout_without_whims_is_the_judges_favourite_moves_in_turn(board, players):
    rules, state = midgame(board, players)
    judge, order = judge_of(rules.board, CROWD), rules.order_from(state, state.turn)
    crowd = crowd_at(rules, state, rounds=2, width=1, whim=0, spite=0)
    moves = moves_of(rules, state, state.turn)[::17]
    for move, change in zip(moves, crowd.changes(moves), strict=True):
        after = moved(state, move)
        plain_change = judge.cost(after, order[0]) - judge.cost(state, order[0])
        assert change == pytest.approx(plain_change, abs=0.02)
        for seat in (order + order)[1:]:
            after = moved(after, plain_move(rules, after, seat))
        assert crowd.cost(move, 0, 3) == pytest.approx(2 + judge.cost(after, order[0]), abs=0.1)


def test_the_same_luck_gives_the_same_cost_and_other_luck_another():
    rules, state = midgame("star", 6)
    crowd, move = crowd_at(rules, state, width=1), moves_of(rules, state, state.turn)[0]
    assert crowd.cost(move, 1, 4) == crowd.cost(move, 1, 4) != crowd.cost(move, 2, 4)


def test_the_tree_finds_better_moves_of_its_own_than_the_judge_alone():
    match, gains = finished(*["medium"] * 6, board="star"), []
    for step in range(30, 120, 11):
        rules, state = match.rules, match.frame(step, None).view
        move = plain_move(rules, state, state.turn)
        alone, grown = (crowd_at(rules, state, width=n).cost(move, 0, 500) for n in (1, 12))
        gains.append(alone - grown)
    assert max(gains) > 0.3, "it finds a plan somewhere"
    assert fmean(gains) > 0, "which pays for what it tries elsewhere"


def test_spite_blocks_the_square_that_a_rival_would_win_on():
    """Seat 2 needs c15, and seat 1 is passing by."""
    match = arranged("c15>e15 a1>d14", *FOUR, crossed=(2, 4), round=30)
    rules, state, squares = match.rules, match.state, match.rules.board.squares
    moves, block = moves_of(rules, state, 0), (squares["d14"], squares["c15"])
    kind, spiteful = (
        crowd_at(rules, state, spite=spite, root_width=99).search(moves, Budget(0.05), Random(0))
        for spite in (0, 1)
    )
    assert spiteful.move[1] == block[1] != kind.move[1]


@pytest.mark.parametrize(("round", "wins"), [(39, False), (40, True)])
def test_a_playout_knows_when_blockers_help_to_fill_a_target(round, wins):
    match = arranged("p16>h8 d1>p16 m16>l16", *FOUR, crossed=(1, 2, 3, 4), round=round)
    squares, crowd = match.rules.board.squares, crowd_at(match.rules, match.state, spite=0)
    assert (crowd.cost((squares["l16"], squares["m16"]), 0, 1) == 1) == wins


def test_a_seat_races_once_it_is_clear_of_the_crowd():
    lifts = "p16>k12 o16>l12 p15>k13 n16>l13 o15>m12"
    clear = arranged(lifts, *FOUR, crossed=(1, 3))
    lodged = arranged(f"{lifts} a1>p16", *FOUR, crossed=(1, 3))
    assert [situation(one.rules, one.state, 0) for one in (clear, lodged)] == [RACE, CROWD]


@pytest.mark.parametrize("seed", range(4))
def test_a_seat_that_waits_for_room_in_its_target_does_not_go_back(seed):
    match = arranged("p16>i9 o16>j10 p15>k11 a1>p16", *FOUR, crossed=(1, 3), round=30)
    board, state, master = match.rules.board, match.state, HALMA.master(match.rules, 0, seed)
    for _ in range(8):
        path = parse_move(board, master.advise(state, Budget(0.002)))
        assert board.distance[0][path[-1]] <= board.distance[0][path[0]]
        state = replace(moved(state, path), round=state.round + 1)


def test_the_master_plays_on_when_a_rival_leaves_the_crowd():
    match = halma(*FOUR)
    master = HALMA.master(match.rules, 0, 0)
    master.advise(match.state, Budget(0.002))
    match.submit(2, "resign")
    state = replace(match.state, turn=0)
    assert master.advise(state, Budget(0.002)) in match.rules.options(state, 0)
