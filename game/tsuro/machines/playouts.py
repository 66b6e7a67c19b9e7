"""Games of Tsuro played out from a view: the bridge between the rules' boards and the kernels."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from game.core.setup import Seat
from game.tsuro.board import EMPTY, Board, Placement, Spot
from game.tsuro.machines import kernels
from game.tsuro.machines.kernels import FAR, FRESH, OUT, Flags, Floats, Ints, Scoring, Shape
from game.tsuro.machines.weights import WEIGHTS
from game.tsuro.rules import Plan, Tsuro, read
from game.tsuro.state import TsuroView
from game.tsuro.tiles import TILES

_WEIGHTS = np.array(WEIGHTS.split(), np.int64).reshape(-1, kernels.UNITS)
_BATCH_WORK, _TILE_WORK, _CARE_WORK = 1.5e-5, 2.3e-7, 2e-6
_MOST_CHOICES = 32
"""Of the hundreds of ways to come onto the board, only so many are played out."""

Batch = Callable[[int], tuple[Floats, float]]
"""Plays some games from a seed, for each seat's share of the wins and the work done."""


def after(board: Board, seat: Seat, choice: Placement | Spot) -> Board:
    return board.with_start(seat, choice) if isinstance(choice, Spot) else board.laid(seat, choice)


def some_options(rules: Tsuro, view: TsuroView, seat: Seat, random: Random) -> list[str]:
    options = rules.options(view, seat)
    return random.sample(options, min(len(options), _MOST_CHOICES))


class Playouts:
    """A board's shape as the kernels see it, and the games that they play on it."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        places = np.indices((plan.height, plan.width)).reshape(2, -1).T
        ports = (Spot(x, y, port) for y, x in places.tolist() for port in range(8))
        apart = np.abs(places[:, None] - places)
        near = np.full((len(places), 24), OUT)
        for square, row in enumerate(np.isin(apart.max(axis=2), (1, 2))):
            near[square, : row.sum()] = np.flatnonzero(row)
        across = self.numbers([port.across() for port in ports])
        self.shape = Shape(across, near, np.ascontiguousarray(apart.sum(axis=2).clip(0, FAR)))

    def numbers(self, spots: Sequence[Spot | None]) -> Ints:
        width, height = self._plan.width, self._plan.height
        found = (
            8 * (spot.y * width + spot.x) + spot.port
            if spot and 0 <= spot.x < width and 0 <= spot.y < height
            else OUT
            for spot in spots
        )
        return np.fromiter(found, np.int64)

    def care_shown(self, board: Board) -> Floats:
        """By seat, the chance that it lays its tiles with care, to judge by those that it has."""
        history = [
            (y * self._plan.width + x, 4 * tile + rotation // 90, OUT if port else seat)
            for seat, (tile, rotation, x, y, port) in board.placements
        ]
        rows = np.array(history, np.int64).reshape(-1, 3)
        odds = kernels.odds_of_care(self.shape, _WEIGHTS, self.numbers(board.starts), rows)
        return odds / (1 + odds)

    def after_action(
        self, view: TsuroView, seat: Seat, action: str, careful: Flags, scoring: Scoring
    ) -> Batch:
        """The games that follow an action. The seat that played it comes last."""
        choice = read(action)
        kept = [tile for tile in view.hand if isinstance(choice, Spot) or tile != choice.tile]
        return self.batch(
            view, after(view.position.board, seat, choice), seat, kept, careful, scoring
        )

    def batch(
        self,
        view: TsuroView,
        board: Board,
        last: Seat,
        kept: list[int],
        careful: Flags,
        scoring: Scoring,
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
        start = tiles, kernels.links_of(tiles, self.shape.across), spots

        def play(seed: int) -> tuple[Floats, float]:
            if late:  # they have yet to come in, and might do so anywhere
                spots[late] = Random(seed).sample(free, len(late))
            worths, held = np.zeros(seats), len(kept) if classic else FRESH
            laid, weighed = kernels.playouts(
                self.shape, _WEIGHTS, start, pool, held, careful, scoring, seed, worths
            )
            return worths / len(careful), _BATCH_WORK + laid * _TILE_WORK + weighed * _CARE_WORK

        return play
