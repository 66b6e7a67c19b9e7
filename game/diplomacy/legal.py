"""The orders that a race may give. It all follows from the public position."""

from collections.abc import Iterator

from game.core.setup import Seat
from game.diplomacy.orders import Order, Verb, hold, move, support
from game.diplomacy.realm import NOBODY, RACES, Province, Realm
from game.diplomacy.state import Phase, Position


def depots_of(realm: Realm, position: Position, race: Seat) -> list[Province]:
    return [depot for depot in realm.depots if position.holders[depot] == race]


def survivors(position: Position) -> list[Seat]:
    return [race for race in range(len(RACES)) if race not in (*position.lost, *position.quit)]


def adjustment(realm: Realm, position: Position, race: Seat) -> int:
    """How many armies a race may build, or, if negative, must disband."""
    spare = len(depots_of(realm, position, race)) - len(position.armies_of(race))
    return min(spare, 0 if race in position.quit else len(_building_sites(realm, position, race)))


def commands(realm: Realm, position: Position, race: Seat) -> list[Province]:
    """The provinces for which a race may give an order in this round."""
    if position.phase is Phase.RESULTS:
        return [one.order.at for one in position.outcomes if one.rout and one.race == race]
    if position.phase is Phase.ADJUST and (count := adjustment(realm, position, race)) >= 0:
        return _building_sites(realm, position, race) if count else []
    return position.armies_of(race)


def commander(realm: Realm, position: Position, at: Province) -> Seat | None:
    """The race that may give an order for a province in this round, if any may."""
    return next((one for one in survivors(position) if at in commands(realm, position, one)), None)


def legal_orders(realm: Realm, position: Position, at: Province) -> Iterator[Order]:
    """For one of `commands`."""
    if position.phase is Phase.RESULTS:
        [rout] = [one.rout for one in position.outcomes if one.rout and one.order.at == at]
        yield from (Order(Verb.RETREAT, at, to) for to in rout.retreats)
        yield Order(Verb.DISBAND, at, at)
    elif position.phase is Phase.ADJUST:
        yield Order(Verb.BUILD if position.armies[at] == NOBODY else Verb.DISBAND, at, at)
    else:
        yield hold(at)
        yield from (move(at, to) for to in realm.borders[at])
        for to in realm.borders[at]:
            near = (place for place in (to, *realm.borders[to]) if place != at)
            yield from (support(at, one, to) for one in near if position.armies[one] != NOBODY)


def fault(realm: Realm, position: Position, race: Seat, order: Order) -> str | None:
    """Why an order cannot be given, if it cannot."""
    here, there = realm.names[order.at], realm.names[order.to]
    if order.at not in commands(realm, position, race):
        return why_no_command(realm, position, race, order.at)
    allowed = list(legal_orders(realm, position, order.at))
    if order in allowed:
        return None
    if order.verb not in {one.verb for one in allowed} | (
        {Verb.RETREAT} if position.phase is Phase.RESULTS else set()
    ):
        return f"{here} cannot {order.verb} now"
    if order.to not in realm.borders[order.at]:
        return f"{here} has no border with {there}"
    if order.helped is None:
        return f"{here} cannot retreat to {there}: {_why_closed(position, order)}"
    if order.helped == order.at:
        return "an army cannot support itself"
    if position.armies[order.helped] == NOBODY:
        return f"there is no army in {realm.names[order.helped]} to support"
    return f"{realm.names[order.helped]} has no border with {there}"


def why_no_command(realm: Realm, position: Position, race: Seat, at: Province) -> str:
    here = realm.names[at]
    if position.phase is Phase.RESULTS:
        return f"you have no dislodged army in {here}"
    if position.phase is Phase.ADJUST and adjustment(realm, position, race) >= 0:
        return f"{here} is not an empty home depot that you hold"
    return f"you have no army in {here}"


def _why_closed(position: Position, retreat: Order) -> str:
    if position.armies[retreat.to] != NOBODY:
        return "an army is there"
    routs = (one.rout for one in position.outcomes if one.rout and one.order.at == retreat.at)
    came = next(routs).attacker == retreat.to
    return "the attacker came from there" if came else "it was left empty by a stand-off"


def _building_sites(realm: Realm, position: Position, race: Seat) -> list[Province]:
    held = (home for home in realm.homes[race] if position.holders[home] == race)
    return [home for home in held if position.armies[home] == NOBODY]
