"""The machine behind Conquest's levels and regulars, which differ only in their settings."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from game.conquest.actions import ALWAYS, CAPITAL, END, write, write_placings
from game.conquest.holdings import lands, spread, steps_to_front
from game.conquest.machines.campaigns import Campaigner, Positions, Sight, freshness
from game.conquest.machines.guessing import after, unfogged
from game.conquest.machines.judge_kernels import Outlook
from game.conquest.machines.search_kernels import ANYWHERE, NO_ATTACK
from game.conquest.machines.stakes import Wits
from game.conquest.odds import MOST_RED, Floats, chance
from game.conquest.rules import Conquest
from game.conquest.state import UNCLAIMED, ConquestView, Phase
from game.core.machine import Machine
from game.core.setup import Seat

_SAFE_BLITZ = 0.7
"""A small battle with worse odds is fought roll by roll, so that it can be given up."""
_SMALL_BATTLE = 12
_MOST_SECONDS = 40
"""How many territories are tried for a second pile of new armies."""
_MOST_SOURCES = 5
"""How many stacks are tried for a move along a chain."""
EVERYWHERE = [(ANYWHERE, ANYWHERE)]


@dataclass(frozen=True)
class Level:
    """The settings that make a machine one of the levels, or a regular."""

    outlook: Outlook
    sight: Sight
    wits: Wits
    piles: int = 1
    """A beginner shares new armies out among this many territories."""
    whim: float = 0
    """How far it misjudges where armies belong, as a share of its strength."""
    shyness: float = 0
    """The chance that it stops before each attack. Half of that wears off in a long game."""


class Verdict(NamedTuple):
    """An action, and what it is judged to be worth."""

    action: str
    value: float
    """Of the turn that it leads to."""


class General(Machine[Conquest, ConquestView]):
    """A Conquest machine. It takes the choice that the best campaign can follow."""

    def __init__(self, level: Level, rules: Conquest, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._level, self._world = level, rules.world
        self.campaigner = Campaigner(rules, seat, level.outlook, level.wits)

    def choose(self, view: ConquestView, seconds: float | None) -> str:
        view = unfogged(self.rules, view, self.seat)
        return self.trade(view) or self.decide(view, self._level.sight).action

    def trade(self, view: ConquestView) -> str | None:
        """The best set, unless the turn gains less by it than the cards are worth to keep."""
        if not (offers := self.rules.market.offers(view)):
            return None
        action, sight = offers[0].action, self._level.sight
        if not self._level.wits.patience or self.rules.market.is_forced(view, view.hand):
            return action
        traded = after(self.rules, view, self.seat, action)
        return action if self.decide(traded, sight).value > self.decide(view, sight).value else None

    def decide(self, view: ConquestView, sight: Sight) -> Verdict:
        """Anything but a trade, from a view with no fog."""
        match view.phase:
            case Phase.CAPITAL:
                return self._name_capital(view)
            case Phase.CLAIM:
                return self._claim(view)
            case Phase.DEPLOY | Phase.REINFORCE:
                choices = filter(None, (self._place(view, sight), self._garrison(view, sight)))
                return max(choices, key=lambda verdict: verdict.value)
            case Phase.DEFEND:
                return Verdict(ALWAYS, 0)
            case Phase.OCCUPY:
                return self._occupy(view, sight)
        shyness = self._level.shyness * (1 + freshness(view.round / 4)) / 2
        is_shy = shyness and self.random.random() < shyness
        return (not is_shy and self.attack(view, sight)) or self._fortify(view)

    def attack(self, view: ConquestView, sight: Sight, only: int = ANYWHERE) -> Verdict | None:
        """The best attack, if one is better than none, or else one by the `only` way."""
        [value], [way] = self.campaigner.prospects(
            view, Positions.of(view), EVERYWHERE, sight, only
        )
        if way == NO_ATTACK:
            return None
        source, target = self._world.ways[:, way].tolist()
        attackers, defenders = int(view.armies[source]) - 1, int(view.armies[target])
        if MOST_RED <= attackers < _SMALL_BATTLE and chance(attackers, defenders) < _SAFE_BLITZ:
            return Verdict(write(self._world, "attack", source, target, number=MOST_RED), value)
        return Verdict(write(self._world, "blitz", source, target, number=1), value)

    def claims(self, view: ConquestView, free: list[int]) -> Floats:
        positions = Positions.of(view, len(free)).add(free, 1)
        positions.owners[np.arange(len(free)), free] = self.seat
        positions.armies[positions.armies == 0] = 0.5  # somebody will come to every free territory
        return self.campaigner.values(view, positions)

    def _claim(self, view: ConquestView) -> Verdict:
        free = lands(view.owners, UNCLAIMED)
        best = self._ranking(values := self.claims(view, free))[0]
        return Verdict(write(self._world, "claim", free[best]), values[best])

    def _name_capital(self, view: ConquestView) -> Verdict:
        """Its largest stack, or the one of those with the fewest ways in."""
        own, approaches = lands(view.owners, self.seat), self._world.approaches
        best = max(own, key=lambda land: (view.armies[land], -len(approaches[land])))
        return Verdict(write(self._world, CAPITAL, best), 0)

    def _garrison(self, view: ConquestView, sight: Sight) -> Verdict | None:
        """For a mission that wants armies on each territory: fill those that are short."""
        least, reserve = self.campaigner.stakes(view).stance.garrison, view.reserves[self.seat]
        own, placings = lands(view.owners, self.seat), []
        for land in sorted(own, key=view.armies.__getitem__, reverse=True):
            if (count := min(reserve, least - int(view.armies[land]))) > 0:
                placings.append((land, count))
                reserve -= count
        if not placings or view.phase is Phase.DEPLOY:
            return None
        position = Positions.of(view)
        for land, count in (*placings, (max(own, key=view.armies.__getitem__), reserve)):
            position.add(land, count)
        [value] = self.campaigner.prospects(view, position, EVERYWHERE, sight).values
        return Verdict(write_placings(self._world, placings), value)

    def _place(self, view: ConquestView, sight: Sight) -> Verdict:
        line, reserve = self.rules.front(view, self.seat), view.reserves[self.seat]
        positions = Positions.of(view, len(line)).add(line, reserve)
        values = self.campaigner.prospects(view, positions, [(at, at) for at in line], sight).values
        ranking = self._ranking(values)
        piles = [line[index] for index in ranking[: self._level.piles]]
        if len(piles) == 1 and len(line) > 1 and reserve > 1:
            return self._split(view, sight, [line[index] for index in ranking])
        return Verdict(write_placings(self._world, spread(reserve, piles)), values[ranking[0]])

    def _split(self, view: ConquestView, sight: Sight, line: list[int]) -> Verdict:
        """All on the best territory, unless another needs a share more."""
        reserve, (best, *others) = view.reserves[self.seat], line[:_MOST_SECONDS]
        counts = sorted({max(1, round(reserve * share)) for share in (0.25, 0.5)})
        splits = [(best, 0), *((land, count) for land in others for count in counts)]
        seconds, shares = np.array(splits).T
        positions = Positions.of(view, len(splits)).add(seconds, shares).add(best, reserve - shares)
        heads = [(best, second) for second, _ in splits]
        values = self.campaigner.prospects(view, positions, heads, sight).values
        second, share = splits[values.argmax()]
        placings = [(best, reserve - share), (second, share)][: 1 + bool(share)]
        return Verdict(write_placings(self._world, placings), values.max())

    def _occupy(self, view: ConquestView, sight: Sight) -> Verdict:
        assert view.battle
        source, target = view.battle.source, view.battle.target
        stack, garrison = int(view.armies[source]), self.campaigner.stakes(view).stance.garrison
        counts = _some_counts(view.battle.dice, stack - 1, 7)
        counts += [stack - garrison] * (garrison > 1 and stack - garrison >= view.battle.dice)
        positions = Positions.of(view, len(counts)).add(source, -np.array(counts))
        heads = (EVERYWHERE if sight.roams else [(source, target)]) * len(counts)
        values = self.campaigner.prospects(view, positions.add(target, counts), heads, sight).values
        return Verdict(f"occupy {counts[values.argmax()]}", values.max())

    def _fortify(self, view: ConquestView) -> Verdict:
        moves = [
            (source, target, count)
            for source, target in self._ways_to_fortify(view)
            for count in _some_counts(1, int(view.armies[source]) - 1, 4)
        ]
        sources, targets, counts = np.array([(0, 0, 0), *moves]).T
        positions = Positions.of(view, len(counts)).add(sources, -counts).add(targets, counts)
        # The judge sees no difference between armies one step behind the front and five.
        side = self.rules.friends(view, self.seat)
        steps = np.array(steps_to_front(self._world, view.owners, self.seat, side))
        nearer = counts * (steps[sources] - steps[targets]) * (steps[targets] > 0)
        strength = self.rules.strength(view, self.seat)[1]
        values = self.campaigner.values(view, positions)
        if best := (values + 0.1 * nearer / strength).argmax():
            source, target, count = moves[best - 1]
            return Verdict(
                write(self._world, "fortify", source, target, number=count), values[best]
            )
        return Verdict(END, values[0])

    def _ways_to_fortify(self, view: ConquestView) -> list[tuple[int, int]]:
        """To its own neighbours, and as far as the rules allow to its side's front and capitals."""
        rules, moves = self.rules, self.rules.neighbourly_moves(view)
        posts = {land for one in rules.friends(view, self.seat) for land in rules.front(view, one)}
        posts.update(land for land in view.capitals if land is not None)
        ways = [(at, to) for at, to in moves if view.owners[to] == self.seat or to in posts]
        if rules.variants.is_connected:
            stacks = sorted(dict(moves), key=lambda at: -view.armies[at] * (2 - (at in posts)))
            for source in stacks[:_MOST_SOURCES]:
                targets = [to for to in rules.fortify_targets(view, source) if to in posts]
                ways += [(source, to) for to in targets[:_MOST_SECONDS]]
        return list(dict.fromkeys(ways))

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
