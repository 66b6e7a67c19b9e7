"""Diplomacy's compiled adjudicator.

Everybody's orders are a *profile*, `[province, 2]`: where the army's order acts, and the army that
it supports, or −1. So a hold is (itself, −1), and a move is (elsewhere, −1).
"""

import numpy as np
from numpy.typing import NDArray

from game.core.jit import lean

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TO, HELPED = 0, 1
DEST, BACKS, MOVED, WINNER, _STRENGTH, _AGAINST_OWN, _BEST, _SECOND = range(8)
_MOVERS, _BACKERS, _FOLLOWERS = range(8, 11)
"""These three rows are lists of armies. The others go by province."""
SCRATCH_ROWS = 11


@lean
def resolve(armies: Ints, races: Ints, profile: Ints, work: Ints) -> None:
    """Fill `work[MOVED]` by army, and `work[WINNER]`, the army that enters each province or −1."""
    for at in range(len(races)):
        work[WINNER, at], work[DEST, at] = -1, at
    movers = backers = 0
    for at in armies:
        work[_STRENGTH, at], work[_AGAINST_OWN, at], work[MOVED, at] = 1, 0, 0
        work[BACKS, at] = profile[at, HELPED]
        work[_MOVERS, movers] = work[_BACKERS, backers] = at
        backers += profile[at, HELPED] >= 0
        movers += (profile[at, HELPED] < 0) & (profile[at, TO] != at)
    for n in range(movers):
        at = work[_MOVERS, n]
        to = work[DEST, at] = profile[at, TO]
        if races[to] != races[at] and profile[to, TO] != at:
            work[BACKS, to] = -1
    for n in range(backers):
        at = work[_BACKERS, n]
        if work[BACKS, at] >= 0 and work[DEST, work[BACKS, at]] != profile[at, TO]:
            work[BACKS, at] = -1
        _lend(at, 1, races, work)
    _rank(movers, work)
    if backers:
        _dislodge(movers, races, work)
    _settle_the_rest(movers, races, work)
    for n in range(movers):
        at = work[_MOVERS, n]
        if work[MOVED, at]:
            work[WINNER, work[DEST, at]] = at


@lean
def _dislodge(movers: int, races: Ints, work: Ints) -> None:
    """Settle the attacks on armies that stay, and then those that meet head to head."""
    for n in range(movers):
        at = work[_MOVERS, n]
        to = work[DEST, at]
        stays = work[_STRENGTH, at] > 1 and races[to] >= 0 and work[DEST, to] == to
        if stays and _dislodges(at, work[_STRENGTH, to], races, work):
            work[MOVED, at] = 1
            _lend(to, -1, races, work)
    _rank(movers, work)
    for n in range(movers):
        at = work[_MOVERS, n]
        to = work[DEST, at]
        if work[DEST, to] == at and _dislodges(at, work[_STRENGTH, to], races, work):
            # The loser keeps nobody out of the winner's province.
            work[MOVED, at], work[_STRENGTH, to] = 1, 0
    _rank(movers, work)


@lean
def _settle_the_rest(movers: int, races: Ints, work: Ints) -> None:
    """All that may succeed do, until a failure runs back along their chain."""
    followers = 0
    for n in range(movers):
        at = work[_MOVERS, n]
        to = work[DEST, at]
        follows = (work[DEST, to] != to) & (work[DEST, to] != at)
        if follows | (races[to] < 0):
            work[MOVED, at] = work[_STRENGTH, at] > _strongest_rival(at, work)
        work[_FOLLOWERS, followers] = at
        followers += follows
    failing = True
    while failing:
        failing = False
        for n in range(followers):
            at = work[_FOLLOWERS, n]
            is_blocked = work[MOVED, at] > work[MOVED, work[DEST, at]]
            if is_blocked and not _dislodges(at, 1, races, work):
                work[MOVED, at], failing = 0, True


@lean
def _lend(backer: int, amount: int, races: Ints, work: Ints) -> None:
    helped = work[BACKS, backer]
    if helped >= 0:
        work[_STRENGTH, helped] += amount
        work[_AGAINST_OWN, helped] += amount * (races[work[DEST, helped]] == races[backer])


@lean
def _rank(movers: int, work: Ints) -> None:
    """The two greatest strengths among the moves to each province."""
    for n in range(movers):
        to = work[DEST, work[_MOVERS, n]]
        work[_BEST, to] = work[_SECOND, to] = 0
    for n in range(movers):
        to, strength = work[DEST, work[_MOVERS, n]], work[_STRENGTH, work[_MOVERS, n]]
        work[_SECOND, to] = max(work[_SECOND, to], min(work[_BEST, to], strength))
        work[_BEST, to] = max(work[_BEST, to], strength)


@lean
def _strongest_rival(at: int, work: Ints) -> int:
    to = work[DEST, at]
    return int(work[_SECOND, to] if work[_STRENGTH, at] == work[_BEST, to] else work[_BEST, to])


@lean
def _dislodges(at: int, defence: int, races: Ints, work: Ints) -> bool:
    attack = work[_STRENGTH, at] - work[_AGAINST_OWN, at]
    beats_all = attack > max(defence, _strongest_rival(at, work))
    return bool(beats_all and races[work[DEST, at]] != races[at])
