"""Slug Diplomacy's entry in the catalog."""

from game.core.game import Choice, Game, Option
from game.core.pace import Pace
from game.diplomacy import commands, maps
from game.diplomacy.realm import RACES
from game.diplomacy.rules import LONG_GAME, Diplomacy

_VICTORY = Option(
    "victory",
    "Victory",
    (
        Choice(
            "armies", "80% of the armies", "A race wins at once with four fifths of all armies."
        ),
        Choice(
            "depots", "Most of the depots", "A race wins at once with more than half the depots."
        ),
    ),
    group="The end",
    is_original=True,
)
_TURNS = Option(
    "turns",
    "Length",
    (
        *(
            Choice(n, f"{n} turns", f"After {n} turns the most depots win, then the most armies.")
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
    maps=("middle-earth",),
    open_map=maps.open_map,
    baselines=("dumbbot",),
    machines="game.diplomacy.machines.levels",
    pace=Pace(lambda rules: rules.goal.last_turn or LONG_GAME, person=75, machine=1.3),
    add_commands=commands.add_commands,
    filler="medium",
    seat_noun="race",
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
