"""Measures how the regulars play: python -m tools.styles GAME

Each game's module has `readings`, which finds the figures of its styles in a finished match.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.match import AnyMatch
from game.core.rules import Event
from game.core.setup import Seat


class Reading(NamedTuple):
    """One seat's part of a figure, which is the sum of its amounts over the sum of its weights."""

    seat: Seat
    figure: str
    amount: float
    weight: float = 1


def happenings(match: AnyMatch, seat: Seat | None = None) -> Iterator[tuple[Any, Event, Any]]:
    """Each event that a seat or a spectator saw, between the views before and after it."""
    before = match.frame(0, seat).view
    for step in range(match.step + 1):
        frame = match.frame(step, seat)
        yield from ((before, event, frame.view) for event in frame.events)
        before = frame.view
