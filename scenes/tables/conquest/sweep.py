"""A sweep: one stack blitzing its way along a route, for as long as it wins."""

import heapq
from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from game.conquest.actions import write
from game.conquest.rules import Conquest
from game.conquest.state import HIDDEN, ConquestView, Phase
from game.conquest.world import Territory
from game.core.frame_source import Frame


def easiest_route(
    rules: Conquest, view: ConquestView, start: Territory, end: Territory, passed: Collection[int]
) -> list[Territory]:
    """The rivals' territories to take after `start`, up to `end`. Empty if no way is in sight."""
    closed, owners = (*rules.friends(view, view.turn), HIDDEN), view.owners.tolist()
    reached, queue = {start, *passed}, [(0, [start])]
    while queue:
        cost, route = heapq.heappop(queue)
        if route[-1] == end:
            return route[1:]
        for land in rules.world.borders[route[-1]]:
            if land not in reached and owners[land] not in closed:
                reached.add(land)
                heapq.heappush(queue, (cost + 1 + int(view.armies[land]), [*route, land]))
    return []


class Sweep(NamedTuple):
    """What is left of a sweep. Everybody moves on, except into the last land."""

    turn: Hashable
    route: Sequence[Territory]
    step: int = -1
    """Of the frame in which it last acted."""

    def onward(self, rules: Conquest, frame: Frame[ConquestView]) -> "tuple[str, Sweep] | None":
        """The next action, and what is then left. None if it is done, held up or undone."""
        view, route = frame.view, self.route
        if rules.turn(view) != self.turn or frame.step <= self.step:
            return None
        if self.step >= 0:
            if len(route) == 2 or view.owners[route[1]] != view.turn:
                return None
            if view.phase is Phase.OCCUPY:
                return f"occupy {view.armies[route[0]] - 1}", self._replace(step=frame.step)
            route = route[1:]
        if view.phase is not Phase.ATTACK or tuple(route[:2]) not in rules.attacks(view):
            return None
        return write(rules.world, "blitz", *route[:2], number=1), Sweep(
            self.turn, route, frame.step
        )
