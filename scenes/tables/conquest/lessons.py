"""Conquest's lessons, in six positions."""

from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from game.conquest.cards import without
from game.conquest.entry import CONQUEST
from game.conquest.rules import Conquest
from game.conquest.state import ConquestState, Phase
from game.conquest.world import Mission
from game.core import codec
from game.core.match import AnyMatch, Match
from scenes.tables.lesson import LEARNER, Lesson, classroom

_RIVALS = (1, 2, 3)
_HOLDERS = {"Europe": 2, "Australia": 2, "Asia": 3}
_SEED = 5
"""With these dice the attacker loses an army, and wins at the second roll."""
_SET = ("peru", "india", "madagascar")
"""One of each."""
_FIRST_LANDS = {
    "argentina": 1,
    "venezuela": 3,
    "central-america": 2,
    "western-us": 2,
    "eastern-us": 2,
}


@cache
def _rules(**options: str) -> Conquest:
    return Conquest(classroom(CONQUEST, 1 + len(_RIVALS), "world", options))


def _position(
    phase: Phase, own: dict[str, int], rival: dict[str, int], *, is_last: bool = False
) -> AnyMatch:
    return Match.staged(_rules(), _state(phase, own, rival, is_last=is_last), seed=_SEED)


def _with_cards() -> AnyMatch:
    rules = _rules(cards="rising")
    own = tuple(card for card in rules.market.deck if card.name in _SET)
    state = _state(Phase.REINFORCE, {**_FIRST_LANDS, "peru": 7}, {"brazil": 3})
    hands = (own, *(() for _ in _RIVALS))
    state = replace(state, hands=hands, deck=without(rules.market.deck, own), trades=3)
    return Match.staged(rules, state, seed=_SEED)


def _with_a_mission() -> AnyMatch:
    rules = _rules(goal="missions")
    world = rules.world
    wanted = tuple(world.continent_of[_land(key)] for key in ("alaska", "indonesia"))
    lands = (land for number in wanted for land in world.continents[number].territories)
    own = {world.keys[land]: 2 for land in lands} | {"indonesia": 12}
    state = _state(Phase.ATTACK, own, {"new-guinea": 2})
    others = [one for one in rules.goals.missions if one.continents][: len(_RIVALS)]
    state = replace(state, missions=(Mission(continents=wanted), *others))
    return Match.staged(rules, state, seed=_SEED)


def _state(
    phase: Phase, own: dict[str, int], rival: dict[str, int], *, is_last: bool = False
) -> ConquestState:
    """Land that is not named is the rivals', or in the last battle the learner's."""
    rules = _rules()
    world = rules.world
    owners, armies = (
        np.full(world.size, LEARNER, np.int8),
        np.arange(world.size, dtype=np.int32) % 2 + 2,
    )
    for continent in () if is_last else world.continents:
        owners[continent.territories] = _HOLDERS.get(continent.name, _RIVALS[0])
    for seat, stacks in ((LEARNER, own), (_RIVALS[0], rival)):
        for key, count in stacks.items():
            owners[world.by_key[key]], armies[world.by_key[key]] = seat, count
    reserves = (3 * (phase is Phase.REINFORCE), *(0 for _ in _RIVALS))
    return ConquestState(
        codec.frozen(owners), codec.frozen(armies), (LEARNER, *_RIVALS), LEARNER, phase, reserves,
        always_most=_RIVALS, out=_RIVALS[1:] * is_last,
    )  # fmt: skip


def _land(key: str) -> int:
    return _rules().world.by_key[key]


LESSONS = (
    Lesson(
        "Reinforce",
        "A turn starts with new armies: one for every three territories that you hold, and at "
        "least three. A whole continent brings a bonus.",
        "You are Red, and have three armies to place. Click your land, such as Peru, three times.",
        "Armies do most on a border, in one big stack.",
        partial(_position, Phase.REINFORCE, {**_FIRST_LANDS, "peru": 7}, {"brazil": 3}),
        lambda state: state.phase is Phase.ATTACK,
        ["place peru 3"],
        "Brazil",
    ),
    Lesson(
        "Attack",
        "You can attack a neighbour that has fewer armies. You roll up to three dice, and the "
        "defender two. The highest are compared, then the next, and each loser costs an army. "
        "Ties go to the defender.",
        "Click Peru, then Brazil, and Roll until it falls. Then move armies in.",
        "South America is yours, and brings two more armies every turn.",
        partial(_position, Phase.ATTACK, {**_FIRST_LANDS, "peru": 10}, {"brazil": 3}),
        lambda state: state.phase is Phase.ATTACK and state.owners[_land("brazil")] == LEARNER,
        ["attack peru brazil 3", "attack peru brazil 3", "occupy 3"],
        "Brazil",
    ),
    Lesson(
        "Fortify",
        "When you have done attacking, you may move armies once, to other land of your own. That "
        "ends your turn. One army always stays behind.",
        "Blue threatens Brazil by sea. Choose Fortify, click Peru and then Brazil, and Move.",
        "Armies behind the lines do nothing. Keep them where the enemy is.",
        partial(
            _position, Phase.ATTACK, {**_FIRST_LANDS, "peru": 7, "brazil": 2}, {"north-africa": 6}
        ),
        lambda state: state.armies[_land("brazil")] > 2,
        ["fortify peru brazil 6"],
        "Brazil",
    ),
    Lesson(
        "Conquer",
        "Whoever has no land left is out, and the last player wins. Blitz keeps rolling for you "
        "until a battle is settled.",
        "Blue has only Madagascar. Click it, and Blitz.",
        "The world is yours. In a Quick game, 70% of it is enough.",
        partial(_position, Phase.ATTACK, {"east-africa": 16}, {"madagascar": 4}, is_last=True),
        lambda state: state.owners[_land("madagascar")] == LEARNER,
        ["blitz east-africa madagascar 1"],
        "East Africa",
    ),
    Lesson(
        "Cards",
        "A turn in which you take land earns a card. Three alike, or one of each, are a set, which "
        "you trade for armies when you reinforce. With five cards you must.",
        "You have one of each. Click your cards to look, and then Trade.",
        "A card of your own land puts two more armies there. Knock a player out, and their cards "
        "are yours.",
        _with_cards,
        lambda state: not state.hand(LEARNER),
        [f"trade {' '.join(_SET)}"],
    ),
    Lesson(
        "Missions",
        "With missions, everybody has a secret way to win. The bar at the top shows how near you "
        "are. On a shared screen, it shows only while your card is open.",
        "Read your mission, and put it away. Then click the land that you lack, and Blitz.",
        "You win at once, and the missions are turned over. Watch what the others go for!",
        _with_a_mission,
        lambda state: state.victor == LEARNER,
        ["blitz indonesia new-guinea 1"],
    ),
)
