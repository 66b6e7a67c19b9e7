"""A decision while it is being made: the territories in hand, and what a click would do to them."""

from game.conquest.actions import write
from game.conquest.holdings import lands
from game.conquest.rules import Conquest
from game.conquest.state import UNCLAIMED, ConquestView, Phase
from game.conquest.world import Territory
from game.core.errors import IllegalAction


class Orders:
    """What a person has picked so far for one decision.

    It belongs to one state, and starts from the battle in that state, if there is one.
    """

    def __init__(self, rules: Conquest, state: ConquestView) -> None:
        self._rules, self.state = rules, state
        self.source = state.battle.source if state.battle else None
        self.target = state.battle.target if state.battle else None
        self.fortifying = False

    @property
    def way(self) -> tuple[Territory, Territory] | None:
        return None if self.source is None or self.target is None else (self.source, self.target)

    @property
    def under_way(self) -> bool:
        """Whether the attack in hand has started already."""
        battle = self.state.battle
        return battle is not None and self.way == (battle.source, battle.target)

    def ways(self) -> list[tuple[Territory, Territory]]:
        find = self._rules.fortifications if self.fortifying else self._rules.attacks
        return find(self.state)

    def choices(self) -> list[Territory]:
        """What is worth choosing next."""
        state = self.state
        if state.phase is Phase.CLAIM:
            return lands(state.owners, UNCLAIMED)
        if state.phase in (Phase.DEPLOY, Phase.REINFORCE):
            return self._rules.front(state, state.turn)
        if state.phase is not Phase.ATTACK:
            return []
        if self.source is None:
            return list(dict.fromkeys(source for source, _ in self.ways()))
        return [target for source, target in self.ways() if source == self.source]

    def choose(self, land: Territory) -> None:
        """Take up a source or a target, or raise `IllegalAction` with the reason."""
        own = self.state.owners[land] == self.state.turn
        if land == self.source:
            self.source = self.target = None
        elif self.fortifying and self.source is not None:
            self._rules.check_fortify(self.state, self.source, land)
            self.target = land
        elif own or self.fortifying:
            self.take_up(land)
        else:
            source = self._source_for(land)
            self._rules.check_attack(self.state, source, land)
            self.source, self.target = source, land

    def take_up(self, source: Territory) -> None:
        rules, state = self._rules, self.state
        rules.check_source(state, source)
        if source not in dict(self.ways()):
            own = self.fortifying
            near = [
                n for n in rules.world.borders[source] if (state.owners[n] == state.turn) == own
            ]
            if near:
                rules.check_attack(state, source, min(near, key=state.armies.__getitem__))
            whom = "other land of yours" if own else "enemy"
            raise IllegalAction(f"{rules.world.names[source]} borders on no {whom}")
        self.source, self.target = source, None

    def step_back(self) -> bool:
        """Let go of the last thing chosen. False if there is nothing that can be let go."""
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

    def _source_for(self, target: Territory) -> Territory:
        """The source in hand, or else the strongest that borders on a target."""
        state, world = self.state, self._rules.world
        near = [land for land in world.approaches[target] if state.owners[land] == state.turn]
        if self.source is not None and (self.source in near or not near):
            return self.source
        if not near:
            raise IllegalAction(f"none of your territories borders on {world.names[target]}")
        return max(near, key=state.armies.__getitem__)
