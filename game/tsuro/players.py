"""The interface between a referee and a player, and a player that takes a strategy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.core.setup import Seat
from game.tsuro.board import COLORS, Board, Placement

__all__ = ["COLORS", "Board", "Dumb", "Placement", "Player", "Strategy", "StrategyPlayer"]


class Player(ABC):
    """A program that plays Tsuro.

    A referee calls these in the order in which they stand, and then `take_turn` again.
    """

    name: str

    def playing_as(self, color: str) -> None:
        """Your colour. Its index in `COLORS` is your seat."""

    def other_players(self, colors: Sequence[str]) -> None:
        """The others' colours, oldest first."""

    @abstractmethod
    def initial_placement(self, board: Board, hand: Sequence[int]) -> Placement:
        """One of three tiles, on the rim, with the port of the path that your avatar takes."""

    @abstractmethod
    def take_turn(self, board: Board, hand: Sequence[int]) -> Placement:
        """One of two tiles, on the square that your avatar faces."""


class Strategy(ABC):
    """How placements are chosen, apart from who is choosing."""

    @abstractmethod
    def first(self, board: Board, seat: Seat, hand: Sequence[int]) -> Placement: ...

    @abstractmethod
    def later(self, board: Board, seat: Seat, hand: Sequence[int]) -> Placement: ...


class StrategyPlayer(Player):
    """A player that leaves its placements to a strategy."""

    def __init__(self, name: str, strategy: Strategy) -> None:
        self.name = name
        self._strategy = strategy
        self._seat = 0

    def playing_as(self, color: str) -> None:
        self._seat = COLORS.index(color)

    def initial_placement(self, board: Board, hand: Sequence[int]) -> Placement:
        return self._strategy.first(board, self._seat, hand)

    def take_turn(self, board: Board, hand: Sequence[int]) -> Placement:
        return self._strategy.later(board, self._seat, hand)


class Dumb(Strategy):
    """A strategy that is always the same, for tests.

    It never rotates a tile, and does not check a later one.
    """

    def first(self, board: Board, seat: Seat, hand: Sequence[int]) -> Placement:
        squares = [square for square in board.rim() if not board.why_not_on(*square)]
        ways = (way for square in squares for way in board.ways_in(hand[2], 0, *square))
        return next(ways, Placement(hand[2], 0, *squares[0], "A"))

    def later(self, board: Board, seat: Seat, hand: Sequence[int]) -> Placement:
        spot = board.spot(seat)
        assert spot
        return Placement(hand[0], 0, spot.x, spot.y)
