"""What all of Fortify's machines share: the bridge between the rules' boards and the kernels."""

from functools import cached_property

import numpy as np

from game.boards.grids import square_name
from game.core.machine import Machine
from game.fortify.field import EMPTY, KINDS, LAST_TURN, STOCK, kind_for, neighbours
from game.fortify.machines import kernels
from game.fortify.machines.kernels import OPEN, REGION, Ints
from game.fortify.rules import Fortify, FortifyState


class FortifyMachine(Machine[Fortify, FortifyState]):
    """The base of Fortify's machines. It sees a view as the kernels do, with itself as player 0."""

    @cached_property
    def around(self) -> Ints:
        board: Ints = np.arange(self.rules.regions.size).reshape(self.rules.regions.shape)
        beside = ([board[at] for at in neighbours(board, *one)] for one in np.ndindex(board.shape))
        return np.array([found + [board.size] * (4 - len(found)) for found in beside])

    def field(self, view: FortifyState) -> Ints:
        regions = self.rules.regions.ravel()
        field = np.zeros((kernels.ROWS, len(regions) + 1), np.int64)
        field[REGION, :-1], field[OPEN, :-1] = regions, 1
        field[kernels.SIZE] = field[kernels.ROOM] = np.bincount(regions, minlength=len(regions) + 1)
        field[kernels.STOCK, : len(STOCK)] = list(STOCK.values())
        for square, piece in enumerate(view.board.ravel().tolist()):
            if piece != EMPTY:
                player, kind = piece.islower() ^ self.seat, list(KINDS).index(piece.upper())
                kernels.place(field, self.around, player, kind, square)
        return field

    def kind(self, view: FortifyState) -> int:
        return list(KINDS).index(kind_for(view.die or 1))

    def habit(self, view: FortifyState, field: Ints, style: int) -> int:
        """The square that a style of play would take, or −1."""
        left, luck = LAST_TURN - view.turns, self.random.random()
        return kernels.pick(field, self.around, 0, self.kind(view), style, left, luck)

    def write(self, square: int) -> str:
        row, column = divmod(square, self.rules.regions.shape[1])
        return f"place {square_name(column, row)}"
