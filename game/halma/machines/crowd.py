"""The search for a seat in traffic, which plays the next rounds out many times."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

import numpy as np

from game.core.budget import Budget
from game.core.master import best_of
from game.core.setup import Seat
from game.halma.machines import crowd_kernel, jump_kernel
from game.halma.machines.beam import Outlook
from game.halma.machines.crowd_kernel import GRAIN
from game.halma.machines.judge import Judge
from game.halma.machines.manner import Foresight
from game.halma.machines.portable import Floats
from game.halma.moves import Move
from game.halma.rules import Halma
from game.halma.state import HalmaState

_KEYS = np.random.default_rng(2).integers(0, 2**63, jump_kernel.ROOM)
_PIECE_WORK = 8.5e-8
"""For each piece on the board, in each round of a playout."""
_BRANCHES = 1 << 16
_LARGEST_BATCH, _LEAST_BATCHES = 16, 200
"""Playouts run in batches, so that Python's share of the time stays small."""


class Crowd:
    """Monte Carlo search for the first of some seats, which are in their order of play.

    Its own later moves come from a tree of sequences that grows towards the best. The rivals make
    the moves that the judge likes for them, give or take a whim, so a ladder counts only as often
    as it is still there. The judge scores the position at which a playout stops. A team needs as
    many moves as its slower partner, so a ladder for that one is worth more than one's own.
    """

    def __init__(
        self, rules: Halma, seats: Sequence[Seat], judge: Judge, foresight: Foresight
    ) -> None:
        self._rules, self._seats, self._root_width = rules, list(seats), foresight.root_width
        self._costs = judge.costs[self._seats]
        self._work = _PIECE_WORK * rules.board.pieces * len(seats) * foresight.rounds
        self._effects = np.array([_effects(judge, mover, seats) for mover in seats])
        self._tree = np.zeros(_BRANCHES, crowd_kernel.BRANCH)
        self._search = search = np.zeros(1, crowd_kernel.SEARCH)[0]
        jump_kernel.lay_out(search, rules.board, seats)
        search["sides"], search["keys"] = len(seats), _KEYS
        search["bases"][: len(seats)] = [round(GRAIN * judge.base(seat)) for seat in seats]
        partners = map(rules.partner, seats)
        search["partners"][: len(seats)] = [-1 if n is None else seats.index(n) for n in partners]
        for name in ("width", "rounds", "spite", "curiosity"):
            search[name] = getattr(foresight, name)
        search["whim"] = round(GRAIN * foresight.whim)

    def set_up(self, state: HalmaState, extra: Floats | float = 0) -> None:
        """Take up a position. `extra` is added to the cost of each square for the seat."""
        rules, search = self._rules, self._search
        squares = jump_kernel.set_up(search, rules.board, self._seats, state.cells)
        self._pieces = {square: piece for piece, square in enumerate(squares[0].tolist())}
        rounds = rules.rounds_until_blockers(state, self._seats[0])
        search["blockers_from"] = min(rounds, crowd_kernel.MOST_ROUNDS)
        search["resting"][: len(self._seats)] = [seat in state.home for seat in self._seats]
        alone = np.rint(GRAIN * np.append(self._costs[0] + extra, self._costs[1:]))
        pulls = self._effects[np.arange(len(squares))[:, None], squares].sum(axis=(0, 1))
        search["root_costs"][: len(pulls)] = alone + pulls
        self._tree["key"] = 0

    def changes(self, moves: Sequence[Move]) -> Floats:
        """What each move does to the seat's cost, by the judge alone."""
        (starts, ends), costs = np.array(moves).T, self._search["root_costs"]
        changes: Floats = (costs[ends] - costs[starts] - self._effects[0, starts, ends]) / GRAIN
        return changes

    def cost(self, move: Move, seed: int, playouts: int) -> float:
        """The moves that the seat needs with this one, less its spite's share of its rivals'."""
        piece, arrays = self._pieces[move[0]], (self._search, self._effects, self._tree)
        return crowd_kernel.run(*arrays, piece, move[1], seed, playouts)

    def search(
        self, moves: Sequence[Move], budget: Budget, random: Random, share: float = 1
    ) -> Outlook:
        """The best of some moves, by the time that a `share` of the budget is gone."""
        order = np.argsort(self.changes(moves), kind="stable")[: self._root_width]
        costs: dict[Move, list[float]] = {moves[index]: [] for index in order}
        batch = min(_LARGEST_BATCH, int(budget.room / self._work / _LEAST_BATCHES) + 1)

        def worth(move: Move, seed: int) -> float:
            budget.spend(batch * self._work)
            costs[move].append(self.cost(move, seed, batch))
            return -costs[move][-1]

        best = best_of({move: partial(worth, move) for move in costs}, budget, random, share)
        while not costs[best] or budget.used < share:
            worth(best, random.getrandbits(31))
        return Outlook((best,), fmean(costs[best]), wins=False)


def _effects(judge: Judge, mover: Seat, seats: Sequence[Seat]) -> crowd_kernel.Effects:
    costs = [judge.bonds[one] if one == mover else judge.traffic(one, mover).T for one in seats]
    return np.array(np.rint(GRAIN * np.hstack(costs)), np.int16)
