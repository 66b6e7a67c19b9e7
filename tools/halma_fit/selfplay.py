"""Quick games of the judge against itself and others, which label their positions in moves."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.core.budget import Budget
from game.core.match import Match
from game.core.setup import Seat
from game.halma.entry import HALMA
from game.halma.machines.base import HalmaMachine
from game.halma.machines.baselines.duelist import Duelist
from game.halma.machines.baselines.racers import Greedy
from game.halma.machines.course import course_of
from game.halma.machines.duel import Verdict
from game.halma.machines.judge import DUEL, RACE, SOLO, Judge, Weights
from game.halma.machines.levels import Easy, Medium
from game.halma.machines.manner import Manner, Pruning
from game.halma.machines.portable import Floats
from game.halma.machines.standings import situation
from game.halma.machines.thinker import Plan, Thinker
from game.halma.moves import Move, parse_move
from game.halma.position import opening_cells
from game.halma.rules import Halma, moved
from game.halma.state import EMPTY, HalmaState
from tools.halma_fit.regression import Rows

Sample = tuple[Floats, float]
"""A row of features, and its label."""

_TRACE = 0.8
"""How much of a label comes from the next one, and not from the search (the λ of TD(λ))."""
_LONGEST = 78
PASS = 0, 0
_PARTINGS = 120
_QUICK = Manner(Pruning(root_width=12, width=3, widening=3))
_SPARRING: list[Callable[[Halma, Seat, Random], HalmaMachine]] = [
    Greedy,
    Easy,
    Medium,
    partial(Duelist, plies=2),
]


@cache
def table_for(map_name: str, players: int) -> tuple[Halma, Rows]:
    rules = Halma(HALMA.setup(HALMA.players(["master"] * players), HALMA.open_map(map_name)))
    return rules, Rows(rules.board)


@cache
def _parting(rules: Halma, seed: int) -> HalmaState:
    """Seat 0's army alone, where a short-sighted duel has left it."""
    random, match = Random(seed), Match(rules, seed)
    duelists = [Duelist(rules, seat, random, plies=2 + seed % 2) for seat in (0, 1)]
    while not duelists[0].is_racing(state := match.state):
        moves = rules.options(state, state.turn) if state.round <= 2 else None
        action = random.choice(moves) if moves else duelists[state.turn].choose(state, None)
        match.submit(state.turn, action)
    return HalmaState(np.where(state.pieces(0), state.cells, EMPTY), 0, 0)


