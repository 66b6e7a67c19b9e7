"""Conquest's compiled judge of positions, and the search along chains of conquests that uses it.

A position is its owners and its armies, which are averages and so need not be whole.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.conquest.odds import MOST_RED, Floats
from game.core.jit import inlined, kernel

Ints = NDArray[np.int64]

OWNERS = 8
"""The seats, the neutral, and nobody."""
ANYWHERE = NO_ATTACK = -1
_EXCHANGE = 0.86
"""How many armies a large attack loses for each defender that it kills."""
_IDLENESS = 0.3
"""The share of an army's worth that is lost behind the front."""
_LEAST_CHANCE = 0.3
_LAND, _PITY = 2.0, 30.0
"""A bully counts a territory as so many armies, and adds so many lest it only hunt knockouts."""
_USUAL_STACK = 15.0
_VICTORY = 3.0
_PERIL, _FALLING = 4.0, 0.3
"""What a rival's win in its next turn costs, and its chance of a third party's territory."""
_LURE = 1.0
"""How far each territory of its quarry moves a hunting line up the beam."""
_READY = 0.6
"""The share of a side's spare armies that is taken to stand where its goal needs them."""
_LOG_2, _ROOT_HALF = 0.6931471805599453, 0.7071067811865476
_LOG_TERMS = tuple(2 / n for n in range(15, 0, -2))
_EXP_TERMS = tuple(1 / math.factorial(n) for n in range(11, -1, -1))
_ROOM = 48
"""For the battles that may follow each line. On a huge map the worst lines go without."""
_STRIKE, _PASSING, _COMING, _OPENING, _FACING, _KEPT, _GARRISON, _CROWD, _FORCES = range(9)
_LANDS, _INCOMES, _STACKS, _HELD = range(9, 13)
_ROWS = _HELD + OWNERS
_START, _FIRST, _WAY, _PARENT, _CHANCE, _BANKED, _STAYING, _MOVING, _VALUE = range(9)
_LURED, _RANK, _COLUMNS = range(9, 12)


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


