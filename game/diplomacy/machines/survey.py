"""Turning a view into a field for the kernels: what each place is worth, and who may go there."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.boards.reach import steps_from
from game.core.setup import Seat
from game.diplomacy.deals import PACT_TURNS, pacts, standing
from game.diplomacy.legal import adjustment, survivors
from game.diplomacy.machines.kernels import Floats, Ints
from game.diplomacy.machines.manners import Manners
from game.diplomacy.machines.promises import closed_by, promised
from game.diplomacy.machines.search_kernels import Field
from game.diplomacy.machines.standings import Standings
from game.diplomacy.orders import Order
from game.diplomacy.realm import NOBODY, RACES, Realm
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Act, Deal, DiplomacyView
from game.diplomacy.trust import Trust, trust_in

_SPITE = 0.5
"""What a depot's worth gains from being a foe's."""
_REPUTATIONS = {"middle-earth": (-0.1, -0.25, 0.0, 0.05, 0.6)}
"""And from being each race's, at a table that talks. A race in a safe corner wins too often unless
its neighbours know better than to leave it in peace."""
_THEIR_DOUBT, _MOST_DOUBT = 0.3, 0.8


class Outlook(NamedTuple):
    """How a machine values places."""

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


@lru_cache(maxsize=4)
def steps_between(realm: Realm) -> Ints:
    """From each province to each other."""
    table = np.zeros((realm.size, realm.size), np.int64)
    for province in range(realm.size):
        steps = steps_from([province], realm.borders)
        table[province, list(steps)] = list(steps.values())
    return table


def profile_of(size: int, orders: Iterable[Order]) -> Ints:
    profile = np.column_stack([np.arange(size), np.full(size, -1)])
    for order in orders:
        profile[order.at] = order.to, -1 if order.helped is None else order.helped
    return profile


class Surveyor:
    """The maker of one machine's fields."""

    def __init__(self, rules: Diplomacy, race: Seat, outlook: Outlook, manners: Manners) -> None:
        self._rules, self._race, self._outlook, self._manners = rules, race, outlook, manners
        self._realm = realm = rules.realm
        self._degrees = np.array([len(others) for others in realm.borders])
        self._neighbours = np.zeros((realm.size, self._degrees.max()), np.int64)
        for province, others in enumerate(realm.borders):
            self._neighbours[province, : len(others)] = others
        self._homes = np.array([one.home if one.depot else NOBODY for one in realm.plan.provinces])
        self._steps = steps_between(realm)
        # No power and no product of matrices, whose last bits would depend on the processor.
        self._nearness = np.cumprod([1.0] + [outlook.sight] * self._steps.max())[self._steps]
        self._surveyed: tuple[DiplomacyView, Floats, Floats] | None = None

    def field(self, view: DiplomacyView, deals: Sequence[Deal] | None = None) -> Field:
        """Other `deals` than the view's change what is allowed, but not what places are worth,
        so that the values of a turn with them and without can be compared."""
        realm, position, goal = self._realm, view.position, self._rules.goal
        deals = standing(view.deals if deals is None else deals)
        barred, bound = np.zeros((len(RACES), realm.size), bool), np.zeros(realm.size, bool)
        for deal in deals:
            for race in deal.parties:
                barred[race, list(closed_by(realm, position, deal, race))] = True
        orders = promised(realm, position, deals)
        bound[[order.at for order in orders]] = True
        if not self._surveyed or self._surveyed[0] is not view:
            worths = self._worths(view)
            self._surveyed = view, worths, worths * self._urgencies(view)
        _, worths, wants = self._surveyed
        return Field(
            neighbours=self._neighbours,
            degrees=self._degrees,
            steps=self._steps,
            depots=np.array(realm.depots),
            homes=self._homes,
            armies=np.flatnonzero(position.armies != NOBODY),
            races=position.armies.astype(np.int64),
            holders=position.holders.astype(np.int64),
            worths=worths,
            pulls=self._pulls(view, wants * ~barred),
            threats=self._threats(view, deals),
            barred=barred,
            bound=bound,
            promised=profile_of(realm.size, orders),
            goal=0 if position.turn == goal.last_turn else goal.depots or realm.size + 1,
            adjusts=position.turn % 2 == 0,
        )

    def _trust(self, view: DiplomacyView, other: Seat) -> Trust:
        return trust_in(view, other, of=self._race, nature=self._manners.nature)

    def _threats(self, view: DiplomacyView, deals: Sequence[Deal]) -> Floats:
        """A friend's armies count as far as its word is doubted."""
        threats, manners = 1 - np.eye(len(RACES)), self._manners
        for friend in (pact.other(self._race) for pact in pacts(deals)):
            doubt = manners.suspicion * (1 - self._trust(view, friend).score)
            if manners.is_shrewd and Standings(self._rules, view.position).could_win(friend):
                doubt = _MOST_DOUBT
            threats[self._race, friend] = min(doubt, _MOST_DOUBT)
            threats[friend, self._race] = _THEIR_DOUBT
        return threats

    def _foes(self, view: DiplomacyView) -> set[Seat]:
        """Sworn enemies, traitors, a runaway, and a leader whom a trusted race has warned of."""
        standings, position = Standings(self._rules, view.position), view.position
        foes = {standings.runaway, *(pact.enemy for pact in pacts(view.deals))}
        for other in standings.depots:
            if any(deed.act is Act.BETRAYED for deed in self._trust(view, other).deeds):
                foes.add(other)
        for one in view.warnings:
            is_true = one.leader == standings.leader and position.turn - one.turn < PACT_TURNS
            if is_true and self._trust(view, one.seat).score >= min(0, self._manners.nature.faith):
                foes.add(one.leader)
        return {foe for foe in foes if foe is not None and foe != self._race}

    def _worths(self, view: DiplomacyView) -> Floats:
        """A depot is worth more if it is a home, a strong race's or a foe's."""
        realm, owners = self._realm, view.position.holders[self._realm.depots]
        shares = np.bincount(owners[owners != NOBODY], minlength=len(RACES)) / len(owners)
        worths = np.zeros((len(RACES), realm.size))
        worths[:, realm.depots] = 0.9 + np.append(self._outlook.envy * shares, 0.2)[owners]
        for foe in self._foes(view):
            worths[self._race, realm.depots] += _SPITE * (owners == foe)
        reputations = _REPUTATIONS.get(self._rules.setup.map, ()) if self._rules.has_chat else ()
        for race, reputation in enumerate(reputations):
            rivals = np.arange(len(RACES)) != race
            worths[:, realm.depots] += reputation * rivals[:, None] * (owners == race)
        for race, homes in enumerate(realm.homes):
            worths[race, homes] += self._outlook.homesickness[0]
        return worths

    def _urgencies(self, view: DiplomacyView) -> Floats:
        """How much of its worth a depot pulls with: if it can be won, or is in danger."""
        armies, urgencies = view.position.armies, []
        for race, threats in enumerate(self._threats(view, view.deals)):
            enemies = (armies != NOBODY) & (armies != race)
            near = ((self._steps <= 2) * (threats[armies] * enemies)).sum(axis=1)
            danger = np.minimum(near * self._outlook.wariness, 0.7)
            urgencies.append(np.where(view.position.holders == race, danger, 1 - enemies / 3))
        return np.array(urgencies)

    def _pulls(self, view: DiplomacyView, wants: Floats) -> Floats:
        """Toward the depots that are wanted, and off building sites."""
        realm, position, (best, every) = self._realm, view.position, self._outlook.drive
        felt = self._nearness[:, realm.depots] * wants[:, None, realm.depots]
        pulls: Floats = np.ascontiguousarray(best * felt.max(axis=2) + every * felt.sum(axis=2))
        for race in survivors(position) if position.turn % 2 == 0 else ():
            if adjustment(realm, position, race) >= 0:
                pulls[race, realm.homes[race]] -= self._outlook.homesickness[1]
        return pulls
