"""Conquest's compiled search along chains of conquests."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.conquest.machines.judge_kernels import (
    OWNERS,
    WORK_ROWS,
    Ints,
    Outlook,
    Stance,
    Terrain,
    judge,
    log,
)
from game.conquest.odds import MOST_RED, Floats
from game.core.jit import inlined, kernel

ANYWHERE = NO_ATTACK = -1
_LEAST_CHANCE = 0.3
_LURE = 1.0
"""How far each territory of its quarry moves a hunting line up the beam."""
_ROOM = 48
"""For the battles that may follow each line. On a huge map the worst lines go without."""
_START, _FIRST, _WAY, _PARENT, _CHANCE, _BANKED, _STAYING, _MOVING, _VALUE = range(9)
_LURED, _RANK, _COLUMNS = range(9, 12)


@inlined
def _copy(source: NDArray[Any], target: NDArray[Any]) -> None:
    """numba takes seconds to compile each kind of assignment to a slice."""
    for index in range(len(source)):
        target[index] = source[index]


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
        defeat = judge(land, mind, stance, owners, armies, work)
        lines[0, _BANKED] += so_far * (1 - chance) * defeat
        lines[0, _CHANCE] *= chance
    owners[target], count = stance.seat, 1 + (left > MOST_RED + 1)
    for n in range(count):
        _copy(lines[0], lines[n])
        most = max(left - (stance.garrison - 1), min(left, MOST_RED))
        armies[target] = lines[n, _MOVING] = MOST_RED if n else most
        armies[source] = lines[n, _STAYING] = 1 + left - armies[target]
        victory = judge(land, mind, stance, owners, armies, work)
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
    work = np.zeros((WORK_ROWS, max(OWNERS, owners.shape[1])))
    count = judged = len(values)
    lines = np.zeros((count, _COLUMNS))
    for row in range(count):
        values[row] = judge(land, mind, stance, owners[row], armies[row], work)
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