@inlined
def _copy(source: NDArray[Any], target: NDArray[Any]) -> None:
    """numba takes seconds to compile each kind of assignment to a slice."""
    for index in range(len(source)):
        target[index] = source[index]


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
    for row in range(_KEPT, _ROWS):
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
def _judge(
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


@inlined
def _battle(land: Terrain, stack: float, defence: float) -> tuple[float, float]:
    """The exact chance of conquest, and the attackers left after one. Huge fights are scaled."""
    scale = max(1, max(stack - 1, defence) / (len(land.chances) - 1))
    cell = round(max(stack - 1, 0) / scale), round(defence / scale)
    return land.chances[cell], scale * land.survivors[cell] / max(land.chances[cell], 1e-9)


@kernel
def _fight(
    land: Terrain,
    mind: Outlook,
    stance: Stance,
    owners: Ints,
    armies: Floats,
    work: Floats,
    lines: Floats,
) -> int:
    """Carry `lines[0]` on by its way: with all moving in, then with the fewest. Says how many."""
    way, so_far = int(lines[0, _WAY]), lines[0, _CHANCE]
    source, target = land.sources[way], land.targets[way]
    stack, defence, defender = armies[source], armies[target], owners[target]
    chance, left = _battle(land, stack, defence)
    armies[source], armies[target] = 1, max(np.sqrt(defence), defence - stack + 1)
    if chance < 0.999:
        defeat = _judge(land, mind, stance, owners, armies, work)
        lines[0, _BANKED] += so_far * (1 - chance) * defeat
        lines[0, _CHANCE] *= chance
    owners[target], count = stance.seat, 1 + (left > MOST_RED + 1)
    for n in range(count):
        _copy(lines[0], lines[n])
        most = max(left - (stance.garrison - 1), min(left, MOST_RED))
        armies[target] = lines[n, _MOVING] = MOST_RED if n else most
        armies[source] = lines[n, _STAYING] = 1 + left - armies[target]
        victory = _judge(land, mind, stance, owners, armies, work)
        lines[n, _VALUE] = lines[n, _BANKED] + lines[n, _CHANCE] * victory
        lines[n, _RANK] = lines[n, _VALUE]
        if lines[n, _LURED]:  # a hunt needs its armies at its head
            keenness = lines[n, _LURED] + 2 * log(max(armies[target], 1.0))
            lines[n, _RANK] += _LURE * lines[n, _CHANCE] * keenness
    armies[source], armies[target], owners[target] = stack, defence, defender
    return count


@inlined
def _is_worth_trying(land: Terrain, stack: float, defence: float) -> bool:
    may_start = round(stack) > round(defence) or not land.must_outnumber
    return may_start and _battle(land, stack, defence)[0] >= _LEAST_CHANCE


@kernel
def _keep(land: Terrain, seat: int, lines: Floats, width: int, owners: Ints, armies: Floats) -> int:
    """Put the best lines first, and their positions in place of their parents'. Says how many."""
    old_owners, old_armies, old_lines = owners.copy(), armies.copy(), lines.copy()
    kept, ceiling = 0, np.inf
    while kept < width:  # strictly falling values, as equal ones are the same battles reordered
        best = -1
        for n in range(len(lines)):
            value = old_lines[n, _RANK]
            if value < ceiling and (best < 0 or value > old_lines[best, _RANK]):
                best = n
        if best < 0:
            break
        line = old_lines[best]
        parent, way, ceiling = int(line[_PARENT]), int(line[_WAY]), line[_RANK] - 1e-9
        _copy(old_owners[parent], owners[kept])
        _copy(old_armies[parent], armies[kept])
        _copy(line, lines[kept])
        owners[kept, land.targets[way]] = seat
        armies[kept, land.sources[way]] = line[_STAYING]
        armies[kept, land.targets[way]] = line[_MOVING]
        kept += 1
    return kept


@kernel
def campaigns(
    land: Terrain,
    mind: Outlook,
    stance: Stance,
    owners: Ints,
    armies: Floats,
    heads: Ints,
    shape: tuple[int, int, bool, int],
    lure: Floats,
    values: Floats,
    firsts: Ints,
) -> int:
    """A beam search from each position for its best campaign. Returns how many it has judged.

    `owners` and `armies` have room for the beam after the positions, and are used up. `heads` has
    two territories for each, from which it may set out, or `ANYWHERE`. `shape` is the depth, the
    width, whether a campaign may go on with other armies, and the only way to begin by, if any.
    `lure` draws the beam toward some territories, without adding to what a campaign is worth.
    """
    (depth, width, roams, only), sources, targets = shape, land.sources, land.targets
    work = np.zeros((_ROWS, max(OWNERS, owners.shape[1])))
    count = judged = len(values)
    lines = np.zeros((count, _COLUMNS))
    for row in range(count):
        values[row] = _judge(land, mind, stance, owners[row], armies[row], work)
        lines[row, _START], lines[row, _CHANCE], firsts[row] = row, 1, NO_ATTACK
        values[row] -= 1e9 * (only != ANYWHERE)
    for ply in range(depth):
        longer, found = np.zeros((_ROOM * count + 2 * len(sources), _COLUMNS)), 0
        for row in range(count):
            last = int(lines[row, _WAY])
            here, there = (sources[last], targets[last]) if ply else (heads[row, 0], heads[row, 1])
            for way in range(len(sources)):
                source, target = sources[way], targets[way]
                if owners[row, source] != stance.seat or stance.friends[owners[row, target]]:
                    continue
                is_ready = (roams and ply > 0) or here == ANYWHERE or source == here
                is_ready = is_ready or source == there
                if ply == 0 and only != ANYWHERE:
                    is_ready = way == only
                elif is_ready:
                    is_ready = _is_worth_trying(land, armies[row, source], armies[row, target])
                if is_ready and found + 2 <= len(longer):
                    _copy(lines[row], longer[found])
                    longer[found, _WAY], longer[found, _PARENT] = way, row
                    longer[found, _FIRST] = lines[row, _FIRST] if ply else way
                    longer[found, _LURED] += lure[target]
                    room = longer[found:]
                    found += _fight(land, mind, stance, owners[row], armies[row], work, room)
        for line in longer[:found]:
            start = int(line[_START])
            if line[_VALUE] > values[start]:
                values[start], firsts[start] = line[_VALUE], int(line[_FIRST])
        count = _keep(land, stance.seat, longer[:found], width, owners, armies)
        lines, judged = longer, judged + 2 * found
    return judged
