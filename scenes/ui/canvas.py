"""Drawing in layout units, at the screen's real size.

Scenes are laid out on an area of at least 1600 × 1000 units, whatever the window. A canvas turns
units into pixels before anything is drawn, so nothing is ever stretched.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from types import EllipsisType
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from scenes.ui import furniture, lettering, marbles, shapes, theme
from scenes.ui.fonts import Weight
from scenes.ui.shapes import Place
from scenes.ui.theme import Colour, SeatStyle, Tint

LEAST_AREA = (1600, 1000)
_LINE_SPACING, _TIGHT_SPACING = 1.42, 1.2
_WALLPAPER, _LIP = 88, 4

Align = Literal["left", "centre", "right"]
Stroke = tuple[Surface, tuple[int, int]]
"""A sprite, and the pixel of its upper left corner."""
_STRIP, _VEIL = 96, 256
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    """A surface and its scale."""

    live = False
    """Whether another frame will follow, so that what is not ready need not be waited for."""

    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        self.surface = surface
        self.size = width, height = surface.get_size()
        self.scale = scale or min(width / LEAST_AREA[0], height / LEAST_AREA[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)

    @property
    def is_upright(self) -> bool:
        return self.size[1] > self.size[0]

    def px(self, length: float) -> int:
        """A length in whole pixels, at least one."""
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(round(rect.x * scale), round(rect.y * scale), self.px(rect.w), self.px(rect.h))

    def blit(self, sprite: Surface, at: tuple[int, int]) -> None:
        """Put a sprite's upper left corner on a pixel. All drawing comes down to this."""
        self.surface.blit(sprite, at)

    def blits(self, strokes: Sequence[Stroke]) -> None:
        self.surface.fblits(strokes)

    def part(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw something that looks the same for as long as its key and the theme do."""
        draw()

    def unhurried(self, place: Hashable, key: Hashable, draw: Callable[[], object]) -> None:
        """A part beside the action, which may follow a change of its key a few frames late."""
        draw()

    def keep(self, draw: Callable[..., object], rect: FRect, *about: Hashable) -> None:
        """An unhurried part that `draw(canvas, rect, *about)` draws from those and the theme."""
        self.unhurried((draw, *rect), about, partial(draw, self, rect, *about))

    def blit_centred(self, sprite: Surface, pixel: Place) -> None:
        self.blit(sprite, shapes.corner_for(sprite, pixel))

    def backdrop(self) -> None:
        """The wall, behind the menus."""
        pattern = 0 if theme.now.is_plain else self.px(_WALLPAPER)
        self.blit(furniture.wall(self.size, theme.now.wall, pattern), (0, 0))

    def felt(self) -> None:
        """The table, under a board."""
        self.blit(furniture.felt(self.size, theme.now.felt), (0, 0))

    def plaque(
        self,
        rect: FRect,
        fill: Colour,
        line: Colour | None = None,
        radius: float = 16,
        thickness: float = 1,
        *,
        is_pressed: bool = False,
    ) -> None:
        """A small panel that is lit from above, and stands on its own shadow."""
        if theme.now.is_plain:
            self.panel(rect, fill, line, radius, thickness)
            return
        box, lip = self.pixels(rect), self.px(_LIP)
        look = (box.size, self.px(radius), fill, line, self.px(thickness), 0 if is_pressed else lip)
        self.blit(furniture.plaque(*look), (box.x, box.y + lip // 2 * is_pressed))

    def halo(self, rect: FRect, colour: Colour, reach: float = 26, radius: float = 16) -> None:
        """A soft light round a rectangle, to be drawn before it."""
        place = tuple(self.pixels(rect))
        self.blits(furniture.halo(place, self.px(radius), self.px(reach), colour))

    def heading(self, text: str, at: Place, size: float = 56, room: float | None = None) -> float:
        """A line in the display face, from the left."""
        return self.text(text, at, size, weight=Weight.DISPLAY, room=room)

    def gilded(self, text: str, centre: Place, size: float, room: float) -> None:
        self.sprite(lettering.gilded(text, self.px(enlarged(size)), self.px(room)), centre)

    def rule(self, left: float, y: float, width: float, colour: Colour | None = None) -> None:
        """A thin horizontal line."""
        self.panel(FRect(left, y, width, 1), colour or theme.now.line, None, 1)

    def panel(
        self,
        rect: FRect,
        fill: Colour | Tint | EllipsisType | None = ...,
        line: Colour | EllipsisType | None = ...,
        radius: float = 16,
        thickness: float = 1,
    ) -> None:
        """A colour that is left out is the theme's, and None is none."""
        fill = theme.now.panel if fill is ... else fill
        line = theme.now.line if line is ... else line
        place = tuple(self.pixels(rect))
        self.blits(_panel(place, self.px(radius), fill, line, self.px(thickness)))

    def frame(self, rect: FRect, colour: Colour, thickness: float = 2) -> None:
        """A square-cornered outline, as four strips so that its inside costs nothing to repaint."""
        box, thick = self.pixels(rect), self.px(thickness) + 1
        across, down = (shapes.rounded(s, 0, colour) for s in ((box.w, thick), (thick, box.h)))
        self.blits([(across, box.topleft), (across, (box.x, box.bottom - thick))])
        self.blits([(down, box.topleft), (down, (box.right - thick, box.y))])

    def bar(self, rect: FRect, share: float, colour: Colour, track: Colour | None = None) -> None:
        """A track, filled from the left."""
        self.panel(rect, track or theme.now.well, None, rect.h)
        if share > 0:
            filled = FRect(rect.topleft, (rect.h + (rect.w - rect.h) * min(share, 1), rect.h))
            self.panel(filled, colour, None, rect.h)

    def text(
        self,
        text: str,
        at: Place,
        size: float = 20,
        colour: Colour | None = None,
        weight: Weight = Weight.MEDIUM,
        *,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """Draw one line, centred on `at`'s height and no wider than `room`. Returns its width."""
        pixels, most = self.px(enlarged(size)), None if room is None else self.px(room)
        line = lettering.render(text, pixels, weight, colour or theme.now.text, most, self.px(size))
        width, height = line.get_size()
        x, y = at[0] * self.scale - width * _SHIFT[align], at[1] * self.scale - height / 2
        self.blit(line, (round(x), round(y)))
        return width / self.scale

    def measure(self, text: str, size: float = 20, weight: Weight = Weight.MEDIUM) -> float:
        return lettering.width(text, self.px(enlarged(size)), weight) / self.scale

    def fits(self, text: str, size: float, room: float) -> bool:
        """Whether `text` would draw a line whole, if a little smaller."""
        least = lettering.smallest(self.px(size))
        return lettering.width(text, least, Weight.MEDIUM) <= self.px(room)

    def wrap(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return lettering.wrap(text, self.px(enlarged(size)), Weight.MEDIUM, self.px(room))

    def pitch(self, size: float) -> float:
        """From one line of text to the next, where the text may be at a phone's least size."""
        return max(pitch(size), _TIGHT_SPACING * lettering.legible(0) / self.scale)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = 20,
        colour: Colour | None = None,
        *,
        is_centred: bool = False,
    ) -> float:
        """Draw wrapped text from the top of `rect`, smaller if need be. Returns its height."""
        for tried in range(round(size), round(0.7 * size / theme.now.text_size), -1):
            lines, step = self.wrap(text, tried, rect.w), self.pitch(tried)
            if len(lines) <= (most := max(1, int(rect.h / step + 0.2))):
                break
        height = step * min(most, len(lines))
        x, top = (rect.centerx, rect.centery - height / 2) if is_centred else rect.topleft
        align: Align = "centre" if is_centred else "left"
        for index, line in enumerate((*lines[: most - 1], " ".join(lines[most - 1 :]))):
            at = (x, top + step * (index + 0.5))
            self.text(line, at, tried, colour or theme.now.muted, align=align, room=rect.w)
        return height

    def sprite(self, sprite: Surface, centre: Place) -> None:
        self.blit_centred(sprite, (centre[0] * self.scale, centre[1] * self.scale))

    def icon(self, name: str, centre: Place, size: float, colour: Colour) -> None:
        self.sprite(shapes.icon(name, self.px(size), colour), centre)

    def marble(self, style: SeatStyle, centre: Place, size: float) -> None:
        self.sprite(marbles.marble(style, self.px(size)), centre)


def enlarged(size: float) -> float:
    """A size of text as the player wants it."""
    return theme.now.text_size * size


def pitch(size: float) -> float:
    """From one line of text to the next."""
    return enlarged(size) * _LINE_SPACING


def veil(size: tuple[int, int], tint: Tint) -> list[Stroke]:
    """A tint over an area from the origin, in tiles that are a new sprite every time."""
    tile = shapes.rounded((_VEIL, _VEIL), 0, tint).subsurface(0, 0, _VEIL, _VEIL)
    return [(tile, (x, y)) for x in range(0, size[0], _VEIL) for y in range(0, size[1], _VEIL)]


def clipped(strokes: Iterable[Stroke], within: Rect) -> list[Stroke]:
    """Strokes without whatever they have outside a rectangle."""
    kept = []
    for sprite, at in strokes:
        box = Rect(at, sprite.size)
        if within.contains(box):
            kept.append((sprite, at))
        elif part := box.clip(within):
            kept.append((_part(sprite, *part.move(-box.x, -box.y)), part.topleft))
    return kept


@lru_cache(maxsize=160)
def _panel(
    place: tuple[int, ...], corner: int, fill: Colour | Tint | None, line: Colour | None, thick: int
) -> list[Stroke]:
    """A tall panel is a short one with its middle repeated, which is far quicker to make."""
    x, y, width, height = place
    end = max(corner, thick)
    if height <= 2 * (end + _STRIP):
        return [(shapes.rounded((width, height), corner, fill, line, thick), (x, y))]
    short, foot = shapes.rounded((width, 2 * end + _STRIP), corner, fill, line, thick), height - end
    strips = [(end, top, min(_STRIP, foot - top)) for top in range(end, foot, _STRIP)]
    return [
        (short.subsurface(0, source, width, tall), (x, y + top))
        for source, top, tall in ((0, 0, end), *strips, (end + _STRIP, foot, end))
    ]


@lru_cache(maxsize=64)
def _part(sprite: Surface, x: int, y: int, width: int, height: int) -> Surface:
    return sprite.subsurface(x, y, width, height)


def centred(size: Sequence[float], within: FRect) -> FRect:
    return pygame.FRect((0, 0), size).move_to(center=within.center)


def columns(rect: FRect, count: int, gap: float) -> list[FRect]:
    """A rectangle cut into equal parts, side by side."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(first: FRect, count: int, gap: float) -> list[FRect]:
    """A rectangle repeated downward."""
    return [first.move(0, index * (first.h + gap)) for index in range(count)]
