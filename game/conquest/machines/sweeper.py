"""The `sweeper` baseline, after the strongest bot of the public pyrisk project.

It is a yardstick for the other machines, so it must never be improved.
"""

from functools import cached_property

from game.conquest.actions import ALWAYS, CAPITAL, END, write, write_placings
from game.conquest.holdings import lands, spread
from game.conquest.odds import chance
from game.conquest.rules import Conquest
from game.conquest.state import UNCLAIMED, ConquestView, Phase
from game.conquest.world import Territory
from game.core.machine import Machine

_WANTED = ("Australia", "South America", "North America", "Africa", "Europe", "Asia")
_START = (-1, -1)


class Sweeper(Machine[Conquest, ConquestView]):
    """A baseline machine, whose play never changes."""

    _swept: tuple[Territory, Territory] = _START
    """The last attack that this sweep has made."""

    def choose(self, view: ConquestView, seconds: float | None) -> str:
        world = self.rules.world
        if offers := self.rules.market.offers(view):
            return offers[0].action
        match view.phase:
            case Phase.CAPITAL:
                own = lands(view.owners, self.seat)
                return write(world, CAPITAL, max(own, key=view.armies.__getitem__))
            case Phase.CLAIM:
                return write(world, "claim", self._most_wanted(lands(view.owners, UNCLAIMED))[0])
            case Phase.DEPLOY | Phase.REINFORCE:
                line = self._most_wanted(self.rules.front(view, self.seat))
                return write_placings(world, spread(view.reserves[self.seat], line))
            case Phase.DEFEND:
                return ALWAYS
            case Phase.OCCUPY if view.battle:
                return f"occupy {view.armies[view.battle.source] - 1}"
        return self._sweep(view) or self._fortify(view) or END

    @cached_property
    def _ranks(self) -> list[int]:
        """For each territory, how many continents are wanted more than its own."""
        world = self.rules.world
        names = [continent.name for continent in world.continents]
        if sorted(names) == sorted(_WANTED):
            order = [names.index(name) for name in _WANTED]
        else:
            order = sorted(range(len(names)), key=lambda n: len(world.continents[n].territories))
        return [order.index(continent) for continent in world.continent_of]

    def _most_wanted(self, territories: list[Territory]) -> list[Territory]:
        first = min(self._ranks[land] for land in territories)
        return [land for land in territories if self._ranks[land] == first]

    def _sweep(self, view: ConquestView) -> str | None:
        armies, attacks = view.armies.tolist(), self.rules.attacks(view)
        while True:
            for source, target in attacks:
                if (source, target) <= self._swept:
                    continue
                if 100 * chance(armies[source] - 1, armies[target]) > 30 + self.random.randrange(
                    50
                ):
                    self._swept = source, target
                    return write(self.rules.world, "blitz", source, target, number=1)
            if self._swept == _START:
                return None
            self._swept = _START

    def _fortify(self, view: ConquestView) -> str | None:
        world, owners, armies = self.rules.world, view.owners.tolist(), view.armies.tolist()
        side = self.rules.friends(view, self.seat)
        for land in lands(view.owners, self.seat):
            near = world.approaches[land]
            if any(owners[other] not in side and armies[other] > armies[land] for other in near):
                for helper in near:
                    if owners[helper] == self.seat and armies[helper] > 1:
                        return write(world, "fortify", helper, land, number=armies[helper] - 1)
        return None
