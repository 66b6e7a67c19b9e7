"""Pig's entry in the catalog."""

from pathlib import Path

from docs.pig.rules import Pig
from game.core.errors import BadInput
from game.core.game import COLOUR_NAMES, Choice, Game, GameMap, Option
from game.core.pace import Pace

_GOALS = (Choice("50", "50", "A short game."), Choice("100", "100", "The usual game."))


def _open_map(name: str) -> GameMap:
    if name != "felt":
        raise BadInput("Pig is played without a map")
    return GameMap(name, "Felt", Path(name), board={}, seatings={2: ""})


PIG = Game(
    name="pig",
    title="Pig",
    blurb="Roll as often as you dare, but a 1 loses the lot.",
    rules=Pig,
    seat_names=COLOUR_NAMES[:2],
    usual_seats=2,
    options=(Option("goal", "Play to", _GOALS),),
    maps=("felt",),
    open_map=_open_map,
    baselines=(),
    machines="docs.pig.machines",
    pace=Pace(lambda rules: rules.goal / 8, person=10, machine=5),
)
