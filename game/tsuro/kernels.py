"""Tsuro's compiled playouts. A spot here is one number: eight times its square, plus its port."""

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel

Ints = NDArray[np.int64]

OUT = -1


@inlined
def _follow(tiles: Ints, exits: Ints, across: Ints, spot: int) -> int:
    """Two avatars that meet run on to each other's starts, and so both end up `OUT`."""
    while spot != OUT and tiles[spot >> 3] >= 0:
        spot = across[(spot & ~7) + exits[tiles[spot >> 3], spot & 7]]
    return spot


@kernel
def follow(tiles: Ints, exits: Ints, across: Ints, spot: int) -> int:
    return _follow(tiles, exits, across, spot)


@inlined
def _lay_safely(tiles: Ints, exits: Ints, across: Ints, spot: int, pool: Ints, hand: int) -> int:
    """Draw a hand to the front of `pool`, lay a safe tile if it has one, and say which it laid."""
    for n in range(hand):
        pick = np.random.randint(n, len(pool))
        pool[n], pool[pick] = pool[pick], pool[n]
    turn = np.random.randint(4)
    for choice in range(4 * hand):
        tiles[spot >> 3] = 4 * pool[choice >> 2] + (turn + choice) % 4
        if _follow(tiles, exits, across, spot) != OUT:
            return choice >> 2
    return hand - 1


@kernel
def playouts(
    tiles: Ints,
    exits: Ints,
    across: Ints,
    spots: Ints,
    pool: Ints,
    runs_out: bool,
    count: int,
    seed: int,
) -> float:
    """The mean worth of a position to the last of `spots`, when all play safely in that order.

    A win is worth 1, shared if it is shared, and each tile that is outlived adds a little.
    """
    np.random.seed(seed)
    total = 0.0
    for _ in range(count):
        board, at, pile = tiles.copy(), spots.copy(), pool.copy()
        mover, alive = 0, int((at != OUT).sum())
        alone = alive == 1  # before the others have come in, all there is to do is to last
        while at[-1] != OUT and (alive > 1 or alone) and len(pile):
            if at[mover] != OUT:
                hand = min(len(pile), 3 if runs_out else 2)
                laid = _lay_safely(board, exits, across, at[mover], pile, hand)
                if runs_out:
                    pile[laid] = pile[0]
                    pile = pile[1:]
                alive, total = 0, total + 0.004
                for seat in range(len(at)):
                    at[seat] = _follow(board, exits, across, at[seat])
                    alive += at[seat] != OUT
            mover = (mover + 1) % len(at)
        total += 1 / alive if at[-1] != OUT else 0.2 * (alive == 0)
    return total / count
