"""Choosing a turn's orders: guess what the others will do, and find the best reply to that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from game.boards.reach import steps_from
from game.core.jit import seed_kernels
from game.core.setup import Seat
from game.diplomacy.deals import ground_of, pacts
from game.diplomacy.legal import adjustment, survivors
from game.diplomacy.machines import kernels
from game.diplomacy.machines.kernels import Field, Floats, Ints, Temper
from game.diplomacy.machines.negotiator import Manners
from game.diplomacy.orders import Order, hold, matches, move, support
from game.diplomacy.realm import NOBODY, RACES, Realm
from game.diplomacy.state import DiplomacyView

_RIVALS_TRIES = 7
_USUAL_MANNERS = Manners()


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
    sight: float = 0.6
    """The share of a depot's pull that reaches one province further."""
    drive: tuple[float, float] = 0.22, 0.035
    """How hard the best depot pulls an army, and all depots together."""
    wariness: float = 0.25
    """How hard a depot of its own pulls, for each enemy that is near."""
    envy: float = 0.9
    """What a depot's worth gains from its owner's share of them all."""
    homesickness: tuple[float, float] = 0.25, 0.12
    """What a home depot's worth gains, and what it costs to stand on one that could build."""
    manners: Manners = _USUAL_MANNERS


def profile_of(size: int, orders: Iterable[Order]) -> Ints:
    profile = np.column_stack([np.arange(size), np.full(size, -1)])
    for order in orders:
        profile[order.at] = order.to, -1 if order.helped is None else order.helped
    return profile


class Tactician:
    """The part of a machine that searches for one turn's orders."""

    def __init__(self, realm: Realm, race: Seat, skill: Skill, random: Random) -> None:
        self._realm, self._race, self.skill, self._random = realm, race, skill, random
        self._degrees = np.array([len(others) for others in realm.borders])
        self._neighbours = np.zeros((realm.size, self._degrees.max()), np.int64)
        self._steps = np.zeros((realm.size, realm.size), np.int64)
        for province, others in enumerate(realm.borders):
            self._neighbours[province, : len(others)] = others
            steps = steps_from([province], realm.borders)
            self._steps[province, list(steps)] = list(steps.values())
        # No power and no product of matrices, whose last bits would depend on the processor.
        self._nearness = np.cumprod([1.0] + [skill.sight] * self._steps.max())[self._steps]
        self._within_two = self._steps <= 2

    def orders(self, view: DiplomacyView, promised: Sequence[Order]) -> list[Order]:
        return self.reply(view, *self.foresee(view, promised))

    def foresee(self, view: DiplomacyView, promised: Sequence[Order]) -> tuple[Field, Ints]:
        """The field, and as many guesses at the turn as its skill allows."""
        field, skill = self.field(view, promised), self.skill
        seed_kernels(self._random.getrandbits(31))
        return field, self.guess(view, field, promised, skill.guesses, skill.depth, _RIVALS_TRIES)

    def reply(self, view: DiplomacyView, field: Field, guesses: Ints) -> list[Order]:
        skill = self.skill
        best, tries = guesses[0].copy(), skill.tries * len(view.position.armies_of(self._race))
        kernels.reply(field, self._race, guesses, tries, skill.temper, best)
        return self.orders_in(view, best)

    def guess(
        self,
        view: DiplomacyView,
        field: Field,
        promised: Sequence[Order],
        count: int,
        depth: int,
        tries: int,
    ) -> Ints:
        """Profiles of a turn, in which every race has replied to the others so many times."""
        guesses = np.array([profile_of(self._realm.size, promised)] * count)
        armies = np.bincount(field.races[field.armies], minlength=len(RACES)).tolist()
        temper = Temper(self.skill.temper.prudence)
        for _ in range(depth):
            for guess in guesses:
                met = guesses[self._random.sample(range(count), min(3, count))]
                for race in survivors(view.position):
                    kernels.reply(field, race, met, tries * armies[race], temper, guess)
        return guesses

    def orders_in(self, view: DiplomacyView, best: Ints) -> list[Order]:
        """Its own orders in a profile."""
        found = {at: _order(at, *best[at].tolist()) for at in view.position.armies_of(self._race)}
        return [
            hold(at) if one.helped in found and not matches(one, found[one.helped]) else one
            for at, one in found.items()
        ]

    def values(self, view: DiplomacyView) -> list[float]:
        """For a retreat or a build: the pull, and any depot that would be gained at once."""
        field, race = self.field(view, ()), self._race
        gained = field.worths[race] * (field.holders != race)
        values: list[float] = (field.pulls[race] + gained - 2 * field.barred[race]).tolist()
        return values

    def field(self, view: DiplomacyView, promised: Sequence[Order]) -> Field:
        realm, position = self._realm, view.position
        races, holders = position.armies.astype(np.int64), position.holders.astype(np.int64)
        barred, bound = np.zeros((len(RACES), realm.size), bool), np.zeros(realm.size, bool)
        for pact in pacts(view.deals):
            for race in pact.parties:
                barred[race, list(ground_of(realm, position, pact.other(race)))] = True
        bound[[order.at for order in promised]] = True
        worths = self._worths(view)
        return Field(
            neighbours=self._neighbours,
            degrees=self._degrees,
            touches=self._steps == 1,
            depots=np.array(realm.depots),
            armies=np.flatnonzero(races != NOBODY),
            races=races,
            holders=holders,
            worths=worths,
            pulls=self._pulls(view, worths * ~barred),
            barred=barred,
            bound=bound,
        )

    def _worths(self, view: DiplomacyView) -> Floats:
        """A depot is worth more if it is a home, the leader's, a traitor's or a sworn enemy's."""
        realm, owners = self._realm, view.position.holders[self._realm.depots]
        spite = np.r_[
            self.skill.envy
            * np.bincount(owners[owners != NOBODY], minlength=len(RACES))
            / len(owners),
            0.2,
        ]
        worths = np.zeros((len(RACES), realm.size))
        worths[:, realm.depots] = 0.9 + spite[owners]
        foes = {*self.skill.manners.traitors(view), *(pact.enemy for pact in pacts(view.deals))}
        for foe in foes - {None, self._race}:
            worths[self._race, realm.depots] += 0.4 * (owners == foe)
        for race, homes in enumerate(realm.homes):
            worths[race, homes] += self.skill.homesickness[0]
        return worths

    def _pulls(self, view: DiplomacyView, worths: Floats) -> Floats:
        """Toward depots that can be won and those that are in danger, and off building sites."""
        realm, position = self._realm, view.position
        pulls, (best, every) = np.zeros_like(worths), self.skill.drive
        for race in survivors(position):
            enemies = (position.armies != NOBODY) & (position.armies != race)
            danger = np.minimum((self._within_two & enemies).sum(axis=1) * self.skill.wariness, 0.7)
            wants = (
                self._nearness
                * worths[race]
                * np.where(position.holders == race, danger, 1 - enemies / 3)
            )
            pulls[race] = best * wants.max(axis=1) + every * wants.sum(axis=1)
            if position.turn % 2 == 0 and adjustment(realm, position, race) >= 0:
                pulls[race, realm.homes[race]] -= self.skill.homesickness[1]
        return pulls


def _order(at: int, to: int, helped: int) -> Order:
    return support(at, helped, to) if helped >= 0 else hold(at) if to == at else move(at, to)
