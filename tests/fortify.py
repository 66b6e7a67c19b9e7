"""Ways to set up games of Fortify for tests."""

from game.fortify import initializeGameBoard
from game.fortify.entry import FORTIFY


def board_of(*rows):
    """The upper left of a board; dots are empty."""
    board = initializeGameBoard()
    for x, row in enumerate(rows):
        board[x, : len(row)] = list(row.replace(".", "E"))
    return board


def fortify(*kinds, seed=1, **options):
    return FORTIFY.start(FORTIFY.setup(FORTIFY.players(kinds), options=options), seed)
