"""The turns that have been resolved, as one viewer saw them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.core.frame_source import Frame
from game.core.setup import Seat
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.state import Dealt, DiplomacyView, Position, Resolved

DiplomacyFrame = Frame[DiplomacyView]


@dataclass(frozen=True, eq=False)
class Turn:
    """One resolution, with the positions on both sides of it."""

    before: Position
    after: Position
    outcomes: tuple[Outcome, ...]
    betrayals: tuple[tuple[Seat, Seat], ...]
    """Each traitor that the viewer knows of, with its victim."""

    @property
    def number(self) -> int:
        return self.before.turn


def is_resolution(frame: DiplomacyFrame) -> bool:
    return any(isinstance(event, Resolved) for event in frame.events)


def turn_between(before: DiplomacyFrame, resolution: DiplomacyFrame) -> Turn:
    [resolved] = (event for event in resolution.events if isinstance(event, Resolved))
    deals = (event.deal for event in resolution.events if isinstance(event, Dealt))
    betrayals = {(one.traitor, one.other(one.traitor)) for one in deals if one.traitor is not None}
    positions = before.view.position, resolution.view.position
    return Turn(*positions, resolved.outcomes, tuple(sorted(betrayals)))


def turns_until(recall: Callable[[int], DiplomacyFrame], step: int) -> Iterator[Turn]:
    """The latest first."""
    for earlier in range(step, 0, -1):
        if is_resolution(frame := recall(earlier)):
            yield turn_between(recall(earlier - 1), frame)
