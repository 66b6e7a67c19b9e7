"""Conquest's compiled judge of positions.

A position is its owners and its armies, which are averages and so need not be whole.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.conquest.odds import Floats
from game.core.jit import inlined, kernel

Ints = NDArray[np.int64]

OWNERS = 8
"""The seats, the neutral, and nobody."""
_EXCHANGE = 0.86
"""How many armies a large attack loses for each defender that it kills."""
_IDLENESS = 0.3
"""The share of an army's worth that is lost behind the front."""
_LAND, _PITY = 2.0, 30.0
"""A bully counts a territory as so many armies, and adds so many lest it only hunt knockouts."""
_USUAL_STACK = 15.0
_VICTORY = 3.0
_PERIL, _FALLING = 4.0, 0.3
"""What a rival's win in its next turn costs, and its chance of a third party's territory."""
_READY = 0.6
"""The share of a side's spare armies that is taken to stand where its goal needs them."""
_LOG_2, _ROOT_HALF = 0.6931471805599453, 0.7071067811865476
_LOG_TERMS = tuple(2 / n for n in range(15, 0, -2))
_EXP_TERMS = tuple(1 / math.factorial(n) for n in range(11, -1, -1))
_STRIKE, _PASSING, _COMING, _OPENING, _FACING, _KEPT, _GARRISON, _CROWD, _FORCES = range(9)
_LANDS, _INCOMES, _STACKS, _HELD = range(9, 13)
WORK_ROWS = _HELD + OWNERS


class Outlook(NamedTuple):
    """The weights by which a machine judges a position.

    All are floats, so that the kernels compile once.
    """

    horizon: float
    """How many turns' income it reckons as being in hand."""
    ambition: float
    """The share of a bonus that it sees in a continent that is nearly its own."""
    caution: float
    """How likely it thinks an enemy is to take what can be taken."""
    foresight: float
    """How many territories deep it follows an invasion."""
    spite: float
    """How much it minds its rivals' strength, against its own."""
    grip: float
    """The share of a territory's worth that it counts even if it will be lost at once."""
    envy: float = 0.0
    """The share of a bonus that it sees in a continent that is nearly a rival's."""
    menace: float = 0.0
    """How likely it thinks that a rival will lose a continent that it could break into."""
    focus: float = 2.0
    """The higher, the more it minds the strongest rival above the others."""
    upkeep: float = 0.0
    """How much of the army that must stay in each territory it writes off."""
    duel: float = 0.0
    """What its spite gains once there is only one rival, whose every loss is its own gain."""
    dread: float = 0.0
    """How much more it minds the armies of a stack that has been left to grow."""
    bullying: float = 0.0
    """How much more it minds the strength of its weakest rival."""
    rivalry: float = 0.0
    """How much it minds the land of the rival who has most."""
    bounty: float = 0.0
    """What a knockout is worth. Some of that is earned as a rival's last territories fall."""
    hearth: float = 0.0
    """What it is worth to have all of its armies in one continent."""


class Terrain(NamedTuple):
    """A world and the odds of battle. Ways are sorted by their sources."""

    sources: Ints
    targets: Ints
    continents: Ints
    sizes: Floats
    bonuses: Floats
    chances: Floats
    survivors: Floats
    must_outnumber: bool


class Quests(NamedTuple):
    """Goals, one in each row: the seat's own, if it has one, and its rivals'."""

    sides: Floats
    """By owner, 1 for those whose land counts."""
    lands: NDArray[np.bool_]
    terms: Floats
    """How many of those territories it takes, the armies on each, and what nearing it is worth."""


class Stance(NamedTuple):
    """The seat and the moment from which a position is judged."""

    seat: int
    rivals: Floats
    """By owner, 1 for those who are still playing."""
    round: int
    friends: Floats
    """Likewise for the seat and its partners."""
    hoards: Floats
    """By owner, what its cards are worth in armies."""
    windfalls: Floats
    """By owner, the armies that it may trade them for in its next turn."""
    prize: float
    """What a card is worth, if one is to be had by holding more than `held` territories."""
    held: int
    garrison: int
    """The armies that the seat wants to leave in each territory."""
    quests: Quests


@kernel
def log(number: float) -> float:
    """A logarithm by plain arithmetic, as the C library's last bit depends on the processor."""
    fraction, twos = math.frexp(number)
    if fraction < _ROOT_HALF:
        fraction, twos = 2 * fraction, twos - 1
    ratio, series = (fraction - 1) / (fraction + 1), 0.0
    for term in _LOG_TERMS:
        series = series * (ratio * ratio) + term
    return twos * _LOG_2 + ratio * series


