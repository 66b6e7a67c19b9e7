"""A game as an animated GIF, made a frame at a time so that memory stays small."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import pygame
from PIL import GifImagePlugin, Image

from game.core.frame_source import AnyFrameSource
from game.core.match import AnyMatch
from scenes.tabletop.highlights import Clip
from scenes.tabletop.reel import Reel
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

USUAL_SIZE = (960, 600)
_MOST_FRAMES = 600
_MOVING, _RESTING, _LAST = 70, 140, 3000
"""Milliseconds for a frame within an action, after one, and at the end."""
_CLEAR = 255


class GifMaker:
    """An animated GIF while it is being made.

    A short game shows every animation. A longer one has fewer frames to an action, and a very long
    one only every so many actions, so that none lasts much over a minute.
    """

    def __init__(self, size: tuple[int, int] = USUAL_SIZE) -> None:
        self._canvas = Canvas(shapes.opaque(size))
        self._parts: list[bytes] = []
        self._shown: np.ndarray | None = None

    def shoot(self, match: AnyMatch, first: int, last: int, pause: int = _LAST) -> Iterator[float]:
        """Add the game from one step to another, and then a pause of some milliseconds.

        After each frame, yields how far it has come.
        """
        tabletop = Tabletop(match.in_hindsight(), first, lambda _: None)
        tabletop.place(self._canvas)
        self._add(tabletop, 4 * _RESTING)
        steps = [step for step in range(first + 1, last + 1) if not match.is_aside(step)]
        stride, allowed = (
            math.ceil(len(steps) / _MOST_FRAMES) or 1,
            _MOST_FRAMES // (len(steps) or 1),
        )
        for step in steps[::-stride][::-1]:
            progress = (step - first) / (last - first)
            tabletop.seek(step - 1)
            tabletop.advance()
            seconds = sum(one.duration for one in tabletop.table.animations)
            frames = min(allowed, round(1000 * seconds / _MOVING))
            for _ in range(frames - 1):
                tabletop.table.update(seconds / frames)
                self._add(tabletop, _MOVING)
                yield progress
            tabletop.table.finish()
            self._add(tabletop, _RESTING if frames > 1 else _MOVING)
            yield progress
        tabletop.seek(last)
        self._add(tabletop, pause, even_if_same=True)

    def shoot_clips(self, match: AnyFrameSource, clips: Sequence[Clip]) -> Iterator[float]:
        """Add some clips at the pace of the window, and yield as `shoot` does."""
        reel = Reel(match, clips)
        reel.place(self._canvas, moves=False)
        while not reel.is_over:
            self._add(reel, _MOVING, even_if_same=True)
            reel.run(_MOVING / 1000)
            yield (reel.index + reel.is_over) / len(clips)

    def data(self) -> bytes:
        return b"".join([*self._parts, b";"])

    def _add(self, tabletop: Tabletop, milliseconds: int, *, even_if_same: bool = False) -> None:
        """A frame holds only the pixels that have changed, in a palette of its own."""
        tabletop.draw_alone(self._canvas)
        width, height = self._canvas.size
        pixels = np.frombuffer(pygame.image.tobytes(self._canvas.surface, "RGBX"), np.uint32)
        pixels, shown = pixels.reshape(height, width), self._shown
        changed = np.ones_like(pixels, bool) if shown is None else pixels != shown
        changed[0, 0] |= even_if_same and not changed.any()
        if not changed.any():
            return
        ys, xs = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
        box = np.s_[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1]
        colours = pixels[changed].view(np.uint8).reshape(1, -1, 4)[..., :3]
        reduced = Image.fromarray(colours).quantize(
            _CLEAR, Image.Quantize.MAXCOVERAGE if shown is None else Image.Quantize.FASTOCTREE
        )
        indices = np.full(changed[box].shape, _CLEAR, np.uint8)
        indices[changed[box]] = np.asarray(reduced)[0]
        frame = Image.fromarray(indices)
        frame.putpalette(bytes(reduced.getpalette() or ())[: 3 * _CLEAR].ljust(768, b"\0"))
        if shown is None:
            self._parts += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        how = {"duration": milliseconds, "transparency": _CLEAR, "disposal": 1}
        corner = int(xs[0]), int(ys[0])
        self._parts += GifImagePlugin.getdata(frame, corner, include_color_table=True, **how)
        self._shown = pixels
