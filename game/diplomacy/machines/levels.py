"""Slug Diplomacy's levels, regulars and baseline, by name."""

import math
from dataclasses import replace
from functools import partial

from game.core.master import MASTER
from game.diplomacy.machines.dumbbot import DumbBot
from game.diplomacy.machines.kernels import Temper
from game.diplomacy.machines.master import DiplomacyMaster
from game.diplomacy.machines.negotiator import Manners
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.tactics import Skill
from game.diplomacy.machines.treachery import Cat, Fox, Owl
from game.diplomacy.state import Terms

SKILLS = {
    "easy": Skill(guesses=1, depth=0, tries=5, temper=Temper(prudence=0.0)),
    "medium": Skill(guesses=2, depth=1, tries=14, temper=Temper(prudence=0.7)),
    "hard": Skill(guesses=12, depth=3, tries=100, temper=Temper(prudence=1.0)),
}
_MASTERY = Skill(
    guesses=0,
    depth=0,
    tries=0,
    temper=Temper(prudence=0.8, rout=0.1, glee=0.17, siege=0.55, fear=1.6),
    drive=(0.12, 0.03),
    wariness=0.04,
    homesickness=(0.9, 0.2),
)
"""Its budget says how hard it searches."""
_OBLIGING = Manners(peace=1, support=1, is_choosy=False, grudge=-math.inf)
_PEACEABLE = _OBLIGING._replace(
    talk=0.9, alliance=0.3, support=0.3, offers=(Terms.PEACE,), grudge=8
)
_LOYAL = Manners(talk=0.7, support=1, offers=(Terms.ALLIANCE,))
_EXACTING = Manners(talk=0.7, peace=0.25, alliance=0.3, support=0.1, grudge=8)
_SMOOTH = Manners(talk=0.7, grudge=4)
_HONEST = {
    "mouse": replace(SKILLS["easy"], tries=1, manners=_OBLIGING._replace(talk=0.1)),
    "rabbit": replace(SKILLS["easy"], manners=_OBLIGING._replace(talk=0.8)),
    "toad": replace(
        SKILLS["medium"],
        temper=Temper(prudence=0.9, glee=0.0, siege=0.1, fear=1.6),
        wariness=0.4,
        manners=_PEACEABLE,
    ),
    "bear": replace(SKILLS["medium"], manners=_LOYAL),
    "slug": replace(SKILLS["hard"], manners=_EXACTING),
}
MACHINES = {
    "dumbbot": DumbBot,
    **{name: partial(Strategist, skill) for name, skill in (SKILLS | _HONEST).items()},
    MASTER: partial(DiplomacyMaster, _MASTERY),
    "cat": partial(Cat, replace(SKILLS["medium"], manners=_SMOOTH)),
    "fox": partial(Fox, replace(SKILLS["hard"], manners=_SMOOTH)),
    "owl": partial(Owl, _MASTERY),
}
