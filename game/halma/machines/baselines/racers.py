"""The baselines that never block: `greedy` and `planner`."""

import numpy as np

from game.halma.board import Square
from game.halma.machines.base import HalmaMachine
from game.halma.machines.baselines.costs import planner_costs
from game.halma.machines.portable import Floats
from game.halma.moves import Path
from game.halma.state import HalmaState


class Greedy(HalmaMachine):
    """A machine that most lowers its piece's squared distance to the far corner.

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

    def _squared_distances(self, square: Square) -> Floats:
        points = self.rules.board.points
        distances: Floats = ((points - points[square]) ** 2).sum(axis=1)
        return distances


class Planner(HalmaMachine):
    """A beam search of its own next 6 moves, or 14 once 12 pieces have arrived, 500 wide."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = planner_costs(self.rules.board, self.seat)
        depth = 14 if self.rules.arrived(view, self.seat) >= 12 else 6
        return self.beam(view, self.seat, costs + self.jitter(1e-6)).search(depth, 500)[0].move
