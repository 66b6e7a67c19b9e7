"""Diplomacy's compiled adjudicator, and the search for orders that needs its speed.

Everybody's orders are a *profile*, `[province, 2]`: where the army's order acts, and the army that
it supports, or −1. So a hold is (itself, −1), and a move is (elsewhere, −1).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TO, HELPED = 0, 1
_DEST, _STRENGTH, _AGAINST_OWN, _BACKS, _BEST, _SECOND, _FORCES, MOVED, WINNER = range(9)
SCRATCH_ROWS = 9


class Field(NamedTuple):
    """A position as the kernels see it. Arrays that go by race are `[race, province]`."""

    neighbours: Ints
    """`[province, n]`, of which the first `degrees` count."""
    degrees: Ints
    touches: Flags
    depots: Ints
    armies: Ints
    """The provinces that have one."""
    races: Ints
    holders: Ints
    worths: Floats
    """Of holding each depot."""
    pulls: Floats
    """Of having an army in each province."""
    barred: Flags
    """Where a race has promised not to go."""
    bound: Flags
    """The provinces whose armies' orders are promised, and stay as they are."""


class Temper(NamedTuple):
    """The weights by which a machine judges a position, where a depot is about 1.

    All are floats, so that the kernels compile once.
    """

    prudence: float
    """How much it looks at who could take which depot in the turn after."""
    rout: float = 0.3
    """Having an army dislodged."""
    glee: float = 0.05
    """Dislodging another's."""
    siege: float = 0.25
    """Outnumbering everybody round another's depot."""
    fear: float = 1.0
    """How much it expects to lose a depot of its own that is threatened."""


@kernel
def resolve(armies: Ints, races: Ints, profile: Ints, work: Ints) -> None:
    """Fill `work[MOVED]` by army, and `work[WINNER]`, the army that enters each province or −1."""
    dest, strength, against_own = work[_DEST], work[_STRENGTH], work[_AGAINST_OWN]
    backs, moved, winner = work[_BACKS], work[MOVED], work[WINNER]
    winner[:] = -1
    for at in armies:
        supports = profile[at, HELPED] >= 0
        dest[at] = at if supports else profile[at, TO]
        strength[at], against_own[at], moved[at], backs[at] = 1, 0, 0, profile[at, HELPED]
    for at in armies:
        to = dest[at]
        if to != at and races[to] >= 0 and races[to] != races[at] and profile[to, TO] != at:
            backs[to] = -1
    for at in armies:
        if backs[at] >= 0 and dest[backs[at]] != profile[at, TO]:
            backs[at] = -1
        _lend(at, 1, races, work)
    # An attack on an army that stays hangs on no other move, but it may dislodge a supporter.
    _rank(armies, work)
    for at in armies:
        to = dest[at]
        if (
            to != at
            and races[to] >= 0
            and dest[to] == to
            and _dislodges(at, strength[to], races, work)
        ):
            moved[at] = 1
            _lend(to, -1, races, work)
    _settle_the_rest(armies, races, work)
    for at in armies:
        if moved[at]:
            winner[dest[at]] = at


@inlined
def _settle_the_rest(armies: Ints, races: Ints, work: Ints) -> None:
    dest, strength, moved = work[_DEST], work[_STRENGTH], work[MOVED]
    _rank(armies, work)
    for at in armies:
        to = dest[at]
        if to != at and races[to] >= 0 and dest[to] == at:
            moved[at] = _dislodges(at, strength[to], races, work)
    for at in armies:  # whoever has lost head to head keeps nobody out of the winner's province
        if moved[at] and dest[dest[at]] == at:
            strength[dest[at]] = 0
    _rank(armies, work)
    for at in armies:
        to = dest[at]
        if to != at and (races[to] < 0 or (dest[to] != to and dest[to] != at)):
            moved[at] = strength[at] > _strongest_rival(at, work)
    failing = True
    while failing:  # all that may succeed do, until a failure runs back along their chain
        failing = False
        for at in armies:
            to = dest[at]
            follows = moved[at] and races[to] >= 0 and dest[to] != to and dest[to] != at
            if follows and not moved[to] and not _dislodges(at, 1, races, work):
                moved[at], failing = 0, True


@inlined
def _lend(backer: int, amount: int, races: Ints, work: Ints) -> None:
    helped = work[_BACKS, backer]
    if helped >= 0:
        work[_STRENGTH, helped] += amount
        if races[work[_DEST, helped]] == races[backer]:
            work[_AGAINST_OWN, helped] += amount


