"""What could still happen to each region of a game of Fortify.

No piece ever leaves the board, so a square that would throw a piece back always will, and the stock
only shrinks. Every limit here grants a player the best of dice and a helpful rival. So a region
that is called safe is safe, though one that is not may be too.
"""

from itertools import count
from typing import NamedTuple

from game.core.setup import Seat
from game.fortify.field import (
    EMPTY,
    LAST_TURN,
    Fate,
    Holding,
    Letters,
    Regions,
    holdings,
    landing_at,
    outguns,
    stock,
)
from game.fortify.rules import FortifyState

Square = tuple[int, int]
_BY_TROOPS = 1


class Challenge(NamedTuple):
    """How many more pieces a seat needs in a region. None is for a way that is closed to it."""

    guns: int | None
    """Artillery, to take it."""
    troops: int | None
    """Infantry and cavalry, to take it."""
    guns_to_tie: int | None
    """Artillery, to leave it to nobody."""


class Outlook(NamedTuple):
    """How a region stands, and what would change that."""

    holding: Holding
    challenges: dict[Seat, Challenge]
    """For each seat that still has a way."""

    @property
    def is_safe(self) -> bool:
        return not self.challenges


def open_squares(board: Letters) -> list[Square]:
    """The squares on which a piece would stay, in reading order."""
    rows = enumerate(board.tolist())
    empty = ((x, y) for x, row in rows for y, one in enumerate(row) if one == EMPTY)
    return [square for square in empty if landing_at(board, *square) is Fate.PLACED]


def outlooks(state: FortifyState, regions: Regions) -> list[Outlook]:
    left, free = stock(state.board), open_squares(state.board)
    to_come = LAST_TURN - state.turns if state.resigned is None else 0
    turns = {state.turn: (to_come + 1) // 2, 1 - state.turn: to_come // 2}
    found = []
    for region, holding in enumerate(holdings(state.board, regions)):
        room, size = [at for at in free if regions[at] == region], int((regions == region).sum())
        guns = min(len(room), left["A"])
        troops = min(len(room), left["C"] + min(left["I"], _most_infantry(room)))
        challenges = {
            seat: _challenge(holding, seat, size, min(guns, turns[seat]), min(troops, turns[seat]))
            for seat in (0, 1)
            if holding.holder != seat + 1 and holding.rule != _BY_TROOPS
        }
        found.append(Outlook(holding, {s: one for s, one in challenges.items() if any(one)}))
    return found


def _challenge(holding: Holding, seat: Seat, size: int, guns: int, troops: int) -> Challenge:
    """`guns` and `troops` are the most that the seat could still add."""
    own, rival = holding.counts[seat], holding.counts[1 - seat]["A"]
    to_take = next(more for more in count(1) if outguns(own["A"] + more, rival))
    to_tie = next(more for more in count(1) if not outguns(rival, own["A"] + more))
    to_fill = size // 2 + 1 - own["I"] - own["C"]
    return Challenge(
        to_take if to_take <= guns else None,
        to_fill if to_fill <= troops else None,
        to_tie if to_tie <= guns and holding.holder else None,
    )


def _most_infantry(room: list[Square]) -> int:
    """Of two squares side by side, only one can ever get infantry."""
    unpaired, pairs = set(room), 0
    for x, y in room:
        if (x, y) in unpaired and (beside := unpaired & {(x, y + 1), (x + 1, y)}):
            unpaired -= {(x, y), min(beside)}
            pairs += 1
    return len(room) - pairs
