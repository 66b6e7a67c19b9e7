"""The two-sided search, for two seats that race head on while their armies touch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.core.budget import Budget
from game.core.setup import Seat
from game.halma.board import MOST_SQUARES
from game.halma.machines import duel_kernel, jump_kernel
from game.halma.machines.course import course_of
from game.halma.machines.duel_kernel import ENDLESS, MOST_MOVES, MOST_PLIES, WIN
from game.halma.machines.judge import Judge
from game.halma.machines.manner import Pruning
from game.halma.machines.portable import Floats
from game.halma.moves import Move
from game.halma.rules import Halma
from game.halma.state import HalmaState

_GRAIN = 4096
"""The search counts in whole parts of a move, so many to the move."""
_KEYS = np.random.default_rng(1).integers(0, 2**63, (2, MOST_SQUARES + 1))
_PIECE_WORK, _SLICE = 6e-8, 0.004
"""The work for each piece of each position, and the most between two looks at the budget."""
_LONGEST_REMEMBERED = 0.5
"""The transposition table has room for all that so much work finds."""


class Verdict(NamedTuple):
    """The result of a search."""

    move: Move
    leads: tuple[float, ...]
    """By how many moves the seat will win, as it seemed at each depth from 1."""


class Duel:
    """Iterative deepening for one seat against one rival, in any position."""

    def __init__(self, rules: Halma, seat: Seat, judge: Judge, pruning: Pruning) -> None:
        self._rules, self._seats = rules, [seat, course_of(rules.board, seat).facing]
        self._costs = judge.costs[self._seats]
        bonds, rivalry = judge.bonds[self._seats], judge.rivalry(seat)
        # A square's worth is to the side that would stand on it.
        effects = [np.hstack([-bonds[0], rivalry]), np.hstack([-rivalry.T, -bonds[1]])]
        self._effects = _whole(np.array(effects))
        self._search = np.zeros(1, duel_kernel.SEARCH)[0]
        self._search["tempo"] = round(judge.weights.constant * _GRAIN)
        for name, value in pruning._asdict().items():
            self._search[name] = value
        self._search["killer_bonus"] = _GRAIN // 4
        self._search["keys"] = _KEYS
        self._search["camps"][:, : rules.board.size] = rules.board.camps[self._seats]
        jump_kernel.lay_out(self._search, rules.board, self._seats)

    def search(
        self,
        state: HalmaState,
        moves: Sequence[Move],
        budget: Budget,
        *,
        share: float = 1,
        depth: int = MOST_PLIES,
        extra: Floats | float = 0,
    ) -> Verdict:
        """The best of some moves, by the time that a `share` of the budget is gone.

        `extra` is added to the cost of each square, for the seat and for its rival.
        """
        search, root = self._search, self._search["frames"][0]
        self._set_up(state, moves, extra)
        position_work = _PIECE_WORK * self._rules.board.pieces
        room = min(budget.room, _LONGEST_REMEMBERED) / position_work
        table = np.zeros(1 << max(8, int(room).bit_length()), duel_kernel.ENTRY)
        quota = int(min(_SLICE / position_work, room / 8)) + 1
        first = search["moves"][0, search["moves"]["gain"][0, : root["count"]].argmax()]
        lead = (root["worth"] + first["gain"] - search["tempo"]) / _GRAIN
        verdict = Verdict((int(first["start"]), int(first["end"])), (float(lead),))
        pieces = search["squares"][0].copy()
        for plies in range(2, depth + 1):
            search["ply"], root["depth"], root["tried"], root["best_move"] = 0, plies, 0, -1
            root["alpha"], root["floor"], root["best"], root["beta"] = *[-ENDLESS] * 3, ENDLESS
            while search["ply"] >= 0 and budget.used < share:
                budget.spend(position_work * duel_kernel.run(search, self._effects, table, quota))
            if root["best_move"] >= 0:
                piece, end = divmod(int(root["best_move"]), 1 << 16)
                leads = (*verdict.leads, int(root["best"]) / _GRAIN)
                verdict = Verdict((int(pieces[piece]), end), leads)
            if budget.used >= share or abs(root["best"]) > WIN // 2:
                break
        return verdict

    def _set_up(self, state: HalmaState, moves: Sequence[Move], extra: Floats | float) -> None:
        board, search = self._rules.board, self._search
        size, squares = board.size, jump_kernel.set_up(search, board, self._seats, state.cells)
        search["camped"] = [board.camps[self._seats[side], squares[side]].sum() for side in (0, 1)]
        self._set_deadlines(state)

        alone = -_whole(self._costs + extra)
        pulls = [self._effects[side, squares[side]].sum(axis=0).reshape(2, size) for side in (0, 1)]
        worths = alone + pulls[0] + pulls[1]
        search["worths"][0, : 2 * size] = worths.ravel()
        own, theirs = (
            (2 * alone[side] + pulls[side][side])[squares[side]].sum() for side in (0, 1)
        )
        search["frames"]["killer"] = 0
        root = search["frames"][0]
        root["worth"], root["key"] = (own - theirs) // 2 + pulls[1][0, squares[0]].sum(), 1 << 62

        starts, ends = np.array(moves).T
        gains = worths[0, ends] - worths[0, starts] - self._effects[0, starts, ends]
        kept = np.argsort(-gains, kind="stable")[:MOST_MOVES]
        listed, root["count"] = search["moves"][0, : len(kept)], len(kept)
        listed["piece"] = np.searchsorted(squares[0], starts[kept])
        listed["start"], listed["end"] = starts[kept], ends[kept]
        listed["gain"] = listed["order"] = gains[kept]

    def _set_deadlines(self, state: HalmaState) -> None:
        rules, search = self._rules, self._search
        made = [rules.moves_made(state, seat) for seat in self._seats]
        never = 0 if rules.fair else ENDLESS
        search["blockers_from"] = never + 2 * (rules.blocked_win_round - 1) - sum(made)
        search["deadlines"] = [never + 2 * (rules.board.deadline - 1 - moves) for moves in made]
        search["deadlines"][1] += 1


def _whole(moves: Floats) -> duel_kernel.Effects:
    return np.rint(moves * _GRAIN).astype(np.int32)
