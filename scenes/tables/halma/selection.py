"""A move while a person is making it. No drawing here, only what each click means."""

from game.core.setup import Seat
from game.halma.board import Board, Square
from game.halma.moves import Path, chains, jump_count, may_stop, reach
from game.halma.state import EMPTY, HalmaState
from scenes.ui.widget import Refused

MUST_STAY = "a piece that is home must end its move at home"


class Selection:
    """A piece in hand. `chain` is its square, then each hop that it has made so far."""

    def __init__(self, board: Board, state: HalmaState, seat: Seat, start: Square) -> None:
        self._board = board
        self._seat = seat
        self._cells: list[int] = state.cells.tolist()
        self._cells[start] = EMPTY
        self.hop_to((start,))
        if not self.destinations:
            raise Refused(MUST_STAY if self.routes else "that piece is boxed in and cannot move")

    @property
    def square(self) -> Square:
        """Where the piece is now."""
        return self.chain[-1]

    @property
    def has_hopped(self) -> bool:
        return len(self.chain) > 1

    def hop_to(self, chain: Path) -> None:
        """Make hops, or take some back."""
        self.chain = chain
        board, cells = self._board, self._cells
        self.routes = (
            chains(board, cells, chain) if self.has_hopped else reach(board, cells, chain[0])
        )
        """The whole path to each square that the piece can still get to."""
        self.destinations = [end for end in self.routes if self.may_stop(end)]

    def may_stop(self, square: Square) -> bool:
        return may_stop(self._board, self._seat, self.chain[0], square)

    def is_waypoint(self, square: Square) -> bool:
        """Whether a click there is one hop of a chain that could go on, and so not yet a move."""
        route = self.routes.get(square)
        if route is None or route[:-1] != self.chain or not jump_count(self._board, route):
            return False
        return any(map(self.may_stop, chains(self._board, self._cells, route)))

    def move_to(self, square: Square) -> Path:
        """The move that ends on a square, or `Refused` with the reason."""
        path = self.chain if square == self.square else self.routes.get(square)
        if path is None and self._cells[square]:
            raise Refused("that square is taken")
        if path is None and self.has_hopped:
            raise Refused("after a jump, a piece can only jump on or stop")
        if path is None:
            raise Refused("no step or jump leads there: choose a lit square")
        if not self.may_stop(square):
            raise Refused(MUST_STAY)
        return path
