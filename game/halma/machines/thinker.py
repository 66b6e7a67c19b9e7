"""One seat's searches, and the choice among them. `hard`, the master and self-play all use it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from random import Random

import numpy as np

from game.core.budget import Budget
from game.core.setup import Seat
from game.halma.machines import kernels
from game.halma.machines.beam import Beam, Outlook, Style
from game.halma.machines.costs import Taste, careful_costs, lateness, race_costs
from game.halma.machines.course import course_of
from game.halma.machines.crowd import Crowd
from game.halma.machines.duel import Duel, Verdict
from game.halma.machines.habits import Habits
from game.halma.machines.judge import CROWD, DUEL, RACE, judge_of
from game.halma.machines.manner import Manner
from game.halma.machines.portable import Floats
from game.halma.machines.standings import Judges, situation
from game.halma.moves import Move, reach
from game.halma.rules import Halma, moved
from game.halma.state import EMPTY, HalmaState

Plan = tuple[Move, ...]

_NARROWEST = 8
_LAYER_WORK = 0.15
"""The most for one layer of a beam, during which nothing can stop it."""
LONGEST_RACE = 60
_EXACT_MOVES = 7
"""From this near the end, it tries to prove that no finish is shorter."""
_SLACK = 0.25
"""Past its first move, a beam tries none that costs so much of a move."""
_JITTER = 0.01


class Thinker:
    """An alpha-beta search while two armies touch, playouts in a crowd, and else a beam search."""

    def __init__(
        self, rules: Halma, seat: Seat, random: Random, manner: Manner, judges: Judges | None = None
    ) -> None:
        self._rules, self._seat, self._random, self._manner = rules, seat, random, manner
        self.judges = judges or partial(judge_of, rules.board)
        self._course, self._habits = course_of(rules.board, seat), Habits(rules, seat)
        self._styles: dict[str, Style] = {}
        self._crowds: dict[tuple[Seat, ...], Crowd] = {}
        self._finish: Plan = ()
        """The rest of the shortest way home that it has found."""

    def best(self, state: HalmaState, moves: Sequence[Move], budget: Budget) -> Move:
        """One of the legal `moves`, given all that it has seen of the game."""
        moves, fit = self._habits.sensible(state, moves), situation(self._rules, state, self._seat)
        if len(moves) == 1:
            return moves[0]
        if fit == DUEL:
            way = self._course.way
            onward = [move for move in moves if way[move[1]] < way[move[0]]]
            if onward or not self._habits.has_stalled:
                return self.fight(state, onward if self._habits.has_stalled else moves, budget).move
        if fit == RACE and self._waits_for_room(state):
            steps = self._course.steps
            moves = [move for move in moves if steps[move[1]] <= steps[move[0]]] or moves
        return self._plan(state, moves, budget, RACE if fit == DUEL else fit)[0]

    def fight(
        self, state: HalmaState, moves: Sequence[Move], budget: Budget, share: float = 0.97
    ) -> Verdict:
        extra = self._extra(state) + self._manner.haste * self._paces
        both = np.array([extra, np.zeros_like(extra)])
        return self.duel.search(state, moves, budget, share=share, extra=both)

    def race(
        self,
        state: HalmaState,
        moves: Sequence[Move],
        budget: Budget,
        fit: str,
        share: float = 0.95,
        within: int = LONGEST_RACE,
    ) -> Outlook:
        """The best that a `share` of the budget finds.

        Out of traffic it searches all the way home, if that is `within` so many moves.
        """
        if fit == CROWD:
            crowd = self.crowd(state)
            crowd.set_up(state, self._extra(state))
            return crowd.search(moves, budget, self._random, share)
        beam = self.beam(state, fit, self._extra(state))
        left = max(1, self.judges(fit).cost(state, self._seat))
        depth = min(within, max(_EXACT_MOVES, int(1.3 * left)) + 4)
        layers = min(depth, int(left) + 1)
        return beam.search(depth, _widths(beam, layers, budget, share), among=moves)[0]

    def warm_up(self, state: HalmaState) -> None:
        """Run the beam's kernels, so that a game does not stop half way to compile them."""
        Beam(self._rules, state, self._seat, self._paces).search(1, 1)

    @cached_property
    def duel(self) -> Duel:
        return Duel(self._rules, self._seat, self.judges(DUEL), self._manner.pruning)

    def crowd(self, state: HalmaState) -> Crowd:
        """The search among the seats that still play."""
        seats = tuple(self._rules.order_from(state, self._seat))
        if seats not in self._crowds:
            judge, foresight = self.judges(CROWD), self._manner.foresight
            self._crowds = {seats: Crowd(self._rules, seats, judge, foresight)}
        return self._crowds[seats]

    def beam(self, state: HalmaState, fit: str, extra: Floats | float = 0) -> Beam:
        judge = self.judges(fit)
        if fit not in self._styles:
            self._styles[fit] = Style(judge.bonds[self._seat].astype(np.float32), slack=_SLACK)
        costs = judge.costs[self._seat] + extra
        return Beam(self._rules, state, self._seat, costs, self._styles[fit])

    def moves(self, state: HalmaState) -> list[Move]:
        """The seat's legal moves."""
        board = self._rules.board
        pieces = np.flatnonzero(state.pieces(self._seat)).astype(np.uint16)
        room = np.empty((board.pieces * board.size, 2), np.uint16)
        links, taken = kernels.links_of(board), kernels.taken_squares(state.cells)
        found = room[: kernels.all_moves(links, taken, self._course.target, pieces, room)]
        return list(zip(pieces[found[:, 0]].tolist(), found[:, 1].tolist(), strict=True))

    def _plan(self, state: HalmaState, moves: Sequence[Move], budget: Budget, fit: str) -> Plan:
        plan = self._finish if self._still_wins(state, self._finish, moves) else ()
        if not 0 < len(plan) <= _EXACT_MOVES:
            within = len(plan) - 1 if plan else LONGEST_RACE
            found = self.race(state, moves, budget, fit, within=within)
            if not (found.wins or plan):
                return self._plod(state, moves) if self._habits.has_stalled else found.plan
            plan = found.plan if found.wins else plan
        beam = self.beam(state, RACE)
        while 1 < len(plan) <= _EXACT_MOVES:
            widths = _widths(beam, len(plan) - 1, budget, 0.95)
            if not (shorter := beam.search(len(plan) - 1, widths, among=moves, must_win=True)):
                break
            plan = shorter[0].plan
        self._finish = plan[1:]
        return plan

    def _waits_for_room(self, state: HalmaState) -> bool:
        """With a rival in its target, a beam sees moves to spare, and would squander them first."""
        strangers = (state.cells != EMPTY) & ~state.pieces(self._seat)
        is_early = self._rules.fair and not self._rules.blockers_count(state, self._seat)
        return is_early and bool((strangers & self._course.target).any())

    def _plod(self, state: HalmaState, moves: Sequence[Move]) -> Plan:
        """By plain distance, for a position or a map that the judge does not understand."""
        costs = careful_costs(self._rules, state, self._seat, Taste())
        return Beam(self._rules, state, self._seat, costs).search(6, 40, among=moves)[0].plan

    def _still_wins(self, state: HalmaState, plan: Plan, moves: Sequence[Move]) -> bool:
        if not plan or plan[0] not in moves:
            return False
        for start, end in plan:
            is_own = state.cells[start] == self._seat + 1
            if not is_own or end not in reach(self._rules.board, state.cells.tolist(), start):
                return False
            state = moved(state, (start, end))
        return self._rules.has_won(state, self._seat)

    def _extra(self, state: HalmaState) -> Floats:
        """The camp grows dearer as its deadline nears, and a little chance varies the games."""
        jitter = np.array([_JITTER * self._random.random() for _ in self._course.way])
        hurry = self._manner.hurry * lateness(self._rules.board, state)
        extra: Floats = jitter + hurry * self._course.steps_out
        return extra

    @cached_property
    def _paces(self) -> Floats:
        """The seat's plain costs, scaled so that an ordinary move saves about 1."""
        course, costs = self._course, race_costs(self._rules.board, self._seat, Taste())
        paces: Floats = costs * 3 / max(1, costs[course.camp].mean() - costs[course.target].mean())
        return paces


def _widths(beam: Beam, layers: int, budget: Budget, share: float) -> Callable[[int], int]:
    """For each layer, the width at which so many will end as a `share` of the budget is gone."""
    beam.spend = budget.spend

    def width(ply: int) -> int:
        room = budget.room * max(0, share - budget.used) / max(1 - budget.used, 1e-9)
        to_come = range(ply, layers if ply < layers else ply + 3)
        fits = min(room / sum(map(beam.work, to_come)), _LAYER_WORK / beam.work(ply))
        return max(int(fits), _NARROWEST)

    return width
