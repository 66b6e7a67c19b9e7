"""What the judge counts in a position: features of single squares, and of pairs of them.

None names a square, so one set of weights serves every map of a lattice. A position's value is
linear in the weights, which is what lets least squares fit them, and is a sum over pieces and
pairs of pieces, which is what lets a search update it move by move.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.halma.machines.course import Course
from game.halma.machines.portable import Floats

Axis = list[tuple[NDArray[np.intp], Floats]]
"""Where each square or pair falls along one side of a table of weights, and how strongly."""

OWN = {
    "way": (13,),
    "depth": (5, 4),
    "lane": (6, 5),
    "steps": (5,),
    "rim": (4,),
    "grid": (3, 5),
    "spread": (7, 7),
    "shape": (9, 5, 4),
    "entry": (9, 5),
    "packing": (5, 3),
}
"""The tables of weights for a seat's own pieces, and their sizes."""
RIVAL = {"passing": (7, 7), "contact": (13, 4, 3)}
"""Those for one of its pieces and one of its rival's, in a duel."""
TRAFFIC = {
    "meeting": (4, 7, 7),
    "passers": (2, 13, 4, 3),
    "trapped": (2, 4, 7),
    "lodgers": (2, 4, 7),
}
"""Those for one of its pieces and one of any rival's, in a crowd."""
SHAPES = OWN | RIVAL | TRAFFIC


class Term(NamedTuple):
    """Adds `amounts` times the weights at `places` in a table to each square, or each pair."""

    table: str
    places: NDArray[np.intp]
    amounts: Floats


def square_terms(course: Course) -> Iterator[Term]:
    board, left, inside = course.board, _left(course), course.target
    scale, steps = course.length / 30, course.steps
    yield from _terms("way", ~inside * scale, _between(left, 13))
    yield from _terms("way", ~inside * scale * np.maximum(0, course.way / course.length - 1), _END)
    depth = _between(course.way / max(1, course.way[inside].max()), 5)
    yield from _terms("depth", inside, depth, _between(np.abs(course.across) / 4, 4))
    lane = _between(np.abs(course.across) / 12, 5)
    yield from _terms("lane", ~inside * scale, _between(left, 6), lane)
    yield from _terms("steps", ~inside, _at(steps - 1, 5))
    on_rim = (board.neighbours == board.size).any(axis=1)
    yield from _terms("rim", on_rim & ~inside, _between(left, 4))


def pair_terms(course: Course) -> Iterator[Term]:
    """For two pieces of one seat. A pair is counted both ways round."""
    left, grids, pieces = _left(course), course.grids, course.board.pieces
    middle, others = (left[:, None] + left) / 2, 1 - np.eye(len(left))
    share, inside = others / pieces, course.target[:, None] * 1 + course.target
    # Over all pairs, this comes to the squared misfit between the grids and the target's.
    wanted = np.bincount(grids[course.target], minlength=4)[grids] / max(1, pieces - 1)
    misfit = (grids[:, None] == grids) - wanted[:, None] - wanted
    yield from _terms("grid", others * misfit, _at(inside, 3), _between(middle, 5))
    ends = (
        _between(np.minimum(left[:, None], left), 7),
        _between(np.maximum(left[:, None], left), 7),
    )
    yield from _terms("spread", share * course.length / 30, *ends)
    ahead, aside = _offsets(course)
    apart = _at(np.abs(ahead), 9), _at(aside, 5)
    yield from _terms("shape", share * (inside == 0), *apart, _between(middle, 4))
    yield from _terms("entry", share * (inside == 1), *apart)
    yield from _terms("packing", share * (inside == 2), _at(np.abs(ahead), 5), _at(aside, 3))


def rival_terms(course: Course) -> Iterator[Term]:
    """For `[own square, rival's square]`, where the two seats race head on."""
    left, share = _left(course), np.array(1 / course.board.pieces)
    ends = _between(left[:, None], 7), _between(left[None], 7)
    yield from _terms("passing", share * course.length / 30, *ends)
    ahead, aside = _offsets(course)
    middle = _between((left[:, None] + left) / 2, 3)
    yield from _terms("contact", share, _at(ahead + 6, 13), _at(aside, 4), middle)


def traffic_terms(course: Course, other: Course) -> Iterator[Term]:
    """For `[own square, rival's square]`, where the rival runs the `other` course."""
    left, share = _left(course)[:, None], np.array(1 / course.board.pieces)
    own, theirs = _between(left, 7), _between(_left(other)[None], 7)
    bearing = np.rint(2 + 2 * (course.heading * other.heading).sum())
    yield from _terms("meeting", share * course.length / 30, _at(bearing, 4), own, theirs)
    (ahead, aside), crosses = _offsets(course), _at(bearing, 2)
    near = _at(ahead + 6, 13), _at(aside, 4)
    yield from _terms("passers", share, crosses, *near, _between(left, 3))
    trapped = share * other.target[:, None]
    yield from _terms("trapped", trapped, crosses, _at(other.depth[:, None], 4), theirs)
    yield from _terms("lodgers", share * course.target, crosses, _at(course.depth[None], 4), own)


_END: Axis = [(np.array(12), np.array(1.0))]
"""Behind the camp, the last weight of `way` goes on growing."""


def _left(course: Course) -> Floats:
    """The share of the course that is still to go."""
    return np.minimum(1, course.way / course.length)


def _offsets(course: Course) -> tuple[Floats, Floats]:
    """How far one square is behind another, and to its side, in whole places."""
    ahead = np.rint(course.along[:, None] - course.along)
    return ahead, np.rint(np.abs(course.across[:, None] - course.across)) // 2


def _at(values: NDArray[Any], count: int) -> Axis:
    return [(np.clip(values, 0, count - 1).astype(np.intp), np.array(1.0))]


def _between(shares: Floats, count: int) -> Axis:
    """Shares from 0 to 1, each split between the two nearest of `count` evenly spaced weights."""
    places = np.clip(shares, 0, 1) * (count - 1)
    lower = np.minimum(places.astype(np.intp), count - 2)
    return [(lower, lower + 1 - places), (lower + 1, places - lower)]


def _terms(table: str, amounts: NDArray[Any], *axes: Axis) -> Iterator[Term]:
    for corner in product(*axes):
        places = np.ravel_multi_index([place for place, _ in corner], SHAPES[table])
        strengths = math.prod((strength for _, strength in corner), start=amounts * 1.0)
        yield Term(table, *np.broadcast_arrays(places, strengths))
