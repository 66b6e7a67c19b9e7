"""The pictures for one page, no faster than it draws them."""

import time

from msgspec.structs import replace

from game.net.browsers.messages import Outline, Picture
from scenes.browser.outline import outline_of
from scenes.browser.pipes import Pipes
from scenes.browser.screen import BrowserScreen, Mark, difference, marks_of
from scenes.browser.sprites import Delivery, Sprites
from scenes.shell.stack import SceneStack
from scenes.ui.notices import Notices

_MOST_UNSEEN = 3
_PARCEL_BYTES = 5000
_OUTLINE_SECONDS = 0.15
"""While things move by themselves, their labels follow no more often than this."""


class Feed:
    """What a page has been sent since it connected."""

    def __init__(self, pipes: Pipes, stack: SceneStack, notices: Notices) -> None:
        self._pipes, self._stack, self._notices = pipes, stack, notices
        self.unseen = 0
        """How many pictures the page has yet to draw."""
        self.is_stale = True
        self._sprites, self._marks = Sprites(), list[Mark]()
        self._size: tuple[int, int] | None = None
        self._outline: Outline | None = None
        self._outlined_at, self._is_outline_stale = 0.0, False
        self._told = (-1, -1)

    def send(self, handled: int, meaning: int) -> None:
        """Send a picture, if there is anything new and the page is ready for it."""
        is_answer = handled != self._told[0]
        self._is_outline_stale |= self.is_stale
        is_time = time.monotonic() - self._outlined_at >= _OUTLINE_SECONDS
        outlines = is_answer or (self._is_outline_stale and is_time)
        if self.unseen < _MOST_UNSEEN + is_answer and (self.is_stale or outlines):
            self._draw((handled, meaning), outlines=outlines)
        while self.unseen < _MOST_UNSEEN and not self._sprites.are_sharp:
            self._put(self._marks, self._sprites.take_sharp())

    def _draw(self, told: tuple[int, int], *, outlines: bool) -> None:
        self._stack.draw(self._notices)
        screen, self.is_stale = self._stack.canvas, False
        assert isinstance(screen, BrowserScreen)
        marks = marks_of(screen.shown, self._sprites)
        outline = self._new_outline() if outlines else None
        if outline or (marks, told, screen.size) != (self._marks, self._told, self._size):
            size = screen.size if screen.size != self._size else None
            images = list(self._sprites.take_unsent()) if size else self._send_images_ahead()
            self._told = told
            self._put(marks, images, size, outline)

    def _send_images_ahead(self) -> list[Delivery]:
        """So that some travel and are unpacked while others are made. It returns the last few."""
        images: list[Delivery] = []
        for image in self._sprites.take_unsent():
            if sum(len(one.file) for one in images) >= _PARCEL_BYTES:
                self._send(Picture([(0, len(self._marks))], *self._told), images)
                images = []
            images.append(image)
        return images

    def _put(
        self,
        marks: list[Mark],
        images: list[Delivery],
        size: tuple[int, int] | None = None,
        outline: Outline | None = None,
    ) -> None:
        picture = Picture(
            difference(self._marks, marks),
            *self._told,
            dropped=self._sprites.drop_unwanted({mark[0] for mark in marks}),
            is_first=self._size is None,
            size=size,
            outline=outline,
        )
        self._send(picture, images)
        self._marks, self._size = marks, size or self._size

    def _send(self, picture: Picture, images: list[Delivery]) -> None:
        sprites = [(one.number, len(one.file), *one.size) for one in images]
        self._pipes.send(replace(picture, sprites=sprites), *(one.file for one in images))
        self.unseen += 1

    def _new_outline(self) -> Outline | None:
        before, self._outline = self._outline, outline_of(self._stack.top, self._notices)
        self._outlined_at, self._is_outline_stale = time.monotonic(), False
        return self._outline if self._outline != before else None
