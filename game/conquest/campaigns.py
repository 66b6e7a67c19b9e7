"""Looking ahead along chains of conquests, with the exact odds of each battle."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.conquest.judge import Indexes, Positions
from game.conquest.odds import MOST_RED, Floats, fights
from game.conquest.rules import Conquest
from game.core.setup import Seat

NO_ATTACK = -1
_LEAST_CHANCE = 0.3
_MOST_BATTLES = 80
"""How many battles are judged at one depth, which keeps large maps quick."""


class Prospects(NamedTuple):
    """For each starting position, what its best campaign is worth and how that begins."""

    values: Floats
    ways: Indexes
    """An index into `World.ways`, or `NO_ATTACK`."""


class _Lines(NamedTuple):
    """Campaigns in which every battle so far has been won."""

    positions: Positions
    heads: NDArray[np.bool_]
    """The territories from which each may go on."""
    starts: Indexes
    firsts: Indexes
    chances: Floats
    banked: Floats
    """The worth of each defeat on the way, times its chance."""

    def rows(self, which: Indexes) -> "_Lines":
        arrays: list[NDArray[Any]] = [*self[1:]]
        return _Lines(self.positions.rows(which), *(part[which] for part in arrays))


class Campaigner:
    """A beam search. After its first battle, a campaign goes on only with the same armies."""

    def __init__(self, rules: Conquest, seat: Seat, depth: int, width: int) -> None:
        self._rules, self._seat, self._depth, self._width = rules, seat, depth, width

    def prospects(
        self, starts: Positions, heads: NDArray[np.bool_], judge: Callable[[Positions], Floats]
    ) -> Prospects:
        """`heads` marks the territories of each position from which a campaign may set out."""
        count = len(heads)
        best = Prospects(judge(starts), np.full(count, NO_ATTACK))
        lines = _Lines(
            starts, heads, np.arange(count), best.ways.copy(), np.ones(count), np.zeros(count)
        )
        for _ in range(self._depth):
            if (longer := self._extended(lines, judge)) is None:
                break
            values = longer.banked + longer.chances * judge(longer.positions)
            ranking = np.argsort(-values, kind="stable")
            leaders = ranking[np.unique(longer.starts[ranking], return_index=True)[1]]
            better = leaders[values[leaders] > best.values[longer.starts[leaders]]]
            best.values[longer.starts[better]] = values[better]
            best.ways[longer.starts[better]] = longer.firsts[better]
            lines = longer.rows(ranking[: self._width])
        return best

    def _extended(self, lines: _Lines, judge: Callable[[Positions], Floats]) -> _Lines | None:
        """Each line with one more battle won: once with all moving in, and once with the fewest."""
        sources, targets = self._rules.world.ways
        owners, armies = lines.positions
        rows, ways = np.nonzero(lines.heads[:, sources] & (owners[:, targets] != self._seat))
        stacks, defences = armies[rows, sources[ways]].round(), armies[rows, targets[ways]].round()
        chances, survivors = fights(np.maximum(stacks - 1, 0), defences)
        chances *= (stacks > defences) | (not self._rules.must_outnumber)
        likely = np.argsort(-chances, kind="stable")[:_MOST_BATTLES]
        if not len(likely := likely[chances[likely] >= _LEAST_CHANCE]):
            return None
        lines, ways, chances = lines.rows(rows[likely]), ways[likely], chances[likely]
        stacks, defences, left = stacks[likely], defences[likely], survivors[likely] / chances

        each = np.arange(len(ways))
        holding_out = np.maximum(np.sqrt(defences), defences - stacks + 1)
        lost = lines.positions.rows(each).add(sources[ways], 1 - stacks)
        lost.add(targets[ways], holding_out - defences)
        lines = lines._replace(
            firsts=np.where(lines.firsts == NO_ATTACK, ways, lines.firsts),
            chances=lines.chances * chances,
            banked=lines.banked + lines.chances * (1 - chances) * judge(lost),
        )
        fewest = np.flatnonzero(left > MOST_RED + 1)
        both = np.r_[each, fewest]
        lines, moving = lines.rows(both), np.r_[left, np.full(len(fewest), MOST_RED)]
        source, target, each = sources[ways[both]], targets[ways[both]], np.arange(len(both))
        owners, armies = lines.positions
        owners[each, target] = self._seat
        armies[each, source], armies[each, target] = 1 + left[both] - moving, moving
        lines.heads[:] = False
        lines.heads[each, source] = lines.heads[each, target] = True
        return lines
