"""A game's best moves: the one of the game, and enough of them for half a minute."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from game.core.frame_source import AnyFrameSource
from game.core.setup import Seat, Setup
from scenes.cast.moments import endings, moments_in
from scenes.tables.catalog import LOOKS
from scenes.tables.moment import NOTABLE, TIE, WIN, Moment
from scenes.tables.narrator import AnyNarrator
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

LEAD_IN, HOLD = 0.5, 1.3
"""The seconds for which a clip stands still at its start, and at its end."""
_LEAST_SECONDS, _MOST_SECONDS = 23, 27
"""Within 20 to 30 seconds, with room for what a slow frame rate adds."""
_RUN_UP_SECONDS = 1.2
"""A clip with less movement than this begins with the moves before its own."""
_UNSEEN_SIZE = (320, 200)
"""Of the table that is only asked how long it takes."""
_STALE = 0.6
"""What a moment's size counts for, with each clip on its topic that has been chosen."""


@dataclass(frozen=True)
class Clip:
    """A part of a game: show step `first`, and then animate each step up to `last`."""

    first: int
    last: int
    moment: Moment
    caption: str
    """Such as "Ten jumps, on move 23"."""

    def credited(self, setup: Setup) -> str:
        """The caption, after the name of whoever it is about. A win or a tie has that already."""
        is_named = self.moment.topic in (WIN, TIE) or len(setup.players) == 1
        return self.caption if is_named else f"{setup.name(self.moment.seat)}: {self.caption}"


def move_of_the_game(match: AnyFrameSource) -> Clip | None:
    """The winner's biggest moment, or else a person's, or anybody's, or just the last move."""
    narrator, result = _narrator(match), match.result
    winners, people = result.winners if result else (), match.setup.people

    def merit(found: tuple[int, Moment]) -> tuple[bool, bool, bool, float, int]:
        step, moment = found
        is_notable, seat = moment.size >= NOTABLE, moment.seat
        return is_notable, seat in winners, seat in people, moment.size, step

    moments = moments_in(match, narrator, 0, match.step)
    feats = (found for found in moments if not found[1].is_mishap)
    best = max(feats, key=merit, default=None)
    return _clip(match, narrator, *best) if best else _finish(match, narrator)


def highlights(match: AnyFrameSource) -> list[Clip]:
    """The best 20 to 30 seconds, in order and ending with the finish, or all of a shorter game."""
    narrator = _narrator(match)
    if not (finish := _finish(match, narrator)):
        return []
    cutting, topics = _Cutting(match, finish), Counter[str]()
    by_size = sorted(moments_in(match, narrator, 0, finish.first), key=lambda found: found[1].size)
    left = list(dict(by_size).items())  # each step's biggest
    while left and cutting.seconds < _LEAST_SECONDS:
        left.sort(key=lambda found: found[1].size * _STALE ** topics[found[1].topic])
        step, moment = left.pop()
        topics[moment.topic] += cutting.add(_clip(match, narrator, step, moment))
    cutting.lengthen()
    return cutting.clips


class _Cutting:
    """Clips that do not overlap, and how long the game's table takes over them."""

    def __init__(self, match: AnyFrameSource, finish: Clip) -> None:
        self._match = match
        self._table = LOOKS[match.setup.game].table(match.rules, match.frame(0, None))
        canvas = Canvas(shapes.opaque(_UNSEEN_SIZE))
        self._table.place(canvas, canvas.area)
        self._step_seconds = cache(self._time_step)
        self.clips: list[Clip] = []
        self._insert(finish, _MOST_SECONDS)

    @property
    def seconds(self) -> float:
        return sum(LEAD_IN + self._movement(clip) + HOLD for clip in self.clips)

    def add(self, clip: Clip) -> bool:
        """False if its step is in another clip, or there is no time for it."""
        room = _MOST_SECONDS - self.seconds - LEAD_IN - HOLD
        if self._is_shown(clip.last) or self._movement(clip) > room:
            return False
        self._insert(clip, room)
        return True

    def lengthen(self) -> None:
        """Where there are too few moments, show more of what led up to them."""
        has_grown = True
        while has_grown:
            has_grown = False
            for index, clip in reversed(list(enumerate(self.clips))):
                room = _MOST_SECONDS - self.seconds + self._movement(clip)
                if self.seconds < _LEAST_SECONDS and (longer := self._earlier(clip, room)):
                    self.clips[index], has_grown = longer, True

    def _insert(self, clip: Clip, room: float) -> None:
        while self._movement(clip) < _RUN_UP_SECONDS and (longer := self._earlier(clip, room)):
            clip = longer
        self.clips = sorted([*self.clips, clip], key=lambda one: one.last)

    def _earlier(self, clip: Clip, room: float) -> Clip | None:
        """The clip from one step earlier, if that step is free and the movement fits the room."""
        if not clip.first or self._is_shown(clip.first):
            return None
        longer = replace(clip, first=clip.first - 1)
        return longer if self._movement(longer) <= room else None

    def _is_shown(self, step: int) -> bool:
        return any(clip.first < step <= clip.last for clip in self.clips)

    def _movement(self, clip: Clip) -> float:
        return sum(map(self._step_seconds, range(clip.first + 1, clip.last + 1)))

    def _time_step(self, step: int) -> float:
        """A step's animations and the rest after them. One with none takes no time."""
        match, table = self._match, self._table
        if match.is_aside(step):
            return 0
        table.show(match.frame(match.last_move(step - 1), None))
        table.play(match.frame(step, None))
        return sum((one.duration for one in table.animations), table.rest * bool(table.animations))


def _narrator(match: AnyFrameSource) -> AnyNarrator:
    return LOOKS[match.setup.game].narrator(match.rules)


def _finish(match: AnyFrameSource, narrator: AnyNarrator) -> Clip | None:
    if not (step := match.last_move(match.step)):
        return None
    mover: Seat = match.frame(step - 1, None).waiting[0]
    ending = endings(match.result) if match.result else []
    moment = ending[0] if ending else Moment("move", mover, 0, caption="The last move")
    return _clip(match, narrator, step, moment)


def _clip(match: AnyFrameSource, narrator: AnyNarrator, step: int, moment: Moment) -> Clip:
    noun, number = narrator.round_noun.lower(), narrator.round(match.frame(step - 1, None).view)
    when = f"in round {number}" if noun == "round" else f"on {noun} {number}"
    return Clip(step - 1, step, moment, f"{moment.caption}, {when}")
