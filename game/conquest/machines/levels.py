"""Conquest's levels, regulars and baseline, by name."""

from dataclasses import replace
from functools import partial

from game.conquest.machines.campaigns import Sight
from game.conquest.machines.general import General, Level
from game.conquest.machines.judge_kernels import Outlook
from game.conquest.machines.master import ConquestMaster
from game.conquest.machines.stakes import Wits
from game.conquest.machines.sweeper import Sweeper
from game.core.master import MASTER

_EASY = Level(
    Outlook(horizon=5, ambition=0.15, caution=0.15, foresight=1, spite=1, grip=0.5),
    Sight(depth=1),
    piles=12,
    whim=0.3,
    wits=Wits(greed=0.5, zeal=0.5),
)
_MEDIUM = Level(
    Outlook(horizon=5, ambition=0.3, caution=0.7, foresight=1, spite=0.8, grip=0.3),
    Sight(depth=1),
    whim=0.03,
    wits=Wits(zeal=0.8, vigilance=0.3, pursues=True),
)
HARD = Level(
    Outlook(horizon=5, ambition=0.2, caution=0.9, foresight=2, spite=0.55, grip=0.1),
    Sight(depth=4, width=4),
    wits=Wits(zeal=0.6, vigilance=0.5, wariness=0.5, alarm=0.55, pursues=True, prey=2),
)
_MASTER = Level(
    Outlook(horizon=4.5, ambition=0.35, caution=0.95, foresight=3, spite=0.2, grip=0)._replace(
        envy=0.1, menace=0.1, focus=4, upkeep=0.7, duel=0.5
    ),
    Sight(depth=12, width=2, roams=True),
    wits=Wits(zeal=0.5, vigilance=0.5, wariness=0.5, patience=1, alarm=0.55, pursues=True, prey=2),
)


def leaning(level: Level, **weights: float) -> Level:
    return replace(level, outlook=level.outlook._replace(**weights))


_REGULARS = {
    "mouse": leaning(replace(_EASY, piles=40, whim=1, shyness=0.8), ambition=0, caution=0),
    "rabbit": replace(_EASY, piles=20),
    "toad": leaning(
        replace(_MEDIUM, shyness=0.25),
        ambition=0.6,
        caution=1,
        spite=0.1,
        grip=0,
        upkeep=0.5,
        hearth=0.4,
    ),
    "bear": leaning(
        replace(_MEDIUM, sight=Sight(depth=3)), caution=0.3, spite=1.2, grip=1, upkeep=-3
    ),
    "cat": leaning(_MEDIUM, spite=0.2, bullying=0.9),
    "slug": leaning(HARD, spite=0.3, rivalry=1),
    "fox": leaning(replace(HARD, sight=Sight(depth=6, width=4)), bounty=0.6),
}
MACHINES = {
    "sweeper": Sweeper,
    "easy": partial(General, _EASY),
    "medium": partial(General, _MEDIUM),
    "hard": partial(General, HARD),
    MASTER: partial(ConquestMaster, _MASTER),
    **{name: partial(General, level) for name, level in _REGULARS.items()},
}
