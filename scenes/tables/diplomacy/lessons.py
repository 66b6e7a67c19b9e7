"""Slug Diplomacy's lessons, in five positions."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from game.core import codec
from game.core.match import AnyMatch, Match
from game.diplomacy.actions import orders_after
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyState, Phase
from scenes.tables.lesson import LEARNER, Lesson, classroom

_ORCS = RACES.index("Orcs")


@cache
def _rules() -> Diplomacy:
    return Diplomacy(classroom(DIPLOMACY, len(RACES), "middle-earth"))


def _at(key: str) -> int:
    return _rules().realm.keys.index(key)


def _position(marches: str = "", orcs: str = "ready", phase: Phase = Phase.ORDERS) -> AnyMatch:
    """The opening, with armies put elsewhere, as in "hobbiton>bree", and the rivals ready."""
    rules, state = _rules(), Match(_rules()).state
    armies, holders = state.position.armies.copy(), state.position.holders.copy()
    hordes = iter(state.position.armies_of(_ORCS))
    for march in marches.split():
        origin, to = march.split(">")
        start = next(hordes) if origin == "orcs" else _at(origin)
        armies[_at(to)] = holders[_at(to)] = armies[start]
        armies[start] = NOBODY
    position = replace(
        state.position,
        armies=codec.frozen(armies),
        holders=codec.frozen(holders),
        turn=2 if marches else 1,
        phase=phase,
        ready=tuple(range(1, len(RACES))),
    )
    orders = [orders_after(rules.realm, (), orcs) if n == _ORCS else () for n in range(len(RACES))]
    return Match.staged(rules, DiplomacyState(position, tuple(orders)))


def _holds(key: str, when: Phase = Phase.RESULTS) -> Callable[[DiplomacyState], bool]:
    return lambda state: state.position.phase is when and state.position.armies[_at(key)] == LEARNER


LESSONS = (
    Lesson(
        "Move",
        "Every race gives secret orders, and all take effect at once. Depots, marked with a star, "
        "feed your armies and win the game.",
        "You are the Hobbits. Click your army in Hobbiton, then the Grey Havens, and End Turn.",
        "Nobody opposed you, so the depot will be yours. An army can go to any lit neighbour, but "
        "not over mountains.",
        _position,
        _holds("grey-havens"),
        ["move hobbiton grey-havens", "ready"],
        "Buckland",
    ),
    Lesson(
        "Support",
        "There are no dice, and one army never beats another. A neighbour’s support adds 1 to its "
        "strength.",
        "Move Buckland to Tharbad. Then click Minhiriath, Support, Buckland and Tharbad. End Turn.",
        "Two against one: the Orcs must retreat. You can support other races’ armies too.",
        partial(_position, "michel-delving>minhiriath orcs>tharbad"),
        _holds("tharbad"),
        ["move buckland tharbad", "support minhiriath buckland tharbad", "ready"],
        "Buckland",
    ),
    Lesson(
        "Defend",
        "Support also helps an army to stay. Equal strengths bounce. An attack on a supporter cuts "
        "its support.",
        "Two Orcs threaten Buckland. Click Hobbiton, Support, and Buckland twice. End Turn.",
        "Two against two, so the Orcs bounce off.",
        partial(
            _position,
            "orcs>tharbad orcs>south-downs",
            "move tharbad buckland; support south-downs tharbad buckland",
        ),
        _holds("buckland"),
        ["support hobbiton buckland", "ready"],
        "Buckland",
    ),
    Lesson(
        "Build",
        "After every second turn your armies must match your depots. You build in your empty home "
        "depots, or else disband.",
        "You have four depots and three armies. Click Hobbiton to build there, and End Turn.",
        "Depots win the game too. The track over the map shows how many each race holds.",
        partial(_position, "hobbiton>grey-havens", phase=Phase.ADJUST),
        _holds("hobbiton", Phase.ORDERS),
        ["build hobbiton", "ready"],
        "Buckland",
    ),
    Lesson(
        "Make friends",
        "Nobody wins alone. Click a player to write to them, or to propose a deal. Nothing "
        "enforces it, but a breach is noticed.",
        "Click the Elves’ card, on the left. Choose “Propose a deal…”, then Peace, and send it.",
        "Everybody remembers how you treat them. And not every regular keeps its word!",
        _position,
        lambda state: state.deals,
        ["offer elves peace"],
    ),
)
