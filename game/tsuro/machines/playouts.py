"""Games of Tsuro played out from a view: the bridge between the rules' boards and the kernels."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from game.core.setup import Seat
from game.tsuro.board import EMPTY, Board, Placement, Spot
from game.tsuro.machines import kernels
from game.tsuro.machines.kernels import FRESH, OUT, Flags, Floats, Ints
from game.tsuro.rules import Plan, Tsuro, read
from game.tsuro.state import TsuroView
from game.tsuro.tiles import ROTATIONS, TILES, exits

EXITS = np.array([exits(tile, turn) for tile in range(len(TILES)) for turn in ROTATIONS])
_MOST_CHOICES = 32
"""Of the hundreds of ways to come onto the board, only so many are played out."""

Batch = Callable[[int], tuple[Floats, int]]
"""Plays some games from a seed, for each seat's share of the wins and the tiles laid."""


def after(board: Board, seat: Seat, choice: Placement | Spot) -> Board:
    return board.with_start(seat, choice) if isinstance(choice, Spot) else board.laid(seat, choice)


def some_options(rules: Tsuro, view: TsuroView, seat: Seat, random: Random) -> list[str]:
    options = rules.options(view, seat)
    return random.sample(options, min(len(options), _MOST_CHOICES))


class Playouts:
    """A board's shape as the kernels see it, and the games that they play on it."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        squares = np.ndindex(plan.height, plan.width, 8)
        self.across = self.numbers([Spot(x, y, port).across() for y, x, port in squares])

    def numbers(self, spots: Sequence[Spot | None]) -> Ints:
        width, height = self._plan.width, self._plan.height
        found = (
            8 * (spot.y * width + spot.x) + spot.port
            if spot and 0 <= spot.x < width and 0 <= spot.y < height
            else OUT
            for spot in spots
        )
        return np.fromiter(found, np.int64)

    def after_action(self, view: TsuroView, seat: Seat, action: str, careful: Flags) -> Batch:
        """The games that follow an action. The seat that played it comes last."""
        choice = read(action)
        kept = [tile for tile in view.hand if isinstance(choice, Spot) or tile != choice.tile]
        return self.batch(view, after(view.position.board, seat, choice), seat, kept, careful)

    def batch(
        self, view: TsuroView, board: Board, last: Seat, kept: list[int], careful: Flags
    ) -> Batch:
        """A game for each row of `careful`, with the seats in order from the one after `last`."""
        seats, classic = len(board.starts), self._plan.classic
        order = [(last + 1 + n) % seats for n in range(seats)]
        spots = self.numbers([board.spot(seat) for seat in order])
        late = [order.index(seat) for seat in view.position.playing() if not board.starts[seat]]
        tiles = board.tiles.ravel().astype(np.int64)
        marks = self.numbers(board.free_marks()).tolist() if late else []
        free = [mark for mark in marks if tiles[mark >> 3] == EMPTY]
        gone = {*kept, *(tiles // 4).tolist()} if classic else set()
        pool = np.array(kept * classic + sorted(set(range(len(TILES))) - gone), np.int64)

        def play(seed: int) -> tuple[Floats, int]:
            if late:  # they have yet to come in, and might do so anywhere
                spots[late] = Random(seed).sample(free, len(late))
            worths, held = np.zeros(seats), len(kept) if classic else FRESH
            laid = kernels.playouts(
                tiles, EXITS, self.across, spots, pool, held, careful, seed, worths
            )
            return worths / len(careful), laid

        return play
