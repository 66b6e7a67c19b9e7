"""Tsuro's machines."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random

import numpy as np

from game.core.budget import Budget
from game.core.machine import Machine, RandomMachine
from game.core.master import MASTER, PlayoutMaster, Trial
from game.core.match import RESIGN
from game.core.setup import Seat
from game.tsuro.board import EMPTY, Board, Placement, Spot
from game.tsuro.machines import kernels
from game.tsuro.machines.kernels import FRESH, OUT, Flags, Floats, Ints
from game.tsuro.players import Dumb
from game.tsuro.rules import Tsuro, read, write
from game.tsuro.state import TsuroView
from game.tsuro.tiles import ROTATIONS, TILES, exits

EXITS = np.array([exits(tile, turn) for tile in range(len(TILES)) for turn in ROTATIONS])
_BATCH_WORK, _TILE_WORK = 1.2e-5, {False: 3e-7, True: 1.7e-6}
_MOST_CHOICES = 32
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


class TsuroMaster(PlayoutMaster[Tsuro, TsuroView]):
    """Plays each choice out many times. It knows its hand, and which tiles are on the board."""

    def __init__(
        self, rules: Tsuro, seat: Seat, random: Random, batch: int = 8, *, care: bool = True
    ) -> None:
        """With `care` it imagines that it will go on to play well, and that its rivals may."""
        super().__init__(rules, seat, random)
        careful = np.zeros((batch, len(rules.setup.players)), bool)
        careful[::2], careful[:, -1] = care, care
        self._careful, self._tile_work = careful, _TILE_WORK[care]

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

    def candidates(self, view: TsuroView) -> list[str]:
        options = self.rules.options(view, self.seat)
        return self.random.sample(options, min(len(options), _MOST_CHOICES))

    def trial(self, view: TsuroView, action: str, budget: Budget) -> Trial:
        choice = read(action)
        board = after(view.position.board, self.seat, choice)
        kept = [tile for tile in view.hand if isinstance(choice, Spot) or tile != choice.tile]
        play = self._player(view, board, self.seat, kept, self._careful)

        def worth(seed: int) -> float:
            worths, laid = play(seed)
            budget.spend(_BATCH_WORK + laid * self._tile_work)
            return float(worths[-1])

        return worth

    def chances(self, view: TsuroView) -> list[float]:
        position, seats = view.position, len(view.hand_sizes)
        turn, careful = position.turn or 0, np.ones((200, seats), bool)
        worths, _ = self._player(view, position.board, turn - 1, [], careful)(0)
        return [float(worth) for worth in np.roll(worths, turn) / (worths.sum() or 1)]

    def _player(
        self, view: TsuroView, board: Board, last: Seat, kept: list[int], careful: Flags
    ) -> Callable[[int], tuple[Floats, int]]:
        """Plays a batch of games out, for the seats in order from the one after `last`."""
        seats, classic = len(board.starts), self.rules.plan.classic
        order = [(last + 1 + n) % seats for n in range(seats)]
        spots = np.array([self.number(board.spot(seat)) for seat in order])
        late = [order.index(seat) for seat in view.position.playing() if not board.starts[seat]]
        marks = [self.number(mark) for mark in board.free_marks()] if late else []
        tiles = board.tiles.ravel().astype(np.int64)
        gone = {*kept, *(tiles // 4).tolist()} if classic else set()
        pool = np.array(kept * classic + sorted(set(range(len(TILES))) - gone), np.int64)

        def play(seed: int) -> tuple[Floats, int]:
            if late:  # they have yet to come in, and might do so anywhere
                free = [mark for mark in marks if tiles[mark >> 3] == EMPTY]
                spots[late] = Random(seed).sample(free, len(late))
            worths, held = np.zeros(seats), len(kept) if classic else FRESH
            laid = kernels.playouts(
                tiles, EXITS, self.across, spots, pool, held, careful, seed, worths
            )
            return worths / len(careful), laid

        return play


class Glancer(TsuroMaster):
    """Thinks in the same way, but of so few games for each choice, in which nobody takes care."""

    def __init__(self, games: int, rules: Tsuro, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random, games, care=False)

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        seed, budget = self.random.getrandbits(31), Budget(1)

        def appeal(action: str) -> tuple[float, int]:
            """Of choices that do as well in its imagination, it takes one that puts a rival out."""
            board = after(view.position.board, self.seat, read(action))
            gone = sum(board.spot(seat) is None for seat in view.position.playing())
            return self.trial(view, action, budget)(seed), gone

        return max(self.candidates(view), key=appeal)


MACHINES = {
    "dumb": DumbMachine,
    "safe": RandomMachine,  # only placements that it survives are legal, while there are any
    "easy": Beginner,
    "medium": partial(Glancer, 1),
    "hard": partial(Glancer, 16),
    MASTER: TsuroMaster,
}
