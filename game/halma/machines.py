"""Halma's machine players.

`greedy` and `planner` are fixed baselines to measure against; the levels are for playing.
Only those that search load numba, so `easy` answers at once even on a first run.
"""

import math
import time
from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from game.core import codec
from game.core.machine import Machine
from game.core.setup import Player, Seat, Setup
from game.halma.board import Plan, Square
from game.halma.costs import Costs, careful_costs, race_costs
from game.halma.moves import PASS, Path, legal_moves, move_text
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.beam import Beam, Outlook


class HalmaMachine(Machine[Halma, HalmaState]):
    """Passes when it must, and otherwise picks a move."""

    def choose(self, view: HalmaState, seconds: float | None) -> str:
        paths = list(legal_moves(self.rules.board, view.cells, self.seat))
        if not paths:
            return PASS
        move = self.pick(view, paths, seconds)
        return move_text(self.rules.board, (move[0], move[-1]))

    @abstractmethod
    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Sequence[Square]:
        """A move, as squares of which the first and last count. `paths` are the legal ones."""

    def beam(self, view: HalmaState, seat: Seat, costs: Costs) -> "Beam":
        from game.halma.beam import Beam

        return Beam(self.rules, view, seat, costs)

    def jitter(self, size: float) -> Costs:
        """A little chance for each square's cost, which breaks ties and varies the games."""
        return np.array([size * self.random.random() for _ in range(self.rules.board.size)])


class Greedy(HalmaMachine):
    """Makes the move that most lowers its piece's squared distance to the far corner.

    Its last three pieces aim at the deepest square of the target that is not yet theirs.
    """

    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Path:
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

    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Path:
        costs = race_costs(self.rules.board, self.seat, power=1.3, sideways=0.2)
        depth = 14 if self.rules.arrived(view, self.seat) >= 12 else 6
        return self.beam(view, self.seat, costs + self.jitter(1e-6)).search(depth, 500)[0].move


class Easy(HalmaMachine):
    """A beginner: it looks at a few of its pieces, and misses chains of more than two jumps."""

    _PIECES_NOTICED = 4

    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Path:
        costs = careful_costs(self.rules, view, self.seat, power=1.3, sideways=0.2)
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

    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Path:
        costs = careful_costs(self.rules, view, self.seat, power=1.3, sideways=0.2)
        finishing = self.rules.arrived(view, self.seat) >= self.rules.board.pieces - 3
        beam = self.beam(view, self.seat, costs + self.jitter(0.5))
        return beam.search(*((6, 40) if finishing else (2, 4)))[0].move


class Hard(HalmaMachine):
    """Plans a few moves ahead, then weighs its best plans by the ladders that they give away."""

    _WIDTH, _WIDEST = 800, 24_000
    _PLANS_WEIGHED = 6
    _SPITE = 0.7
    """What a rival's gain counts for, against its own."""

    def pick(self, view: HalmaState, paths: list[Path], seconds: float | None) -> Path:
        beam = self.beam(view, self.seat, self._costs(view, self.seat) + self.jitter(0.02))
        rivals = [seat for seat in self.rules.playing(view) if seat != self.seat]
        # In traffic, long plans count on pieces that will have moved.
        finishing = 2 * self.rules.arrived(view, self.seat) > self.rules.board.pieces
        depth = 14 if finishing or not rivals else 4
        if seconds is None:
            outlooks = beam.search(depth, self._WIDTH)
        else:
            outlooks = self._widen(beam, depth, 0.8 * seconds)
        if not rivals or outlooks[0].wins_in:
            return outlooks[0].move
        costs = {seat: self._costs(view, seat) for seat in rivals}

        def lead(outlook: "Outlook") -> float:
            after = moved(view, outlook.move)
            replies = (self.beam(after, seat, costs[seat]).search(2, 30) for seat in rivals)
            theirs = sum(found[0].cost for found in replies if found) / len(rivals)
            return self._SPITE * theirs - outlook.cost

        return max(outlooks[: self._PLANS_WEIGHED], key=lead).move

    def _costs(self, view: HalmaState, seat: Seat) -> Costs:
        return careful_costs(self.rules, view, seat, power=1.2, sideways=0.4)

    def _widen(self, beam: "Beam", depth: int, seconds: float) -> list["Outlook"]:
        """Search narrowly, and then as widely as that search says the time allows."""
        began, width = time.perf_counter(), 100
        outlooks = beam.search(depth, width, began + seconds)
        spent = time.perf_counter() - began
        wider = min(self._WIDEST, math.floor(0.9 * width * (seconds - spent) / spent))
        return beam.search(depth, wider, began + seconds) if wider > width else outlooks


MACHINES = {"easy": Easy, "medium": Medium, "hard": Hard, "greedy": Greedy, "planner": Planner}


def warm_up() -> None:
    """Compile the search by running it on a board of four squares."""
    from game.halma.beam import Beam
    from game.halma.position import Position

    plan = Plan("square", ("....",), {1: ("a1",)})
    setup = Setup("halma", (Player("Red"),), {"blocking": "off"}, "", codec.plain(plan))
    rules = Halma(setup)
    Beam(rules, Position(turn=1).state(rules.board), 0, np.zeros(4)).search(depth=1, width=1)
