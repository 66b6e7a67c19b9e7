"""A game as a guest has it: the frames that the host has sent."""

from functools import reduce
from operator import or_
from types import GenericAlias
from typing import Any

from game.catalog import game_named
from game.core import codec
from game.core.chat import Said
from game.core.frame_source import AnyFrame, Frame, FrameSource, Hinted, TimedOut
from game.core.record import Header
from game.core.rules import Result
from game.core.setup import HUMAN, REMOTE, Seat, Setup
from game.net import protocol
from game.net.frame_feed import viewers_for
from game.net.protocol import NetworkError


def seen_from(setup: Setup, seats: tuple[Seat, ...]) -> Setup:
    """The people in these seats are here, and all the others remote."""
    return setup.with_kinds({seat: HUMAN if seat in seats else REMOTE for seat in setup.people})


class Mirror(FrameSource[Any]):
    """A guest's copy of a hosted match, which holds only the frames that it has been sent."""

    def __init__(self, id: str, header: Header, seats: tuple[Seat, ...]) -> None:
        self.id, self.practice = id, header.practice
        game = game_named(header.game)
        self.rules = game.rules(seen_from(game.setup_in(header), seats))
        self.waiting = ()
        self.ending: Result | None = None
        self._events: Any = GenericAlias(tuple, (reduce(or_, self.rules.event_types()), ...))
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

    def add(self, sent: protocol.Frame) -> None:
        frames = self._frames.get(sent.seat)
        try:
            events = codec.decode(sent.events, self._events)
            view = codec.decode(sent.view, self.rules.view_type)
        except protocol.UNREADABLE as error:
            raise NetworkError(f"the host sent a frame that cannot be read: {error}") from None
        if frames is None or sent.step != len(self._last) or len(frames) < sent.step:
            raise NetworkError("the host sent a frame out of order")
        frames[sent.step :] = [Frame(sent.step, events, view, sent.waiting)]
        self.practice |= any(isinstance(event, Hinted) for event in events)
        self.waiting = self._last[-1].waiting if self._last else ()
