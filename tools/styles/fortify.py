"""The figures of Fortify's styles."""

from collections.abc import Iterator

from game.core.match import AnyMatch
from game.fortify.field import Fate, holdings
from game.fortify.rules import Fortify, Tried
from tools.styles import Reading, happenings

_EARLY_TURNS = 30
"""Later there are few squares left to choose from."""


def readings(match: AnyMatch) -> Iterator[Reading]:
    rules = match.rules
    assert isinstance(rules, Fortify)
    rows, columns = rules.regions.shape
    for before, event, _ in happenings(match):
        if not isinstance(event, Tried) or event.number > _EARLY_TURNS:
            continue
        player, _, x, y, fate = event.attempt
        if fate is not Fate.PLACED:
            continue
        seat, region, held = player - 1, rules.regions[x, y], holdings(before.board, rules.regions)
        if event.attempt.kind == "A":
            yield Reading(seat, "huddles %", 100 * (held[region].counts[seat]["A"] > 0))
            continue
        for figure, whose in (("builds %", seat), ("spoils %", 1 - seat)):
            foot = [one.counts[whose]["I"] + one.counts[whose]["C"] for one in held]
            yield Reading(seat, figure, 100 * (foot[region] == max(foot) > 0))
        yield Reading(seat, "to middle", abs(x - (rows - 1) / 2) + abs(y - (columns - 1) / 2))
    ended = holdings(match.state.board, rules.regions)
    for seat in match.setup.seats:
        yield Reading(
            seat, "fills %", 100 * any((h.rule, h.holder) == (1, seat + 1) for h in ended)
        )
