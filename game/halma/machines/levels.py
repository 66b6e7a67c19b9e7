"""Halma's machine players: the levels, which are for playing, and the baselines.

Only those that search load numba, so `easy` answers at once even on a first run.
"""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game.core.budget import Budget
from game.core.machine import AnyMachine
from game.core.master import MASTER
from game.core.setup import Seat
from game.halma.machines.base import HalmaMachine, ends_of
from game.halma.machines.baselines.duelist import Duelist
from game.halma.machines.baselines.racers import Greedy, Planner
from game.halma.machines.costs import Taste, careful_costs
from game.halma.machines.habits import Habits
from game.halma.machines.manner import Manner
from game.halma.moves import Move, Path
from game.halma.rules import Halma
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.thinker import Thinker


class _Amateur(HalmaMachine):
    """A level that goes by plain costs, and ignores its rivals."""

    taste = Taste()

    @cached_property
    def habits(self) -> Habits:
        return Habits(self.rules, self.seat)


class Easy(_Amateur):
    """A beginner: it looks at a few of its pieces, and misses chains of more than two jumps."""

    pieces_noticed = 4

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = careful_costs(self.rules, view, self.seat, self.taste) + self.jitter(0.01)
        sensible = set(self.habits.sensible(view, ends_of(paths)))
        paths = [path for path in paths if (path[0], path[-1]) in sensible]

        def gain(path: Path) -> float:
            return float(costs[path[0]] - costs[path[-1]])

        useful = [path for path in paths if len(path) <= 3 and gain(path) > 0.02]
        if not useful:
            return self.random.choice(sorted(paths, key=gain)[-3:])
        starts = sorted({path[0] for path in useful}, key=lambda start: -costs[start])
        noticed = self.random.sample(starts, min(len(starts), self.pieces_noticed))
        late = view.round > 45 and self.rules.board.camps[self.seat, starts[0]]
        if late or view.round % 3 == 0:
            noticed.append(starts[0])  # now and then it remembers its straggler
        return max((path for path in useful if path[0] in noticed), key=gain)


class Medium(_Amateur):
    """A player that sees every move, and sets up its own next one."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Move:
        costs = careful_costs(self.rules, view, self.seat, self.taste)
        moves = self.habits.sensible(view, ends_of(paths))
        finishing = self.rules.arrived(view, self.seat) >= self.rules.board.pieces - 3
        beam = self.beam(view, self.seat, costs + self.jitter(0.5))
        depth, width = (6, 40) if finishing else (2, 4)
        return beam.search(depth, width, among=moves)[0].move


class Hard(HalmaMachine):
    """The master's judge and searches, with a small and fixed amount of work."""

    manner = Manner(crowd_depth=4)
    work = 0.003

    @cached_property
    def _thinker(self) -> "Thinker":
        from game.halma.machines.thinker import Thinker

        return Thinker(self.rules, self.seat, self.random, self.manner)

    def pick(self, view: HalmaState, paths: list[Path]) -> Move:
        return self._thinker.best(view, ends_of(paths), Budget(self.work))


def _master(rules: Halma, seat: Seat, random: Random) -> AnyMachine:
    from game.halma.machines.master import HalmaMaster

    return HalmaMaster(rules, seat, random)


MACHINES = {
    "greedy": Greedy,
    "planner": Planner,
    "duelist": Duelist,
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    MASTER: _master,
}
