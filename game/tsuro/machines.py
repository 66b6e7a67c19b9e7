"""Tsuro's machines."""

from functools import cached_property, partial
from random import Random

import numpy as np

from game.core.machine import Machine, RandomMachine
from game.core.match import RESIGN
from game.core.setup import Seat
from game.tsuro import kernels
from game.tsuro.board import Board, Placement, Spot
from game.tsuro.entry import TSURO
from game.tsuro.kernels import OUT, Ints
from game.tsuro.players import Dumb
from game.tsuro.rules import Tsuro, write
from game.tsuro.state import TsuroView
from game.tsuro.tiles import ROTATIONS, TILES, exits

EXITS = np.array([exits(tile, turn) for tile in range(len(TILES)) for turn in ROTATIONS])
_MOST_CHOICES = 16
"""Of the hundreds of ways to come onto the board, only so many are played out."""


class DumbMachine(Machine[Tsuro, TsuroView]):
    """Where its strategy asks for something illegal, it is ejected, as a referee would do."""

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        board, is_first = view.position.board, view.position.round == 1
        if is_first and self.rules.plan.classic:
            return write(board.free_marks()[0])
        choice = (Dumb().first if is_first else Dumb().later)(board, self.seat, view.hand)
        return RESIGN if self.rules.fault(view, self.seat, choice) else write(choice)


def after(board: Board, seat: Seat, choice: Placement | Spot) -> Board:
    return board.with_start(seat, choice) if isinstance(choice, Spot) else board.laid(seat, choice)


class Beginner(Machine[Tsuro, TsuroView]):
    """Pushes a rival off when it can, and otherwise enjoys the longest ride, wherever it leads."""

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        def appeal(choice: Placement | Spot) -> float:
            board = after(view.position.board, self.seat, choice)
            start = board.starts[self.seat]
            assert start
            rivals = sum(board.spot(seat) is not None for seat in view.position.playing())
            return len(board.route(start)) + 3 * self.random.random() - 100 * rivals

        return write(max(self.rules.choices(view, self.seat), key=appeal))


class Seer(Machine[Tsuro, TsuroView]):
    """Plays each choice out many times. It knows only which tiles are not on the board."""

    def __init__(self, playouts: int, rules: Tsuro, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._playouts = playouts

    @cached_property
    def across(self) -> Ints:
        plan = self.rules.plan
        spots = (
            Spot(x, y, p) for y in range(plan.height) for x in range(plan.width) for p in range(8)
        )
        return np.array([self.number(spot.across()) for spot in spots])

    def number(self, spot: Spot | None) -> int:
        plan = self.rules.plan
        if spot is None or not (0 <= spot.x < plan.width and 0 <= spot.y < plan.height):
            return OUT
        return 8 * (spot.y * plan.width + spot.x) + spot.port

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        choices: list[Placement | Spot] = [*self.rules.choices(view, self.seat)]
        choices = self.random.sample(choices, min(len(choices), _MOST_CHOICES))
        seed = self.random.getrandbits(31)  # the same luck for each choice
        return write(max(choices, key=partial(self._worth, view.position.board, seed)))

    def _worth(self, before: Board, seed: int, choice: Placement | Spot) -> float:
        board, classic = after(before, self.seat, choice), self.rules.plan.classic
        seats = len(board.starts)
        spots = [self.number(board.spot((self.seat + 1 + n) % seats)) for n in range(seats)]
        if (
            spots.count(OUT) == seats - 1
            and spots[-1] != OUT
            and any(map(before.spot, set(range(seats)) - {self.seat}))
        ):
            return 2.0  # the last rival is gone
        tiles = board.tiles.ravel().astype(np.int64)
        pool = np.setdiff1d(np.arange(len(TILES)), tiles // 4 if classic else [])
        arguments = (tiles, EXITS, self.across, np.array(spots), pool)
        return kernels.playouts(*arguments, classic, self._playouts, seed)


MACHINES = {
    "dumb": DumbMachine,
    "safe": RandomMachine,  # only placements that it survives are legal, while there are any
    "easy": Beginner,
    "medium": partial(Seer, 8),
    "hard": partial(Seer, 600),
}


def warm_up() -> None:
    match = TSURO.start(TSURO.setup(TSURO.players(["medium"] * 3)))
    TSURO.machine("medium", match.rules, 0).choose(match.view(0), None)
