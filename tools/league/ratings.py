"""Ratings on Elo's scale, fitted to all of a league's games at once.

A seat's chance to win is its entrant's strength over that of the whole table. For two seats this
is the Bradley-Terry model, and 400 points are odds of ten to one.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.league.games import Outcome

_POINTS = 400 / math.log(10)
_PRIOR_POINTS = 1000
"""How far ratings are expected to spread. It keeps finite the rating of one who never loses."""
_STEPS = 200


class Rating(NamedTuple):
    """An entrant's points above the league's average."""

    points: float
    margin: float
    """Half the width of its 95% interval."""


def ratings(outcomes: Sequence[Outcome]) -> dict[str, Rating]:
    """The likeliest ratings, best first. Seats that share first place share the win."""
    names = list(dict.fromkeys(name for game in outcomes for name in game.seated))
    seats = np.array([[game.seated.count(name) for name in names] for game in outcomes])
    firsts = (game.firsts or game.seated for game in outcomes)
    wins = np.array([[first.count(name) / len(first) for name in names] for first in firsts])
    prior = (_POINTS / _PRIOR_POINTS) ** 2 * np.eye(len(names))
    strengths = np.zeros(len(names))
    for _ in range(_STEPS):  # Newton's method, in steps too short to overshoot
        chances = seats * np.exp(strengths)
        chances /= chances.sum(axis=1, keepdims=True)
        covariance = np.linalg.inv(np.diag(chances.sum(axis=0)) - chances.T @ chances + prior)
        step = covariance @ ((wins - chances).sum(axis=0) - prior @ strengths)
        strengths += step / max(1, 2 * np.abs(step).max())
    centre = np.eye(len(names)) - 1 / len(names)
    margins = 1.96 * np.sqrt(np.diag(centre @ covariance @ centre))
    found = map(Rating, (_POINTS * centre @ strengths).tolist(), (_POINTS * margins).tolist())
    return dict(sorted(zip(names, found, strict=True), key=lambda item: -item[1].points))
