"""The window's canvas, which repaints only what has changed.

Scenes describe their whole picture on every frame, which keeps them simple. Nearly all of it is the
same cached sprites in the same places as the frame before, so the screen compares the two lists and
touches only the pixels under the difference. A sprite must therefore never change once it is drawn.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import Self

from pygame import BLEND_RGB_MULT, SRCALPHA, Rect, Surface

from scenes.ui import device, shapes, theme
from scenes.ui.backlog import Backlog
from scenes.ui.canvas import Canvas, Stroke

DIMMED = 102
"""How much of 255 a scene keeps under an overlay."""
_MOST_CHANGES = 800
"""Past this, repainting everything is quicker than working out what to repaint."""
_PATCH_COST = 4000
"""In the time that one more patch takes, so many pixels could be painted."""


class Screen(Canvas):
    """A canvas that collects a frame's sprites, and paints what has changed on `present`."""

    live = True
    fades = True

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface, device.now.scale_for(surface.size))
        self._strokes: list[Stroke] = []
        self._painted: list[Stroke] = []
        self._covered: list[Rect] = []
        """The pixels under each of those."""
        self._target: Surface | None = None
        self._left = 1.0
        """How much the window has of the picture from which a fade began. 1 between fades."""
        self._parts: dict[Hashable, list[Stroke]] = {}
        self._last_parts: dict[Hashable, list[Stroke]] = {}
        self._places: dict[Hashable, tuple[Hashable, list[Stroke]]] = {}
        self._last_places: dict[Hashable, tuple[Hashable, list[Stroke]]] = {}
        """The key and the strokes of each unhurried part."""
        self._is_in_a_part = False
        self.backlog = Backlog()

    def blit(self, sprite: Surface, at: tuple[int, int]) -> None:
        self._strokes.append((sprite, at))

    def blits(self, strokes: Sequence[Stroke]) -> None:
        self._strokes += strokes

    def part(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Working out a frame costs more than painting it, so a part's strokes are used again."""
        if (strokes := self._last_parts.get(key := (key, theme.now))) is None:
            strokes = self._strokes_of(draw)
        else:
            self._strokes += strokes
        self._parts[key] = strokes

    def unhurried(self, place: Hashable, key: Hashable, draw: Callable[[], object]) -> None:
        """It cannot wait in a new place, or within another part, which would keep it so."""
        key, last = (key, theme.now), self._last_places.get(place)
        if last and (last[0] == key or (not self._is_in_a_part and self.backlog.puts_off(place))):
            self._strokes += last[1]
            self._places[place] = last
        else:
            self._places[place] = key, self._strokes_of(draw)

    def renewed(self) -> Self:
        """Another like it, for which every scene is laid out again."""
        return type(self)(self.surface)

    def dimmed(self, paint: Callable[[Canvas], object]) -> list[Stroke]:
        """What lies under an overlay."""
        paint(Canvas(self._dimmed, self.scale))
        self._dimmed.fill((DIMMED,) * 3, special_flags=BLEND_RGB_MULT)
        # The pixels are reused, but a picture that has changed must be a new sprite.
        return [(self._dimmed.subsurface(self._dimmed.get_rect()), (0, 0))]

    def make_room(self) -> Iterator[Surface]:
        """Make the surfaces for fades and overlays, one by one, before a frame has to wait."""
        yield self._after
        yield self._dimmed

    def paint_ahead(self) -> None:
        """End a frame out of sight, so that a fade to it has only to blend."""
        self.present(self._after)

    def begin_fade(self) -> None:
        """From whatever the window shows now."""
        self._left = 1.0

    def show(self, fade: float) -> None:
        """End a frame, with this much left of the picture from which a fade began."""
        if not fade and self._left == 1:
            self.present(self.surface)
            return
        self.present(self._after)
        # The window has the last frame's mixture, so one blend brings it up to date.
        self._after.set_alpha(round(255 * max(0, 1 - fade / self._left)))
        self.surface.blit(self._after)
        self._left = fade or 1.0
        if not fade:
            self._target = self.surface

    def take_strokes(self) -> list[Stroke]:
        """All that has been drawn since the last time."""
        strokes, self._strokes = self._strokes, []
        self._last_parts, self._parts = self._parts, {}
        self._last_places, self._places = self._places, {}
        self.backlog.end_frame()
        return strokes

    def present(self, target: Surface) -> None:
        """Bring a surface up to date. Nothing else may draw on it between two calls."""
        strokes, before, covered = self.take_strokes(), self._painted, self._covered
        first = _alike(strokes, before)
        last = _alike(reversed(strokes[first:]), reversed(before[first:]))
        old, new = (slice(first, len(one) - last) for one in (before, strokes))
        was = dict(zip(before[old], covered[old], strict=True))
        covered[old] = [was.get(one) or Rect(one[1], one[0].size) for one in strokes[new]]
        changes = was.keys() ^ strokes[new]
        if target is self._target and len(changes) <= _MOST_CHANGES:
            for area in _patches([Rect(at, sprite.size) for sprite, at in changes]):
                target.set_clip(area)
                target.fblits([strokes[index] for index in area.collidelistall(covered)])
            target.set_clip(None)
        else:
            target.fblits(strokes)
        self._painted, self._target = strokes, target

    def _strokes_of(self, draw: Callable[[], object]) -> list[Stroke]:
        first, was_in_a_part, self._is_in_a_part = len(self._strokes), self._is_in_a_part, True
        try:
            draw()
        finally:
            self._is_in_a_part = was_in_a_part
        return self._strokes[first:]

    @cached_property
    def _after(self) -> Surface:
        """Blending is several times faster from a surface that has an alpha channel."""
        return Surface(self.size, SRCALPHA)

    @cached_property
    def _dimmed(self) -> Surface:
        return shapes.opaque(self.size)


def _alike(some: Iterable[Stroke], others: Iterable[Stroke]) -> int:
    """For how long two lists begin alike, which is most of a frame."""
    return len(list(takewhile(bool, map(eq, some, others))))


def _patches(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the areas. Two that touch are joined, unless that covers much more.

    >>> _patches([Rect(0, 0, 20, 20), Rect(4, 4, 20, 20), Rect(0, 0, 5, 400), Rect(0, 0, 300, 5)])
    [Rect(0, 0, 24, 24), Rect(0, 0, 5, 400), Rect(0, 0, 300, 5)]
    """
    patches: list[Rect] = []
    for area in areas:
        for index in area.inflate(2, 2).collidelistall(patches)[::-1]:
            both = area.union(patch := patches[index])
            if both.w * both.h <= patch.w * patch.h + area.w * area.h + _PATCH_COST:
                area.update(both)
                del patches[index]
        patches.append(area)
    return patches
