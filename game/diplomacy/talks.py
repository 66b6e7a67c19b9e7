"""Playing the actions of the conference table: offers, answers, counter-offers and warnings."""

from msgspec.structs import replace

from game.core.errors import IllegalAction
from game.core.rules import Events
from game.core.setup import Seat
from game.diplomacy import actions, deals
from game.diplomacy.realm import RACES, Realm
from game.diplomacy.state import Deal, Dealt, DiplomacyState, Status, Warned


def talk(
    realm: Realm, state: DiplomacyState, seat: Seat, parts: list[list[str]]
) -> tuple[DiplomacyState, Events]:
    """Play one of them. A counter-offer has two parts: a refusal, and then an offer."""
    if parts[0][0] == actions.WARN:
        return _warn(state, seat, *map(actions.read_race, parts[0][1:]))
    events = []
    for words in parts:
        if words[0] == actions.OFFER:
            deal = actions.read_offer(realm, seat, state.position.turn, words)
            deal = replace(deal, is_counter=len(parts) > 1)
            deals.check_offer(realm, state.position, state.deals, deal)
        else:
            deal = _answer(state, seat, words)
        state = replace(state, deals=deals.with_deal(state.deals, deal))
        events.append(Dealt(deal, audience=deal.parties))
    return state, tuple(events)


def _answer(state: DiplomacyState, seat: Seat, words: list[str]) -> Deal:
    proposer, reason = actions.read_race(words[1]), actions.read_reason(words)
    offers = [one for one in deals.offers_to(state.deals, seat) if one.proposer == proposer]
    if not offers:
        raise IllegalAction(f"the {RACES[proposer]} have proposed nothing to you")
    status = Status.AGREED if words[0] == actions.ACCEPT else Status.DECLINED
    return replace(offers[0], status=status, reason=reason)


def _warn(
    state: DiplomacyState, seat: Seat, listener: Seat, leader: Seat
) -> tuple[DiplomacyState, Events]:
    deals.check_races(state.position, seat, listener, leader)
    new = Warned(state.position.turn, seat, listener, leader, audience=(seat, listener))
    others = (old for old in state.warnings if old.audience != new.audience)
    return replace(state, warnings=(*others, new)), (new,)
