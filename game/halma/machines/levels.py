"""Halma's machine players: the levels, the regulars and the baselines.

Only those that search load numba, so `easy` answers at once even on a first run.
"""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from game.core.budget import Budget
from game.core.machine import AnyMachine
from game.core.master import MASTER
from game.core.setup import Seat
from game.halma.machines.base import HalmaMachine, ends_of
from game.halma.machines.baselines.duelist import Duelist
from game.halma.machines.baselines.racers import Greedy, Planner
from game.halma.machines.costs import Taste, careful_costs, race_costs
from game.halma.machines.course import course_of
from game.halma.machines.habits import Habits
from game.halma.machines.manner import Fancy, Foresight, Manner, flourish, thrift
from game.halma.machines.portable import Floats
from game.halma.moves import Move, Path
from game.halma.rules import Halma
from game.halma.state import HalmaState

if TYPE_CHECKING:
    from game.halma.machines.thinker import Thinker

_KINDNESS = 1
"""What a partner's gain counts for, against its own."""


class _Amateur(HalmaMachine):
    """A level that goes by plain costs, and ignores its rivals."""

    taste = Taste()

    @cached_property
    def habits(self) -> Habits:
        return Habits(self.rules, self.seat)


class Easy(_Amateur):
    """A beginner: it looks at a few of its pieces, and misses chains of more than two jumps."""

    pieces_noticed = 4
    most_jumps = 2
    looks_back = 3
    """It remembers its straggler once in so many rounds."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Path:
        costs = careful_costs(self.rules, view, self.seat, self.taste) + self.jitter(0.01)
        sensible = set(self.habits.sensible(view, ends_of(paths)))
        paths = [path for path in paths if (path[0], path[-1]) in sensible]

        def gain(path: Path) -> float:
            return float(costs[path[0]] - costs[path[-1]])

        useful = [path for path in paths if len(path) <= self.most_jumps + 1 and gain(path) > 0.02]
        if not useful:
            return self.random.choice(sorted(paths, key=gain)[-3:])
        starts = sorted({path[0] for path in useful}, key=lambda start: -costs[start])
        noticed = self.random.sample(starts, min(len(starts), self.pieces_noticed))
        board = self.rules.board
        late = view.round * board.haste > 45 and board.camps[self.seat, starts[0]]
        if late or view.round % self.looks_back == 0:
            noticed.append(starts[0])
        return max((path for path in useful if path[0] in noticed), key=gain)


class Medium(_Amateur):
    """A player that sees every move, and sets up its own next one."""

    def pick(self, view: HalmaState, paths: list[Path]) -> Move:
        costs = careful_costs(self.rules, view, self.seat, self.taste)
        moves = self.habits.sensible(view, ends_of(paths))
        finishing = self.rules.arrived(view, self.seat) >= self.rules.board.pieces - 3
        costs += self.jitter(0.5)
        if finishing:
            return self.beam(view, self.seat, costs).search(6, 40, among=moves)[0].move
        return self.cross(view, moves, costs)

    def cross(self, view: HalmaState, moves: list[Move], costs: Floats) -> Move:
        """With a partner, it weighs each move by the best leap that it leaves to them too."""
        partner = self.rules.partner(self.seat)
        if partner is None or partner in view.home:
            return self.beam(view, self.seat, costs).search(2, 4, among=moves)[0].move
        others = len(self.rules.playing(view)) - 1  # among whom a beam shares its spite
        return self.mind(view, moves, costs, [partner], spite=-_KINDNESS * others)

    def mind(
        self, view: HalmaState, moves: list[Move], costs: Floats, seats: list[Seat], spite: float
    ) -> Move:
        """The best forward move, when what some seats gain by their replies counts against it."""
        from game.halma.machines.beam import Beam, Style

        board, everybody = self.rules.board, self.rules.setup.seats
        theirs = np.array([race_costs(board, n, self.taste) * (n in seats) for n in everybody])
        style = Style(replies=1, rival_costs=theirs, spite=spite)
        onward = [move for move in moves if costs[move[1]] < costs[move[0]]]
        beam = Beam(self.rules, view, self.seat, costs, style)
        return beam.search(2, 16, among=onward or moves)[0].move


class Hard(HalmaMachine):
    """The master's judge and searches, with a small and fixed amount of work."""

    manner = Manner(foresight=Foresight(root_width=8, rounds=3, spite=0.3))
    work = 0.003
    fancy: Fancy | None = None

    @cached_property
    def _thinker(self) -> "Thinker":
        from game.halma.machines.stylist import Stylist
        from game.halma.machines.thinker import Thinker

        if self.fancy:
            return Stylist(self.rules, self.seat, self.random, self.manner, self.fancy)
        return Thinker(self.rules, self.seat, self.random, self.manner)

    def pick(self, view: HalmaState, paths: list[Path]) -> Move:
        return self._thinker.best(view, ends_of(paths), Budget(self.work))


class Mouse(Easy):
    """Steps and single jumps, by the two pieces that it happens to look at."""

    pieces_noticed, most_jumps = 2, 1


class Rabbit(Easy):
    """Its front pieces count most, so it leaves stragglers."""

    taste, looks_back = Taste(power=0.7), 12


class Toad(Medium):
    """It moves in a clump: a square that is far ahead of its last piece costs more."""

    def cross(self, view: HalmaState, moves: list[Move], costs: Floats) -> Move:
        course = course_of(self.rules.board, self.seat)
        lead = course.way[view.pieces(self.seat)].max() - course.way
        return super().cross(view, moves, costs + 4 * np.maximum(0, lead - course.length / 3))


class Bear(Medium):
    """It keeps to the line from corner to corner."""

    taste = Taste(sideways=1.2)


class Cat(Medium):
    """It weighs each move against the best leaps that it leaves to its rivals."""

    def cross(self, view: HalmaState, moves: list[Move], costs: Floats) -> Move:
        rivals = [one for one in self.rules.racing(view) if one != self.rules.partner(self.seat)]
        return self.mind(view, moves, costs, rivals, spite=1.5)


class Slug(Hard):
    """It likes to jump over its rivals' pieces, rather than its own."""

    fancy, work = Fancy(thrift, 0.12), 4 * Hard.work


class Fox(Hard):
    """It likes a long chain."""

    fancy, work = Fancy(flourish, 0.15), 4 * Hard.work


def _master(rules: Halma, seat: Seat, random: Random) -> AnyMachine:
    from game.halma.machines.master import HalmaMaster

    return HalmaMaster(rules, seat, random)


MACHINES = {
    "greedy": Greedy,
    "planner": Planner,
    "duelist": Duelist,
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    MASTER: _master,
    "mouse": Mouse,
    "rabbit": Rabbit,
    "toad": Toad,
    "bear": Bear,
    "cat": Cat,
    "slug": Slug,
    "fox": Fox,
}
