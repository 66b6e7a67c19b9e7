"""Quick games of a crowd, which label each seat's positions with the moves that it still needed."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np

from game.core.budget import Budget
from game.halma.machines.judge import CROWD, Judge, Weights
from game.halma.machines.manner import Foresight, Manner
from game.halma.machines.portable import Floats
from game.halma.machines.thinker import Thinker
from game.halma.moves import Move
from game.halma.position import opening_cells
from game.halma.state import HalmaState
from tools.halma_fit.regression import vector_of
from tools.halma_fit.selfplay import PASS, Sample, after, contrasted, next_turn, table_for

_QUICK = Manner(foresight=Foresight(root_width=6, width=6, rounds=4, whim=0.4, spite=0))
_WORK = 0.001
_TRACE = 0.9
_FORKS, _PLAYOUTS = 0.35, 20
"""The share of turns at which it compares four moves, and the playouts for each."""
_OVERTIME = 12
"""A game stops so many rounds after the first seat is home, and the rest get as many again."""
_LONGEST = 70


class Traffic:
    """Games of three or more on one board, with one set of weights."""

    def __init__(
        self, map_name: str, players: int, weights: dict[str, Weights], random: Random
    ) -> None:
        self._rules, self._rows = rules, _ = table_for(map_name, players)
        self._random, self._dice = random, np.random.default_rng(random.getrandbits(63))
        self._vector = vector_of(weights[CROWD])
        judges = cache(lambda fit: Judge(rules.board, weights[fit]))
        self._thinkers = [Thinker(rules, n, random, _QUICK, judges) for n in range(players)]

    def crowd(self) -> Iterator[Sample]:
        """One game. A position is taken just after the seat's own move."""
        rules, last = self._rules, _LONGEST
        state = HalmaState(opening_cells(rules.board), 0, 0)
        racers: dict[int, list[Floats]] = {seat: [] for seat in rules.setup.seats}
        while racers and state.round < last:
            seat, thinker, move = state.turn, self._thinkers[state.turn], PASS
            if seat in racers and (moves := thinker.moves(state)):
                is_last_piece = rules.arrived(state, seat) == rules.board.pieces - 1
                if self._random.random() < _FORKS and not is_last_piece:
                    yield from self._forks(state, moves)
                move = thinker.best(state, moves, Budget(_WORK))
                move = self._random.choice(moves) if state.round <= 2 else move
            state = next_turn(rules, state, move)
            if seat in racers and rules.arrived(state, seat) == rules.board.pieces:
                last = min(last, state.round + _OVERTIME)
                yield from self._traced(racers.pop(seat), 0)
            elif seat in racers:
                racers[seat].append(self._rows.in_traffic(state, seat))
        for rows in racers.values():  # their last rounds were mostly spent stuck
            yield from self._traced(rows[: -_OVERTIME // 2], _OVERTIME)

    def _forks(self, state: HalmaState, moves: list[Move]) -> list[Sample]:
        """Some likely moves, each played out with the same luck once its tree has grown."""
        crowd, seed = self._thinkers[state.turn].crowd(state), self._random.getrandbits(30)
        crowd.set_up(state)
        appeal = 0.3 * self._dice.gumbel(size=len(moves)) - crowd.changes(moves)
        tried = [moves[index] for index in np.argsort(appeal)[-4:]]
        for move in tried:
            crowd.cost(move, seed + 1, _PLAYOUTS)
        labels = [crowd.cost(move, seed, _PLAYOUTS) for move in tried]
        rows = [self._rows.in_traffic(after(state, (move,)), state.turn) for move in tried]
        return list(contrasted(rows, labels, 3))[1:]  # whole games give the better mean

    def _traced(self, rows: list[Floats], left: float) -> Iterator[Sample]:
        """Labels for a seat's positions, from the judge's figure for each and the moves left."""
        for row in reversed(rows):
            yield row, left + 1
            judged = max(1, float(row @ self._vector))
            left = judged + _TRACE * (left + 1 - judged)
