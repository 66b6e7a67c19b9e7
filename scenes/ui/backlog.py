"""The changes beside the action that a window has yet to show.

When a turn passes, two cards, the status, a list and the light round the board all change with the
board itself. Together they would make one slow frame, so they come in the next few, one to each.
"""

from collections.abc import Hashable


class Backlog:
    """The places on a screen that are out of date. It is true while there are any."""

    def __init__(self) -> None:
        self.is_allowed = False
        """If not, every change is shown at once."""
        self._queue: list[Hashable] = []
        self._put_off: list[Hashable] = []

    def __bool__(self) -> bool:
        return bool(self._queue)

    def puts_off(self, place: Hashable) -> bool:
        """Whether a change must wait, as all do but the one that has waited longest."""
        waits = self.is_allowed and place not in self._queue[:1]
        self._put_off += [place] * waits
        return waits

    def end_frame(self) -> None:
        older = [place for place in self._queue if place in self._put_off]
        self._queue, self._put_off = [*dict.fromkeys(older + self._put_off)], []
