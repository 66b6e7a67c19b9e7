"""How one game changes its players' ratings."""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean

from openskill.models import PlackettLuce

Skill = tuple[float, float]
"""openskill's mu and sigma."""


def rated(skills: Sequence[Skill], ranks: Sequence[Sequence[int]]) -> list[Skill]:
    """The skills after a game. `ranks` has the players' indices, best first, with ties together.

    The model is never given a tie. It would divide the gain for one place among those who tie,
    which can leave them less than the next player gets, and its releases disagree on the rest.
    Those who tie get the mean of the places that they share instead.
    """
    model, outcomes = PlackettLuce(), [list[Skill]() for _ in skills]
    for order in _strict_orders([sorted(tied, key=skills.__getitem__) for tied in ranks]):
        teams = model.rate([[model.rating(*skills[player])] for player in order])
        for player, [rating] in zip(order, teams, strict=True):
            outcomes[player].append((rating.mu, rating.sigma))
    after = list(skills)
    for tied in ranks:
        for player in tied:
            alike = [one for n in tied if skills[n] == skills[player] for one in outcomes[n]]
            after[player] = fmean(mu for mu, _ in alike), fmean(sigma for _, sigma in alike)
    return after


def _strict_orders(ranks: Sequence[list[int]]) -> Iterator[list[int]]:
    """Orders without ties, in which each player has each of its shared places equally often."""
    for turn in range(math.lcm(*map(len, ranks))):
        turned = [tied[turn % len(tied) :] + tied[: turn % len(tied)] for tied in ranks]
        for way in (1, -1):
            yield [player for tied in turned for player in tied[::way]]
