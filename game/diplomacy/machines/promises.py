"""What a set of deals binds the races to do in this turn."""

from collections.abc import Iterable, Sequence

from game.core.setup import Seat
from game.diplomacy.deals import ground_of, helpers
from game.diplomacy.orders import Order, move, support
from game.diplomacy.realm import NOBODY, Province, Realm
from game.diplomacy.state import Deal, Position


def closed_by(realm: Realm, position: Position, deal: Deal, race: Seat) -> set[Province]:
    """Where one party to a deal may not go."""
    if deal.is_pact:
        return ground_of(realm, position, deal.other(race))
    return set() if deal.place is None else {deal.place}


def promised(realm: Realm, position: Position, deals: Iterable[Deal]) -> list[Order]:
    """The moves and the supports that some deals call for, on both sides."""
    ways = [(deal, deal.move) for deal in deals if deal.move]
    orders = {way[0]: move(*way) for _, way in ways}
    for deal, way in ways:
        free = [at for at in helpers(realm, position, deal.backer, way) if at not in orders]
        for at in sorted(free, key=lambda at: _exposure(realm, position, deal, at))[:1]:
            orders[at] = support(at, *way)
    return list(orders.values())


def can_keep(realm: Realm, position: Position, race: Seat, deals: Sequence[Deal]) -> bool:
    """Whether a race could keep all of some deals at once, without working against itself."""
    ways = {deal.move for deal in deals if deal.move}
    closed = set().union(*(closed_by(realm, position, deal, race) for deal in deals))
    friends = {deal.other(race) for deal in deals if deal.is_pact}
    supports = sum(order.helped is not None for order in promised(realm, position, deals))
    return (
        len({start for start, _ in ways}) == len({end for _, end in ways} - closed) == len(ways)
        and supports == sum(bool(deal.move) for deal in deals)
        and friends.isdisjoint(deal.enemy for deal in deals)
    )


def _exposure(realm: Realm, position: Position, deal: Deal, at: Province) -> int:
    """How many armies could cut a support that is given from a province."""
    assert deal.move
    others = (position.armies[near] for near in realm.borders[at] if near != deal.move[1])
    return sum(race not in (NOBODY, *deal.parties) for race in others)
