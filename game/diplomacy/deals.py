"""Deals: what may be offered, how long it lasts, and which orders break it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.errors import IllegalAction
from game.core.setup import Seat
from game.diplomacy.legal import legal_orders, survivors
from game.diplomacy.orders import Order, Verb, move, support
from game.diplomacy.realm import NOBODY, RACES, Province, Realm
from game.diplomacy.state import Deal, DiplomacyView, Phase, Position, Status, Terms

PACT_TURNS = 4
"""How long any deal but a support lasts, counting the turn in which it is made."""


def last_turn(deal: Deal) -> int:
    return deal.turn + (0 if deal.move else PACT_TURNS - 1)


def offers_to(deals: Iterable[Deal], race: Seat) -> list[Deal]:
    return [deal for deal in deals if deal.partner == race and deal.status is Status.OFFERED]


def standing(deals: Iterable[Deal]) -> list[Deal]:
    """The agreements that are in force."""
    return [deal for deal in deals if deal.status is Status.AGREED]


def pacts(deals: Iterable[Deal]) -> list[Deal]:
    """The agreements that keep two races at peace."""
    return [deal for deal in standing(deals) if deal.is_pact]


def ground_of(realm: Realm, position: Position, race: Seat) -> set[Province]:
    """Where a race that is at peace with this one must not go: its armies, and its depots."""
    depots = (depot for depot in realm.depots if position.holders[depot] == race)
    return {*position.armies_of(race), *depots}


def owner(realm: Realm, position: Position, at: Province) -> Seat | None:
    """The race whose ground a province is, if it is anybody's."""
    is_held = position.armies[at] != NOBODY or at in realm.depots
    return int(position.holders[at]) if is_held and position.holders[at] != NOBODY else None


def victim(realm: Realm, position: Position, deal: Deal) -> Seat | None:
    """The third race that a deal is aimed at. A support that has one is a joint attack."""
    aimed_at = owner(realm, position, deal.move[1]) if deal.move else deal.enemy
    return None if aimed_at in deal.parties else aimed_at


def helpers(
    realm: Realm, position: Position, race: Seat, way: tuple[Province, Province]
) -> list[Province]:
    """A race's armies that could support a move."""
    return [at for at in realm.borders[way[1]] if position.armies[at] == race and at != way[0]]


def check_races(position: Position, *named: Seat) -> None:
    if len(set(named)) < len(named):
        raise IllegalAction("a proposal cannot name one race twice")
    if gone := [race for race in named if race not in survivors(position)]:
        raise IllegalAction(f"the {RACES[gone[0]]} are no longer playing")


def check_offer(realm: Realm, position: Position, deals: Sequence[Deal], offer: Deal) -> None:
    partner = RACES[offer.partner]
    check_races(position, *offer.parties, *([] if offer.enemy is None else [offer.enemy]))
    if any(deal.proposer == offer.proposer for deal in offers_to(deals, offer.partner)):
        raise IllegalAction(f"the {partner} have yet to answer your last proposal")
    if offer.place is not None and position.armies[offer.place] != NOBODY:
        raise IllegalAction(f"{realm.names[offer.place]} is not empty")
    if not offer.move:
        return
    (start, end), asks = offer.move, offer.terms is Terms.SUPPORT
    is_theirs = position.armies[start] == offer.mover
    if not (is_theirs and move(start, end) in legal_orders(realm, position, start)):
        raise IllegalAction(
            "you can ask for support only for a move that you could make"
            if asks
            else f"you can offer support only for a move that the {partner} could make"
        )
    if not helpers(realm, position, offer.backer, offer.move):
        who = f"the {partner}" if asks else "you"
        raise IllegalAction(f"{who} have no army beside {realm.names[end]}")


def with_deal(deals: Iterable[Deal], new: Deal) -> tuple[Deal, ...]:
    """The deals with one more, or with its answer. A renewal takes the old one's place."""

    def is_replaced(old: Deal) -> bool:
        if old.parties == new.parties and old.status is Status.OFFERED:
            return True
        return new.renews(old) and old.status is new.status is Status.AGREED

    return (*(old for old in deals if not is_replaced(old)), new)


def traitors(
    realm: Realm, position: Position, deal: Deal, orders: Sequence[Sequence[Order]]
) -> list[Seat]:
    """Those whose orders, given by race, break a deal. `position` is from before they move."""
    if deal.status is not Status.AGREED:
        return []
    is_due = not deal.move or move(*deal.move) in orders[deal.mover]
    return [r for r in deal.parties if is_due and _breaks(realm, position, deal, r, orders[r])]


def judged(realm: Realm, position: Position, deal: Deal, orders: Sequence[Sequence[Order]]) -> Deal:
    """A deal in the light of a turn's orders."""
    guilty = traitors(realm, position, deal, orders)
    return replace(deal, status=Status.BROKEN, traitor=guilty[0]) if guilty else deal


def breaches(realm: Realm, view: DiplomacyView, orders: Sequence[Order]) -> list[Deal]:
    """The deals that the viewer would break by ending the turn with these orders."""
    position, race = view.position, view.seat
    if race is None or position.phase is not Phase.ORDERS:
        return []
    return [deal for deal in standing(view.deals) if _breaks(realm, position, deal, race, orders)]


def broken_by(realm: Realm, view: DiplomacyView, order: Order) -> list[Deal]:
    """The deals that one more order would break.

    It breaks a promise of support if it takes the last army that could still give it.
    """
    given = {one.at: one for one in (*view.orders, order)}

    def is_to_blame(deal: Deal) -> bool:
        if not (way := deal.move):
            return True
        able = helpers(realm, view.position, deal.backer, way)
        return order.at in able and all(
            at in given and given[at] != support(at, *way) for at in able
        )

    return [deal for deal in breaches(realm, view, [order]) if is_to_blame(deal)]


def carried_over(deals: Iterable[Deal], position: Position) -> tuple[Deal, ...]:
    """Into a new turn go the agreements that still run, and the memory of every breach."""
    playing = set(survivors(position))
    return tuple(
        deal
        for deal in deals
        if playing.issuperset(deal.parties)
        and (
            deal.status is Status.BROKEN
            or (deal.status is Status.AGREED and last_turn(deal) >= position.turn)
        )
    )


def invader(position: Position, order: Order) -> Seat | None:
    """The race whose army an order sends, or helps, into another province."""
    mover = order.at if order.verb is Verb.MOVE else order.helped
    return None if mover is None or mover == order.to else int(position.armies[mover])


def _breaks(
    realm: Realm, position: Position, deal: Deal, race: Seat, orders: Sequence[Order]
) -> bool:
    """Whether a race's orders break a deal, if the other does its part."""
    if deal.move:
        return race == deal.backer and deal.move not in ((one.helped, one.to) for one in orders)
    friend = deal.other(race)
    closed = ground_of(realm, position, friend) if deal.place is None else {deal.place}
    return any(one.to in closed and invader(position, one) not in (None, friend) for one in orders)
