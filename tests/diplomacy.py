"""Ways to set up games of Slug Diplomacy for tests."""

from random import Random

import numpy as np

from game.core.match import Match
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.orders import hold, move, support
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.rounds import NO_ORDERS
from game.diplomacy.state import Dealt, DiplomacyState, Phase, Position

HOBBITS, ELVES, DWARVES, HUMANS, ORCS = range(5)
MIDDLE_EARTH = DIPLOMACY.open_map("middle-earth")


def diplomacy(*kinds, seed=1, **options):
    players = DIPLOMACY.players(kinds or ["human"] * 5)
    return DIPLOMACY.start(DIPLOMACY.setup(players, MIDDLE_EARTH, options), seed)


def staged(armies, *kinds, held="", turn=1, phase=Phase.ORDERS, **options):
    """A game with armies put by hand, as in "hobbits: bree, tharbad; orcs: dunland".

    A race that is not named keeps its opening armies. `held` gives provinces to races likewise.
    """
    match = diplomacy(*kinds, **options)
    rules, start = match.rules, match.state.position
    standing, holders = start.armies.copy(), start.holders.copy()
    for race, _ in _listed(rules, armies):
        standing[standing == race] = NOBODY
    for race, provinces in _listed(rules, held):
        holders[provinces] = race
    for race, provinces in _listed(rules, armies):
        standing[provinces] = holders[provinces] = race
    state = DiplomacyState(Position(standing, holders, turn, phase), NO_ORDERS)
    rules.start = lambda dice: (state, ())
    return Match(rules, seed=1)


def _listed(rules, text):
    for part in filter(None, text.split(";")):
        race, keys = part.split(":")
        provinces = [rules.realm.by_key[key] for key in keys.replace(",", " ").split()]
        yield RACES.index(race.strip().capitalize()), np.array(provinces, int)


def end_round(match, **orders):
    """Every race that is awaited ends the round, with any orders given by its name."""
    for race in match.waiting:
        given = orders.get(RACES[race].lower())
        match.submit(race, f"{given}; ready" if given else "ready")
    return match


def army_in(match, key):
    race = match.state.position.armies[match.rules.realm.by_key[key]]
    return None if race == NOBODY else race


def holder_of(match, key):
    return match.state.position.holders[match.rules.realm.by_key[key]]


def routed(*kinds, **options):
    """The Hobbits are about to dislodge an Orc army in Tharbad."""
    match = staged("hobbits: buckland, south-downs; orcs: tharbad, udûn", *kinds, **options)
    return end_round(match, hobbits="move buckland tharbad; support south-downs buckland tharbad")


def crowded_turn(seed):
    """A small, dense map, on which most supports match an order."""
    random = Random(seed)
    size = random.randint(3, 10)
    pairs = {(a, b) for a in range(size) for b in range(a) if b == a - 1 or random.random() < 0.5}
    borders = [[b for b in range(size) if (a, b) in pairs or (b, a) in pairs] for a in range(size)]
    armies = {at: random.randrange(3) for at in range(size) if random.random() < 0.9}
    movers = [at for at in armies if random.random() < 0.6]
    orders = {at: move(at, random.choice(borders[at])) for at in movers}
    for at in armies.keys() - orders.keys():
        aims = [(n, orders[n].to if n in movers else n) for n in armies if n != at]
        backed = [support(at, helped, to) for helped, to in aims if to in borders[at]]
        orders[at] = random.choice([hold(at), *backed, *backed])
    return borders, armies, orders


BESIDE_CARROCK = "hobbits: rivendell, withered-heath, woodland-realm"


def tempted(held=BESIDE_CARROCK, **position):
    """An Elvish army stands beside depots that the Hobbits have left empty."""
    armies = "elves: carrock; hobbits: anfalas; orcs: harad; humans:; dwarves:"
    return staged(armies, held=held, **position)


def betrays(match, machine):
    """Whether the Elves' machine breaks a new pact while everybody else holds."""
    match.submit(HOBBITS, "offer elves peace")
    match.submit(ELVES, "accept hobbits")
    for race in set(match.waiting) - {ELVES}:
        match.submit(race, "ready")
    match.submit(ELVES, machine.choose(match.view(ELVES), 0.01))
    events = match.frame(match.step, ELVES).events
    return any(isinstance(one, Dealt) and one.deal.traitor == ELVES for one in events)
