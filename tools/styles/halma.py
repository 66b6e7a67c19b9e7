"""The figures of Halma's styles."""

from collections.abc import Iterator

import numpy as np

from game.core.match import AnyMatch
from game.core.setup import Seat
from game.halma.machines.course import course_of
from game.halma.machines.manner import rides
from game.halma.moves import jump_count, legal_moves
from game.halma.rules import Halma
from game.halma.state import HalmaState, Left, Moved
from tools.styles import Reading, happenings

_LONG_CHAIN = 5
_LADDER = 3
"""The fewest jumps of a chain that is worth spoiling."""


def readings(match: AnyMatch) -> Iterator[Reading]:
    rules = match.rules
    assert isinstance(rules, Halma)
    for before, event, after in happenings(match):
        if isinstance(event, Moved) and event.seat not in after.out:
            yield from _of_move(rules, before, event, after)
    gone = {event.seat for _, event, _ in happenings(match) if isinstance(event, Left)}
    yield from (Reading(seat, "camped %", 100 * (seat in gone)) for seat in match.setup.seats)


def _of_move(rules: Halma, before: HalmaState, move: Moved, after: HalmaState) -> Iterator[Reading]:
    seat, course = move.seat, course_of(rules.board, move.seat)
    yield Reading(seat, "chain", move.jumps, move.jumps > 0)
    yield Reading(seat, "long %", 100 * (move.jumps >= _LONG_CHAIN))
    yield Reading(seat, "rides %", 100 * rides(rules.board, before.cells, move.path), move.jumps)
    for rival in set(rules.playing(after)) - {seat}:
        gain, jumps = _best_leap(rules, before, rival)
        if jumps >= _LADDER:
            yield Reading(seat, "spoils %", 100 * (_best_leap(rules, after, rival)[0] < gain))
    ways = course.way[after.pieces(seat)]
    if course.length / 3 < ways.mean() < 2 * course.length / 3:
        yield Reading(seat, "length", float(np.ptp(ways)))
        yield Reading(seat, "width", float(np.abs(course.across[after.pieces(seat)]).mean()))


def _best_leap(rules: Halma, state: HalmaState, seat: Seat) -> tuple[float, int]:
    """The ground and the jumps of the move that takes a seat's piece furthest."""
    board, way = rules.board, course_of(rules.board, seat).way.tolist()
    paths = legal_moves(board, state.cells, seat)
    return max(((way[p[0]] - way[p[-1]], jump_count(board, p)) for p in paths), default=(0, 0))
