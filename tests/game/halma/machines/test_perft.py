"""Move counts, and the compiled generator against the plain one."""

import json
from dataclasses import replace

import numpy as np
import pytest

from game.halma.entry import HALMA
from game.halma.machines import kernels
from game.halma.machines.perft import perft, plain_perft
from game.halma.moves import legal_moves
from tests.support import DATA, arranged, finished, halma, nearly_won, stuck

CASES = [json.loads(line) for line in (DATA / "halma" / "perft.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        (2, [1, 40, 1600, 85_440, 4_562_496, 289_844_520]),
        (4, [1, 32, 1024, 32_768, 1_048_576, 45_481_984]),
    ],
)
def test_the_move_counts_from_the_opening(players, counts):
    match = halma(*["human"] * players)
    assert [perft(match.rules, match.state, depth) for depth in range(6)] == counts
    assert [plain_perft(match.rules, match.state, depth) for depth in range(4)] == counts[:4]


@pytest.mark.parametrize("count", [perft, plain_perft])
def test_the_move_counts_of_the_reference_positions(count):
    setups = {players: halma(*["human"] * players).setup for players in (2, 4)}
    assert len(CASES) == 60
    for case in CASES:
        match = HALMA.start(replace(setups[case["players"]], position=case))
        assert [count(match.rules, match.state, depth) for depth in (1, 2)] == case["perft"]


@pytest.mark.parametrize(
    "match",
    [nearly_won(), stuck(), arranged("", round=80), halma("human", board="star")],
    ids=["a win", "a pass", "going out", "solo"],
)
def test_both_counts_treat_special_moves_alike(match):
    assert perft(match.rules, match.state, 3) == plain_perft(match.rules, match.state, 3)


@pytest.mark.parametrize(("board", "players"), [("square", 4), ("star", 2), ("star", 6)])
def test_each_kernel_finds_the_plain_moves_all_through_a_game(board, players):
    match = finished(*["greedy"] * players, board=board)
    board = match.rules.board
    links, cost = kernels.links_of(board), np.arange(board.size, dtype=float)
    for step in range(match.step):
        state = match.frame(step, None).view
        own, target = state.pieces(state.turn), board.targets[state.turn]
        pieces = np.flatnonzero(own).astype(np.uint16)
        expected = sorted((p[0], p[-1]) for p in legal_moves(board, state.cells, state.turn))

        moves = np.empty((1000, 2), np.uint16)
        found = kernels.all_moves(links, kernels.taken_squares(state.cells), target, pieces, moves)
        assert sorted((pieces[piece], end) for piece, end in moves[:found]) == expected

        moves, changes = np.empty((1000, 3), np.int32), np.empty(1000)
        everyone = np.r_[pieces, np.flatnonzero(state.cells * ~own)].astype(np.uint16)[None]
        weights = cost, np.zeros((0, 0), np.float32), np.inf
        found = kernels.expand(links, target, *weights, everyone, len(pieces), moves, changes)
        assert sorted((pieces[piece], end) for _, piece, end in moves[:found]) == expected
        assert sorted(changes[:found]) == sorted(end - start for start, end in expected)
