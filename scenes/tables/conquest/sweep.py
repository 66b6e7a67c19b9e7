"""A sweep: one stack blitzing its way along a route, for as long as it wins."""

import heapq
from collections.abc import Collection, Sequence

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


class Sweep:
    """The actions of a sweep, one at a time. Everybody moves on, except into the last land."""

    def __init__(self, rules: Conquest, view: ConquestView, route: Sequence[Territory]) -> None:
        self._rules, self._route, self._turn = rules, list(route), rules.turn(view)
        self._step = -1
        self._has_attacked = False

    def next_action(self, frame: Frame[ConquestView]) -> str | None:
        """None once it is done or held up, or if its last action has been undone."""
        view, route = frame.view, self._route
        if self._rules.turn(view) != self._turn or frame.step <= self._step:
            return None
        self._step = frame.step
        if self._has_attacked:
            if len(route) == 2 or view.owners[route[1]] != view.turn:
                return None
            if view.phase is Phase.OCCUPY:
                return f"occupy {view.armies[route[0]] - 1}"
            del route[0]
        if view.phase is not Phase.ATTACK or tuple(route[:2]) not in self._rules.attacks(view):
            return None
        self._has_attacked = True
        return write(self._rules.world, "blitz", *route[:2], number=1)
