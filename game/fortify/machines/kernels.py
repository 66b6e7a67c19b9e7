"""Fortify's compiled rules of thumb, and whole games played by them.

A position is one array, `[row, square]`, where the rows that go by region use the first columns.
Its last column stands for everything off the board.
"""

import numpy as np
from numpy.typing import NDArray

from game.core.jit import kernel

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

INFANTRY, ARTILLERY, CAVALRY = range(3)
REGION, OPEN, TAKEN, _GUNS_NEAR = range(4)
"""By square. An open one is empty, and a piece would stay on it."""
SIZE, ROOM, STOCK, FOOT, GUNS = 4, 5, 6, 7, 9
"""By region, but the stock by kind. `FOOT` and `GUNS` have a row for each player."""
ROWS = 11
CARELESS, BUILDER, SPOILER = range(3)
"""Ways to play: anywhere; filling a region with foot; and also wrecking the other's attempt."""
REGIONS = 4
_TRIES = 8
"""At finding an empty square by chance."""


@kernel
def _close(field: Ints, square: int) -> None:
    field[ROOM, field[REGION, square]] -= field[OPEN, square]
    field[OPEN, square] = 0


@kernel
def place(field: Ints, around: Ints, player: int, kind: int, square: int) -> None:
    """Put a piece down, whether or not it would stay."""
    _close(field, square)
    field[TAKEN, square] = 1
    field[STOCK, kind] -= 1
    field[(GUNS if kind == ARTILLERY else FOOT) + player, field[REGION, square]] += 1
    for side in range(4):
        beside = around[square, side]
        field[_GUNS_NEAR, beside] += kind == ARTILLERY
        if kind == INFANTRY or field[_GUNS_NEAR, beside] >= 2:
            _close(field, beside)


@kernel
def _outguns(own: int, other: int) -> int:
    return int(own > 0 and 4 * own >= 5 * other) - int(other > 0 and 4 * other >= 5 * own)


@kernel
def _short(field: Ints, player: int, region: int) -> int:
    """How many more foot would fill a region."""
    return int(field[SIZE, region] // 2 + 1 - field[FOOT + player, region])


@kernel
def _fort(field: Ints, player: int) -> int:
    """The region that a player had best try to fill, or −1."""
    best, fort = -99.0, -1
    for region in range(REGIONS):
        short, room = _short(field, player, region), field[ROOM, region]
        if short > 0 and short <= room:
            held = _outguns(field[GUNS + player, region], field[GUNS + 1 - player, region])
            promise = 0.3 * room - short - 3 * held
            if promise > best:
                best, fort = promise, region
    return fort


@kernel
def _open_beside(field: Ints, around: Ints, square: int) -> int:
    """Within its region."""
    count = 0
    for side in range(4):
        beside = around[square, side]
        count += field[OPEN, beside] * (field[REGION, beside] == field[REGION, square])
    return count


@kernel
def appeal(field: Ints, around: Ints, kind: int, square: int, spoils: bool) -> int:
    """Infantry goes where it shuts the fewest squares of its region, or the most to spoil it.

    Cavalry takes the squares that infantry should not.
    """
    shut = _open_beside(field, around, square)
    if kind != INFANTRY or spoils:
        return shut
    freed = 0  # a shut square no longer makes its own neighbours costly
    for side in range(4):
        beside = around[square, side]
        if field[OPEN, beside] and field[REGION, beside] == field[REGION, square]:
            freed += _open_beside(field, around, beside)
    return 3 * freed - 10 * shut


@kernel
def _gun_region(field: Ints, player: int, fort: int) -> int:
    best, chosen = -99.0, -1
    for region in range(REGIONS):
        own, other = field[GUNS + player, region], field[GUNS + 1 - player, region]
        gain = _outguns(own + 1, other) - _outguns(own, other) + 0.3 * (own == other + 1)
        gain += 0.2 * (own == other) - 0.6 * (region == fort) - 0.01 * field[ROOM, region]
        is_filled = min(_short(field, 0, region), _short(field, 1, region)) <= 0
        if field[ROOM, region] and gain - 2 * is_filled > best:
            best, chosen = gain - 2 * is_filled, region
    return chosen


@kernel
def pick(field: Ints, around: Ints, player: int, kind: int, style: int, luck: float) -> int:
    """The square that a style of play gives a piece, or −1 to waste it."""
    squares = len(around)
    chosen = int(luck * squares)
    if style == CARELESS:
        for _ in range(_TRIES):
            if not field[TAKEN, chosen]:
                break
            chosen = int(np.random.random() * squares)
        return chosen if field[OPEN, chosen] else -1
    region, spoils = _fort(field, player), False
    if kind == ARTILLERY:
        region = _gun_region(field, player, region)
    elif style == SPOILER:
        theirs = _fort(field, 1 - player)
        is_near = 2 * _short(field, 1 - player, theirs) <= field[SIZE, theirs] // 2 + 2
        if theirs >= 0 and (region < 0 or (is_near and kind == INFANTRY)):
            region, spoils = theirs, True
    start, best, chosen = chosen, -99, -1
    for count in range(squares if region >= 0 else 0):
        square = start + count - squares * (start + count >= squares)
        if field[OPEN, square] and field[REGION, square] == region:
            liking = appeal(field, around, kind, square, spoils)
            if liking > best:
                best, chosen = liking, square
    return chosen


@kernel
def margin(field: Ints) -> int:
    """Player 0's regions less the other's. It leaves out the rare five artillery in a row."""
    total = 0
    for region in range(REGIONS):
        filled = int(_short(field, 0, region) <= 0) - int(_short(field, 1, region) <= 0)
        total += filled or _outguns(field[GUNS, region], field[GUNS + 1, region])
    return total


@kernel
def playouts(
    start: Ints, around: Ints, mover: int, turns: int, styles: Ints, seed: int, tally: Floats
) -> None:
    """Play a game for each pair of styles, and add up player 0's losses, ties and wins."""
    np.random.seed(seed)
    for game in range(len(styles)):
        field = start.copy()
        for turn in range(turns):
            player, (kind, luck) = (mover + turn) % 2, divmod(3 * np.random.random(), 1)
            if field[STOCK, int(kind)]:
                square = pick(field, around, player, int(kind), styles[game, player], luck)
                if square >= 0:
                    place(field, around, player, int(kind), square)
        tally[1 + np.sign(margin(field))] += 1 / len(styles)
