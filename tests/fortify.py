"""Ways to set up games of Fortify for tests."""

from game.fortify import initializeGameBoard
from game.fortify.entry import FORTIFY
from game.fortify.outlook import outlooks


def board_of(*rows):
    """The upper left of a board; dots are empty."""
    board = initializeGameBoard()
    for x, row in enumerate(rows):
        board[x, : len(row)] = list(row.replace(".", "E"))
    return board


def fortify(*kinds, seed=1, **options):
    return FORTIFY.start(FORTIFY.setup(FORTIFY.players(kinds), options=options), seed)


def until_decided(match):
    """Play on until no region can change hands."""
    while not all(one.is_safe for one in outlooks(match.state, match.rules.regions)):
        seat = match.waiting[0]
        machine = FORTIFY.machine("easy", match.rules, seat, match.step)
        match.submit(seat, machine.choose(match.state, None))
    assert match.waiting
    return match
