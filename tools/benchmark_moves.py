"""Halma's two move generators, timed on the same positions."""

import time
from collections.abc import Callable
from typing import cast

import numpy as np

from game.commands.simulate import play_out
from game.halma.entry import HALMA
from game.halma.moves import legal_moves
from game.halma.rules import Halma


def moves_a_second() -> tuple[float, float]:
    """The plain generator's rate and the compiled one's, over every position of one game.

    Each lists every move of each position. The kernel is called from Python once a position, and
    that call is counted against it.
    """
    from game.halma.machines import kernels

    match = HALMA.start(HALMA.setup(HALMA.players(["greedy", "greedy"])), seed=1)
    play_out(HALMA, match)
    board = cast(Halma, match.rules).board
    states = [match.frame(step, None).view for step in range(match.step)]
    links, room = kernels.links_of(board), np.empty((board.pieces * board.size, 2), np.uint16)
    prepared = [
        (
            kernels.taken_squares(state.cells),
            board.targets[state.turn],
            np.flatnonzero(state.pieces(state.turn)).astype(np.uint16),
        )
        for state in states
    ]

    def plain() -> int:
        return sum(len(list(legal_moves(board, state.cells, state.turn))) for state in states)

    def compiled() -> int:
        return sum(kernels.all_moves(links, *position, room) for position in prepared)

    assert plain() == compiled(), "the generators disagree"
    return _rate(plain), _rate(compiled)


def _rate(generate: Callable[[], int]) -> float:
    began, moves = time.perf_counter(), 0
    while (spent := time.perf_counter() - began) < 2:
        moves += generate()
    return moves / spent