@kernel
def power(base: float, exponent: float) -> float:
    """Likewise a power. It is 0 for a base that is not positive."""
    if base <= 0:
        return 0.0
    if exponent == 2:
        return base * base
    logarithm = exponent * log(base)
    twos = math.floor(logarithm / _LOG_2 + 0.5)
    rest, series = logarithm - twos * _LOG_2, 0.0
    for term in _EXP_TERMS:
        series = series * rest + term
    return math.ldexp(series, twos)


@inlined
def _for_lands(lands: float) -> float:
    """The income from land, smoothed so that every territory is a step toward the next army."""
    return max(lands / 3, 2.25 + lands / 12)


@inlined
def _risk(attackers: float, defenders: float) -> float:
    """About the chance of conquest, and far quicker to find for averages than the exact one."""
    edge = attackers - _EXCHANGE * defenders - 0.3
    scaled: float = edge / np.sqrt(edge * edge + 0.7 * (attackers + defenders) + 1e-9)
    return (attackers >= 1) * (1 + scaled) / 2


@inlined
def _count(land: Terrain, seat: int, owners: Ints, armies: Floats, work: Floats) -> None:
    """Each owner's armies, largest stack, land and income, and the armies in each continent."""
    continents, sizes, bonuses = land.continents, land.sizes, land.bonuses
    for row in range(_KEPT, WORK_ROWS):
        for column in range(max(OWNERS, len(sizes))):
            work[row, column] = row == _KEPT
    for at in range(len(owners)):
        owner, continent = owners[at], continents[at]
        work[_FORCES, owner] += armies[at]
        work[_STACKS, owner] = max(work[_STACKS, owner], armies[at])
        work[_LANDS, owner] += 1
        work[_HELD + owner, continent] += 1
        work[_CROWD, continent] += armies[at]
        work[_GARRISON, continent] += armies[at] * (owner == seat)
    for owner in range(OWNERS):
        if work[_LANDS, owner]:
            work[_INCOMES, owner] = _for_lands(work[_LANDS, owner])
            for continent in range(len(sizes)):
                is_whole = work[_HELD + owner, continent] == sizes[continent]
                work[_INCOMES, owner] += bonuses[continent] * is_whole


@inlined
def _threaten(
    land: Terrain, stance: Stance, deep: int, owners: Ints, armies: Floats, work: Floats
) -> None:
    """The most armies that could come to each territory: a rival's to the seat's, and back."""
    sources, targets, rivals, seat = land.sources, land.targets, stance.rivals, stance.seat
    for at in range(len(owners)):
        strike = armies[at] + 0.7 * max(work[_INCOMES, owners[at]], 0) - 1
        strike += stance.windfalls[owners[at]]
        work[_PASSING, at] = strike * rivals[owners[at]]
        work[_STRIKE, at] = strike * (owners[at] == seat)
        work[_COMING, at] = work[_OPENING, at] = work[_FACING, at] = 0
    for way in range(len(sources)):
        source, target = sources[way], targets[way]
        work[_OPENING, target] = max(work[_OPENING, target], work[_STRIKE, source])
        work[_FACING, source] += 1 - stance.friends[owners[target]]
    for _ in range(deep):
        for way in range(len(sources)):
            target = targets[way]
            work[_COMING, target] = max(work[_COMING, target], work[_PASSING, sources[way]])
        for at in range(len(owners)):
            if owners[at] == seat:
                work[_PASSING, at] = max(work[_COMING, at] - _EXCHANGE * armies[at] - 1, 0)


@inlined
def _leanings(land: Terrain, mind: Outlook, stance: Stance, work: Floats) -> float:
    """What a regular likes about a position, whether or not that helps it to win."""
    weakest, widest, doom, garrison = np.inf, 1.0, 0.0, 0.0
    for owner in range(OWNERS):
        if stance.rivals[owner]:
            weakest = min(weakest, work[_FORCES, owner] + _LAND * work[_LANDS, owner])
            widest = max(widest, work[_LANDS, owner])
            doom += 1 / (1 + work[_LANDS, owner])
    for continent in range(len(land.sizes)):
        garrison = max(garrison, work[_GARRISON, continent])
    liking = mind.bounty * doom + mind.hearth * garrison / (work[_FORCES, stance.seat] + 1e-9)
    liking -= mind.rivalry * log(widest)
    return float(liking - mind.bullying * log(min(weakest, 1e9) + _PITY))


