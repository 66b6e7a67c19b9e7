"""Conquest's entry in the catalog."""

from game.conquest import commands, mapfiles, maps
from game.conquest.rules import Conquest
from game.core.game import COLOUR_NAMES, Choice, Game, Option
from game.core.pace import Pace

_SETUP = Option(
    "setup",
    "Land",
    (
        Choice("deal", "Dealt", "The territories are dealt out evenly, at random."),
        Choice("draft", "Chosen", "Players take turns to claim the territories, one at a time."),
    ),
    is_original=True,
)
_OUTNUMBER = Option(
    "outnumber",
    "Attacks",
    (
        Choice(
            "on",
            "Must outnumber",
            "An attack can start only from a territory with more armies than its target.",
        ),
        Choice("off", "At any odds", "Any territory with two armies or more may attack."),
    ),
    is_original=True,
)
_ROUNDS = Option(
    "rounds",
    "Length",
    (
        Choice("300", "To the end", "Play until one player is left, or for 300 rounds at most."),
        *(
            Choice(n, f"{n} rounds", f"After {n} rounds the most land wins, then the most armies.")
            for n in ("30", "15", "8")
        ),
    ),
    group="The end",
    numbers=range(1, 10_001),
    is_original=True,
)


def _usual_rounds(rules: Conquest) -> float:
    """On the world, medium machines take 10 rounds, and 10 more for each player after the third."""
    rounds = 10 * max(1, len(rules.setup.players) - 2) * rules.world.size / 42
    return min(rules.last_round, max(5, rounds))


CONQUEST = Game(
    name="conquest",
    title="Conquest",
    blurb="Raise armies, roll the dice and take the whole world.",
    rules=Conquest,
    seat_names=COLOUR_NAMES,
    usual_seats=4,
    options=(_SETUP, _OUTNUMBER, _ROUNDS),
    maps=("world", "isles"),
    open_map=maps.open_map,
    baselines=("sweeper",),
    machines="game.conquest.machines.levels",
    pace=Pace(_usual_rounds, person=50, machine=8),
    add_commands=commands.add_commands,
    imports_map=mapfiles.is_map_file,
    styles={
        "mouse": "Seldom attacks",
        "rabbit": "Spreads thin",
        "toad": "Digs in on one continent",
        "bear": "Attacks the most",
        "cat": "Picks on the weak",
        "slug": "Goes for the leader",
        "fox": "Hunts for knockouts",
        "owl": "Always plays its best",
    },
)
