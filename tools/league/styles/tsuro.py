"""Tsuro's scripted tricks, and a searching rival that plays no game out."""

from abc import abstractmethod
from random import Random

import numpy as np

from game.core.jit import kernel
from game.core.machine import Machine
from game.core.setup import Seat
from game.tsuro.board import Board, Placement, Spot
from game.tsuro.machines.kernels import EXITS, OUT, Ints, follow
from game.tsuro.machines.playouts import Playouts, after, some_options
from game.tsuro.rules import Tsuro, read
from game.tsuro.state import TsuroView
from tools.league.styles import Style

_LOST, _KILL = -60.0, 25.0
_FAR = 99


class Chooser(Machine[Tsuro, TsuroView]):
    """A player who takes the choice that leads to the board that it likes best."""

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        def appeal(action: str) -> float:
            choice: Placement | Spot = read(action)
            return self.appeal(after(view.position.board, self.seat, choice))

        return max(some_options(self.rules, view, self.seat, self.random), key=appeal)

    @abstractmethod
    def appeal(self, board: Board) -> float: ...


class Trickster(Chooser):
    """A player who puts rivals out and keeps a way on, and otherwise follows a liking."""

    def appeal(self, board: Board) -> float:
        spots = [board.spot(seat) for seat in range(len(board.starts))]
        if (own := spots.pop(self.seat)) is None:
            return -np.inf
        rivals = [spot for spot in spots if spot]
        ends = (board.route(own._replace(port=port).across())[-1] for port in range(8))
        ways = sum(board.contains(end.x, end.y) and end[:2] != own[:2] for end in ends)
        gap = min((abs(own.x - x) + abs(own.y - y) for x, y, _ in rivals), default=0)
        return 3 * min(ways, 4) - 100 * len(rivals) + self.liking(own, gap)

    @abstractmethod
    def liking(self, own: Spot, gap: int) -> float:
        """Of a spot that is so many squares from the nearest rival."""


class Hunter(Trickster):
    """A player who closes in on the nearest rival, but never lets it lay the tile for both."""

    def liking(self, own: Spot, gap: int) -> float:
        return -gap if gap else -10


class Hermit(Trickster):
    """A player who keeps as far from everybody as it can."""

    def liking(self, own: Spot, gap: int) -> float:
        return gap


class Centrist(Trickster):
    """A player who makes for the middle of the board, and stays there."""

    def liking(self, own: Spot, gap: int) -> float:
        plan = self.rules.plan
        return (
            -abs(own.x - (plan.width - 1) / 2) - abs(own.y - (plan.height - 1) / 2) - 9 * (not gap)
        )


class Expectimax(Chooser):
    """A search over every hand for the next tile that moves it, which scores territory."""

    def __init__(self, rules: Tsuro, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._playouts = Playouts(rules.plan)

    def appeal(self, board: Board) -> float:
        seats = len(board.starts)
        spots = self._playouts.numbers([board.spot((self.seat + n) % seats) for n in range(seats)])
        return _expected(board.tiles.ravel().astype(np.int64), self._playouts.shape.across, spots)


@kernel
def _territory(tiles: Ints, across: Ints, spots: Ints) -> float:
    """The squares that the first avatar could reach soonest, against those of the best rival."""
    steps, owners = np.full(len(tiles), _FAR), np.zeros(len(tiles), np.int64)
    queue, count, room = np.zeros(len(tiles), np.int64), 0, np.zeros(len(spots))
    ways, score = np.zeros(len(spots)), 0.0
    for seat in range(len(spots) - 1, -1, -1):  # a square that is shared is the rival's
        spot = follow(tiles, across, spots[seat])
        if spot == OUT:
            score += _KILL if seat else 4 * _LOST
        elif steps[spot >> 3] == _FAR:
            steps[spot >> 3], owners[spot >> 3], queue[count] = 0, seat, spot >> 3
            count += 1
    for place in range(len(tiles)):
        if place < count:
            square = queue[place]
            room[owners[square]] += 1
            for port in range(8):
                onward = follow(tiles, across, across[8 * square + port]) >> 3
                if onward >= 0 and onward != square:
                    ways[owners[square]] += steps[square] == 0
                    if steps[onward] == _FAR:
                        steps[onward], owners[onward] = steps[square] + 1, owners[square]
                        queue[count] = onward
                        count += 1
    worths = 6 * np.sqrt(room) + _LOST / (1 + ways * ways)
    return float(score + worths[0] - 0.5 * worths[1:].max())


@kernel
def _expected(tiles: Ints, across: Ints, spots: Ints) -> float:
    """The mean over hands of two. A rival lays the tile if it faces the first avatar's square."""
    if spots[0] == OUT or (spots[1:] == OUT).all():
        return -np.inf if spots[0] == OUT else np.inf
    square, mover = spots[0] >> 3, 0
    for seat in range(len(spots) - 1, 0, -1):
        mover = seat if spots[seat] >> 3 == square else mover
    sign, bests = -1 if mover else 1, np.full(len(EXITS) // 4, 6 * _LOST)
    for code in range(len(EXITS)):
        tiles[square] = code
        if follow(tiles, across, spots[mover]) != OUT:
            bests[code // 4] = max(bests[code // 4], sign * _territory(tiles, across, spots))
    bests.sort()
    hands = np.arange(len(bests))  # in how many a tile is the better of the two
    return float(sign * (bests * hands).sum() / hands.sum())


STYLES = {
    "hunter": Style(Hunter),
    "hermit": Style(Hermit, is_held_out=True),
    "centrist": Style(Centrist, is_held_out=True),
    "expectimax": Style(Expectimax),
}
