"""Tsuro's compiled playouts, and the small network by which a careful player lays tiles in them.

A spot here is one number: eight times its square, plus its port. A tile's code is four times its
index, plus its quarter turns. `links` gives, for each port of an empty square, the spot at the
other end of the path that leaves by it, so that no path is followed tile by tile.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel
from game.tsuro.tiles import ROTATIONS, TILES, exits

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Position = tuple[Ints, Ints, Ints]
"""The code on each square or −1, the links, and each avatar's spot."""

OUT = FRESH = -1
EXITS = np.array([exits(tile, turn) for tile in range(len(TILES)) for turn in ROTATIONS])
FAR = 7
"""Squares that are further apart count as being so far."""

_FIRST_ALIKE = np.array([np.flatnonzero((row == EXITS).all(axis=1))[0] for row in EXITS])
"""By code: the first that looks the same."""

FEATURES = {
    "ways": 8 * 5,  # the ports that lead on from its next square, by how many squares they reach
    "loops": 4,  # the paths that lead from that square back to it
    "sides": 21,  # that square's neighbours: five for each that is empty, and one for each tile
    "space": 25,  # the empty squares within two of it
    "reach": 21,  # the squares that two more tiles could take it to
    "empty": 16,  # all the empty squares, in sixes
    "rival": 4 * (FAR + 1),  # its distance, by whether one tile could join them, and by its care
    "rival_ways": 2 * 8,  # the ports that lead on from a rival's next square, by its care
}
"""What a careful player looks at once a tile is laid, and how many values each thing can have."""
_WAYS, _LOOPS, _SIDES, _SPACE, _REACH, _EMPTY, _RIVAL, _RIVAL_WAYS, OUTPUT = np.cumsum(
    [0, *FEATURES.values()]
).tolist()
"""Where each begins in the weights, whose last row weighs the hidden units."""
UNITS, ONE = 16, 256
"""The network's hidden units, and the whole number that stands for a weight of 1."""
FOUND, HIDDEN, _SEEN, _QUEUE = range(4)
"""The rows of a scratch array. The last of `_SEEN` is the mark of the search in hand."""
OWN_FEATURES = 6
_BLUNDER = 0.08
"""A careful player is half as likely to lay a tile that gives away this share of its chance."""


class Shape(NamedTuple):
    """What is known of a board's squares before any tile is laid."""

    across: Ints
    """By spot: the one that it touches, or `OUT`."""
    near: Ints
    """By square: the others within two rows and columns, and then `OUT`."""
    gaps: Ints
    """By two squares: the rows and columns between them, up to `FAR`."""


class Scoring(NamedTuple):
    """How a game that is played out is scored."""

    solace: float
    """What a loser gets for each tile that it outlived. A winner gets 1 and no more, or a slow win
    would look better than a sure one now."""
    horizon: int = -1
    """After so many rounds, if ever, the network's estimate stands in for the last seat's result,
    and the others' worths mean nothing."""


@kernel
def follow(tiles: Ints, across: Ints, spot: int) -> int:
    """Two avatars that meet run on to each other's starts, and so both end up `OUT`."""
    while spot != OUT and tiles[spot >> 3] >= 0:
        spot = across[(spot & ~7) + EXITS[tiles[spot >> 3], spot & 7]]
    return spot


@kernel
def links_of(tiles: Ints, across: Ints) -> Ints:
    links = across.copy()
    for spot in range(len(links)):
        if tiles[spot >> 3] < 0:
            links[spot] = follow(tiles, across, across[spot])
    return links


@inlined
def through(links: Ints, code: int, spot: int) -> int:
    """Where a path would end if a tile were laid on the square that it enters."""
    base = spot & ~7
    while spot & ~7 == base:
        spot = links[base + EXITS[code, spot & 7]]
    return spot


@inlined
def _leads_on(links: Ints, spot: int) -> bool:
    leads_on: bool = (links[spot] != OUT) & (links[spot] >> 3 != spot >> 3)
    return leads_on


@inlined
def _ways(links: Ints, square: int) -> int:
    count = 0
    for port in range(8):
        count += _leads_on(links, 8 * square + port)
    return count


@inlined
def _join(tiles: Ints, links: Ints, square: int, code: int) -> None:
    """Lay a tile, or with a code of −1 take back the last."""
    tiles[square] = code
    for spot in range(8 * square, 8 * square + 8):
        if _leads_on(links, spot):
            links[links[spot]] = through(links, code, spot) if code >= 0 else spot


