"""Halma's machine players.

`greedy` and `planner` are fixed baselines to measure against; the levels are for playing.
Only those that search load numba, so `easy` answers at once even on a first run.
"""

from random import Random
from typing import TYPE_CHECKING

from game.core.machine import AnyMachine
from game.core.master import MASTER
from game.core.setup import Seat
from game.halma.machines.base import HalmaMachine
from game.halma.machines.baselines.duelist import Duelist
from game.halma.machines.baselines.racers import Greedy, Planner
from game.halma.machines.costs import Costs, Taste, careful_costs
from game.halma.moves import Path
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.beam import Outlook

_PLAIN = Taste(power=1.3, sideways=0.2)


class Easy(HalmaMachine):
    """A beginner: it looks at a few of its pieces, and misses chains of more than two jumps."""

    _PIECES_NOTICED = 4

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = careful_costs(self.rules, view, self.seat, _PLAIN)
        costs += self.jitter(0.01)

        def gain(path: Path) -> float:
            return float(costs[path[0]] - costs[path[-1]])

        useful = [path for path in paths if len(path) <= 3 and gain(path) > 0.02]
        if not useful:
            return self.random.choice(sorted(paths, key=gain)[-3:])
        starts = sorted({path[0] for path in useful}, key=lambda start: -costs[start])
        noticed = self.random.sample(starts, min(len(starts), self._PIECES_NOTICED))
        late = view.round > 45 and self.rules.board.camps[self.seat, starts[0]]
        if late or view.round % 3 == 0:
            noticed.append(starts[0])  # now and then it remembers its straggler
        return max((path for path in useful if path[0] in noticed), key=gain)


class Medium(HalmaMachine):
    """Sees every move, and sets up its own next one."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = careful_costs(self.rules, view, self.seat, _PLAIN)
        finishing = self.rules.arrived(view, self.seat) >= self.rules.board.pieces - 3
        beam = self.beam(view, self.seat, costs + self.jitter(0.5))
        return beam.search(*((6, 40) if finishing else (2, 4)))[0].move


class Hard(HalmaMachine):
    """Plans a few moves ahead, then weighs its best plans by the ladders that they give away."""

    _WIDTH = 800
    _PLANS_WEIGHED = 6
    _SPITE = 0.7
    """What a rival's gain counts for, against its own."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        beam = self.beam(view, self.seat, self._costs(view, self.seat) + self.jitter(0.02))
        rivals = [seat for seat in self.rules.playing(view) if seat != self.seat]
        # In traffic, long plans count on pieces that will have moved.
        finishing = 2 * self.rules.arrived(view, self.seat) > self.rules.board.pieces
        depth = 14 if finishing or not rivals else 4
        outlooks = beam.search(depth, self._WIDTH, most=self._PLANS_WEIGHED)
        if not rivals or outlooks[0].wins:
            return outlooks[0].move
        costs = {seat: self._costs(view, seat) for seat in rivals}

        def lead(outlook: "Outlook") -> float:
            after = moved(view, outlook.move)
            replies = (self.beam(after, seat, costs[seat]).search(2, 30) for seat in rivals)
            theirs = sum(found[0].cost for found in replies if found) / len(rivals)
            return self._SPITE * theirs - outlook.cost

        return max(outlooks, key=lead).move

    def _costs(self, view: HalmaState, seat: Seat) -> Costs:
        return careful_costs(self.rules, view, seat, Taste(power=1.2, sideways=0.4))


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
