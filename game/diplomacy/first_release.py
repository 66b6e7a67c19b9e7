"""A game as it is told to a guest from the first release.

That knows three kinds of deal, and no reasons, counter-offers or warnings. No deal moves an army,
so the game without the rest has the same course and the same result.
"""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from game.core.chat import Said
from game.core.rules import Event, Events
from game.core.setup import Seat
from game.diplomacy import actions
from game.diplomacy.realm import RACES, Realm
from game.diplomacy.state import Dealt, DiplomacyView, Status, Terms, Warned

TERMS = (Terms.PEACE, Terms.ALLIANCE, Terms.SUPPORT)


def view_of(view: DiplomacyView) -> DiplomacyView:
    return replace(view, deals=tuple(deal for deal in view.deals if deal.terms in TERMS))


def events_of(events: Events, people: Container[Seat]) -> Iterator[Event]:
    """A warning becomes chat, as does a person's offer of a newer kind."""
    for event in events:
        if isinstance(event, Warned):
            yield Said(event.seat, f"Beware of the {RACES[event.leader]}.", audience=event.audience)
        elif not isinstance(event, Dealt) or event.deal.terms in TERMS:
            yield event
        elif event.deal.status is Status.OFFERED and event.deal.proposer in people:
            text = "We have a proposal that only a newer Parlour can show."
            yield Said(event.deal.proposer, text, audience=event.audience)


def actions_of(realm: Realm, action: str, events: Events) -> list[str]:
    """What stands in the record for an action that had these events."""
    if action.casefold().split()[0] not in actions.TALK:
        return [action]
    known = (one.deal for one in events if isinstance(one, Dealt) and one.deal.terms in TERMS)
    return [
        actions.write_offer(realm, deal)
        if deal.status is Status.OFFERED
        else actions.write_answer(deal, yes=deal.status is Status.AGREED)
        for deal in known
    ]
