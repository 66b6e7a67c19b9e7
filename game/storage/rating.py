"""How one game changes its players' ratings."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean

from openskill.models import PlackettLuce

from game.core.rules import Sides, side_of

Team = tuple[int, ...]
Skill = tuple[float, float]
"""openskill's mu and sigma."""


def rated(
    skills: Sequence[Skill], ranks: Sequence[Sequence[int]], sides: Sides = ()
) -> list[Skill]:
    """The skills after a game. `ranks` has the players' indices, best first, with ties together.

    Partners are rated as one team. The model is never given a tie between teams. It would divide
    the gain for one place among those who tie, which can leave them less than the next player
    gets, and its releases disagree on the rest. They get the mean of the places that they share.
    """

    def strength(team: Team) -> list[Skill]:
        return [skills[player] for player in team]

    places = [
        sorted(dict.fromkeys(side_of(sides, n) for n in tied), key=strength) for tied in ranks
    ]
    model, outcomes = PlackettLuce(), [list[Skill]() for _ in skills]
    for order in _strict_orders(places):
        teams = model.rate([[model.rating(*skill) for skill in strength(team)] for team in order])
        for player, rating in zip(chain(*order), chain(*teams), strict=True):
            outcomes[player].append((rating.mu, rating.sigma))
    after = list(skills)
    for tied in places:
        for team in tied:
            equals = [other for other in tied if strength(other) == strength(team)]
            for nth, player in enumerate(team):
                alike = [one for other in equals for one in outcomes[other[nth]]]
                after[player] = fmean(mu for mu, _ in alike), fmean(sigma for _, sigma in alike)
    return after


def _strict_orders(ranks: Sequence[list[Team]]) -> Iterator[list[Team]]:
    """Orders without ties, in which each team has each of its shared places equally often."""
    for turn in range(math.lcm(*map(len, ranks))):
        turned = [tied[turn % len(tied) :] + tied[: turn % len(tied)] for tied in ranks]
        for way in (1, -1):
            yield [team for tied in turned for team in tied[::way]]