class SelfPlay:
    """Games on one board, with one set of weights. Each situation but the crowd has a method."""

    def __init__(
        self, map_name: str, players: int, weights: dict[str, Weights], random: Random
    ) -> None:
        self._rules, self._rows = rules, _ = table_for(map_name, players)
        self._random, self._dice = random, np.random.default_rng(random.getrandbits(63))
        self._judges = cache(lambda fit: Judge(rules.board, weights[fit]))
        self._thinkers = [Thinker(rules, n, random, _QUICK, self._judges) for n in range(players)]
        self._opening = HalmaState(opening_cells(rules.board), 0, 0)

    def solo(self) -> Iterator[Sample]:
        return self._crossing(self._opening, SOLO)

    def race(self) -> Iterator[Sample]:
        return self._crossing(_parting(self._rules, self._random.randrange(_PARTINGS)), RACE)

    def _crossing(self, state: HalmaState, fit: str) -> Iterator[Sample]:
        """Seat 0 goes home by the best of four forks at a time."""
        random, thinker = self._random, self._thinkers[0]
        care = random.choice([0.02, 0.1, 0.3])
        for _ in range(_LONGEST // 3):
            forks = []
            for _ in range(4):
                noise = self._dice.random(self._rules.board.size) * (care + 0.3 * random.random())
                plan = thinker.beam(state, fit, noise).search(3, 4)[0].plan
                if random.random() < care:
                    plan = (*plan[:-1], random.choice(thinker.moves(after(state, plan[:-1]))))
                forks.append(after(state, plan))
                if self._rules.has_won(forks[-1], 0):
                    return
            labels = [self._moves_left(fork, 0, fit, 8, 30) for fork in forks]
            yield from contrasted([self._rows.cost(fork, 0) for fork in forks], labels, 4)
            state = forks[int(np.argmin(labels))]

    def _moves_left(self, state: HalmaState, seat: Seat, fit: str, depth: int, width: int) -> float:
        """Some searched moves, and the judge's word on the rest."""
        found = self._thinkers[seat].beam(state, fit).search(depth, width)[0]
        rest = self._judges(fit).cost(after(state, found.plan), seat)
        return len(found.plan) + (0 if found.wins else max(1, rest))

    def duel(self) -> Iterator[Sample]:
        """A fight until the armies part, and then each side's race. A label is the final lead."""
        state, random, steps = self._opening, self._random, []
        is_sparring = random.random() < 0.15
        sparring = random.choice(_SPARRING)(self._rules, 1, random) if is_sparring else None
        while situation(self._rules, state, state.turn) == DUEL and state.round < _LONGEST:
            if not (verdict := self._searched(state, 4)):
                return
            move = verdict.move
            if state.round <= 2 or random.random() < 0.02:
                move = random.choice(self._thinkers[state.turn].moves(state))
            elif sparring and state.turn == sparring.seat:
                start, end = parse_move(self._rules.board, sparring.choose(state, None))
                move = start, end
            if random.random() < 0.25:
                yield from self._duel_forks(state)
            steps.append((self._rows.lead(state), verdict.leads[-1], move == verdict.move))
            state = next_turn(self._rules, state, move)
        label = -steps[-1][1]
        finishes = [one.beam(state, RACE).search(40, 24) for one in self._thinkers]
        if state.round < _LONGEST and all(found and found[0].wins for found in finishes):
            plans = [list(found[0].plan) for found in finishes]
            label = len(plans[1 - state.turn]) - len(plans[state.turn]) + 0.5
            yield from self._run_in(state, plans, label)
        for row, lead, was_best in reversed(steps):
            label = lead + _TRACE * was_best * (-label - lead)
            yield row, label

    def _searched(self, state: HalmaState, depth: int) -> Verdict | None:
        """None where the seat must pass, or the search sees the game end."""
        thinker = self._thinkers[state.turn]
        if not (moves := thinker.moves(state)):
            return None
        verdict = thinker.duel.search(state, moves, Budget(0.01), depth=depth)
        return verdict if abs(verdict.leads[-1]) < _LONGEST else None

    def _duel_forks(self, state: HalmaState) -> Iterator[Sample]:
        """Three ways in which the next two rounds might go, each searched."""
        rows, labels = [], []
        for _ in range(3):
            fork = state
            for _ in range(4):
                fork = next_turn(self._rules, fork, self._careless(fork, 1.2))
            if not (verdict := self._searched(fork, 6)):
                return
            rows.append(self._rows.lead(fork))
            labels.append(verdict.leads[-1])
        yield from contrasted(rows, labels, 6)

    def _run_in(self, state: HalmaState, plans: list[list[Move]], lead: float) -> Iterator[Sample]:
        """A search sees a few rounds past the parting."""
        for _ in range(12):
            yield self._rows.lead(state), lead
            start, end = plans[state.turn].pop(0)
            if state.cells[end] or not plans[state.turn]:
                return
            state, lead = next_turn(self._rules, state, (start, end)), -lead

    def _careless(self, state: HalmaState, noise: float) -> Move:
        """A move that mostly goes a long way forwards."""
        if not (moves := self._thinkers[state.turn].moves(state)):
            return PASS
        way, (starts, ends) = course_of(self._rules.board, state.turn).way, np.array(moves).T
        appeal = way[starts] - way[ends] + noise * self._dice.gumbel(size=len(moves))
        return moves[int(appeal.argmax())]


def next_turn(rules: Halma, state: HalmaState, move: Move) -> HalmaState:
    """Play goes on past a win."""
    turn = (state.turn + 1) % rules.players
    return replace(after(state, (move,)), turn=turn, round=state.round + (turn == 0))


def after(state: HalmaState, plan: Plan) -> HalmaState:
    for move in plan:
        state = state if move == PASS else moved(state, move)
    return state


def contrasted(rows: list[Floats], labels: list[float], weight: float) -> Iterator[Sample]:
    """A search compares near relations, so their differences count for more than their mean."""
    middle, mean = np.mean(rows, axis=0), float(np.mean(labels))
    yield middle, mean
    for row, label in zip(rows, labels, strict=True):
        yield weight * (row - middle), weight * (label - mean)
