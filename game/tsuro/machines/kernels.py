"""Tsuro's compiled playouts. A spot here is one number: eight times its square, plus its port."""

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

OUT = FRESH = -1
_OUTLIVED = 0.002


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
def _appeal(tiles: Ints, exits: Ints, across: Ints, at: Ints, mover: int, end: int) -> float:
    """Of a tile that has been laid: rivals put out, room to go on, and nobody to share it with."""
    appeal = 0.0
    for port in range(8):
        onward = _follow(tiles, exits, across, across[(end & ~7) + port])
        appeal += onward != OUT and onward >> 3 != end >> 3
    for seat in range(len(at)):
        if seat != mover and at[seat] != OUT:
            theirs = _follow(tiles, exits, across, at[seat])
            appeal += 9 * (theirs == OUT) - 7 * (theirs >> 3 == end >> 3)
    return appeal


@inlined
def _lay(
    tiles: Ints, exits: Ints, across: Ints, at: Ints, mover: int, hand: Ints, care: bool
) -> int:
    """Lay any safe tile or, with care, the most appealing. Returns its place in the hand."""
    spot, turn = at[mover], np.random.randint(4)
    best, chosen = -99.0, 0
    for choice in range(4 * len(hand)):
        tiles[spot >> 3] = 4 * hand[choice >> 2] + (turn + choice) % 4
        end = _follow(tiles, exits, across, spot)
        if end != OUT:
            if not care:
                return choice >> 2
            appeal = _appeal(tiles, exits, across, at, mover, end)
            if appeal > best:
                best, chosen = appeal, choice
    tiles[spot >> 3] = 4 * hand[chosen >> 2] + (turn + chosen) % 4
    return chosen >> 2


@inlined
def _draw(pile: Ints, start: int, stop: int) -> None:
    """Fill some places of a pile by chance from those that follow."""
    for n in range(start, stop):
        pick = n + int(np.random.random() * (len(pile) - n))
        pile[n], pile[pick] = pile[pick], pile[n]


@kernel
def playouts(
    tiles: Ints,
    exits: Ints,
    across: Ints,
    spots: Ints,
    pool: Ints,
    kept: int,
    careful: Flags,
    seed: int,
    worths: Floats,
) -> int:
    """Play a game for each row of `careful`, with `spots` in turn, and count the tiles laid.

    Each seat's share of the wins is added to `worths`. A loser gets a little for each tile that it
    outlived, but a winner does not, or a slow win would look better than a sure one now.
    Unless `kept` is `FRESH`, tiles run out, and the last seat holds the first `kept` of the pool.
    """
    np.random.seed(seed)
    laid = 0
    for game in range(len(careful)):
        board, at, pile = tiles.copy(), spots.copy(), pool.copy()
        mover, alive, used, held = 0, int((at != OUT).sum()), 0, max(kept, 0)
        laid_before = laid
        while alive > 1 and used < len(pile):
            if at[mover] != OUT:
                first = used if mover == len(at) - 1 else min(used + held, len(pile) - 1)
                last = min(len(pile), first + (2 if kept == FRESH else 3))
                _draw(pile, max(first, used + held), last)
                hand = pile[first:last]
                choice = first + _lay(board, exits, across, at, mover, hand, careful[game, mover])
                if kept != FRESH:
                    for n in range(choice, used, -1):
                        pile[n] = pile[n - 1]
                    used, held = used + 1, last - first - 1 if first == used else held
                for seat in range(len(at)):
                    if at[seat] != OUT:
                        at[seat] = _follow(board, exits, across, at[seat])
                        if at[seat] == OUT:
                            alive -= 1
                            worths[seat] += _OUTLIVED * (laid - laid_before)
                laid += 1
            mover = (mover + 1) % len(at)
        for seat in range(len(at)):
            worths[seat] += (at[seat] != OUT) / max(alive, 1)
    return laid
