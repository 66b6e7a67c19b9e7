"""Slug Diplomacy's levels, regulars and baseline, by name."""

from dataclasses import replace
from functools import partial

from game.core.master import MASTER
from game.diplomacy.machines.dumbbot import DumbBot
from game.diplomacy.machines.manners import Manners
from game.diplomacy.machines.master import DiplomacyMaster
from game.diplomacy.machines.search_kernels import Temper
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.survey import Outlook
from game.diplomacy.machines.tactics import Skill
from game.diplomacy.machines.treachery import Cat, Fox, Owl
from game.diplomacy.state import Terms
from game.diplomacy.trust import nature_of

EASY = Skill(guesses=1, depth=0, tries=5, temper=Temper(prudence=0.0, triumph=0.0))
MEDIUM = Skill(guesses=2, depth=1, tries=14, temper=Temper(prudence=0.7))
HARD = Skill(guesses=12, depth=3, tries=100, temper=Temper(prudence=1.0))
MASTERY = Skill(
    guesses=0,
    depth=0,
    tries=0,
    temper=Temper(
        prudence=0.8,
        rout=0.06,
        glee=0.06,
        siege=0.35,
        foothold=0.015,
        windfall=0.1,
        fear=1.6,
        unity=0.3,
        muster=0.4,
        rivalry=0.05,
    ),
    outlook=Outlook(sight=0.73, drive=(0.36, 0.035), wariness=0.0, homesickness=(0.6, 0.15)),
)
"""Its budget says how hard it searches."""

_OBLIGING = Manners(suspicion=0.0, is_choosy=False, is_shrewd=False)
_MANNERS = {
    "mouse": _OBLIGING._replace(talk=0.1),
    "rabbit": _OBLIGING._replace(talk=0.6),
    "toad": Manners(
        offers=(Terms.PEACE, Terms.EMPTY), calm=0.3, generosity=0.25, envy=0.05, is_shrewd=False
    ),
    "bear": Manners(
        offers=(Terms.ALLIANCE, Terms.SUPPORT, Terms.HELP),
        generosity=0.55,
        envy=0.05,
        suspicion=0.05,
        is_shrewd=False,
    ),
    "cat": Manners(calm=0.2, envy=0.05),
    "slug": Manners(price=0.13),
    "fox": Manners(calm=0.2),
}


def _as(regular: str, skill: Skill) -> Skill:
    return replace(skill, manners=_MANNERS[regular]._replace(nature=nature_of(regular)))


_DUG_IN = replace(
    MEDIUM,
    temper=Temper(prudence=0.9, glee=0.0, siege=0.1, fear=1.6),
    outlook=Outlook(wariness=0.4),
)
MACHINES = {
    "dumbbot": DumbBot,
    "easy": partial(Strategist, EASY),
    "medium": partial(Strategist, MEDIUM),
    "hard": partial(Strategist, HARD),
    MASTER: partial(DiplomacyMaster, MASTERY),
    "mouse": partial(Strategist, _as("mouse", replace(EASY, tries=1))),
    "rabbit": partial(Strategist, _as("rabbit", EASY)),
    "toad": partial(Strategist, _as("toad", _DUG_IN)),
    "bear": partial(Strategist, _as("bear", MEDIUM)),
    "cat": partial(Cat, _as("cat", MEDIUM)),
    "slug": partial(Strategist, _as("slug", HARD)),
    "fox": partial(Fox, _as("fox", HARD)),
    "owl": partial(Owl, MASTERY),
}
