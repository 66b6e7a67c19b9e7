"""Conquest's machines. The levels share one way of thinking, and differ in how well they do it."""

from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from game.conquest.actions import ALWAYS, END, write, write_placings
from game.conquest.campaigns import NO_ATTACK, Campaigner, Prospects
from game.conquest.holdings import front, lands, spread, steps_to_front
from game.conquest.judge import Judge, Outlook, Positions
from game.conquest.odds import MOST_RED, Floats, chance
from game.conquest.rules import Conquest
from game.conquest.state import UNCLAIMED, ConquestState, Phase
from game.conquest.sweeper import Sweeper
from game.core.machine import Machine
from game.core.setup import Seat

_SAFE_BLITZ = 0.7
"""A small battle with worse odds is fought roll by roll, so that it can be given up."""
_SMALL_BATTLE = 12


@dataclass(frozen=True)
class Level:
    outlook: Outlook
    depth: int
    """How many battles it looks ahead."""
    width: int
    piles: int = 1
    """A beginner shares new armies out among this many territories."""
    whim: float = 0
    """How far it misjudges where armies belong, as a share of its strength."""


class General(Machine[Conquest, ConquestState]):
    """Tries each choice in hand, and takes the one that the best campaign can follow."""

    def __init__(self, level: Level, rules: Conquest, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._level, self._world = level, rules.world
        self._judge = Judge(rules.world, seat, level.outlook)
        self._campaigner = Campaigner(rules, seat, level.depth, level.width)

    def choose(self, view: ConquestState, seconds: float | None) -> str:
        match view.phase:
            case Phase.CLAIM:
                return self._claim(view)
            case Phase.DEPLOY | Phase.REINFORCE:
                return self._place(view)
            case Phase.DEFEND:
                return ALWAYS
            case Phase.OCCUPY:
                return self._occupy(view)
        return self._attack(view) or self._fortify(view) or END

    def _claim(self, view: ConquestState) -> str:
        free = lands(view.owners, UNCLAIMED)
        positions = Positions.of(view, len(free)).add(free, 1)
        positions.owners[np.arange(len(free)), free] = self.seat
        positions.armies[positions.armies == 0] = 0.5  # somebody will come to every free territory
        best = self._ranking(self._judge.values(positions, view))[0]
        return write(self._world, "claim", free[best])

    def _place(self, view: ConquestState) -> str:
        line, reserve = front(self._world, view.owners, self.seat), view.reserves[self.seat]
        positions = Positions.of(view, len(line)).add(line, reserve)
        ranking = self._ranking(self._prospects(view, positions, [[land] for land in line]).values)
        piles = [line[index] for index in ranking[: self._level.piles]]
        if len(piles) == 1 and len(line) > 1 and reserve > 1:
            return write_placings(self._world, self._split(view, line, piles[0]))
        return write_placings(self._world, spread(reserve, piles))

    def _split(self, view: ConquestState, line: list[int], best: int) -> list[tuple[int, int]]:
        """All on the best territory, unless another needs a share more."""
        reserve, others = view.reserves[self.seat], [land for land in line if land != best]
        counts = {max(1, round(reserve * share)) for share in (0.25, 0.5)}
        splits = [(best, 0), *((land, count) for land in others[:40] for count in sorted(counts))]
        seconds, shares = np.array(splits).T
        positions = Positions.of(view, len(splits)).add(seconds, shares).add(best, reserve - shares)
        heads = [[best, second] for second, _ in splits]
        second, share = splits[self._prospects(view, positions, heads).values.argmax()]
        return [(best, reserve - share), (second, share)][: 1 + bool(share)]

    def _attack(self, view: ConquestState) -> str | None:
        heads = [lands(view.owners, self.seat)]
        if (way := self._prospects(view, Positions.of(view), heads).ways[0]) == NO_ATTACK:
            return None
        source, target = self._world.ways[:, way].tolist()
        attackers, defenders = int(view.armies[source]) - 1, int(view.armies[target])
        if MOST_RED <= attackers < _SMALL_BATTLE and chance(attackers, defenders) < _SAFE_BLITZ:
            return write(self._world, "attack", source, target, number=MOST_RED)
        return write(self._world, "blitz", source, target, number=1)

    def _occupy(self, view: ConquestState) -> str:
        assert view.battle
        source, target = view.battle.source, view.battle.target
        counts = _some_counts(view.battle.dice, int(view.armies[source]) - 1, 7)
        positions = Positions.of(view, len(counts)).add(source, -np.array(counts))
        heads = [[source, target]] * len(counts)
        values = self._prospects(view, positions.add(target, counts), heads).values
        return f"occupy {counts[values.argmax()]}"

    def _fortify(self, view: ConquestState) -> str | None:
        moves = [
            (source, target, count)
            for source, target in self.rules.fortifications(view)
            for count in _some_counts(1, int(view.armies[source]) - 1, 4)
        ]
        sources, targets, counts = np.array([(0, 0, 0), *moves]).T
        positions = Positions.of(view, len(counts)).add(sources, -counts).add(targets, counts)
        # The judge sees no difference between armies one step behind the front and five.
        steps = np.array(steps_to_front(self._world, view.owners, self.seat))
        nearer = counts * (steps[sources] - steps[targets]) * (steps[targets] > 0)
        strength = self.rules.strength(view, self.seat)[1]
        if best := (self._judge.values(positions, view) + 0.1 * nearer / strength).argmax():
            source, target, count = moves[best - 1]
            return write(self._world, "fortify", source, target, number=count)
        return None

    def _prospects(
        self, view: ConquestState, positions: Positions, heads: list[list[int]]
    ) -> Prospects:
        marked = np.zeros(positions.owners.shape, bool)
        for row, territories in zip(marked, heads, strict=True):
            row[territories] = True
        judge = partial(self._judge.values, state=view)
        return self._campaigner.prospects(positions, marked, judge)

    def _ranking(self, values: Floats) -> list[int]:
        """Best first, as far as this machine can tell."""
        whim = self._level.whim + 1e-9
        seen = [value + self.random.gauss(0, whim) for value in values.tolist()]
        return sorted(range(len(seen)), key=seen.__getitem__, reverse=True)


def _some_counts(least: int, most: int, how_many: int) -> list[int]:
    """Whole numbers spread evenly over a range, highest first.

    >>> _some_counts(3, 12, 4), _some_counts(1, 2, 4)
    ([12, 9, 6, 3], [2, 1])
    """
    step = (most - least) / (how_many - 1)
    return list(dict.fromkeys(round(most - step * index) for index in range(how_many)))


LEVELS = {
    "easy": Level(
        Outlook(horizon=5, ambition=0.15, caution=0.15, foresight=1, spite=1, grip=0.5),
        depth=1,
        width=1,
        piles=12,
        whim=0.3,
    ),
    "medium": Level(
        Outlook(horizon=5, ambition=0.3, caution=0.7, foresight=1, spite=0.8, grip=0.3),
        depth=1,
        width=1,
        whim=0.03,
    ),
    "hard": Level(
        Outlook(horizon=5, ambition=0.2, caution=0.95, foresight=3, spite=0.35, grip=0),
        depth=6,
        width=8,
    ),
}
MACHINES = {"sweeper": Sweeper} | {name: partial(General, level) for name, level in LEVELS.items()}


def warm_up() -> None:
    chance(1, 1)
