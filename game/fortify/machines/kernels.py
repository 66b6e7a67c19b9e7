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
CARELESS, BUILDER, FIGHTER = range(3)
"""Ways to play: anywhere; filling a region with foot; both filling and spoiling."""
REGIONS = 4
_HOPELESS = -99.0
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
def _slack(field: Ints, player: int, region: int, left: int) -> float:
    """About how many more foot a player could fit into a region than it needs to fill it."""
    short, room = _short(field, player, region), field[ROOM, region]
    if short <= 0 or short > min(room, (left + 1) // 2):
        return _HOPELESS
    horses = min(0.6 * field[STOCK, CAVALRY], room)  # infantry shuts squares, and cavalry none
    return float(horses + min(0.46 * (room - horses), 0.15 * left) - short)


@kernel
def _gun_worth(field: Ints, player: int, region: int, left: int) -> float:
    """Artillery goes where it changes the holder, unless foot is likely to outrank it there."""
    own, other = field[GUNS + player, region], field[GUNS + 1 - player, region]
    worth = _outguns(own + 1, other) - _outguns(own, other) + 0.007 * field[ROOM, region]
    worth += 0.86 * (own == other) - 1.07 * (own == other + 1) - 0.18 * (own + 2 == other)
    for one, weight in ((player, 0.26), (1 - player, 0.11)):
        worth -= weight * field[FOOT + one, region] * (_slack(field, one, region, left) > -1)
        worth -= 2 * (_short(field, one, region) <= 0)
    return float(worth)


@kernel
def _fighters_region(field: Ints, player: int, kind: int, left: int) -> tuple[int, bool]:
    """Where a fighter sends a piece, and whether to spoil. The numbers were fitted by self-play."""
    best, chosen, spoils = -np.inf, -1, False
    for region in range(REGIONS):
        if not field[ROOM, region]:
            continue
        if kind == ARTILLERY:
            building, spoiling = _gun_worth(field, player, region, left), -np.inf
        else:
            held = _outguns(field[GUNS + player, region], field[GUNS + 1 - player, region])
            own, other = (
                _slack(field, player, region, left),
                _slack(field, 1 - player, region, left),
            )
            building = 0.85 * min(own, 2.4) + field[FOOT + player, region] - 2.5 * held
            spoiling = 2.16 * min(other, 3.7) + 1.88 * field[FOOT + 1 - player, region] + 4.7 * held
            spoiling -= 14.7 if kind == CAVALRY else 0.85
        if max(building, spoiling) > best:
            best, chosen, spoils = max(building, spoiling), region, spoiling > building
    return chosen, spoils


@kernel
def pick(
    field: Ints, around: Ints, player: int, kind: int, style: int, left: int, luck: float
) -> int:
    """The square that a style of play gives a piece with so many turns left, or −1 to waste it."""
    squares = len(around)
    chosen = int(luck * squares)
    if style == CARELESS:
        for _ in range(_TRIES):
            if not field[TAKEN, chosen]:
                break
            chosen = int(np.random.random() * squares)
        return chosen if field[OPEN, chosen] else -1
    if style == FIGHTER:
        region, spoils = _fighters_region(field, player, kind, left)
    else:
        region, spoils = _fort(field, player), False
        region = _gun_region(field, player, region) if kind == ARTILLERY else region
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
def is_settled(field: Ints, left: int) -> bool:
    """Whether no piece of the turns that are left can change who holds a region."""
    for region in range(REGIONS):
        room = min(field[ROOM, region], (left + 1) // 2)
        if room and field[STOCK, ARTILLERY]:
            return False
        if 0 < _short(field, 0, region) <= room or 0 < _short(field, 1, region) <= room:
            return False
    return True


@kernel
def playouts(
    start: Ints, around: Ints, mover: int, turns: int, styles: Ints, seed: int, tally: Floats
) -> int:
    """Play a game for each pair of styles, and count the turns played.

    Player 0's shares of losses, ties and wins are added to `tally`. Each game has the same dice
    from any start, however many the others used.
    """
    np.random.seed(seed)
    played, rolls = 0, 3 * np.random.random((len(styles), turns))
    for game in range(len(styles)):
        field = start.copy()
        for turn in range(turns):
            if is_settled(field, turns - turn):
                break
            played += 1
            player, kind = (mover + turn) % 2, int(rolls[game, turn])
            if field[STOCK, kind]:
                style, luck = styles[game, player], rolls[game, turn] - kind
                square = pick(field, around, player, kind, style, turns - turn, luck)
                if square >= 0:
                    place(field, around, player, kind, square)
        tally[1 + np.sign(margin(field))] += 1 / len(styles)
    return played
