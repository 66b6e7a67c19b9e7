"""`duelist`, the baseline that blocks: a plain alpha-beta search for two players."""

from random import Random
from typing import TYPE_CHECKING

import numpy as np

from game.core.errors import BadInput
from game.core.setup import Seat
from game.halma.machines.base import HalmaMachine
from game.halma.machines.baselines.costs import along_and_across, duelist_costs, racer_costs
from game.halma.moves import Path
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.beam import Outlook

_LAST_MOVE_FOUGHT = 60
_GRAIN = 1e6
"""Costs are whole millionths, so that equal savings tie."""


class Duelist(HalmaMachine):
    """A search that scores the cost that it saves, less the cost that its rival saves.

    Once the armies have passed each other, it races.
    """

    def __init__(self, rules: Halma, seat: Seat, random: Random, plies: int = 5) -> None:
        if rules.players != 2:
            raise BadInput(f"duelist plays only in a game for two, not for {rules.players}")
        super().__init__(rules, seat, random)
        self._seats = [seat, 1 - seat]
        self._widths = np.array([max(6, 40 >> ply) for ply in range(plies)])
        costs = np.array([duelist_costs(rules.board, one) for one in self._seats])
        self._costs = np.rint(costs * _GRAIN).astype(np.int64)

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        return self._race(view) if self.is_racing(view) else self._fight(view, paths)

    def is_racing(self, view: HalmaState) -> bool:
        """Whether its third-last piece has passed its rival's, or it has made 60 moves."""
        along = along_and_across(self.rules.board, self.seat)[0]
        own, theirs = (sorted(along[view.pieces(seat)].tolist()) for seat in self._seats)
        has_passed: bool = own[-3:][0] < theirs[:3][-1]
        moves = self.rules.moves_made(view, self.seat) * self.rules.board.haste
        return has_passed or moves >= _LAST_MOVE_FOUGHT

    def _fight(self, view: HalmaState, paths: list[Path]) -> Path:
        from game.halma.machines import kernels
        from game.halma.machines.baselines.alphabeta import ENDLESS, rivals_lead

        board, costs = self.rules.board, self._costs
        links, targets = kernels.links_of(board), board.targets[self._seats]
        room = np.empty((len(self._widths), board.pieces * board.size, 2), np.uint16)
        self.random.shuffle(paths)
        paths.sort(key=lambda path: costs[0, path[-1]] - costs[0, path[0]])
        best, most = paths[0], -ENDLESS
        for path in paths[: self._widths[0]]:
            after, saved = moved(view, path), int(costs[0, path[0]] - costs[0, path[-1]])
            pieces = np.array([np.flatnonzero(after.pieces(one)) for one in self._seats], np.uint16)
            position = links, kernels.taken_squares(after.cells), targets, pieces
            lead = saved - rivals_lead(*position, costs, self._widths, saved - most, room)
            if lead > most:
                best, most = path, lead
        return best

    def _race(self, view: HalmaState) -> Path:
        """Plan a few moves ahead, and weigh the six best plans by the ladders they give away."""
        rules, rival = self.rules, self._seats[1]
        beam = self.beam(view, self.seat, racer_costs(rules, view, self.seat) + self.jitter(0.02))
        depth = 14 if 2 * rules.arrived(view, self.seat) > rules.board.pieces else 4
        outlooks = beam.search(depth, 800, most=6)
        if outlooks[0].wins:
            return outlooks[0].move
        costs = racer_costs(rules, view, rival)

        def lead(outlook: "Outlook") -> float:
            replies = self.beam(moved(view, outlook.move), rival, costs).search(2, 30)
            return 0.7 * (replies[0].cost if replies else 0) - outlook.cost

        return max(outlooks, key=lead).move
