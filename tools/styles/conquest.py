"""The figures of Conquest's styles."""

from collections.abc import Iterator

import numpy as np

from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Fought, Left, TurnBegan
from game.core.match import AnyMatch
from game.core.setup import Seat
from tools.styles import Reading, happenings

_EARLY_ROUNDS = 10
"""Later, attacks and armies go by who is winning more than by any style."""


def readings(match: AnyMatch) -> Iterator[Reading]:
    rules = match.rules
    assert isinstance(rules, Conquest)
    fights: set[tuple[int, int]] = set()
    for before, event, after in happenings(match):
        if isinstance(event, TurnBegan):
            fights, began = set(), after
            yield Reading(event.seat, "attacks", 0)
            if event.round <= _EARLY_ROUNDS:
                yield from _of_turn(rules, after, event.seat)
        elif isinstance(event, Fought) and (event.source, event.target) not in fights:
            fights.add((event.source, event.target))
            yield from _of_attack(rules, began, event)
        elif isinstance(event, Left) and len(before.order) - len(before.out) > 2:
            yield Reading(before.turn, "knockouts", 1, 0)
    yield from (Reading(seat, "knockouts", 0) for seat in match.setup.seats)


def _of_turn(rules: Conquest, state: ConquestView, seat: Seat) -> Iterator[Reading]:
    armies = state.armies * (state.owners == seat)
    yield Reading(seat, "early", 0)
    yield Reading(seat, "stack", int(armies.max()))
    yield Reading(
        seat, "at home %", 100 * np.bincount(rules.world.continent_of, armies).max() / armies.sum()
    )


def _of_attack(rules: Conquest, began: ConquestView, fought: Fought) -> Iterator[Reading]:
    """The rivals are ranked by their territories, and then their armies, as the turn began."""
    seat = fought.seat
    yield Reading(seat, "attacks", 1, 0)
    yield Reading(seat, "early", fought.round <= _EARLY_ROUNDS, 0)
    rivals = [one for one in began.order if one not in (seat, *began.out)]
    rivals.sort(key=lambda one: rules.strength(began, one))
    if len(rivals) > 1:
        yield Reading(seat, "weakest %", 100 * (fought.defender == rivals[0]))
        yield Reading(seat, "leader %", 100 * (fought.defender == rivals[-1]))