@inlined
def lay(tiles: Ints, links: Ints, at: Ints, square: int, code: int) -> None:
    """Lay a tile, and move the avatars that face it."""
    for seat in range(len(at)):
        if at[seat] >> 3 == square:
            at[seat] = through(links, code, at[seat])
    _join(tiles, links, square, code)


@inlined
def scratch_for(tiles: Ints) -> Ints:
    return np.zeros((4, len(tiles) + 1), np.int64)


@inlined
def _spread(links: Ints, square: int, scratch: Ints, count: int) -> int:
    """Queue the unseen squares that a square's paths lead to. Returns the queue's new length."""
    for port in range(8):
        onward = links[8 * square + port] >> 3  # `OUT` indexes the mark, and so has been seen
        scratch[_QUEUE, count] = onward
        count += scratch[_SEEN, onward] != scratch[_SEEN, -1]
        scratch[_SEEN, onward] = scratch[_SEEN, -1]
    return count


@inlined
def _own_features(
    shape: Shape, tiles: Ints, links: Ints, end: int, onward: int, scratch: Ints
) -> None:
    """Of the square `end`, from which `onward` squares have been queued."""
    (across, near, _), reach = shape, onward
    for place in range(onward):
        reach = _spread(links, scratch[_QUEUE, place], scratch, reach)
    loops = sides = space = empty = 0
    for port in range(8):
        loops += links[8 * end + port] >> 3 == end
    for side in range(4):
        beside = across[8 * end + 2 * side]
        sides += (beside != OUT) * (1 + 4 * (tiles[beside >> 3] < 0))
    for place in range(near.shape[1]):
        space += (near[end, place] != OUT) & (tiles[near[end, place]] < 0)
    for square in range(len(tiles)):
        empty += tiles[square] < 0
    scratch[FOUND, 0] = _WAYS + 5 * _ways(links, end) + min(onward, 4)
    scratch[FOUND, 1], scratch[FOUND, 2] = _LOOPS + loops // 2, _SIDES + sides
    scratch[FOUND, 3], scratch[FOUND, 4] = _SPACE + space, min(_REACH + reach, _EMPTY - 1)
    scratch[FOUND, 5] = min(_EMPTY + empty // 6, _RIVAL - 1)


@inlined
def _features(
    shape: Shape, position: Position, careful: Flags, mover: int, code: int, scratch: Ints
) -> int:
    """Put the features of a safe tile in `scratch[FOUND]`, and say how many there are."""
    (tiles, links, at), gaps = position, shape.gaps
    square, end = at[mover] >> 3, through(links, code, at[mover]) >> 3
    _join(tiles, links, square, code)
    scratch[_SEEN, -1] = scratch[_SEEN, end] = scratch[_SEEN, -1] + 1
    onward, count = _spread(links, end, scratch, 0), OWN_FEATURES
    for seat in range(len(at)):
        theirs = (through(links, code, at[seat]) if at[seat] >> 3 == square else at[seat]) >> 3
        if seat != mover and theirs != OUT:
            sort = (scratch[_SEEN, theirs] == scratch[_SEEN, -1]) + 2 * careful[seat]
            scratch[FOUND, count] = _RIVAL + (FAR + 1) * sort + gaps[end, theirs]
            scratch[FOUND, count + 1] = _RIVAL_WAYS + 8 * careful[seat] + _ways(links, theirs)
            count += 2
    _own_features(shape, tiles, links, end, onward, scratch)
    _join(tiles, links, square, -1)
    return count


@inlined
def estimate(weights: Ints, scratch: Ints, count: int) -> float:
    """The network's chance of a win for the features in `scratch[FOUND]`."""
    for unit in range(UNITS):
        scratch[HIDDEN, unit] = 0
    for place in range(count):
        row = scratch[FOUND, place]
        for unit in range(UNITS):
            scratch[HIDDEN, unit] += weights[row, unit]
    total = 0
    for unit in range(UNITS):
        total += max(scratch[HIDDEN, unit], 0) * weights[OUTPUT, unit]
    lead = total / (ONE * ONE)
    chance: float = (1 + lead / np.sqrt(1 + lead * lead)) / 2
    return chance if count > OWN_FEATURES else 1.0


@kernel
def judge(
    shape: Shape,
    weights: Ints,
    position: Position,
    careful: Flags,
    mover: int,
    code: int,
    scratch: Ints,
) -> tuple[float, int]:
    """The mover's chance of a win after a safe tile, and how many features it was judged by."""
    count = _features(shape, position, careful, mover, code, scratch)
    return estimate(weights, scratch, count), count


@inlined
def draw(pile: Ints, start: int, stop: int) -> None:
    """Fill some places of a pile by chance from those that follow."""
    for n in range(start, stop):
        other = n + int(np.random.random() * (len(pile) - n))
        pile[n], pile[other] = pile[other], pile[n]


@inlined
def pick(
    shape: Shape,
    weights: Ints,
    position: Position,
    careful: Flags,
    mover: int,
    hand: Ints,
    scratch: Ints,
) -> tuple[int, int, float]:
    """Any safe tile or, with care, the best: its place in the hand, its code and its chance."""
    _, links, at = position
    turn, best, chosen = np.random.randint(4), 0.0, 0
    for choice in range(4 * len(hand)):
        code = 4 * hand[choice >> 2] + (turn + choice) % 4
        if through(links, code, at[mover]) != OUT:
            if not careful[mover]:
                return choice >> 2, code, best
            if _FIRST_ALIKE[code] == code:
                chance = judge(shape, weights, position, careful, mover, code, scratch)[0]
                if chance > best:
                    best, chosen = chance, choice
    return chosen >> 2, 4 * hand[chosen >> 2] + (turn + chosen) % 4, best


@kernel
def playouts(
    shape: Shape,
    weights: Ints,
    start: Position,
    pool: Ints,
    kept: int,
    careful: Flags,
    scoring: Scoring,
    seed: int,
    worths: Floats,
) -> tuple[int, int]:
    """Play a game for each row of `careful`. Counts the tiles laid, and those laid with care.

    The avatars are in the order of play. Each one's share of the wins is added to `worths`.
    Unless `kept` is `FRESH`, tiles run out, and the last seat holds the first `kept` of the pool.
    """
    np.random.seed(seed)
    laid, weighed, scratch = 0, 0, scratch_for(start[0])
    for game in range(len(careful)):
        tiles, links, at = position = start[0].copy(), start[1].copy(), start[2].copy()
        pile, playing, cares = pool.copy(), at != OUT, careful[game]
        mover, alive, used, held = 0, int(playing.sum()), 0, max(kept, 0)
        laid_before, turns, chance = laid, 0, 0.0
        while alive > 1 and used < len(pile) and turns != scoring.horizon:
            if playing[mover]:
                first = used if mover == len(at) - 1 else min(used + held, len(pile) - 1)
                last = min(len(pile), first + (2 if kept == FRESH else 3))
                draw(pile, max(first, used + held), last)
                hand = pile[first:last]
                choice, code, chance = pick(shape, weights, position, cares, mover, hand, scratch)
                if kept != FRESH:
                    for n in range(first + choice, used, -1):
                        pile[n] = pile[n - 1]
                    used, held = used + 1, last - first - 1 if first == used else held
                lay(tiles, links, at, at[mover] >> 3, code)
                for seat in range(len(at)):
                    if playing[seat] and at[seat] == OUT:
                        playing[seat], alive = False, alive - 1
                        worths[seat] += scoring.solace * (laid - laid_before)
                laid, weighed = laid + 1, weighed + cares[mover]
            turns += mover == len(at) - 1
            mover = (mover + 1) % len(at)
        share = chance if turns == scoring.horizon else 1 / max(alive, 1)
        for seat in range(len(at)):
            worths[seat] += playing[seat] * share
    return laid, weighed


@kernel
def odds_of_care(shape: Shape, weights: Ints, starts: Ints, history: Ints) -> Floats:
    """By seat, how much likelier a careful player than a careless one was to turn its tiles so.

    A row of `history` is a square, a code, and the seat that laid it, or `OUT` for a first tile.
    """
    tiles, links, at = position = np.full(len(shape.near), -1), shape.across.copy(), starts.copy()
    odds, chances, scratch = np.ones(len(at)), np.zeros(4), scratch_for(tiles)
    nobody = np.zeros(len(at), np.bool_)
    for row in range(len(history)):
        square, code, mover = history[row, 0], history[row, 1], history[row, 2]
        if mover != OUT and at[mover] != OUT and through(links, code, at[mover]) != OUT:
            for turn in range(4):
                chances[turn], other = 0, (code & ~3) + turn
                if through(links, other, at[mover]) != OUT:
                    chances[turn] = judge(shape, weights, position, nobody, mover, other, scratch)[
                        0
                    ]
            shortfalls = (1 - chances / chances.max()) / _BLUNDER
            likelihoods = (chances > 0) / (1 + shortfalls * shortfalls)
            odds[mover] *= (chances > 0).sum() * likelihoods[code & 3] / likelihoods.sum()
        lay(tiles, links, at, square, code)
    return odds
