"""Choosing a turn's orders: guess what the others will do, and find the best reply to that."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from game.core.jit import seed_kernels
from game.core.setup import Seat
from game.diplomacy.legal import survivors
from game.diplomacy.machines import search_kernels
from game.diplomacy.machines.kernels import Ints
from game.diplomacy.machines.manners import Manners
from game.diplomacy.machines.search_kernels import Field, Temper
from game.diplomacy.machines.survey import Outlook, Surveyor
from game.diplomacy.orders import Order, hold, matches, move, support
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView

_RIVALS_TRIES = 7


@dataclass(frozen=True)
class Skill:
    """The settings that make a machine one of the levels, or a regular."""

    guesses: int
    """How many different turns it imagines."""
    depth: int
    """How often each rival in those replies to the others. With none, they all stand still."""
    tries: int
    """How many variations of its orders it tries, for each army."""
    temper: Temper
    outlook: Outlook = field(default_factory=Outlook)
    manners: Manners = field(default_factory=Manners)


class Tactician:
    """The part of a machine that searches for one turn's orders."""

    def __init__(self, rules: Diplomacy, race: Seat, skill: Skill, random: Random) -> None:
        self.race, self.skill, self.random = race, skill, random
        self.field = Surveyor(rules, race, skill.outlook, skill.manners).field
        self.judged = 0
        """How many turns it has judged in all, which is the measure of its work."""

    def orders(self, view: DiplomacyView) -> list[Order]:
        field = self.field(view)
        guesses = self.guess(view, field, self.skill.depth)
        self.reply(field, guesses, best := guesses[0].copy())
        return self.orders_in(view, best)

    def reply(self, field: Field, guesses: Ints, best: Ints, tries: int | None = None) -> float:
        """Improve its own orders in a profile, and give their mean value over the guesses."""
        tries = self.skill.tries if tries is None else tries
        tries *= int((field.races == self.race).sum())
        value, judged = search_kernels.reply(
            field, self.race, guesses, tries, self.skill.temper, best
        )
        self.judged += judged
        return value

    def guess(
        self, view: DiplomacyView, field: Field, depth: int, tries: int = _RIVALS_TRIES
    ) -> Ints:
        """Profiles of a turn, in which every race has replied to the others so many times."""
        seed_kernels(self.random.getrandbits(31))
        guesses = np.array([field.promised] * self.skill.guesses)
        self.imagine(field, survivors(view.position), guesses, depth, tries)
        for race in survivors(view.position) if depth else ():
            if race != self.race and (doubt := field.threats[self.race, race]) < 1:
                stabs = [n for n in range(len(guesses)) if self.random.random() < doubt]
                guesses[stabs] = self._with_stabs(field, race, guesses[stabs], tries)
        return guesses

    def imagine(
        self, field: Field, races: Sequence[Seat], guesses: Ints, depth: int, tries: int
    ) -> None:
        temper = Temper(self.skill.temper.prudence)
        self.judged += search_kernels.imagine(field, np.array(races), guesses, depth, tries, temper)

    def orders_in(self, view: DiplomacyView, best: Ints) -> list[Order]:
        """Its own orders in a profile."""
        found = {at: _order(at, *best[at].tolist()) for at in view.position.armies_of(self.race)}
        return [
            hold(at) if one.helped in found and not matches(one, found[one.helped]) else one
            for at, one in found.items()
        ]

    def values(self, view: DiplomacyView) -> list[float]:
        """For a retreat or a build: the pull, and any depot that would be gained at once."""
        field, race = self.field(view, [deal for deal in view.deals if not deal.move]), self.race
        gained = field.worths[race] * (field.holders != race)
        values: list[float] = (field.pulls[race] + gained - 2 * field.barred[race]).tolist()
        return values

    def _with_stabs(self, field: Field, race: Seat, guesses: Ints, tries: int) -> Ints:
        """The guesses, but that a friend feels free to do as it likes."""
        freed = field._replace(barred=np.zeros_like(field.barred))
        self.imagine(freed, [race], guesses, 1, tries)
        return guesses


def _order(at: int, to: int, helped: int) -> Order:
    return support(at, helped, to) if helped >= 0 else hold(at) if to == at else move(at, to)