@kernel
def _quests(stance: Stance, owners: Ints, armies: Floats, work: Floats) -> float:
    """What it is worth that each side is so near its goal, by its land and what the rest costs."""
    (sides, lands, terms), value = stance.quests, 0.0
    for row in range(len(terms)):
        need, least, weight = terms[row, 0], terms[row, 1], terms[row, 2]
        held = strong = others = toll = spare = 0.0
        peril = _PERIL
        for at in range(len(owners)):
            if lands[row, at] and sides[row, owners[at]]:
                held += 1
                strong += least == 1 or armies[at] > least - 0.5
            elif lands[row, at]:
                others += 1
                toll += _EXCHANGE * armies[at] + least
                is_own = owners[at] == stance.seat
                peril *= _risk(work[_COMING, at], armies[at]) if is_own else _FALLING
        if strong >= need and sides[row, stance.seat]:
            value += _VICTORY
        elif held + others == need and not sides[row, stance.seat]:
            value += weight * peril
        for owner in range(OWNERS):
            if sides[row, owner]:
                spare += _READY * (work[_FORCES, owner] - work[_LANDS, owner])
                spare += max(work[_INCOMES, owner], 0) + stance.windfalls[owner]
        held, strong = min(held, need), min(strong, need)
        cost = toll * (need - held) / max(others, 1) + (held - strong) * (least - 1)
        ease = spare * spare / (spare * spare + cost * cost + 1e-9)
        value += weight * (ease * ease + ((held + strong) / (2 * need)) ** 3) / 2
    return value


@inlined
def _assets(stance: Stance, horizon: float, work: Floats) -> float:
    """The strength that the variants add to a seat's own: cards, and partners."""
    assets = stance.hoards[stance.seat] + stance.prize * (work[_LANDS, stance.seat] > stance.held)
    for owner in range(OWNERS):
        if stance.rivals[owner] and not work[_LANDS, owner]:
            assets += stance.hoards[owner]
        elif stance.friends[owner] and owner != stance.seat:
            assets += work[_FORCES, owner] + horizon * work[_INCOMES, owner]
    return float(assets)


@kernel
def judge(
    land: Terrain, mind: Outlook, stance: Stance, owners: Ints, armies: Floats, work: Floats
) -> float:
    """The logarithm of a seat's armies and likely income, less some of that of its rivals'."""
    seat, continents, sizes, bonuses = stance.seat, land.continents, land.sizes, land.bonuses
    _count(land, seat, owners, armies, work)
    _threaten(land, stance, int(mind.foresight), owners, armies, work)
    lands = idle = 0.0
    for at in range(len(owners)):
        if owners[at] == seat:
            safety = 1 - mind.caution * _risk(work[_COMING, at], armies[at])
            lands += mind.grip + (1 - mind.grip) * safety
            idle += (armies[at] - 1) * (work[_FACING, at] == 0)
            work[_KEPT, continents[at]] *= safety
        elif work[_OPENING, at] >= 1:
            work[_KEPT, continents[at]] *= 1 - mind.menace * _risk(work[_OPENING, at], armies[at])
    income = _for_lands(lands)
    for continent in range(len(sizes)):
        share, bonus = work[_HELD + seat, continent] / sizes[continent], bonuses[continent]
        garrison = work[_GARRISON, continent] / (work[_CROWD, continent] + 1e-9)
        income += bonus * mind.ambition * ((share + garrison) / 2) ** 3
        income += bonus * (1 - mind.ambition) * work[_KEPT, continent] * (share == 1)
        for owner in range(OWNERS):
            share = work[_HELD + owner, continent] / sizes[continent]
            hope = work[_KEPT, continent] - 1 if share == 1 else mind.envy * share**3
            work[_INCOMES, owner] += bonus * hope
    # As rounds go by, land and kills count for more. Otherwise three careful machines would
    # each wait for the other two to fight.
    horizon, others, rivals = mind.horizon + stance.round / 6, 1.0, 0
    for owner in range(OWNERS):
        if stance.rivals[owner]:
            rivals += 1
            strength = work[_FORCES, owner] - mind.upkeep * work[_LANDS, owner]
            strength += stance.hoards[owner] * (work[_LANDS, owner] > 0)
            strength += mind.dread * max(work[_STACKS, owner] - _USUAL_STACK, 0)
            others += power(strength + horizon * work[_INCOMES, owner], mind.focus)
    own = work[_FORCES, seat] - mind.upkeep * work[_LANDS, seat] - _IDLENESS * idle
    own = max(own + horizon * income + _assets(stance, horizon, work), 1)
    hostility = mind.spite + stance.round / 30 + mind.duel * (rivals == 1)
    value = log(own) - hostility * log(others) / mind.focus
    if mind.bullying or mind.rivalry or mind.bounty or mind.hearth:
        value += _leanings(land, mind, stance, work)
    if len(stance.quests.terms):
        value += _quests(stance, owners, armies, work)
    return value
