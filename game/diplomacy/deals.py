"""Quick proposals: making them, answering them, and noticing when one is broken."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.errors import IllegalAction
from game.core.setup import Seat
from game.diplomacy.legal import legal_orders, survivors
from game.diplomacy.orders import Order, Verb, move
from game.diplomacy.realm import RACES, Province, Realm
from game.diplomacy.state import Deal, Position, Status, Terms

PACT_TURNS = 4
"""How long a peace or an alliance lasts, counting the turn in which it is made."""


def last_turn(deal: Deal) -> int:
    return deal.turn + (0 if deal.terms is Terms.SUPPORT else PACT_TURNS - 1)


def offers_to(deals: Iterable[Deal], race: Seat) -> list[Deal]:
    return [deal for deal in deals if deal.partner == race and deal.status is Status.OFFERED]


def pacts(deals: Iterable[Deal]) -> list[Deal]:
    """The agreements that keep two races at peace."""
    return [d for d in deals if d.status is Status.AGREED and d.terms is not Terms.SUPPORT]


def ground_of(realm: Realm, position: Position, race: Seat) -> set[Province]:
    """Where a race that is at peace with this one must not go: its armies, and its depots."""
    depots = (depot for depot in realm.depots if position.holders[depot] == race)
    return {*position.armies_of(race), *depots}


def helpers(
    realm: Realm, position: Position, race: Seat, way: tuple[Province, Province]
) -> list[Province]:
    """A race's armies that could support a move."""
    return [at for at in realm.borders[way[1]] if position.armies[at] == race and at != way[0]]


def check_offer(realm: Realm, position: Position, deals: Sequence[Deal], offer: Deal) -> None:
    partner, playing = RACES[offer.partner], survivors(position)
    named = [*offer.parties, *([] if offer.enemy is None else [offer.enemy])]
    if len(set(named)) < len(named):
        raise IllegalAction("a proposal cannot name one race twice")
    if gone := [race for race in named if race not in playing]:
        raise IllegalAction(f"the {RACES[gone[0]]} are no longer playing")
    if any(deal.proposer == offer.proposer for deal in offers_to(deals, offer.partner)):
        raise IllegalAction(f"the {partner} have yet to answer your last proposal")
    if offer.move:
        start = offer.move[0]
        is_own = position.armies[start] == offer.proposer
        if not (is_own and move(*offer.move) in legal_orders(realm, position, start)):
            raise IllegalAction("you can ask for support only for a move that you could make")
        if not helpers(realm, position, offer.partner, offer.move):
            raise IllegalAction(f"the {partner} have no army beside {realm.names[offer.move[1]]}")


def with_deal(deals: Iterable[Deal], new: Deal) -> tuple[Deal, ...]:
    """The deals with one more, or with its answer. A new pact takes the place of an old one."""

    def is_replaced(old: Deal) -> bool:
        if old.parties == new.parties and old.status is Status.OFFERED:
            return True
        return set(old.parties) == set(new.parties) and len(pacts([old, new])) == 2

    return (*(old for old in deals if not is_replaced(old)), new)


def judged(realm: Realm, position: Position, deal: Deal, orders: Sequence[Sequence[Order]]) -> Deal:
    """A deal in the light of a turn's orders, by race. `position` is from before they move."""
    if deal.status is not Status.AGREED:
        return deal
    if deal.move:
        given = (order for order in orders[deal.partner] if order.helped is not None)
        kept = deal.move in ((order.helped, order.to) for order in given)
        traitors = [deal.partner] if move(*deal.move) in orders[deal.proposer] and not kept else []
    else:
        traitors = [
            race
            for race in deal.parties
            if any(_trespasses(realm, position, one, deal.other(race)) for one in orders[race])
        ]
    return replace(deal, status=Status.BROKEN, traitor=traitors[0]) if traitors else deal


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


def _trespasses(realm: Realm, position: Position, order: Order, friend: Seat) -> bool:
    """Moving onto a friend's ground, or helping somebody else to."""
    mover = order.at if order.verb is Verb.MOVE else order.helped
    if mover is None or mover == order.to or position.armies[mover] == friend:
        return False
    return order.to in ground_of(realm, position, friend)
