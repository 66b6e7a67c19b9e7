"""How good a position is for a seat. Positions are judged by the hundred, as rows of arrays."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.conquest.odds import Floats
from game.conquest.state import NEUTRAL, ConquestState
from game.conquest.world import World
from game.core.setup import Seat

Indexes = NDArray[np.int64]

_OWNERS = NEUTRAL + 2
"""The seats, the neutral, and nobody."""
_EXCHANGE = 0.86
"""How many armies a large attack loses for each defender that it kills."""


class Positions(NamedTuple):
    """Both arrays are `[position, territory]`. Armies are averages, so they need not be whole."""

    owners: Indexes
    armies: Floats

    @classmethod
    def of(cls, state: ConquestState, copies: int = 1) -> "Positions":
        owners, armies = state.owners.astype(np.int64) % _OWNERS, state.armies.astype(float)
        return cls(np.tile(owners, (copies, 1)), np.tile(armies, (copies, 1)))

    def rows(self, which: Indexes) -> "Positions":
        return Positions(self.owners[which], self.armies[which])

    def add(self, lands: ArrayLike, counts: ArrayLike) -> "Positions":
        """Add armies to one territory in each position."""
        self.armies[np.arange(len(self.armies)), np.asarray(lands)] += counts
        return self


@dataclass(frozen=True)
class Outlook:
    """What a machine cares about."""

    horizon: float
    """How many turns' income it reckons as being in hand."""
    ambition: float
    """The share of a bonus that it sees in a continent that is nearly its own."""
    caution: float
    """How likely it thinks an enemy is to take what can be taken."""
    foresight: int
    """How many territories deep it follows an invasion."""
    spite: float
    """How much it minds its rivals' strength, against its own."""
    grip: float
    """The share of a territory's worth that it counts even if it will be lost at once."""


class Judge:
    """Weighs a seat's armies and likely income against those of its rivals."""

    def __init__(self, world: World, seat: Seat, outlook: Outlook) -> None:
        self._seat, self._outlook = seat, outlook
        self._sources, self._targets = world.ways
        self._outward = np.searchsorted(self._sources, np.arange(world.size))
        by_target = np.argsort(self._targets, kind="stable")
        self._invaders = self._sources[by_target]
        self._inward = np.searchsorted(self._targets[by_target], np.arange(world.size))
        used, self._continents = np.unique(world.continent_of, return_inverse=True)
        self._members = np.eye(len(used))[self._continents]
        self._sizes = self._members.sum(axis=0)
        self._bonuses = np.array([world.continents[index].bonus for index in used], float)

    def values(self, positions: Positions, state: ConquestState) -> Floats:
        """Higher is better. `state` tells the round, and who is still playing."""
        owners, armies = positions
        outlook, seat, count = self._outlook, self._seat, len(owners)
        rivals = np.zeros(_OWNERS)
        rivals[[other for other in state.order if other not in (seat, *state.out)]] = 1
        slots = owners + _OWNERS * np.arange(count)[:, None]
        forces = np.bincount(slots.ravel(), armies.ravel(), count * _OWNERS).reshape(count, -1)
        cells = (slots * len(self._sizes) + self._continents).ravel()
        held = np.bincount(cells, minlength=count * _OWNERS * len(self._sizes))
        held = held.reshape(count, _OWNERS, -1)
        lands = held.sum(axis=2)
        incomes = (lands > 0) * _for_lands(lands) + (held == self._sizes) @ self._bonuses

        mine = owners == seat
        reinforced = rivals[owners] * (armies + np.maximum(incomes, 0).ravel()[slots] * 0.7 - 1)
        safety = 1 - outlook.caution * self._risks(mine, armies, reinforced)
        kept = np.exp(np.log(safety) @ self._members)
        share = held[:, seat] / self._sizes
        garrison = (mine * armies) @ self._members / (armies @ self._members + 1e-9)
        hope = outlook.ambition * ((share + garrison) / 2) ** 3
        bonus = np.where(share == 1, outlook.ambition + (1 - outlook.ambition) * kept, hope)
        income = (
            _for_lands((mine * (outlook.grip + (1 - outlook.grip) * safety)).sum(axis=1))
            + bonus @ self._bonuses
        )
        facing = np.logical_or.reduceat(~mine[:, self._targets], self._outward, axis=1)
        idle = (mine * ~facing * (armies - 1)).sum(axis=1)

        # As rounds go by, land and kills count for more. Otherwise three careful machines would
        # each wait for the other two to fight.
        horizon, hostility = outlook.horizon + state.round / 6, outlook.spite + state.round / 30
        own = np.maximum(forces[:, seat] - 0.3 * idle + horizon * income, 1)
        others = np.maximum(forces + horizon * incomes, 0) ** 2 @ rivals
        values: Floats = np.log(own) - hostility * np.log(others + 1) / 2
        return values

    def _risks(self, mine: NDArray[np.bool_], armies: Floats, attackers: Floats) -> Floats:
        """For each of the seat's territories, about how likely an invasion is to take it."""
        passing = attackers
        for _ in range(self._outlook.foresight):
            coming = np.maximum.reduceat(passing[:, self._invaders], self._inward, axis=1)
            passing = np.where(mine, np.maximum(coming - _EXCHANGE * armies - 1, 0), attackers)
        edge = (coming - _EXCHANGE * armies - 0.3) / np.sqrt(coming + armies + 1e-9)
        risks: Floats = mine * (coming >= 1) * (1 + np.tanh(edge)) / 2
        return risks


def _for_lands(lands: Floats | Indexes) -> Floats:
    """The income from land, smoothed so that every territory is a step toward the next army."""
    return np.maximum(lands / 3, 2.25 + lands / 12)
