"""Something that happened in a game and is worth a reaction."""

from dataclasses import dataclass

from game.core.setup import Seat

BIG = 0.5
"""From this size, a moment is celebrated with lettering, particles and a gasp."""


@dataclass(frozen=True)
class Moment:
    """One thing that a seat did or suffered. It holds no more than a spectator may know."""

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
