"""How a game of Halma stands, and what can happen in it. Nothing in Halma is secret."""

from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.core.rules import Event
from game.core.setup import Seat
from game.halma.board import Mask, Square

Cells = NDArray[np.int8]
EMPTY = 0


class HalmaState(msgspec.Struct, frozen=True):
    """The state, which is also everybody's view."""

    cells: Cells
    """By square: `EMPTY`, or the owner's seat plus one."""
    turn: Seat
    first: Seat
    """The seat that opens each round."""
    round: int = 1
    out: tuple[Seat, ...] = ()
    """The seats that have left, earliest first."""
    home: tuple[Seat, ...] = ()
    """In a game that goes on after that, the seats that have come home, earliest first."""
    extra: tuple[Seat, ...] = ()
    """Whose each move is that remains of a head start."""

    def pieces(self, seat: Seat) -> Mask:
        mask: Mask = self.cells == seat + 1
        return mask


class Moved(Event, frozen=True):
    """A piece went along `path`: its starting square, then every landing."""

    seat: Seat
    round: int
    path: Annotated[tuple[Square, ...], msgspec.Meta(min_length=2)]
    jumps: int
    """0 for a step."""


class Passed(Event, frozen=True):
    """A seat had no move."""

    seat: Seat
    round: int


class Left(Event, frozen=True):
    """A seat's pieces left the board, as it or its partner resigned or stayed in camp too long."""

    seat: Seat
    round: int
    resigned: bool
