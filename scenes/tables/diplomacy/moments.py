"""What is worth a reaction in Slug Diplomacy: depots, routs, stand-offs and betrayals.

A deal is known only to the two who made it. What a spectator can see of a betrayal is an attack on
a race whose armies and the attacker's were helping each other.
"""

from collections.abc import Iterator, Sequence

from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import spelled
from game.diplomacy import deals, legal
from game.diplomacy.adjudicator import Cause, Outcome
from game.diplomacy.orders import Verb
from game.diplomacy.realm import NOBODY, RACES, Realm
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Dealt, DiplomacyView, Left, Position, Resolved
from scenes.tables.moment import BIG, OUT, Moment, new_lead

_SWEEP = 3
"""So many depots in a turn are a big moment, if one at least was a rival's."""


def moments_between(
    rules: Diplomacy, before: DiplomacyView, frame: Frame[DiplomacyView]
) -> list[Moment]:
    realm, was, now = rules.realm, before.position, frame.view.position
    found: list[Moment] = []
    traitors: dict[tuple[Seat, Seat], bool] = {}
    """For each traitor and its victim, whether they alone know."""
    for event in frame.events:
        if isinstance(event, Resolved):
            found += _clashes(realm, was, event.outcomes)
            traitors |= dict.fromkeys(_turncoats(realm, was, event.outcomes), False)
        elif isinstance(event, Dealt) and (traitor := event.deal.traitor) is not None:
            traitors.setdefault((traitor, event.deal.other(traitor)), True)
        elif isinstance(event, Left) and not event.quit:
            shout = f"The {RACES[event.seat]} fall!"
            found.append(Moment(OUT, event.seat, 0.7, shout, "A race falls", is_mishap=True))
    found += [
        Moment("betrayal", seat, 0.85, "Betrayal!", caption, victim, is_secret=is_secret)
        for (seat, victim), is_secret in traitors.items()
        for caption in [f"The {RACES[seat]} betray the {RACES[victim]}"]
    ]
    if frame.events:
        found += _depots(realm, was, now)
        seats = rules.setup.seats
        found += new_lead(*([rules.strength(one, s)[0] for s in seats] for one in (was, now)))
    return found


def _depots(realm: Realm, was: Position, now: Position) -> Iterator[Moment]:
    taken = [depot for depot in realm.depots if was.holders[depot] != now.holders[depot]]
    for race in legal.survivors(now):
        own = [depot for depot in taken if now.holders[depot] == race]
        for depot in own:
            place, loser = realm.names[depot], int(was.holders[depot])
            victim, caption = None if loser == NOBODY else loser, f"{place} taken"
            size, shout = (0.1, "") if victim is None else (0.25, f"{place}!")
            yield Moment("depot", race, size, shout, caption, victim, place=place)
        if (count := len(own)) >= _SWEEP and (was.holders[own] != NOBODY).any():
            size, caption = min(0.9, 0.3 + 0.1 * count), f"{spelled(count)} depots in one turn"
            yield Moment("sweep", race, size, f"{count} depots!", caption, count=count)


def _clashes(realm: Realm, was: Position, outcomes: Sequence[Outcome]) -> Iterator[Moment]:
    by_place = {one.order.at: one for one in outcomes}
    for one in outcomes:
        race, failure = one.race, one.failure
        if one.rout and (winner := by_place.get(one.rout.attacker)):
            place = realm.names[one.order.at]
            caption = f"An army driven out of {place}"
            yield Moment("rout", winner.race, 0.18, "", caption, race, place=place)
        if not failure or not (other := by_place.get(failure.other)) or other.race == race:
            continue
        place = realm.names[one.order.to]
        if failure.cause in (Cause.BOUNCED, Cause.MET) and other.failure:
            yield Moment("bounce", race, 0.06, "", f"A bounce at {place}", None, True, place=place)
        elif failure.cause is Cause.REPELLED and not other.rout:
            yield _held(realm, was, other, one)


def _held(realm: Realm, was: Position, defender: Outcome, attacker: Outcome) -> Moment:
    """It is a last stand if an attack with support has failed on a race's only depot."""
    race, at, rival = defender.race, defender.order.at, attacker.race
    place, is_strong = realm.names[at], attacker.failure and attacker.failure.ours > 1
    if is_strong and legal.depots_of(realm, was, race) == [at]:
        caption = f"A last stand in {place}"
        return Moment("last_stand", race, BIG, "Last stand!", caption, rival, place=place)
    return Moment("held", race, 0.07, "", f"{place} held", rival, place=place)


def _turncoats(
    realm: Realm, was: Position, outcomes: Sequence[Outcome]
) -> Iterator[tuple[Seat, Seat]]:
    """Each race that marches on one that helps it now, or that it worked with last turn."""
    helped_before = _helping(was.outcomes)
    friends = helped_before | {(b, a) for a, b in helped_before | _helping(outcomes)}
    for race, friend in sorted(friends):
        ground = deals.ground_of(realm, was, friend)
        moves = (one.order for one in outcomes if one.race == race and one.order.verb is Verb.MOVE)
        if any(order.to in ground for order in moves):
            yield race, friend


def _helping(outcomes: Sequence[Outcome]) -> set[tuple[Seat, Seat]]:
    """Each race that ordered support for another's army, with that other."""
    races = {one.order.at: one.race for one in outcomes}
    return {
        (one.race, races[helped])
        for one in outcomes
        if (helped := one.order.helped) is not None and races.get(helped, one.race) != one.race
    }
