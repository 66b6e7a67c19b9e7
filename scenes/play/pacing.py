"""How fast machines' turns are shown, and how far a watcher has asked to skip."""

from collections.abc import Hashable

from game.core.frame_source import AnyFrame, AnyFrameSource
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.button import Button

TURN_SECONDS = 8.0
"""The time in which a machine's turn is shown, however many actions it has."""
_READING_SECONDS = 1.5
"""How much longer it may take, for the sake of words that have to be read."""
_READING_SPEED, _BLUR = 2.0, 1000.0
_STEP_SECONDS = 1.1
"""About what one action of a long turn takes at its ease."""
_UNKNOWN_STEPS = 4
"""Time is kept for so many more, while a turn has not been played to its end."""


def awaits_machines(match: AnyFrameSource, frame: AnyFrame) -> bool:
    return bool(frame.waiting) and set(frame.waiting).isdisjoint(match.setup.people)


class Pacer:
    """The speed of a machine's turn: as it comes if it is short, and faster the longer it is.

    The game runs ahead of the picture, so what remains to be shown is spread over the time left.
    """

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop, self._match = tabletop, tabletop.match
        self.restart()

    def restart(self) -> None:
        """Forget the turn on show, as after an undo."""
        self._turn: Hashable = None
        self._left = TURN_SECONDS
        self._known, self._has_ended = 0, False
        """The last step of this turn so far, and whether there can be no more."""

    @property
    def applies(self) -> bool:
        table = self._tabletop.table
        return table.has_long_turns and awaits_machines(self._match, table.frame)

    @property
    def wants_more(self) -> bool:
        """Whether the turn on show has yet to be played to its end."""
        if not self.applies:
            return False
        self._look_ahead()
        return not self._has_ended

    @property
    def is_pressed(self) -> bool:
        return self.applies and self._left < TURN_SECONDS / 2

    def speed(self) -> float:
        if not self.applies:
            return 1
        self._look_ahead()
        steps = self._known - self._tabletop.step + _UNKNOWN_STEPS * (not self._has_ended)
        speed = max(1, steps * _STEP_SECONDS / self._left) if self._left > 0 else _BLUR
        playing = next(iter(self._tabletop.table.animations), None)
        is_read = playing and playing.is_read and self._left > -_READING_SECONDS
        return min(speed, _READING_SPEED if is_read else _BLUR)

    def spend(self, seconds: float) -> None:
        if self.applies:
            self._look_ahead()
            self._left -= seconds

    def _look_ahead(self) -> None:
        tabletop, match = self._tabletop, self._match
        if (turn := tabletop.narrator.turn(tabletop.table.frame)) != self._turn:
            self.restart()
            self._turn, self._known = turn, tabletop.step
        while not self._has_ended and self._known < match.step:
            self._known += 1
            frame = match.frame(self._known, None)
            self._has_ended = not frame.waiting or tabletop.narrator.turn(frame) != turn


class Skipper:
    """The buttons that skip what a watcher does not want to see, and the skip that is under way."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop, self._match = tabletop, tabletop.match
        self.is_skipping = False
        self._turn: Hashable = None
        self._had_a_turn = False
        self._to_my_turn = Button("Skip to my turn", self.start, "K")
        self._to_the_end = Button("Skip to end", self.start, "K")
        self._to_a_person = Button("Skip ahead", self.start, "K")
        self._one_turn = Button("Skip turn", self._skip_one_turn, "N")

    @property
    def people_are_out(self) -> bool:
        return all(map(self._tabletop.is_out, self._match.setup.people))

    def buttons(self) -> list[Button]:
        if self._has_a_turn:
            return [self._to_my_turn]
        if not self.people_are_out:
            return [self._to_a_person]
        return [*[self._one_turn] * self._tabletop.table.has_long_turns, self._to_the_end]

    def start(self) -> None:
        self.is_skipping, self._turn, self._had_a_turn = True, None, self._has_a_turn

    def stop(self) -> None:
        self.is_skipping = False

    def has_arrived(self) -> bool:
        """Whoever is knocked out on the way to their turn sees that, and may then skip on."""
        tabletop, match = self._tabletop, self._match
        frame = tabletop.table.frame
        if not frame.waiting or self._had_a_turn != self._has_a_turn:
            return True
        if self._turn is not None:
            return self._turn != tabletop.narrator.turn(frame)
        wanted = match.setup.people if tabletop.step == match.step else match.setup.here
        return not set(frame.waiting).isdisjoint(wanted)

    @property
    def _has_a_turn(self) -> bool:
        return not all(map(self._tabletop.is_out, self._match.setup.here))

    def _skip_one_turn(self) -> None:
        self.start()
        self._turn = self._tabletop.narrator.turn(self._tabletop.table.frame)
