"""Who is ahead, and who is close to winning."""

import math

from game.core.setup import Seat
from game.diplomacy.deals import PACT_TURNS
from game.diplomacy.legal import depots_of, survivors
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Position

_ONE_TURN = 2
"""How many depots a good turn gains."""


class Standings:
    """The depots of the races that are playing, set against the game's goal."""

    def __init__(self, rules: Diplomacy, position: Position) -> None:
        self.depots = {r: len(depots_of(rules.realm, position, r)) for r in survivors(position)}
        self._goal = rules.goal.depots or math.inf
        self.turns_left = (rules.goal.last_turn or math.inf) - position.turn
        """After this one."""
        self._all_depots = len(rules.realm.depots)

    @property
    def leader(self) -> Seat | None:
        first = max(self.depots, key=self.depots.__getitem__)
        return first if self.lead(first) > 0 else None

    @property
    def runaway(self) -> Seat | None:
        """The leader, if it will win unless the others stop it."""
        if (leader := self.leader) is None:
            return None
        depots = self.depots[leader]
        is_far_ahead = self.lead(leader) >= _ONE_TURN and 4 * depots > self._all_depots + 4
        is_nearly_home = depots + _ONE_TURN >= self._goal or self.turns_left < PACT_TURNS
        return leader if is_far_ahead or is_nearly_home else None

    def lead(self, race: Seat) -> int:
        """Over its strongest rival. It is negative for a race that is behind."""
        rivals = (count for other, count in self.depots.items() if other != race)
        return self.depots[race] - max(rivals, default=0)

    def could_win(self, race: Seat, within: int = 1) -> bool:
        """Whether one good turn, among the next so many, could win a race the game."""
        if race not in self.depots:
            return False
        contends = self.turns_left < within and self.lead(race) >= -_ONE_TURN
        return contends or self.depots[race] + _ONE_TURN >= self._goal
