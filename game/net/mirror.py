"""A game as a guest has it: the frames that the host has sent."""

from typing import Any

from game.core.chat import Said
from game.core.frame_source import AnyFrame, FrameSource, Hinted, TimedOut
from game.core.rules import Result
from game.core.setup import Seat
from game.net.frame_feed import viewers_for
from game.net.vetting import Opening, Seen


class Mirror(FrameSource[Any]):
    """A guest's copy of a hosted match, which holds only the frames that it has been sent."""

    def __init__(self, opening: Opening, seats: tuple[Seat, ...]) -> None:
        self.id, self.practice = opening.game.id, opening.game.header.practice
        self.rules = opening.rules
        self.waiting = ()
        self.ending: Result | None = None
        self._frames: dict[Seat | None, list[AnyFrame]] = {one: [] for one in viewers_for(seats)}
        self._last = self._frames[viewers_for(seats)[-1]]
        """Each step comes for this viewer last."""

    @property
    def step(self) -> int:
        return len(self._last) - 1

    @property
    def result(self) -> Result | None:
        return self.ending

    def frame(self, step: int, seat: Seat | None) -> AnyFrame:
        """A guest with one seat has only that seat's view, whoever is asked for."""
        return self._frames.get(seat, self._last)[step]

    def is_aside(self, step: int) -> bool:
        events = (event for frames in self._frames.values() for event in frames[step].events)
        return step > 0 and any(isinstance(event, Said | Hinted | TimedOut) for event in events)

    def add(self, seen: Seen) -> None:
        self._frames[seen.viewer][seen.frame.step :] = [seen.frame]
        self.practice |= any(isinstance(event, Hinted) for event in seen.frame.events)
        self.waiting = self._last[-1].waiting if self._last else ()
