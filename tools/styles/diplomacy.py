"""The figures of Slug Diplomacy's styles."""

from collections.abc import Iterator

from game.core.match import AnyMatch
from game.core.setup import Seat
from game.diplomacy.legal import survivors
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, Dealt, Resolved, Status, Terms
from tools.styles import Reading, happenings


def readings(match: AnyMatch) -> Iterator[Reading]:
    rules = match.rules
    assert isinstance(rules, Diplomacy)
    for race in match.setup.seats:
        for before, event, _ in happenings(match, race):
            if isinstance(event, Dealt):
                yield from _of_deal(race, event.deal)
            elif isinstance(event, Resolved) and race in survivors(before.position):
                yield Reading(race, "offers", 0)
        yield Reading(race, "betrayals", 0)
        yield Reading(race, "depots", rules.strength(match.state.position, race)[0])


def _of_deal(race: Seat, deal: Deal) -> Iterator[Reading]:
    if deal.proposer == race and deal.status is Status.OFFERED:
        yield Reading(race, "offers", 1, 0)
        yield Reading(race, "peace %", 100 * (deal.terms is Terms.PEACE), deal.is_pact)
    elif deal.partner == race and deal.status in (Status.AGREED, Status.DECLINED):
        yield Reading(race, "accepts %", 100 * (deal.status is Status.AGREED))
    elif deal.traitor == race:
        yield Reading(race, "betrayals", 1, 0)
