"""Slug Diplomacy's levels and its baseline, by name."""

from functools import partial

from game.core.master import MASTER
from game.diplomacy.machines.dumbbot import DumbBot
from game.diplomacy.machines.kernels import Temper
from game.diplomacy.machines.master import DiplomacyMaster
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.tactics import Skill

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
MACHINES = {
    "dumbbot": DumbBot,
    **{name: partial(Strategist, skill) for name, skill in SKILLS.items()},
    MASTER: partial(DiplomacyMaster, _MASTERY),
}
