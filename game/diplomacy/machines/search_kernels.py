"""The compiled search for orders: judging a turn, and improving a race's part in it."""

import math
from typing import NamedTuple

import numpy as np

from game.core.jit import kernel, lean
from game.diplomacy.machines.kernels import (
    BACKS,
    DEST,
    HELPED,
    MOVED,
    SCRATCH_ROWS,
    TO,
    WINNER,
    Flags,
    Floats,
    Ints,
    resolve,
)

_STANDING, _FORCES, _DEPOTS = range(SCRATCH_ROWS, SCRATCH_ROWS + 3)
"""The race in each province after a turn, the armies round each depot, and each race's depots."""
_OWN, _NEAR, _ROWS = range(SCRATCH_ROWS + 3, SCRATCH_ROWS + 6)
_RACES = 5
_BITS, _MASK = 12, 4095
"""A count of armies for each race is packed into one number."""


class Field(NamedTuple):
    """A position as the kernels see it. Arrays that go by race are `[race, province]`."""

    neighbours: Ints
    """`[province, n]`, of which the first `degrees` count."""
    degrees: Ints
    steps: Ints
    """From each province to each other."""
    depots: Ints
    homes: Ints
    """The race that can build in each province, or −1."""
    armies: Ints
    """The provinces that have one."""
    races: Ints
    holders: Ints
    worths: Floats
    """Of holding each depot."""
    pulls: Floats
    """Of having an army in each province."""
    threats: Floats
    """`[race, other]`: what the other's armies count for against it, up to 1."""
    barred: Flags
    """Where a race has promised not to go."""
    bound: Flags
    """The provinces whose armies' orders are promised, and stay as they are."""
    promised: Ints
    """A profile with those orders, in which all other armies hold."""
    goal: int
    """So many depots end the game in this turn, and then the most win."""
    adjusts: bool
    """Whether builds and disbands follow this turn."""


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
    foothold: float = 0.04
    """Each army beside such a depot, short of that."""
    windfall: float = 0.0
    """On top of a siege, being alone beside one that is empty."""
    fear: float = 1.0
    """How much it expects to lose a depot of its own that is threatened."""
    unity: float = 1.0
    """How far it expects different rivals to act as one."""
    muster: float = 0.0
    """Each army that it will have after an adjustment."""
    rivalry: float = 0.0
    """Each depot of its strongest rival."""
    triumph: float = 2.0
    """Winning the game in this turn, or losing it."""


@lean
def _armies_value(
    field: Field, race: int, profile: Ints, temper: Temper, work: Ints
) -> tuple[float, int]:
    """What a race's armies are worth where they end a turn, and how many they are."""
    value, count = 0.0, 0
    for at in range(len(field.races)):
        work[_STANDING, at], work[_FORCES, at] = -1, 0
    for at in field.armies:
        owner = field.races[at]
        end = at + work[MOVED, at] * (work[DEST, at] - at)
        if (work[MOVED, at] == 0) & (work[WINNER, at] >= 0):
            value -= temper.rout if owner == race else -temper.glee
        else:
            work[_STANDING, end], work[_FORCES, end] = owner, 1 << _BITS * owner
            value += field.pulls[race, end] * (owner == race)
        if owner == race:
            count += 1
            if not work[MOVED, at] and profile[at, TO] != at:
                value += 0.002 if work[BACKS, at] >= 0 else -0.002  # among equals, orders that work
    return value, count


@lean
def _depot_value(field: Field, race: int, depot: int, temper: Temper, work: Ints) -> float:
    """The share of a depot that a race has: whether it holds it, and who is stronger round it."""
    forces, standing = work[_FORCES, depot], work[_STANDING, depot]
    for n in range(field.degrees[depot]):
        forces += work[_FORCES, field.neighbours[depot, n]]
    ours, everyone, strongest = forces >> _BITS * race & _MASK, 0.0, 0.0
    for other in range(_RACES):
        force = (forces >> _BITS * other & _MASK) * field.threats[race, other]
        everyone, strongest = everyone + force, max(strongest, force)
    theirs = strongest + temper.unity * (everyone - strongest)
    if standing == race or (standing < 0 and field.holders[depot] == race):
        risk = min(max(theirs - ours, 0.0), 1.0) * (0.25 if ours else 0.45)
        risk = max(risk, 0.08 * min(theirs, 1.0) * (standing < 0))
        return float(1 - temper.prudence * temper.fear * risk)
    if not ours or field.barred[race, depot]:
        return 0.0
    hope = temper.siege if ours - theirs > 0.5 else temper.foothold * ours
    return float(temper.prudence * (hope + temper.windfall * (theirs == 0)))


@lean
def _value(field: Field, race: int, near: Ints, profile: Ints, temper: Temper, work: Ints) -> float:
    """How a race stands after a turn. Only the `near` depots can be, or soon become, its own."""
    resolve(field.armies, field.races, profile, work)
    value, armies = _armies_value(field, race, profile, temper, work)
    for depot in near:
        value += field.worths[race, depot] * _depot_value(field, race, depot, temper, work)
    for other in range(_RACES + 1):
        work[_DEPOTS, other] = 0
    for depot in field.depots:
        standing = work[_STANDING, depot]
        holder = field.holders[depot] if standing < 0 else standing
        work[_DEPOTS, holder + 1] += 1
        armies += (standing < 0) & (holder == race) & (field.homes[depot] == race)
    own, best = work[_DEPOTS, race + 1], 0
    for other in range(_RACES):
        best = max(best, work[_DEPOTS, other + 1] * (other != race))
    value += temper.muster * field.adjusts * min(armies, own) - temper.rivalry * best
    if max(own, best) >= field.goal and own != best:
        value += temper.triumph if own > best else -temper.triumph
    return float(value)


