"""The habits of every level: leave the camp in time, never go back, and keep coming home."""

from collections.abc import Sequence

import numpy as np

from game.core.setup import Seat
from game.halma.board import Square
from game.halma.machines.course import course_of
from game.halma.moves import Move
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState

_SPARE_MOVES = 8
"""It starts to empty its camp when single steps would leave only so many moves to spare."""
_PATIENCE = 4
"""It has stalled after so many moves that bring it no nearer home than it has been."""


class Habits:
    """One seat's memory of where its pieces have stood, and the moves that this leaves it."""

    def __init__(self, rules: Halma, seat: Seat) -> None:
        self._rules, self._seat, self._course = rules, seat, course_of(rules.board, seat)
        self._held: dict[int, frozenset[Square]] = {}
        """By round."""

    def note(self, state: HalmaState) -> None:
        """Remember a position. After an undo, forget the rounds that were taken back."""
        self._held = {round: held for round, held in self._held.items() if round < state.round}
        self._held[state.round] = frozenset(np.flatnonzero(state.pieces(self._seat)).tolist())

    @property
    def has_stalled(self) -> bool:
        ways = [sum(self._course.way[square] for square in held) for held in self._held.values()]
        return len(ways) > _PATIENCE and min(ways[-_PATIENCE:]) >= min(ways[:-_PATIENCE])

    def sensible(self, state: HalmaState, moves: Sequence[Move]) -> list[Move]:
        """Notes the position, and keeps some of its legal moves. A winning one always stays."""
        self.note(state)
        now, before = self._held[state.round], set(self._held.values())
        timely = self._in_time(state, moves)
        kept = {move for move in timely if now ^ set(move) not in before} or set(timely)
        return [move for move in moves if move in kept or self._wins(state, move)]

    def _in_time(self, state: HalmaState, moves: Sequence[Move]) -> Sequence[Move]:
        """As the deadline nears, the moves that do most to empty the camp, or keep it empty."""
        rules, out = self._rules, self._course.steps_out
        spare = rules.board.deadline - rules.moves_made(state, self._seat)
        needed = int(out[state.pieces(self._seat)].sum())
        if not rules.fair or spare > needed + _SPARE_MOVES:
            return moves
        gains = [out[start] - out[end] for start, end in moves]
        enough = max(gains) if spare <= needed else min(1, max(gains))
        return [move for move, gain in zip(moves, gains, strict=True) if gain >= enough]

    def _wins(self, state: HalmaState, move: Move) -> bool:
        return self._course.target[move[1]] and self._rules.has_won(moved(state, move), self._seat)
