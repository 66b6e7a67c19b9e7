"""A search along chains of conquests, with the exact odds of each battle."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.conquest.machines import search_kernels
from game.conquest.machines.judge_kernels import OWNERS, Ints, Outlook, Terrain
from game.conquest.machines.search_kernels import ANYWHERE
from game.conquest.machines.stakes import Stakes, Wits
from game.conquest.odds import Floats, tables
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Position
from game.core.setup import Seat

_WATCHFUL_ROUNDS = 25
_HUNTING_WIDTH = 4
_WAY_WORK = 7e-9
"""Of judging a position, for each way of its map."""


class Positions(NamedTuple):
    """A batch of positions.

    Both arrays are `[position, territory]`. Armies are averages, so they need not be whole.
    """

    owners: Ints
    armies: Floats

    @classmethod
    def of(cls, state: Position, copies: int = 1) -> "Positions":
        owners, armies = state.owners.astype(np.int64) % OWNERS, state.armies.astype(float)
        return cls(np.tile(owners, (copies, 1)), np.tile(armies, (copies, 1)))

    def add(self, lands: ArrayLike, counts: ArrayLike) -> "Positions":
        """Add armies to one territory in each position."""
        self.armies[np.arange(len(self.armies)), np.asarray(lands)] += counts
        return self


class Sight(NamedTuple):
    """How far a search goes."""

    depth: int
    """In battles."""
    width: int = 1
    roams: bool = False
    """Whether a campaign may go on with other armies than it began with."""


class Prospects(NamedTuple):
    """For each starting position, what its best campaign is worth and how that begins."""

    values: Floats
    ways: Ints
    """An index into `World.ways`, or `NO_ATTACK`."""


class Campaigner:
    """One seat's searcher, which judges positions by the best campaign from each."""

    def __init__(self, rules: Conquest, seat: Seat, outlook: Outlook, wits: Wits) -> None:
        world = rules.world
        used, continents = np.unique(world.continent_of, return_inverse=True)
        sources, targets = np.ascontiguousarray(world.ways)
        sizes = np.bincount(continents).astype(float)
        bonuses = np.array([world.continents[index].bonus for index in used], float)
        self._terrain = Terrain(
            sources, targets, continents, sizes, bonuses, *tables(), rules.must_outnumber
        )
        self._rules, self._seat, self._outlook = rules, seat, Outlook(*map(float, outlook))
        self._wits, self._no_lure = wits, np.zeros(world.size)
        self._known: tuple[ConquestView, Stakes] | None = None
        self.work = 0.0
        """All that it has done, as a budget counts it."""

    def stakes(self, view: ConquestView) -> Stakes:
        if not self._known or self._known[0] is not view:
            outlook = _faded(self._outlook, view.round)
            self._known = view, Stakes(self._rules, view, self._seat, self._wits, outlook)
        return self._known[1]

    def values(self, view: ConquestView, positions: Positions) -> Floats:
        """What positions are worth as they stand. `view` tells all but their land."""
        return self.prospects(view, positions, [], Sight(0)).values

    def prospects(
        self,
        view: ConquestView,
        starts: Positions,
        heads: Sequence[tuple[int, int]],
        sight: Sight,
        only: int = ANYWHERE,
    ) -> Prospects:
        """Each position's campaign sets out from one of its `heads`, or by the `only` way."""
        found = self._search(view, starts, heads, sight, only, self._no_lure)
        for lure, depth in self.stakes(view).hunts if sight.depth else ():
            far = Sight(depth, max(sight.width, _HUNTING_WIDTH), roams=True)
            hunted = self._search(view, starts, heads, far, only, lure)
            better = hunted.values > found.values
            found.values[better], found.ways[better] = hunted.values[better], hunted.ways[better]
        return found

    def _search(
        self,
        view: ConquestView,
        starts: Positions,
        heads: Sequence[tuple[int, int]],
        sight: Sight,
        only: int,
        lure: Floats,
    ) -> Prospects:
        count, size = starts.owners.shape
        room = max(count, sight.width), size
        owners, armies = np.resize(starts.owners, room), np.resize(starts.armies, room)
        found = Prospects(np.zeros(count), np.zeros(count, np.int64))
        mind = self._terrain, self.stakes(view).outlook, self.stakes(view).stance
        marked = np.array(heads, np.int64).reshape(-1, 2)
        judged = search_kernels.campaigns(
            *mind, owners, armies, marked, (*sight, only), lure, *found
        )
        self.work += judged * len(self._terrain.sources) * _WAY_WORK
        return found


def freshness(round: float) -> float:
    """How much is left of the habits that would make a game endless: 1 at first, and 0 at last."""
    return min(1, max(0, 2 - 2 * round / _WATCHFUL_ROUNDS))


def _faded(outlook: Outlook, round: int) -> Outlook:
    """Machines that all hold back the leader, or all stay at home, would never finish."""
    share = freshness(round)
    envy, menace, focus = share * outlook.envy, share * outlook.menace, outlook.focus - 2
    faded = outlook._replace(envy=envy, menace=menace, focus=2 + share * focus)
    rivalry = freshness(round / 2) * outlook.rivalry
    return faded._replace(rivalry=rivalry, hearth=share * outlook.hearth)
