"""Slug Diplomacy's entry in the catalog."""

from game.core.errors import BadInput
from game.core.game import Choice, Game, Option
from game.core.limits import TERRITORIES
from game.core.pace import Pace
from game.core.setup import Setup
from game.diplomacy import commands, maps
from game.diplomacy.realm import RACES, realm_in
from game.diplomacy.rules import LONG_GAME, Diplomacy, depots_to_win

_RACE, _RACE_TURNS = 9, 15
"""The number of depots that setup offers, and how long a race to it usually lasts."""


def _why_no_race(setup: Setup) -> str | None:
    try:
        depots_to_win(realm_in(setup), str(_RACE))
    except BadInput as error:
        return error.cause
    return None


def _usual_turns(rules: Diplomacy) -> float:
    limit = rules.goal.last_turn or LONG_GAME
    return min(limit, _RACE_TURNS) if rules.goal.depots == _RACE else limit


_VICTORY = Option(
    "victory",
    "Victory",
    (
        Choice(
            "armies", "80% of the armies", "A race wins at once with four fifths of all armies."
        ),
        Choice(
            "depots", "Over half the depots", "A race wins at once with more than half the depots."
        ),
        Choice(
            str(_RACE),
            f"First to {_RACE} depots",
            f"Whoever first holds {_RACE} depots, the stars on the map, wins at once.",
            _why_no_race,
        ),
    ),
    group="The end",
    numbers=range(2, TERRITORIES + 1),
    is_original=True,
    original_values=("armies", "depots"),
)
_TURNS = Option(
    "turns",
    "Length",
    (
        *(
            Choice(n, f"{n} turns", f"If nobody has won after {n} turns, the most depots win.")
            for n in ("24", "12", "60")
        ),
        Choice(
            "none", "No limit", "Play until a race wins outright, or the survivors agree a draw."
        ),
    ),
    group="The end",
    numbers=range(1, 10_001),
    is_original=True,
)
_CHAT = Option(
    "chat",
    "Chat",
    (
        Choice("on", "Talk and deals", "Races may write to each other, and propose deals."),
        Choice("off", "Silence", "No messages and no deals: orders alone must speak."),
    ),
    is_original=True,
)

DIPLOMACY = Game(
    name="diplomacy",
    title="Slug Diplomacy",
    blurb="Secret orders, alliances and betrayal in Middle-earth.",
    rules=Diplomacy,
    seat_names=RACES,
    usual_seats=len(RACES),
    options=(_VICTORY, _TURNS, _CHAT),
    clocks=(),  # everybody thinks at once, and a host has its turn timer
    maps=("middle-earth",),
    open_map=maps.open_map,
    baselines=("dumbbot",),
    machines="game.diplomacy.machines.levels",
    puzzles="game.diplomacy.puzzles",
    pace=Pace(_usual_turns, person=75, machine=1.3),
    add_commands=commands.add_commands,
    filler="medium",
    seat_noun="race",
    company=("rabbit", "bear", "toad", "cat"),  # Mouse's neighbour would soon win on its depots
    styles={
        "mouse": "Trusts everyone",
        "rabbit": "Agrees to almost anything",
        "toad": "Wants peace",
        "bear": "An ally who never forgives",
        "cat": "Betrays whenever it pays",
        "slug": "Hard to win over",
        "fox": "Waits to betray you, once",
        "owl": "Betrays only to win the game",
    },
)
