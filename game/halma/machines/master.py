"""Halma's master: a beam search as wide as its budget allows, in which the rivals reply."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.core.budget import Budget
from game.core.master import Criticism, Master, shares
from game.halma.machines.beam import Beam, Move, Outlook, Style
from game.halma.machines.costs import Taste, bonds, careful_costs, race_costs
from game.halma.moves import PASS, legal_moves, move_text, parse_move
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

_WIDTHS = 8, 60_000
_EXACT_MOVES = 7
"""From this near the end, it tries to prove that no finish is shorter."""


@dataclass(frozen=True)
class _Manner:
    taste: Taste
    depth: int
    """Twice this once it is finishing."""
    patience: float = 1
    replies: int = 0
    spite: float = 0
    finishing: float = 0.5
    """The share of its pieces that must have arrived for that."""


_ALONE = _Manner(Taste(1.3, 0.5, parity=0.45), depth=14, finishing=0.75)
_IN_TRAFFIC = Taste(1.5, 0.7, inside=0.2, threshold=3, parity=0.5, company=0.04)
_DUEL = _Manner(_IN_TRAFFIC, depth=7, patience=0.85, replies=3, spite=0.8)
_RUNAWAY, _SAFE_LEAD = _Manner(_IN_TRAFFIC, depth=7, patience=0.95), 0.9
"""With so good a chance in a duel it only races, since blocking would just drag the game out."""
_CROWD = _Manner(
    _IN_TRAFFIC._replace(power=1.6, sideways=0.9, inside=0.3, threshold=1.5),
    depth=7,
    patience=0.88,
    replies=1,
    spite=0.3,
    finishing=0.2,
)


class HalmaMaster(Master[Halma, HalmaState]):
    _plan: tuple[bytes, tuple[Move, ...], bool] = b"", (), False
    """Alone, nothing spoils a finish: the position it starts from, and whether it is the best."""

    def _manner(self, view: HalmaState) -> _Manner:
        if self.rules.players == 2 and self.chances(view)[self.seat] > _SAFE_LEAD:
            return _RUNAWAY
        return {1: _ALONE, 2: _DUEL}.get(self.rules.players, _CROWD)

    @cached_property
    def _styles(self) -> dict[_Manner, Style]:
        return {}

    def _style(self, manner: _Manner) -> Style:
        board = self.rules.board
        rivals = np.array(
            [race_costs(board, one, Taste(1.3, 0.3)) for one in self.rules.setup.seats]
        )
        pairs = bonds(board, self.seat, manner.taste)
        return Style(pairs, manner.patience, 3.0, manner.replies, rivals, manner.spite)

    def advise(self, view: HalmaState, budget: Budget) -> str:
        if not any(legal_moves(self.rules.board, view.cells, self.seat)):
            return PASS
        beam, (start, plan, is_best) = self._beam(view, budget), self._plan
        if start != view.cells.tobytes():
            plan, is_best = (), False
        if not 0 < len(plan) <= _EXACT_MOVES:
            found = self._search(view, beam, budget, 0.95, len(plan) - 1 if plan else None)
            if not (found.wins or plan):
                return move_text(self.rules.board, found.move)
            plan = found.plan if found.wins else plan
        if len(plan) <= _EXACT_MOVES and not is_best:
            plan, is_best = _shortest(plan, beam, budget)
        if self.rules.players == 1:
            self._plan = moved(view, plan[0]).cells.tobytes(), plan[1:], is_best
        return move_text(self.rules.board, plan[0])

    def criticise(self, view: HalmaState, played: str, budget: Budget) -> Criticism | None:
        """The cost is in moves."""
        if played.strip().lower() == PASS:
            return None
        board, beam = self.rules.board, self._beam(view, budget)
        path = parse_move(board, played)
        best = self._search(view, beam, budget, 0.34)
        better = move_text(board, best.move)
        if best.move == (path[0], path[-1]):
            return Criticism(better, 0)
        # Each is searched again by itself, or the move that led the beam would have had more of it.
        best = self._search(view, beam, budget, 0.67, first=best.move)
        own = self._search(view, beam, budget, 1, first=(path[0], path[-1]))
        if best.wins or own.wins:
            longer, shorter = (len(one.plan) + (not one.wins) for one in (own, best))
            return Criticism(better, longer - shorter)
        weights = self._manner(view).patience ** np.arange(len(best.plan))
        gains = [beam.costs[start] - beam.costs[end] for start, end in best.plan]
        a_move = max(1, float(np.average(gains, weights=weights)))
        return Criticism(better, (own.cost - best.cost) / a_move)

    def chances(self, view: HalmaState) -> list[float]:
        """Alone, the share of the way that it has come."""
        board, playing = self.rules.board, self.rules.playing(view)
        left = {seat: self.rules.distance_left(view, seat) for seat in playing}
        if self.rules.players == 1:
            return [1 - min(1, left.get(0, math.inf) / board.distance[0, board.camps[0]].sum())]
        for seat in playing:  # a straggler has nobody to jump over
            left[seat] += 2 * int(board.distance[seat, view.pieces(seat)].max())
        doubt = 2 + math.sqrt(sum(left.values()) / max(1, len(left)))
        return shares({seat: -steps / doubt for seat, steps in left.items()}, self.rules.players)

    def _beam(self, view: HalmaState, budget: Budget) -> Beam:
        if (manner := self._manner(view)) not in self._styles:
            self._styles[manner] = self._style(manner)
        costs = careful_costs(self.rules, view, self.seat, manner.taste)
        jitter = np.array([0.02 * self.random.random() for _ in costs])
        beam = Beam(self.rules, view, self.seat, costs + jitter, self._styles[manner])
        beam.spend = budget.spend
        return beam

    def _search(
        self,
        view: HalmaState,
        beam: Beam,
        budget: Budget,
        share: float,
        depth: int | None = None,
        first: Move | None = None,
    ) -> Outlook:
        manner = self._manner(view)
        home = self.rules.arrived(view, self.seat) / self.rules.board.pieces
        depth = depth or manner.depth * (1 + (home > manner.finishing))
        return beam.search(depth, _widths(beam, depth, budget, share), first=first)[0]


def _shortest(plan: tuple[Move, ...], beam: Beam, budget: Budget) -> tuple[tuple[Move, ...], bool]:
    """A finish that is no longer, and whether every way to a shorter one has been tried."""
    while depth := len(plan) - 1:
        shorter = beam.search(depth, _widths(beam, depth, budget, 0.95), must_win=True)
        if not shorter:
            return plan, beam.was_complete
        plan = shorter[0].plan
    return plan, True


def _widths(beam: Beam, depth: int, budget: Budget, share: float) -> Callable[[int], int]:
    """For each layer, the width at which the search will end as a `share` of the budget is gone."""

    def width(ply: int) -> int:
        room = budget.room * max(0, share - budget.used) / max(1 - budget.used, 1e-9)
        fits = int(room / sum(map(beam.work, range(ply, depth))))
        return min(max(fits, _WIDTHS[0]), _WIDTHS[1])

    return width
