"""The baselines follow their definitions, and never change."""

from random import Random
from zlib import crc32

import pytest

from game.halma.entry import HALMA
from game.halma.machines.baselines.costs import duelist_costs, planner_costs
from game.halma.machines.baselines.duelist import Duelist
from game.halma.moves import legal_moves, parse_move
from game.halma.rules import moved
from tests.support import actions, arranged, finished, halma


@pytest.mark.parametrize(
    ("kinds", "board", "moves", "checksum"),
    [
        ("duelist planner", "square", 111, 1419148052),
        ("duelist greedy", "star", 77, 53544076),
        ("duelist duelist", "star", 70, 2274034437),
        ("greedy planner greedy greedy", "square", 158, 1509549984),
        ("planner greedy greedy", "star", 103, 3566870249),
    ],
)
def test_the_baselines_play_their_seeded_games_as_they_always_have(kinds, board, moves, checksum):
    """If this fails, mend the code and not the figures: old measurements rest on them."""
    played = actions(finished(*kinds.split(), board=board))
    assert (len(played), crc32(" ".join(played).encode())) == (moves, checksum)


@pytest.mark.parametrize(
    ("square", "cost"), [("p16", 0), ("n15", 0.3 * 3.2), ("a1", 31.5), ("f14", 12 + 1.6 + 1.5)]
)
def test_the_planners_costs_follow_its_formula(square, cost):
    board = halma().rules.board
    assert planner_costs(board, 0)[board.squares[square]] == pytest.approx(cost**1.3, abs=1e-9)


@pytest.mark.parametrize(
    ("name", "square", "distance", "aside"),
    [
        *[("square", *case) for case in [("a1", 15, 0), ("f14", 6, 3), ("l16", 2, 0)]],
        *[("star", *case) for case in [("m1", 16, 0), ("e9", 8, 3), ("j14", 3, 0)]],
    ],
)
def test_the_duelists_costs_follow_its_formula(name, square, distance, aside):
    board = halma(board=name).rules.board
    cost = duelist_costs(board, 0)[board.squares[square]]
    assert cost == pytest.approx(distance**1.15 + 0.5 * aside)


def leads(board, state, seat, ply, plies):
    """Each tried move's worth by plain minimax."""
    costs = duelist_costs(board, seat)
    paths = legal_moves(board, state.cells, seat)
    saved = {(path[0], path[-1]): costs[path[0]] - costs[path[-1]] for path in paths}
    tried = sorted(saved, key=saved.get, reverse=True)[: max(6, 40 // 2**ply)]
    if ply + 1 == plies:
        return saved
    replies = {move: leads(board, moved(state, move), 1 - seat, ply + 1, plies) for move in tried}
    return {move: saved[move] - max(replies[move].values()) for move in tried}


@pytest.mark.parametrize("plies", [1, 2, 3])
def test_the_duelist_plays_the_move_that_minimax_finds(plies):
    match = finished("greedy", "greedy", board="star")
    for step in (14, 21, 28):
        state, board = match.frame(step, None).view, match.rules.board
        move = Duelist(match.rules, state.turn, Random(0), plies).choose(state, None)
        worths = leads(board, state, state.turn, 0, plies)
        assert worths[parse_move(board, move)] == pytest.approx(max(worths.values()), abs=1e-4)


@pytest.mark.parametrize(
    ("moves", "crossed", "round", "races"),
    [
        ("", (), 60, False),
        ("", (), 61, True),
        ("p16>a7 p15>b7", (1, 2), 30, True),
        ("p16>a1 p15>b1 o16>a2 a1>h8 b1>h9 a2>h10", (1, 2), 30, False),
    ],
)
def test_the_duelist_races_once_the_third_last_pieces_have_passed_or_after_move_60(
    moves, crossed, round, races
):
    match = arranged(moves, crossed=crossed, round=round)
    assert HALMA.machine("duelist", match.rules, 0).is_racing(match.state) == races


@pytest.mark.parametrize("seats", ["duelist", "duelist,easy,easy"])
def test_the_duelist_refuses_any_game_but_one_for_two(parlour, seats):
    status, _, message = parlour("simulate", "halma", "--seats", seats, "--games", 1)
    assert status == 2
    assert "duelist plays only in a game for two" in message
