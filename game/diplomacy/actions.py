"""Actions as text: "move bree fornost; support hobbiton bree fornost; ready"."""

from collections.abc import Iterable

from game.core.errors import MalformedAction
from game.core.setup import Seat
from game.core.words import one_of, quoted
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import RACES, Province, Realm
from game.diplomacy.state import Deal, Terms

READY, UNREADY, CANCEL = "ready", "unready", "cancel"
DRAW, NO_DRAW = "draw", "nodraw"
OFFER, ACCEPT, DECLINE = "offer", "accept", "decline"
OUT_OF_TURN = (UNREADY, DRAW, NO_DRAW, OFFER, ACCEPT, DECLINE)
"""What a race may do even after it has ended its turn."""

_FORMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((Verb.HOLD, Verb.DISBAND, Verb.BUILD, CANCEL), ("PROVINCE",)),
    **dict.fromkeys((Verb.MOVE, Verb.RETREAT), ("FROM TO",)),
    Verb.SUPPORT: ("PROVINCE ARMY", "PROVINCE ARMY TO"),
    **dict.fromkeys((READY, UNREADY, DRAW, NO_DRAW), ("",)),
    **dict.fromkeys((ACCEPT, DECLINE), ("RACE",)),
    OFFER: ("RACE peace", "RACE alliance ENEMY", "RACE support FROM TO"),
}


def clauses(action: str) -> list[list[str]]:
    """The words of each part of an action, checked for their number."""
    parts = [part.split() or [""] for part in action.casefold().split(";")]
    for verb, *words in parts:
        if verb not in _FORMS:
            raise MalformedAction(f"an action starts with {one_of(_FORMS)}, not {quoted(verb)}")
        if len(words) not in (len(form.split()) for form in _FORMS[verb]):
            forms = one_of(quoted(f"{verb} {form}".strip()) for form in _FORMS[verb])
            raise MalformedAction(f"expected {forms}, not {quoted(' '.join([verb, *words]))}")
    if any(verb in (READY, *OUT_OF_TURN) for verb, *_ in parts[:-1]) or (
        len(parts) > 1 and parts[-1][0] in OUT_OF_TURN
    ):
        raise MalformedAction("only orders can be joined by “;”, with perhaps “ready” at the end")
    return parts


def read_province(realm: Realm, word: str) -> Province:
    if word not in realm.by_key:
        raise MalformedAction(f"there is no province {quoted(word)}")
    return realm.by_key[word]


def read_race(word: str) -> Seat:
    known = [race.casefold() for race in RACES]
    if word not in known:
        raise MalformedAction(f"a race is {one_of(known)}, not {quoted(word)}")
    return known.index(word)


def read_order(realm: Realm, words: list[str]) -> Order:
    verb, places = Verb(words[0]), [read_province(realm, word) for word in words[1:]]
    return Order(verb, places[0], places[-1], places[1] if verb is Verb.SUPPORT else None)


def orders_after(realm: Realm, given: Iterable[Order], action: str) -> tuple[Order, ...]:
    """The orders that stand once an action's are added to those given, legal or not."""
    orders = {order.at: order for order in given}
    for words in clauses(action):
        if words[0] == CANCEL:
            orders.pop(read_province(realm, words[1]), None)
        elif words[0] in tuple(Verb):
            orders[read_province(realm, words[1])] = read_order(realm, words)
    return tuple(orders.values())


def read_offer(realm: Realm, proposer: Seat, turn: int, words: list[str]) -> Deal:
    partner = read_race(words[1])
    match words[2:]:
        case [Terms.PEACE]:
            return Deal(proposer, partner, Terms.PEACE, turn)
        case [Terms.ALLIANCE, enemy]:
            return Deal(proposer, partner, Terms.ALLIANCE, turn, enemy=read_race(enemy))
        case [Terms.SUPPORT, start, end]:
            way = read_province(realm, start), read_province(realm, end)
            return Deal(proposer, partner, Terms.SUPPORT, turn, move=way)
    raise MalformedAction(f"expected {one_of(quoted(f'offer {form}') for form in _FORMS[OFFER])}")


def write_offer(realm: Realm, deal: Deal) -> str:
    enemy = [] if deal.enemy is None else [RACES[deal.enemy]]
    way = [realm.keys[place] for place in deal.move or ()]
    return " ".join([OFFER, RACES[deal.partner], deal.terms, *enemy, *way]).lower()


def write_answer(deal: Deal, *, yes: bool) -> str:
    return f"{ACCEPT if yes else DECLINE} {RACES[deal.proposer].lower()}"


def write_turn(realm: Realm, orders: Iterable[Order], given: Iterable[Order] = ()) -> str:
    """A whole round's orders in place of any `given`, and End Turn."""
    cancels = (f"{CANCEL} {realm.keys[order.at]}" for order in given)
    return "; ".join([*cancels, *(order.text(realm.keys) for order in orders), READY])
