"""Drawing the likeliest next scene unseen, so that its pictures are ready when it is asked for."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress

from pygame import Surface

from game.core.errors import ParlourError
from scenes.shell.scene import Scene
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.screen import Screen

_SLICE_SECONDS = 0.006

Steps = Iterator[object]
"""Each takes well under a frame."""


class Rehearsal:
    """Work for spare time, a step to a frame."""

    def __init__(self) -> None:
        self._key: Hashable = None
        self._steps: Steps = iter(())

    def go_on(self, key: Hashable, begin: Callable[[], Steps]) -> bool:
        """Take one step, if any is left. Another `key` begins afresh."""
        if key != self._key:
            self._key, self._steps = key, begin()
        with suppress(ParlourError):  # which is told when it is real
            for _ in self._steps:
                return True
        return False


def rehearse(scene: Scene, screen: Screen) -> Steps:
    """The scene is not to be shown afterwards, as its drawing is broken off again and again."""
    scene.canvas = stage = _Stage(screen)
    yield None
    scene.layout()
    while True:
        yield None
        with suppress(_OutOfTime):
            stage.begin_again()
            scene.update(0)
            return scene.paint(stage, keyboard=False)


class _OutOfTime(Exception):
    """A rehearsal has had its share of this frame."""


class _Stage(Canvas):
    """A canvas that paints nothing, and breaks off once it has come further than the last time.

    What was drawn before is in the caches, so each try soon reaches where the last one stopped.
    """

    live = True

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.surface, screen.scale)
        self._count = self._furthest = 0
        self._deadline = float("inf")

    def begin_again(self) -> None:
        self._furthest, self._count = max(self._furthest, self._count), 0
        self._deadline = time.perf_counter() + _SLICE_SECONDS

    def blit(self, sprite: Surface, at: tuple[int, int]) -> None:
        self.blits(())

    def blits(self, strokes: Sequence[Stroke]) -> None:
        self._count += 1
        if self._count > self._furthest and time.perf_counter() > self._deadline:
            raise _OutOfTime
