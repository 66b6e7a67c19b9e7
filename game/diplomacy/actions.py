"""Actions as text: "move bree fornost; support hobbiton bree fornost; ready"."""

from collections.abc import Iterable

from game.core.errors import MalformedAction
from game.core.setup import Seat
from game.core.words import one_of, quoted
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import RACES, Province, Realm
from game.diplomacy.state import Deal, Reason, Terms

READY, UNREADY, CANCEL = "ready", "unready", "cancel"
DRAW, NO_DRAW = "draw", "nodraw"
TALK = OFFER, ACCEPT, DECLINE, WARN = "offer", "accept", "decline", "warn"
OUT_OF_TURN = (UNREADY, DRAW, NO_DRAW, *TALK)
"""What a race may do even after it has ended its turn."""

_FORMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((Verb.HOLD, Verb.DISBAND, Verb.BUILD, CANCEL), ("PROVINCE",)),
    **dict.fromkeys((Verb.MOVE, Verb.RETREAT), ("FROM TO",)),
    Verb.SUPPORT: ("PROVINCE ARMY", "PROVINCE ARMY TO"),
    **dict.fromkeys((READY, UNREADY, DRAW, NO_DRAW), ("",)),
    ACCEPT: ("RACE",),
    DECLINE: ("RACE", "RACE REASON"),
    OFFER: (
        "RACE peace",
        "RACE alliance ENEMY",
        "RACE support FROM TO",
        "RACE help FROM TO",
        "RACE empty PROVINCE",
    ),
    WARN: ("RACE LEADER",),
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
    if [verb for verb, *_ in parts] == [DECLINE, OFFER]:
        if parts[0][1] != parts[1][1]:
            raise MalformedAction("a counter-offer goes to the race whose offer it declines")
    elif any(verb in (READY, *OUT_OF_TURN) for verb, *_ in parts[:-1]) or (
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


def read_reason(words: list[str]) -> Reason | None:
    """That of an answer, if it gives one."""
    if words[2:] and words[2] not in tuple(Reason):
        raise MalformedAction(f"a reason is {one_of(Reason)}, not {quoted(words[2])}")
    return Reason(words[2]) if words[2:] else None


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
        case [Terms.SUPPORT | Terms.HELP as terms, start, end]:
            way = read_province(realm, start), read_province(realm, end)
            return Deal(proposer, partner, Terms(terms), turn, move=way)
        case [Terms.EMPTY, place]:
            return Deal(proposer, partner, Terms.EMPTY, turn, place=read_province(realm, place))
    raise MalformedAction(f"expected {one_of(quoted(f'offer {form}') for form in _FORMS[OFFER])}")


def write_offer(realm: Realm, deal: Deal) -> str:
    enemy = [] if deal.enemy is None else [RACES[deal.enemy]]
    way = [realm.keys[place] for place in deal.move or [deal.place] if place is not None]
    return " ".join([OFFER, RACES[deal.partner], deal.terms, *enemy, *way]).lower()


def write_answer(deal: Deal, *, yes: bool, reason: Reason | None = None) -> str:
    return f"{ACCEPT if yes else DECLINE} {RACES[deal.proposer].lower()} {reason or ''}".strip()


def write_counter(realm: Realm, offer: Deal, instead: Deal, reason: Reason | None = None) -> str:
    return f"{write_answer(offer, yes=False, reason=reason)}; {write_offer(realm, instead)}"


def write_warning(listener: Seat, leader: Seat) -> str:
    return f"{WARN} {RACES[listener]} {RACES[leader]}".lower()


def write_turn(realm: Realm, orders: Iterable[Order], given: Iterable[Order] = ()) -> str:
    """A whole round's orders in place of any `given`, and End Turn."""
    cancels = (f"{CANCEL} {realm.keys[order.at]}" for order in given)
    return "; ".join([*cancels, *(order.text(realm.keys) for order in orders), READY])
