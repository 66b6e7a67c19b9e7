"""Halma's machine players.

`greedy` and `planner` are fixed baselines to measure against; the levels are for playing.
Only those that search load numba, so `easy` answers at once even on a first run.
"""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from game.core.machine import AnyMachine, Machine
from game.core.master import MASTER
from game.core.setup import Seat
from game.halma.board import Square
from game.halma.machines.costs import Costs, Taste, careful_costs, race_costs
from game.halma.moves import PASS, Path, legal_moves, move_text
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.beam import Beam, Outlook

_PLAIN = Taste(power=1.3, sideways=0.2)


class HalmaMachine(Machine[Halma, HalmaState]):
    """Passes when it must, and otherwise picks a move."""

    def choose(self, view: HalmaState, seconds: float | None) -> str:
        paths = list(legal_moves(self.rules.board, view.cells, self.seat))
        if not paths:
            return PASS
        move = self.pick(view, paths)
        return move_text(self.rules.board, (move[0], move[-1]))

    @abstractmethod
    def pick(self, view: HalmaState, paths: list[Path]) -> Sequence[Square]:
        """A move, as squares of which the first and last count. `paths` are the legal ones."""

    def beam(self, view: HalmaState, seat: Seat, costs: Costs) -> "Beam":
        from game.halma.machines.beam import Beam

        return Beam(self.rules, view, seat, costs)

    def jitter(self, size: float) -> Costs:
        """A little chance for each square's cost, which breaks ties and varies the games."""
        return np.array([size * self.random.random() for _ in range(self.rules.board.size)])


class Greedy(HalmaMachine):
    """Makes the move that most lowers its piece's squared distance to the far corner.

    Its last three pieces aim at the deepest square of the target that is not yet theirs.
    """

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        board = self.rules.board
        target, own = board.targets[self.seat], view.pieces(self.seat)
        inside = outside = self._squared_distances(board.far_corners[self.seat])
        if (own & ~target).sum() <= 3:
            deepest = int(np.where(target & ~own, inside, np.inf).argmin())
            outside = self._squared_distances(deepest)
        starts, ends = np.array([(path[0], path[-1]) for path in paths]).T
        gains = np.where(
            target[starts], inside[starts] - inside[ends], outside[starts] - outside[ends]
        )
        return paths[self.random.choice(np.flatnonzero(gains > gains.max() - 1e-6).tolist())]

    def _squared_distances(self, square: Square) -> Costs:
        points = self.rules.board.points
        distances: Costs = ((points - points[square]) ** 2).sum(axis=1)
        return distances


class Planner(HalmaMachine):
    """Searches its own next 6 moves, or 14 once 12 pieces have arrived, 500 wide."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = race_costs(self.rules.board, self.seat, _PLAIN)
        depth = 14 if self.rules.arrived(view, self.seat) >= 12 else 6
        return self.beam(view, self.seat, costs + self.jitter(1e-6)).search(depth, 500)[0].move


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
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    MASTER: _master,
}
