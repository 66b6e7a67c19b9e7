"""The figures of Slug Diplomacy's styles."""

from collections.abc import Iterator

from game.core.match import AnyMatch
from game.core.setup import Seat
from game.diplomacy.legal import survivors
from game.diplomacy.orders import Verb
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, Dealt, Position, Resolved, Status, Terms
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
                yield from _of_orders(rules, race, before.position, event)
        yield Reading(race, "depots", rules.strength(match.state.position, race)[0])


def _of_deal(race: Seat, deal: Deal) -> Iterator[Reading]:
    if deal.proposer == race and deal.status is Status.OFFERED:
        yield Reading(race, "offers", 1, 0)
        yield Reading(race, "peace %", 100 * (deal.terms is Terms.PEACE), not deal.move)
    elif deal.partner == race and deal.status in (Status.AGREED, Status.DECLINED):
        yield Reading(race, "accepts %", 100 * (deal.status is Status.AGREED))


def _of_orders(
    rules: Diplomacy, race: Seat, position: Position, turn: Resolved
) -> Iterator[Reading]:
    """An attack is a move onto a rival's army or depot, or a support for one."""
    depots = {one: rules.strength(position, one)[0] for one in survivors(position) if one != race}
    for order in (one.order for one in turn.outcomes if one.race == race):
        victim = int(position.armies[order.to])
        if victim not in (race, *depots) and order.to in rules.realm.depots:
            victim = int(position.holders[order.to])
        is_attack = victim in depots and order.verb is not Verb.HOLD and order.helped != order.to
        yield Reading(race, "attacks %", 100 * is_attack)
        if is_attack:
            yield Reading(race, "victim", depots[victim])