@inlined
def _rank(armies: Ints, work: Ints) -> None:
    """The two greatest strengths among the moves to each province."""
    for at in armies:
        work[_BEST, work[_DEST, at]] = work[_SECOND, work[_DEST, at]] = 0
    for at in armies:
        to, strength = work[_DEST, at], work[_STRENGTH, at]
        if to != at:
            work[_SECOND, to] = max(work[_SECOND, to], min(work[_BEST, to], strength))
            work[_BEST, to] = max(work[_BEST, to], strength)


@inlined
def _strongest_rival(at: int, work: Ints) -> int:
    to = work[_DEST, at]
    return int(work[_SECOND, to] if work[_STRENGTH, at] == work[_BEST, to] else work[_BEST, to])


@inlined
def _dislodges(at: int, defence: int, races: Ints, work: Ints) -> bool:
    attack = work[_STRENGTH, at] - work[_AGAINST_OWN, at]
    beats_all = attack > max(defence, _strongest_rival(at, work))
    return bool(beats_all and races[work[_DEST, at]] != races[at])


@kernel
def _value(field: Field, race: int, profile: Ints, temper: Temper, work: Ints) -> float:
    """Depots held after a turn, armies well placed, and who is stronger round each depot then."""
    resolve(field.armies, field.races, profile, work)
    forces, value, prudence = work[_FORCES], 0.0, temper.prudence
    forces[:] = 0
    for at in field.armies:
        side = 1 if field.races[at] == race else -1
        if work[MOVED, at] or work[WINNER, at] < 0:
            end = work[_DEST, at] if work[MOVED, at] else at
            forces[end] = side
            value += field.pulls[race, end] if side > 0 else 0
        else:
            value -= temper.rout if side > 0 else -temper.glee
        if side > 0 and not work[MOVED, at] and profile[at, TO] != at:
            value += 0.002 if work[_BACKS, at] >= 0 else -0.002  # among equals, orders that work
    for depot in field.depots:
        ours, theirs = int(forces[depot] > 0), int(forces[depot] < 0)
        held = ours or (not theirs and field.holders[depot] == race)
        for n in range(field.degrees[depot]):
            ours += forces[field.neighbours[depot, n]] > 0
            theirs += forces[field.neighbours[depot, n]] < 0
        if held:
            exposed = theirs > ours or (theirs > 0 and forces[depot] == 0)
            risk = (0.45 if ours == 0 else 0.25 if theirs > ours else 0.08) * exposed
            value += field.worths[race, depot] * (1 - prudence * risk * temper.fear)
        elif ours and not field.barred[race, depot]:
            hope = temper.siege if ours > theirs else 0.04 * ours
            value += field.worths[race, depot] * prudence * hope
    return value


@kernel
def _vary(field: Field, race: int, own: Ints, profile: Ints) -> None:
    """Give one army another order, and perhaps call its neighbours to help."""
    at = own[np.random.randint(len(own))]
    pick = np.random.randint(field.degrees[at] + 1)
    to = at if pick == field.degrees[at] else field.neighbours[at, pick]
    if field.barred[race, to] and to != at:
        return
    profile[at, TO], profile[at, HELPED] = to, -1
    rallies = np.random.random() < 0.5
    for other in own:
        ends_at = other if profile[other, HELPED] >= 0 else profile[other, TO]
        if other != at and ends_at == to and to != at and np.random.random() < 0.7:
            profile[at, HELPED] = other
            return
    for other in own:
        if rallies and other != at and field.touches[other, to] and np.random.random() < 0.7:
            profile[other, TO], profile[other, HELPED] = to, at


@kernel
def reply(field: Field, race: int, guesses: Ints, tries: int, temper: Temper, best: Ints) -> float:
    """Improve a race's orders in `best` against all of the `guesses`, and give their mean value."""
    own = np.array([at for at in field.armies if field.races[at] == race and not field.bound[at]])
    work, trial = np.zeros((SCRATCH_ROWS, len(best)), np.int64), best.copy()
    guesses, best_value = guesses.copy(), -1e9
    for attempt in range(tries if len(own) else 0):
        for _ in range(min(attempt, 1 + np.random.randint(2))):
            _vary(field, race, own, trial)
        value = 0.0
        for guess in guesses:
            for at in own:
                guess[at, TO], guess[at, HELPED] = trial[at, TO], trial[at, HELPED]
            value += _value(field, race, guess, temper, work)
        source, target = (trial, best) if value >= best_value else (best, trial)
        best_value = max(value, best_value)
        for at in own:
            target[at, TO], target[at, HELPED] = source[at, TO], source[at, HELPED]
    return best_value / len(guesses)
