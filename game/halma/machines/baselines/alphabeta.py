"""The duelist's compiled search."""

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel
from game.halma.board import Mask
from game.halma.machines.kernels import Flags, Squares, all_moves

Wholes = NDArray[np.int64]

ENDLESS = 1 << 50


@inlined
def _draw_best(moves: Squares, count: int, own: Squares, cost: Wholes) -> int:
    """Put the first of the moves that save most at the end of the list, and return its saving."""
    best, most = 0, -ENDLESS
    for index in range(count):
        saved = cost[own[moves[index, 0]]] - cost[moves[index, 1]]
        if saved > most:
            best, most = index, saved
    for half in range(2):
        moves[best, half], moves[count - 1, half] = moves[count - 1, half], moves[best, half]
    return most


@kernel
def rivals_lead(
    links: Squares,
    taken: Flags,
    targets: Mask,
    pieces: Squares,
    costs: Wholes,
    widths: Wholes,
    enough: int,
    moves: Squares,
) -> int:
    """What side 1 saves from ply 1 on, less what side 0 saves. It stops on reaching `enough`."""
    plies = len(widths)
    stack = np.zeros((6, plies + 1), np.int64)
    alpha, beta, left, tries = stack[0], stack[1], stack[2], stack[3]
    starts, saved = stack[4], stack[5]
    alpha[1], beta[1] = -ENDLESS, enough
    ply, entering = 1, True
    while ply > 0:
        side = ply % 2
        own = pieces[side]
        if ply == plies:
            alpha[ply], ply, entering = 0, ply - 1, False
            continue
        if entering:
            left[ply] = all_moves(links, taken, targets[side], own, moves[ply])
            if left[ply] == 0:  # a pass is a piece that stays where it is
                moves[ply, 0, 0], moves[ply, 0, 1], left[ply] = 0, own[0], 1
            tries[ply] = 1 if ply == plies - 1 else min(left[ply], widths[ply])
        else:
            piece = moves[ply, left[ply], 0]
            taken[own[piece]], taken[starts[ply]], own[piece] = 0, 1, starts[ply]
            alpha[ply] = max(alpha[ply], saved[ply] - alpha[ply + 1])
        if tries[ply] == 0 or alpha[ply] >= beta[ply]:
            ply, entering = ply - 1, False
            continue
        saved[ply] = _draw_best(moves[ply], left[ply], own, costs[side])
        left[ply], tries[ply] = left[ply] - 1, tries[ply] - 1
        piece, end = moves[ply, left[ply], 0], moves[ply, left[ply], 1]
        starts[ply] = own[piece]
        taken[own[piece]], taken[end], own[piece] = 0, 1, end
        alpha[ply + 1], beta[ply + 1] = saved[ply] - beta[ply], saved[ply] - alpha[ply]
        ply, entering = ply + 1, True
    return int(alpha[1])
