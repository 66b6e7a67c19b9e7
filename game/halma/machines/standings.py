"""Who is ahead in a position, and which of the judge's fits it calls for."""

import math
from collections.abc import Callable

import numpy as np

from game.core.rules import side_of
from game.core.setup import Seat
from game.halma.machines.course import course_of
from game.halma.machines.judge import CROWD, DUEL, RACE, SOLO, Judge
from game.halma.rules import Halma
from game.halma.state import EMPTY, HalmaState

Judges = Callable[[str], Judge]
"""One board's judge for each situation."""

STRAGGLERS = 3
"""Two armies have parted once the pieces so many from the rear of each have passed. A seat
is clear of a crowd once that piece of its own has passed every rival's."""
HOME_STRAIGHT = {SOLO: 0.25, CROWD: 0.75}
"""With more than this share of its pieces home, a seat only races."""


def is_head_on(rules: Halma, state: HalmaState) -> bool:
    playing = rules.playing(state)
    return len(playing) == 2 and course_of(rules.board, playing[0]).facing == playing[1]


def situation(rules: Halma, state: HalmaState, seat: Seat) -> str:
    if state.extra:
        return RACE
    course = course_of(rules.board, seat)
    own = state.pieces(seat)
    rear = np.sort(course.way[own])[-STRAGGLERS:][0]
    rivals = np.sort(course.way[(state.cells != EMPTY) & ~own])
    if is_head_on(rules, state):
        return DUEL if rear >= rivals[:STRAGGLERS][-1] else RACE
    company = SOLO if rules.players == 1 else CROWD
    is_finishing = rules.arrived(state, seat) > HOME_STRAIGHT[company] * rules.board.pieces
    is_clear = company == CROWD and bool((rivals > rear).all())
    return RACE if is_finishing or is_clear else company


def leads(rules: Halma, state: HalmaState, judges: Judges) -> dict[Seat, float]:
    """For each seat that plays, a figure in moves. Only their differences mean anything.

    Partners have the slower one's.
    """
    playing = rules.order_from(state, state.turn)
    fit = situation(rules, state, playing[0]) if is_head_on(rules, state) else CROWD
    if fit == DUEL:
        return {playing[0]: judges(DUEL).lead(state, playing[0]), playing[1]: 0}
    judge = judges(fit)
    own = {
        seat: state.extra.count(seat) - judge.cost(state, seat) - n / len(playing)
        for n, seat in enumerate(playing)
        if seat not in state.home
    }
    teams = {seat: own.keys() & side_of(rules.sides, seat) for seat in playing}
    return {seat: min(map(own.__getitem__, team)) for seat, team in teams.items() if team}


def openness(rules: Halma, state: HalmaState) -> float:
    """How much can still happen: the root of the steps left for each of the leader's pieces."""
    least = min(rules.distance_left(state, seat) for seat in rules.racing(state))
    return math.sqrt(least / rules.board.pieces)
