"""A decision while it is being made: the territories in hand, and what a click would do to them."""

from collections import Counter

from game.conquest.actions import write
from game.conquest.holdings import lands
from game.conquest.rules import Conquest
from game.conquest.state import UNCLAIMED, ConquestView, Phase
from game.conquest.world import Territory
from game.core.errors import IllegalAction
from scenes.tables.conquest.sweep import easiest_route


class Orders:
    """What a person has picked so far for one decision.

    It belongs to one state, and starts from the battle in that state, if there is one.
    """

    def __init__(self, rules: Conquest, state: ConquestView) -> None:
        self._rules, self.state = rules, state
        self.source = state.battle.source if state.battle else None
        self.target = state.battle.target if state.battle else None
        self.onward: list[Territory] = []
        """Where a sweep would go after the target."""
        self.fortifying = False
        self.piles = Counter[Territory]()
        """Opening armies that have been put down, and will be played together."""

    @property
    def reserve(self) -> int:
        return self.state.reserves[self.state.turn] - self.piles.total()

    @property
    def route(self) -> list[Territory]:
        """All that is in hand, from the source on."""
        return [land for land in (self.source, self.target, *self.onward) if land is not None]

    @property
    def way(self) -> tuple[Territory, Territory] | None:
        return None if self.source is None or self.target is None else (self.source, self.target)

    @property
    def under_way(self) -> bool:
        """Whether the attack in hand has started already."""
        battle = self.state.battle
        return battle is not None and self.way == (battle.source, battle.target)

    def sources(self) -> list[Territory]:
        """Where an attack could start, or the fortifying move."""
        find = self._rules.neighbourly_moves if self.fortifying else self._rules.attacks
        return list(dict(find(self.state)))

    def choices(self) -> list[Territory]:
        """What is worth choosing next."""
        state = self.state
        if state.phase is Phase.CLAIM:
            return lands(state.owners, UNCLAIMED)
        if state.phase is Phase.CAPITAL:
            return lands(state.owners, state.turn)
        if self._rules.market.is_forced(state, state.hand):
            return []
        if state.phase in (Phase.DEPLOY, Phase.REINFORCE):
            return self._rules.front(state, state.turn)
        if state.phase is not Phase.ATTACK:
            return []
        if self.source is None:
            return self.sources()
        if self.fortifying:
            return self._rules.fortify_targets(state, self.source)
        return [target for source, target in self._rules.attacks(state) if source == self.source]

    def choose(self, land: Territory) -> None:
        """Take up a source, a target or a route, or raise `IllegalAction` with the reason."""
        own = self.state.owners[land] == self.state.turn
        if land == self.source:
            self.source, self.target, self.onward = None, None, []
        elif self.fortifying and self.source is not None:
            self._rules.check_fortify(self.state, self.source, land)
            self.target = land
        elif own or self.fortifying:
            self.take_up(land)
        elif self.state.owners[land] in self._rules.friends(self.state, self.state.turn):
            raise IllegalAction(f"{self._rules.world.names[land]} is your partner’s")
        elif land in self.onward:
            del self.onward[self.onward.index(land) + 1 :]
        elif route := self._route_to(land):
            self._rules.check_attack(self.state, *route[:2])
            _, self.target, *self.onward = route
        else:
            source = self._source_for(land)
            self._rules.check_attack(self.state, source, land)
            self.source, self.target, self.onward = source, land, []

    def take_up(self, source: Territory) -> None:
        rules, state = self._rules, self.state
        rules.check_source(state, source)
        if source not in self.sources():
            side = rules.friends(state, state.turn)
            near = [n for n in rules.world.borders[source] if state.owners[n] not in side]
            if near and not self.fortifying:
                rules.check_attack(state, source, min(near, key=state.armies.__getitem__))
            whom = "other land of yours" if self.fortifying else "enemy"
            raise IllegalAction(f"{rules.world.names[source]} borders on no {whom}")
        self.source, self.target, self.onward = source, None, []

    def step_back(self) -> bool:
        """Let go of the last thing chosen. False if there is nothing that can be let go."""
        if self.piles:
            self.piles.popitem()
            return True
        if self.onward:
            self.onward.pop()
            return True
        if self.state.phase is not Phase.ATTACK or self.under_way:
            return False
        if self.source is not None:
            self.source, self.target = (None if self.target is None else self.source), None
        elif self.fortifying:
            self.fortifying = False
        else:
            return False
        return True

    def action(self, verb: str, number: int) -> str:
        assert self.way
        return write(self._rules.world, verb, *self.way, number=number)

    def _route_to(self, land: Territory) -> list[Territory]:
        """The route in hand, carried on to a land. Empty if that is meant as a new attack."""
        state, world, route = self.state, self._rules.world, self.route
        if not route or land in route or (land in world.borders[route[0]] and not self.onward):
            return []
        own = (near for near in world.approaches[land] if state.owners[near] == state.turn)
        is_next = land in world.borders[route[-1]] and not self.under_way
        if not is_next and any(state.armies[near] > 1 for near in own):
            return []
        rest = easiest_route(self._rules, state, route[-1], land, route)
        return route + rest if rest and len(route + rest) <= state.armies[route[0]] else []

    def _source_for(self, target: Territory) -> Territory:
        """The source in hand, or else the strongest that borders on a target."""
        state, world = self.state, self._rules.world
        near = [land for land in world.approaches[target] if state.owners[land] == state.turn]
        if self.source is not None and (self.source in near or not near):
            return self.source
        if not near:
            raise IllegalAction(f"none of your territories borders on {world.names[target]}")
        return max(near, key=state.armies.__getitem__)
