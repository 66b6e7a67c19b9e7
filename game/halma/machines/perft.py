"""Counting move sequences, which is how two move generators are shown to agree."""

import numpy as np

from game.core.dice import RecordedDice
from game.halma.machines import kernels
from game.halma.rules import Halma
from game.halma.state import HalmaState

_PIECES_A_CALL = 200_000
"""Compiled code is deaf to Ctrl C, so it comes back after listing the moves of so many."""


def perft(rules: Halma, state: HalmaState, depth: int) -> int:
    """How many sequences of `depth` moves can be played. A pass is a move, and a win ends one."""
    # The kernel knows only the bare rules, so anything else is counted through the real ones.
    is_bare = not (rules.variants.plays_on or state.extra)
    is_early = state.round + depth < rules.blocked_win_round
    if depth == 0 or not (rules.waiting(state) and is_bare and is_early):
        return plain_perft(rules, state, depth)
    board = rules.board
    order = rules.order_from(state, state.turn)
    pieces = np.array([np.flatnonzero(state.pieces(seat)) for seat in order], np.uint16)
    room = np.empty((depth, board.pieces * board.size, 2), np.uint16)
    links, taken = kernels.links_of(board), kernels.taken_squares(state.cells)
    targets, stack = board.targets[order], np.zeros((3, depth), np.int64)
    total, ply, quota = 0, 0, _PIECES_A_CALL // board.pieces
    while ply >= 0:
        leaves, ply = kernels.count_leaves(links, taken, targets, pieces, room, stack, ply, quota)
        total += leaves
    return total


def plain_perft(rules: Halma, state: HalmaState, depth: int) -> int:
    """The same count, by playing every move through the rules."""
    if depth == 0:
        return 1
    options = rules.options(state, state.turn)
    if depth == 1:
        return len(options)
    after = (rules.apply(state, state.turn, action, RecordedDice(()))[0] for action in options)
    return sum(plain_perft(rules, next_state, depth - 1) for next_state in after)
