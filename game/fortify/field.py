"""Fortify on a plain numpy array of letters.

`board[x, y]` is row x and column y. It holds "E" for empty, or "I", "A" or "C" for infantry,
artillery or cavalry: in capitals for player 1, and in lower case for player 2.
"""

from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.errors import BadInput

Letters = NDArray[np.str_]
Regions = NDArray[np.int64]
"""Each square's region, counting from 0."""

EMPTY = "E"
KINDS = {"I": "infantry", "A": "artillery", "C": "cavalry"}
STOCK = {"I": 40, "A": 10, "C": 15}
LAST_TURN = 80
RULES = {
    1: "infantry and cavalry on more than half of it",
    2: "at least 25% more artillery",
    3: "five artillery in a row",
}


class Fate(StrEnum):
    """What became of a piece: it was placed, or why it was not."""

    PLACED = "placed"
    OCCUPIED = "the square is occupied"
    NO_STOCK = "there is none left in the stock"
    BESIDE_INFANTRY = "it landed beside infantry"
    BESIDE_ARTILLERY = "it landed beside two artillery"


class Attempt(NamedTuple):
    """One turn's try at placing a piece."""

    player: int
    die: int
    x: int
    y: int
    fate: Fate

    @property
    def kind(self) -> str:
        return kind_for(self.die)


class Holding(NamedTuple):
    """How a region stands."""

    counts: tuple[dict[str, int], dict[str, int]]
    """Each player's pieces there, by kind."""
    rule: int | None
    """The first rule that anyone meets."""
    holder: int | None
    """The player who alone meets it."""


def kind_for(die: int) -> str:
    return "IIAACC"[die - 1]


def letter(kind: str, player: int) -> str:
    return kind if player == 1 else kind.lower()


def quarters(shape: tuple[int, ...]) -> Regions:
    """The usual regions: upper left, upper right, lower left and lower right."""
    rows, columns = np.indices(shape)
    return np.asarray(2 * (rows >= shape[0] // 2) + (columns >= shape[1] // 2), np.int64)


def stock(board: Letters) -> dict[str, int]:
    """The pieces that are not on the board."""
    placed = "".join(board.ravel().tolist()).upper()
    return {kind: count - placed.count(kind) for kind, count in STOCK.items()}


def fate_at(board: Letters, kind: str, x: int, y: int) -> Fate:
    """What would become of a piece."""
    if board[x, y] != EMPTY:
        return Fate.OCCUPIED
    return Fate.NO_STOCK if stock(board)[kind] <= 0 else landing_at(board, x, y)


def landing_at(board: Letters, x: int, y: int) -> Fate:
    """Whether an empty square's neighbours, whoever owns them, would throw a piece back."""
    beside = "".join(board[place] for place in neighbours(board, x, y)).upper()
    if "I" in beside:
        return Fate.BESIDE_INFANTRY
    return Fate.BESIDE_ARTILLERY if beside.count("A") >= 2 else Fate.PLACED


def neighbours(board: Letters | Regions, x: int, y: int) -> list[tuple[int, int]]:
    rows, columns = board.shape
    places = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return [(row, column) for row, column in places if 0 <= row < rows and 0 <= column < columns]


def holdings(board: Letters, regions: Regions | None = None) -> list[Holding]:
    regions = quarters(board.shape) if regions is None else regions
    alone = (np.where(regions == n, board, " ").tolist() for n in range(regions.max() + 1))
    return [_holding(tuple(map("".join, rows))) for rows in alone]


def outguns(own: int, other: int) -> bool:
    """Whether so much artillery meets the second rule."""
    return own > 0 and own >= 1.25 * other


@lru_cache(maxsize=256)
def _holding(rows: tuple[str, ...]) -> Holding:
    """`rows` are the board's, with the squares of every other region blank."""
    squares = "".join(rows).replace(" ", "")
    first, second = ({kind: squares.count(letter(kind, p)) for kind in KINDS} for p in (1, 2))
    met = {
        player: {
            1: 2 * (own["I"] + own["C"]) > len(squares),
            2: outguns(own["A"], other["A"]),
            3: any(row.count(letter("A", player)) >= 5 for row in rows),
        }
        for player, own, other in ((1, first, second), (2, second, first))
    }
    for rule in RULES:
        if players := [player for player in met if met[player][rule]]:
            return Holding((first, second), rule, players[0] if len(players) == 1 else None)
    return Holding((first, second), None, None)


def verdict(holding: Holding) -> str:
    """Why a region has the holder that it has."""
    if holding.rule is None:
        return "no rule is met"
    return f"{'both meet ' * (holding.holder is None)}rule {holding.rule}: {RULES[holding.rule]}"


def initializeGameBoard(board: Letters | None = None) -> Letters:  # noqa: N802 (the customer's name)
    """Fill a board with "E" and return it. Without one, make one of 10 × 10."""
    board = np.empty((10, 10), "U1") if board is None else board
    if board.ndim != 2 or board.dtype.kind not in "UO":
        raise BadInput("a board is a 2D array of strings, such as np.empty((10, 10), dtype=str)")
    board[:] = EMPTY
    return board


def placeItem(  # noqa: N802 (the customer's name)
    board: Letters,
    player: int = 1,
    die: int | None = None,
    x: int | None = None,
    y: int | None = None,
    random: Random | None = None,
) -> Attempt:
    """Take one turn for player 1 or 2, and change the board if the piece stays.

    Whatever is not given is rolled.

    >>> board = initializeGameBoard()
    >>> str(placeItem(board, 2, die=1, x=0, y=0).fate), str(placeItem(board, 1, 5, 0, 1).fate)
    ('placed', 'it landed beside infantry')
    """
    sizes = zip((die, x, y), (range(1, 7), *map(range, board.shape)), strict=True)
    die, x, y = ((random or Random()).choice(among) if n is None else n for n, among in sizes)
    if player not in (1, 2) or not (
        1 <= die <= 6 and 0 <= x < len(board) and 0 <= y < board.shape[1]
    ):
        raise BadInput("a player is 1 or 2, a die is 1 to 6, and x and y are on the board")
    attempt = Attempt(player, die, x, y, fate_at(board, kind_for(die), x, y))
    if attempt.fate is Fate.PLACED:
        board[x, y] = letter(attempt.kind, player)
    return attempt


def computeWinner(  # noqa: N802 (the customer's name)
    board: Letters, regions: Regions | None = None, *, show: bool = True
) -> int | None:
    """The player who holds more regions, or None for a tie. It prints the whole tally."""
    held = holdings(board, regions)
    first, second = (sum(one.holder == player for one in held) for player in (1, 2))
    winner = None if first == second else 1 if first > second else 2
    if show:
        print(
            f"{'region':<8}{'player':>6}{'total':>7}{'infantry':>10}{'artillery':>11}{'cavalry':>9}"
        )
        for number, one in enumerate(held, 1):
            for player, counts in enumerate(one.counts, 1):
                figures = (
                    f"{sum(counts.values()):>7}{counts['I']:>10}{counts['A']:>11}{counts['C']:>9}"
                )
                print(f"{number:<8}{player:>6}{figures}")
        for number, one in enumerate(held, 1):
            holder = f"player {one.holder}" if one.holder else "nobody"
            print(f"Region {number}: {holder} ({verdict(one)})")
        print(f"Regions: player 1 has {first}, player 2 has {second}")
        print(f"Player {winner} wins" if winner else "Tie")
    return winner
