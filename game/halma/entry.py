"""Halma's entry in the catalog."""

from game.core.game import COLOUR_NAMES, Choice, Game, Option
from game.core.pace import Pace
from game.halma import commands, maps
from game.halma.rules import BLOCKED_WIN_ROUND, LEAVE_CAMP_ROUND, Halma

_BLOCKING = Option(
    "blocking",
    "Blocking",
    (
        Choice(
            "fair",
            "Fair play",
            f"Nobody can spoil the race by staying put. From round {BLOCKED_WIN_ROUND} you need "
            "fill only the free squares of your target, and whoever is still in their own camp "
            f"after {LEAVE_CAMP_ROUND} moves is out.",
        ),
        Choice(
            "off",
            "Allowed",
            "The bare rule: every square of the target must hold a piece of yours, "
            "so one piece that stays in its camp can stop you from winning.",
        ),
    ),
    is_original=True,
)

HALMA = Game(
    name="halma",
    title="Halma",
    blurb="Step and jump your pieces into the opposite camp first.",
    rules=Halma,
    seat_names=COLOUR_NAMES,
    usual_seats=2,
    options=(_BLOCKING,),
    maps=maps.SHIPPED,
    open_map=maps.open_map,
    baselines=("greedy", "planner", "duelist"),
    machines="game.halma.machines.levels",
    pace=Pace(lambda rules: 4 * rules.board.pieces, person=9, machine=1.1),
    text_format="game.halma.textfile",
    add_commands=commands.add_commands,
    styles={
        "mouse": "Takes short hops",
        "rabbit": "Races ahead of its pack",
        "toad": "Moves in a clump",
        "bear": "Straight down the middle",
        "cat": "Blocks your ladders",
        "slug": "Rides your ladders",
        "fox": "Loves a long chain",
        "owl": "Always plays its best",
    },
)
