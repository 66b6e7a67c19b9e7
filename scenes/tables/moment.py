"""Something that happened in a game and is worth a reaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.setup import Seat

NOTABLE = 0.2
"""From this size, a moment gets a chime. A smaller one is only worth a remark."""
BIG = 0.5
"""From this size, a moment is celebrated with lettering, particles and a gasp."""

START, WIN, TIE, LEAD = "start", "win", "tie", "lead"
KNOCKOUT, OUT, RESIGNATION = "knockout", "out", "resignation"
"""Topics for any game. A knockout puts its victim out, and the other two their own seat."""

_RUN_SIZES = {3: 0.25, 4: 0.3, 5: 0.36, 6: 0.42, 7: 0.48, 8: 0.62, 9: 0.76, 10: 0.9, 11: 0.95}
LEAST_RUN = min(_RUN_SIZES)
BIG_RUN = min(length for length, size in _RUN_SIZES.items() if size >= BIG)


@dataclass(frozen=True)
class Moment:
    """One thing that a seat did or suffered. It holds no more than its viewer may know."""

    topic: str
    """What kind of thing it was, by which remarks are chosen: "chain"."""
    seat: Seat
    """Whose moment it is."""
    size: float
    """From 0, for what only a regular would mention, to 1 for the best that a game has."""
    shout: str = ""
    """For lettering across the board: "10 jumps!"."""
    caption: str = ""
    """For the move of the game and the highlights: "Ten jumps"."""
    victim: Seat | None = None
    is_mishap: bool = False
    """Whether it was bad for `seat` itself."""
    count: int = 0
    """How many jumps, tiles or armies, for a remark to quote."""
    place: str = ""
    """Where it happened, likewise."""
    is_secret: bool = False
    """Whether only `seat` and `victim` know of it. A spectator is given no such moment."""

    @property
    def leaver(self) -> Seat | None:
        """The seat that it put out of the game, if any."""
        return {KNOCKOUT: self.victim, OUT: self.seat, RESIGNATION: self.seat}.get(self.topic)


def run_size(length: int) -> float:
    """The size of so many jumps or tiles in one move, from `LEAST_RUN` up.

    >>> run_size(3), run_size(10), run_size(30)
    (0.25, 0.9, 1.0)
    """
    return _RUN_SIZES.get(length, 1.0)


def new_lead(before: Sequence[float], after: Sequence[float]) -> list[Moment]:
    """The moment of a seat that is now alone in front and was not, given every seat's score.

    >>> [one.seat for one in new_lead([2, 2], [2, 3])], new_lead([1, 2], [1, 3])
    ([1], [])
    """
    if (seat := _leader(after)) is None or seat == _leader(before):
        return []
    return [Moment(LEAD, seat, 0.15, caption="Into the lead")]


def _leader(scores: Sequence[float]) -> Seat | None:
    best = max(scores)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None
