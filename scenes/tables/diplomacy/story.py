"""A resolution as a story: its fights in an order that explains them, and their words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.setup import Seat, Setup
from game.core.words import all_of
from game.diplomacy.adjudicator import Cause, Outcome
from game.diplomacy.orders import Verb
from game.diplomacy.realm import Province, Realm
from game.diplomacy.reasons import reason, told
from scenes.tables.diplomacy.names import title, who
from scenes.tables.diplomacy.turns import Turn


@dataclass(frozen=True)
class Fight:
    """The struggle for one province, or for two whose armies marched at each other."""

    places: tuple[Province, ...]
    outcomes: tuple[Outcome, ...]
    """Of the armies that moved on it, stood in it, or gave support there."""
    wake: frozenset[Province]
    """The provinces that its attackers set out from, and that others marched on unopposed."""

    @property
    def moves(self) -> list[Outcome]:
        return [one for one in _moves(self.outcomes) if one.order.to in self.places]


@dataclass(frozen=True)
class Entry:
    """One line of a turn's reckoning."""

    race: Seat
    score: str
    words: str
    is_good: bool


def fights_in(outcomes: Sequence[Outcome]) -> list[Fight]:
    """Each comes after those that cut its supports, and those that its defender was away at."""
    moves = _moves(outcomes)
    opposed = (one for one in moves if one.failure and one.failure.cause is not Cause.OWN_ARMY)
    contested = {one.order.to for one in opposed} | {one.order.at for one in outcomes if one.rout}
    goes_to = {one.order.at: one.order.to for one in moves}
    quiet = set(goes_to.values()) - contested
    fights = []
    while contested:
        place = min(contested)
        other = goes_to.get(place, place)
        is_head_on = other in contested and goes_to.get(other) == place
        places = (place, other) if is_head_on else (place,)
        contested -= set(places)
        wake = list(places)
        for target in wake:
            wake += [at for at in sorted(quiet) if goes_to.get(at) == target]
            quiet -= set(wake)
        present = [one for one in outcomes if one.order.to in places or one.end in places]
        fights.append(Fight(places, tuple(present), frozenset(wake) - set(places)))
    return list(_in_sequence(fights))


def headline(fight: Fight, setup: Setup, names: Sequence[str]) -> str:
    races = {one.order.at: one.race for one in fight.outcomes}
    for one in fight.outcomes:
        if one.rout and one.order.at in fight.places:
            victor = title(setup, races[one.rout.attacker])
            return f"{victor} drive {who(setup, one.race)} out of {names[one.order.at]}"
    place = fight.places[0]
    for one in fight.moves:
        if not one.failure:
            return f"{title(setup, one.race)} win the fight for {names[one.end]}"
    if len(fight.places) > 1:
        return f"The armies of {all_of(names[at] for at in fight.places)} stop each other"
    if place in races:
        return f"{title(setup, races[place])} hold {names[place]}"
    return f"A stand-off leaves {names[place]} empty"


def explanations(fight: Fight, turn: Sequence[Outcome], names: Sequence[str]) -> list[str]:
    """What failed in a fight and why, without giving away a later one."""
    routs = (one for one in fight.outcomes if one.rout and one.order.at in fight.places)
    lines = [f"{names[o.order.at]}: {reason(replace(o, failure=None), turn, names)}" for o in routs]
    failed = [
        replace(one, rout=None)
        for one in sorted(fight.outcomes, key=lambda one: one.order.verb is not Verb.MOVE)
        if one.failure and (one.order.to in fight.places or one.failure.cause is Cause.CUT)
    ]
    return lines + [f"{told(one.order, names)}: {reason(one, turn, names)}" for one in failed]


def reckoning(turn: Turn, setup: Setup, realm: Realm) -> list[Entry]:
    """Who broke their word, and then who gained and lost depots, the greatest gain first."""
    entries = [
        Entry(traitor, "Betrayal!", f"broke their word to {who(setup, victim)}", False)
        for traitor, victim in turn.betrayals
    ]
    was, now = turn.before.holders, turn.after.holders
    taken = [depot for depot in realm.depots if was[depot] != now[depot]]
    changes = {
        race: tuple([realm.names[at] for at in taken if one[at] == race] for one in (now, was))
        for race in setup.seats
    }
    for race in sorted(changes, key=lambda one: len(changes[one][1]) - len(changes[one][0])):
        gained, lost = changes[race]
        if signed := [one for one in (("+", "took", gained), ("−", "lost", lost)) if one[-1]]:
            score = " ".join(f"{sign}{len(places)}" for sign, _, places in signed)
            words = "; ".join(f"{verb} {all_of(places)}" for _, verb, places in signed)
            entries.append(Entry(race, f"{score} ★", words, len(gained) >= len(lost)))
    return entries


def _moves(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [one for one in outcomes if one.order.verb is Verb.MOVE]


def _in_sequence(fights: list[Fight]) -> Iterator[Fight]:
    """Of fights that wait on each other, any may go first."""

    def waits(fight: Fight, other: Fight) -> bool:
        backers = (one.order.at for one in fight.outcomes if one.order.helped is not None)
        is_cut = not set(other.places).isdisjoint(backers)
        return is_cut or any(one.order.at in fight.places for one in other.moves)

    while fights:
        first = min(fights, key=lambda a: sum(waits(a, b) for b in fights if b is not a))
        fights.remove(first)
        yield first