@lean
def _list_own(field: Field, race: int, own: Ints) -> int:
    """A race's armies that are free to be ordered. It gives their number."""
    count = 0
    for at in field.armies:
        own[count] = at
        count += (field.races[at] == race) & (not field.bound[at])
    return count


@lean
def _list_near(field: Field, race: int, near: Ints) -> int:
    """The depots that a race holds, or could stand beside after this turn."""
    count = 0
    for depot in field.depots:
        is_near = field.holders[depot] == race
        for at in field.armies:
            is_near |= (field.races[at] == race) & (field.steps[at, depot] <= 2)
        near[count] = depot
        count += is_near
    return count


@lean
def _vary(field: Field, race: int, own: Ints, profile: Ints) -> None:
    """Give one army another order, and perhaps call its neighbours to help."""
    at = own[np.random.randint(len(own))]
    pick = np.random.randint(field.degrees[at] + 1)
    to = at if pick == field.degrees[at] else field.neighbours[at, pick]
    if field.barred[race, to] and to != at:
        return
    profile[at, TO], profile[at, HELPED] = to, -1
    rallies = np.random.random() < 0.5
    for other in field.armies:
        ends_at = other if profile[other, HELPED] >= 0 else profile[other, TO]
        is_friend = field.races[other] == race or field.bound[other]
        if is_friend and other != at and ends_at == to and to != at and np.random.random() < 0.7:
            profile[at, HELPED] = other
            return
    for other in own:
        if rallies and field.steps[other, to] == 1 and other != at and np.random.random() < 0.7:
            profile[other, TO], profile[other, HELPED] = to, at


@lean
def _copy_orders(armies: Ints, source: Ints, target: Ints) -> bool:
    """True if that changes any."""
    differs = False
    for at in armies:
        differs |= (target[at, TO] != source[at, TO]) | (target[at, HELPED] != source[at, HELPED])
        target[at, TO], target[at, HELPED] = source[at, TO], source[at, HELPED]
    return differs


@kernel
def reply(
    field: Field, race: int, guesses: Ints, tries: int, temper: Temper, best: Ints
) -> tuple[float, int]:
    """Improve a race's orders in `best` against all of the `guesses`.

    It gives their mean value, and how many turns it has judged. With no tries it only judges them.
    """
    work = np.zeros((_ROWS, max(len(best), _RACES) + 1), np.int64)
    own = work[_OWN, : _list_own(field, race, work[_OWN])]
    near = work[_NEAR, : _list_near(field, race, work[_NEAR])]
    trial, guess, count = best.copy(), best.copy(), len(guesses)
    kept, values, total, judged = np.zeros(count), np.zeros(count), 0.0, 0
    for attempt in range(max(tries, 1) if len(own) else 1):
        for _ in range(min(attempt, 1 + np.random.randint(2))):
            _vary(field, race, own, trial)
        _copy_orders(own, best, guess)
        if not _copy_orders(own, trial, guess) and attempt:
            continue
        lead, first = 0.0, np.random.randint(count)
        for n in range(count):
            which = (first + n) % count
            _copy_orders(field.armies, guesses[which], guess)
            _copy_orders(own, trial, guess)
            values[which] = _value(field, race, near, guess, temper, work)
            lead, judged = lead + values[which] - kept[which], judged + 1
            if attempt and lead < -0.5 - 0.5 * math.sqrt(n + 1):  # too far behind to catch up
                break
        if lead >= 0 or not attempt:
            kept, values, total = values, kept, total + lead
            _copy_orders(own, trial, best)
        else:
            _copy_orders(own, best, trial)
    return total / count, judged


@kernel
def imagine(
    field: Field, races: Ints, guesses: Ints, depth: int, tries: int, temper: Temper
) -> int:
    """Have some races reply in each guess to a few of the others, so many times over.

    `tries` is for each army. It gives how many turns it has judged.
    """
    met, own, judged = guesses[:3].copy(), field.races.copy(), 0
    for turn in range(depth * len(guesses)):
        first = np.random.randint(len(guesses))
        for n in range(len(met)):
            _copy_orders(field.armies, guesses[(first + n) % len(guesses)], met[n])
        for race in races:
            armies = _list_own(field, race, own)
            judged += reply(field, race, met, tries * armies, temper, guesses[turn % len(guesses)])[
                1
            ]
    return judged


@kernel
def holders_after(field: Field, profiles: Ints) -> Ints:
    """`[profile, province]`: its last occupier, once the orders are carried out."""
    size = len(field.races)
    work = np.zeros((SCRATCH_ROWS, size), np.int64)
    holders = np.zeros((len(profiles), size), np.int64)
    for n in range(len(profiles)):
        resolve(field.armies, field.races, profiles[n], work)
        for at in range(size):
            comer = work[WINNER, at]
            holders[n, at] = field.holders[at] if comer < 0 else field.races[comer]
    return holders
