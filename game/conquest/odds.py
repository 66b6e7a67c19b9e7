"""The dice of a battle, and its exact odds."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.core.limits import ODDS_ARMIES

MOST_RED, MOST_WHITE = 3, 2
_QUICK_SIDE = 400

Floats = NDArray[np.float64]


def losses(red: Sequence[int], white: Sequence[int]) -> tuple[int, int]:
    """What the attacker and the defender lose: sorted dice in pairs, ties to the defender.

    >>> losses([3, 6, 1], [6, 2])
    (1, 1)
    """
    pairs = zip(sorted(red, reverse=True), sorted(white, reverse=True), strict=False)
    won = sum(attack > defence for attack, defence in pairs)
    return min(len(red), len(white)) - won, won


@cache
def outcomes(red: int, white: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of losses in one roll of so many dice."""
    throws = product(range(1, 7), repeat=red + white)
    counts = Counter(losses(faces[:red], faces[red:]) for faces in throws)
    return {lost: count / 6 ** (red + white) for lost, count in counts.items()}


def chance(attackers: int, defenders: int) -> float:
    """The chance of conquest when both sides roll the most dice and fight to the end.

    `attackers` leaves out the army that stays. It is exact up to `ODDS_ARMIES` a side.

    >>> round(chance(10, 5), 3)
    0.916
    """
    most = max(attackers, defenders)
    if most > ODDS_ARMIES:  # only in games that have run very long: the same fight, to scale
        return chance(attackers * ODDS_ARMIES // most, defenders * ODDS_ARMIES // most)
    return float(_table(_side_for(most), survivors=False)[attackers, defenders])


@lru_cache(maxsize=16)
def sweep_chance(attackers: int, defenders: tuple[int, ...], *, must_outnumber: bool) -> float:
    """The chance of taking territories in a row, leaving one army in each.

    >>> sweep_chance(10, (5,), must_outnumber=False) == chance(10, 5)
    True
    """
    attackers = min(attackers, ODDS_ARMIES)
    ends = np.ones(attackers + 1)
    for count in reversed(defenders):
        count = min(count, ODDS_ARMIES)
        onward = _filled(ends, count)[:, count]
        onward[: count * must_outnumber] = 0
        ends = np.append(0, onward[:-1])
    return float(onward[attackers])


def tables() -> tuple[Floats, Floats]:
    """By `[attackers, defenders]`, the chance and the mean attackers left, a defeat being none."""
    return _table(_QUICK_SIDE, survivors=False), _table(_QUICK_SIDE, survivors=True)


def _side_for(armies: float) -> int:
    """Most games need only the smallest table, which takes no time to fill."""
    return 64 if armies <= 64 else _QUICK_SIDE if armies <= _QUICK_SIDE else ODDS_ARMIES


@cache
def _table(side: int, *, survivors: bool) -> Floats:
    return _filled(np.arange(side + 1.0) if survivors else np.ones(side + 1), side)


def _filled(ends: Floats, defenders: int) -> Floats:
    """A value for every `[attackers, defenders]`, each from those that one roll leads to.

    `ends` is the value of a conquest, by the attackers left. A defeat is worth nothing.
    """
    attackers = len(ends) - 1
    table = np.zeros((attackers + 1, defenders + 1))
    table[1:, 0] = ends[1:]
    full = outcomes(MOST_RED, MOST_WHITE).items()
    for total in range(2, attackers + defenders + 1):
        for a in {1, 2, total - 1}:  # where a side has too few armies for the most dice
            if 1 <= a <= attackers and 1 <= (d := total - a) <= defenders:
                roll = outcomes(min(a, MOST_RED), min(d, MOST_WHITE)).items()
                table[a, d] = sum(p * table[a - lost, d - won] for (lost, won), p in roll)
        red = np.arange(max(MOST_RED, total - defenders), min(attackers, total - MOST_WHITE) + 1)
        white = total - red
        table[red, white] = sum(p * table[red - lost, white - won] for (lost, won), p in full)
    return table
