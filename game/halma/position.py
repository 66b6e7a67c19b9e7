"""A position as plain values, and the checks that it could stand on a board."""

from typing import Self

import msgspec
import numpy as np

from game.core.codec import frozen
from game.core.errors import BadInput
from game.core.words import counted, quoted
from game.halma.board import Board
from game.halma.state import EMPTY, Cells, HalmaState

LAST_ROUND = 300


class PositionFault(BadInput):
    """An error in a position. `part` says where it is: a field's name, or the index of a row."""

    def __init__(self, cause: str, part: str | int) -> None:
        super().__init__(cause)
        self.part = part


class Position(msgspec.Struct, frozen=True, omit_defaults=True):
    """A position in the terms of its text file, where seats count from 1."""

    turn: int
    rows: tuple[str, ...] | None = None
    """One symbol a square. None is the opening position."""
    round: int = 1
    first: int | None = None
    out: tuple[int, ...] = ()
    home: tuple[int, ...] = ()

    @property
    def opener(self) -> int:
        """Who opens each round. Unless it is given, whoever moves in round 1, and later seat 1."""
        if self.first is not None:
            return self.first
        return self.turn if self.round == 1 else 1

    @classmethod
    def of(cls, board: Board, state: HalmaState) -> Self:
        rows = tuple(
            "".join(str(c or ".") for c in state.cells[row].tolist()) for row in board.rows
        )
        out = tuple(seat + 1 for seat in state.out)
        position = cls(
            state.turn + 1, rows, state.round, None, out, tuple(n + 1 for n in state.home)
        )
        if position.opener == state.first + 1:
            return position
        return msgspec.structs.replace(position, first=state.first + 1)

    def state(self, board: Board) -> HalmaState:
        """The state that this describes, or a `PositionFault`."""
        players = len(board.camps)
        named = {"turn": [self.turn], "first": [self.opener], "out": self.out, "home": self.home}
        for part, seats in named.items():
            for seat in seats:
                if not 1 <= seat <= players:
                    game = f"a game of {counted(players, 'player')}"
                    raise PositionFault(f"{part} {seat} is no seat in {game}", part)
        if len(set(self.out)) < len(self.out):
            raise PositionFault("a seat is listed twice as out", "out")
        if len({*self.out, *self.home}) < len(self.out) + len(self.home):
            raise PositionFault("a seat is listed twice as home or out", "home")
        if self.turn in self.out and players > 1:
            raise PositionFault(f"it cannot be the turn of seat {self.turn}, which is out", "turn")
        if not 1 <= self.round <= LAST_ROUND + 1:
            raise PositionFault(f"the round must be from 1 to {LAST_ROUND}", "round")
        out = tuple(seat - 1 for seat in self.out)
        cells = opening_cells(board, out) if self.rows is None else self._cells(board, self.rows)
        for seat in self.home:
            if seat not in cells[board.targets[seat - 1]]:
                raise PositionFault(f"seat {seat} has no piece in its target", "home")
        home = tuple(seat - 1 for seat in self.home)
        return HalmaState(frozen(cells), self.turn - 1, self.opener - 1, self.round, out, home)

    def _cells(self, board: Board, rows: tuple[str, ...]) -> Cells:
        players = len(board.camps)
        symbols = {".": EMPTY, "0": EMPTY} | {str(seat): seat for seat in range(1, players + 1)}
        cells = np.zeros(board.size, np.int8)
        for index, (row, squares) in enumerate(zip(rows, board.rows, strict=False)):
            if unknown := next((symbol for symbol in row if symbol not in symbols), None):
                raise PositionFault(
                    f"unknown symbol {quoted(unknown)} in row {index + 1}: "
                    f"a square is “.” or a seat from 1 to {players}",
                    index,
                )
            if len(row) != len(squares):
                cause = f"row {index + 1} has {counted(len(row), 'column')}, not {len(squares)}"
                raise PositionFault(cause, index)
            cells[squares] = [symbols[symbol] for symbol in row]
        if len(rows) != len(board.rows):
            cause = f"the board has {counted(len(rows), 'row')}, not {len(board.rows)}"
            raise PositionFault(cause, min(len(rows) - 1, len(board.rows)))
        for seat in range(1, players + 1):
            self._count_pieces(rows, seat, 0 if seat in self.out else board.pieces)
        return cells

    @staticmethod
    def _count_pieces(rows: tuple[str, ...], seat: int, expected: int) -> None:
        so_far = np.cumsum([row.count(str(seat)) for row in rows])
        if (found := int(so_far[-1])) != expected:
            # Point at the first piece too many, or else at the last piece.
            row = int(np.searchsorted(so_far, min(found, expected + 1)))
            raise PositionFault(f"seat {seat} has {counted(found, 'piece')}, not {expected}", row)


def opening_cells(board: Board, out: tuple[int, ...] = ()) -> Cells:
    """Every camp filled with its seat's pieces."""
    cells = np.zeros(board.size, np.int8)
    for seat, camp in enumerate(board.camps):
        cells[camp] = EMPTY if seat in out else seat + 1
    return cells
