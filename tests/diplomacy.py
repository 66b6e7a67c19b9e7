"""Ways to set up games of Slug Diplomacy for tests."""

import numpy as np

from game.core.match import Match
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.rounds import NO_ORDERS
from game.diplomacy.state import DiplomacyState, Phase, Position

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
