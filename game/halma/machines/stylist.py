"""A `Thinker` that gives up a little for a move that it likes."""

from collections.abc import Sequence
from random import Random

from game.core.budget import Budget
from game.core.setup import Seat
from game.halma.machines.beam import Outlook
from game.halma.machines.duel import Verdict
from game.halma.machines.judge import CROWD
from game.halma.machines.manner import Fancy, Manner
from game.halma.machines.thinker import LONGEST_RACE, Thinker
from game.halma.moves import Move, legal_moves
from game.halma.rules import Halma
from game.halma.state import HalmaState


class Stylist(Thinker):
    """In traffic it searches twice: for the best move, and for the best of those that it likes.

    The race home is left to the plain search.
    """

    def __init__(
        self, rules: Halma, seat: Seat, random: Random, manner: Manner, fancy: Fancy
    ) -> None:
        super().__init__(rules, seat, random, manner)
        self._fancy = fancy

    def fight(
        self, state: HalmaState, moves: Sequence[Move], budget: Budget, share: float = 0.97
    ) -> Verdict:
        best = super().fight(state, moves, budget, share / 2)
        if not (prices := self._favourites(state, moves, best.move)):
            return best
        liked = super().fight(state, list(prices), budget, share)
        ply = min(len(best.leads), len(liked.leads)) - 1
        return liked if best.leads[ply] - liked.leads[ply] <= prices[liked.move] else best

    def race(
        self,
        state: HalmaState,
        moves: Sequence[Move],
        budget: Budget,
        fit: str,
        share: float = 0.95,
        within: int = LONGEST_RACE,
    ) -> Outlook:
        best = super().race(state, moves, budget, fit, share / 2, within)
        if fit != CROWD or best.wins or not (prices := self._favourites(state, moves, best.move)):
            return best
        liked = super().race(state, list(prices), budget, fit, share, within)
        return liked if liked.cost - best.cost <= prices[liked.move] else best

    def _favourites(
        self, state: HalmaState, moves: Sequence[Move], best: Move
    ) -> dict[Move, float]:
        """The forward moves that it likes most, and more than the best, with what it would pay."""
        board, way = self._rules.board, self._course.way
        counts = {
            (path[0], path[-1]): self._fancy.tally(board, state.cells, path)
            for path in legal_moves(board, state.cells, self._seat)
        }
        more = {move: counts[move] - counts[best] for move in moves if way[move[1]] < way[move[0]]}
        least = max(1, max(more.values(), default=0) - 1)
        return {move: extra * self._fancy.price for move, extra in more.items() if extra >= least}
