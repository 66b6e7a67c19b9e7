"""A map on screen: its camera, its pictures, and what can be drawn on it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from itertools import chain, product
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface, Vector2

from scenes.tables.atlas import curves
from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.geography import SEA_COLOUR, Geography
from scenes.tables.atlas.labels import labels_for, name_size, usual_spacing
from scenes.tables.atlas.map_image import MOST_LIGHTS, MapImage, make_in_background, whole_map_image
from scenes.ui import device, lettering, shapes, theme
from scenes.ui.canvas import Canvas, Stroke, clipped
from scenes.ui.fonts import Weight
from scenes.ui.shapes import Place
from scenes.ui.theme import Colour

_QUICK = 100
"""How many territories can be drawn within a few frames."""
_THUMBS_SPACING, _MOST_LEVELS, _SLACK = 88, 10, 48
_SHOWN = WeakKeyDictionary[Geography, Surface]()
"""Each map's last whole picture, at whatever size."""


class MapView:
    """A map in a rectangle of the screen.

    After a zoom or a pan, the whole map's picture stands in until a sharp one is ready.

    Pixels here count from the view's upper left corner.
    """

    def __init__(self, geography: Geography, canvas: Canvas, rect: FRect) -> None:
        self.geography = geography
        self.frame = canvas.pixels(rect)
        self.unit = canvas.scale
        tiles = geography.atlas.width, geography.atlas.height
        whole = Camera(self.frame.size, tiles).whole()
        spacing = _THUMBS_SPACING * self.unit / max(usual_spacing(geography), 0.1)
        is_needed = device.now.is_touched or device.now.is_phone
        self.thumbs_level = min(_MOST_LEVELS, whole.level_for(spacing)) * is_needed
        """The zoom at which a finger can tell the pieces apart, if there is a finger or a phone."""
        closest = max(whole.closest, self.thumbs_level + 2)
        self.camera = replace(whole, closest=closest, slack=canvas.px(_SLACK) * is_needed)
        self._whole = (
            Future[MapImage]() if geography.coming else whole_map_image(geography, self.camera)
        )
        self._coming: Future[MapImage] | None = self._whole
        self._close_up: tuple[Camera, Future[MapImage]] | None = None
        """The last one, which is kept through a look at the whole map."""
        self._sharp: MapImage | None = None
        self._colours: Sequence[Colour] = ()
        is_quick = len(geography.names) <= _QUICK and not geography.tracing
        self._is_waited_for = is_quick or not canvas.live
        """Whether a still picture waits for the map. In a window, that must not be for long."""

    @property
    def camera(self) -> Camera:
        return self._camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        if camera == getattr(self, "_camera", None):
            return
        self._camera = camera
        self._spots = [camera.pixel(spot) for spot in self.geography.atlas.spots]
        self._kept: dict[Hashable, tuple[Hashable, list[Stroke]]] = {}

    @property
    def settled(self) -> bool:
        """Whether the picture is sharp."""
        return self._sharp is not None and self._sharp.camera == self.camera

    @property
    def is_blank(self) -> bool:
        """Whether a map that takes a while has nothing to show yet."""
        has_picture = self._is_waited_for or self.geography in _SHOWN
        return bool(self.geography.coming) or not has_picture

    def update(self) -> bool:
        """True if a sharper picture has come."""
        arrived = self._coming is not None and self._coming.done()
        if self._coming and arrived:
            self._sharp, self._coming = self._coming.result(), None
            if not (camera := self._sharp.camera).level:
                _SHOWN[self.geography] = self._sharp.picture.subsurface(camera.page)
        if not self._coming and not self.settled:
            self._coming = self._image_close_up() if self.camera.level else self._whole
        return arrived

    def pixel(self, at: Vector2) -> Vector2:
        """The pixel under a place in layout units."""
        return at * self.unit - self.frame.topleft

    def spot(self, land: int) -> Vector2:
        return self._spots[land].copy()

    def radius(self, land: int) -> int:
        return labels_for(self.geography, self.camera.scale, self.unit).radii[land]

    def land_at(self, pixel: Vector2) -> int | None:
        """The territory whose piece is there; or else the one that is, or is just ashore."""
        atlas, place = self.geography.atlas, self.camera.place(pixel)
        nearest = min(range(len(atlas.spots)), key=lambda n: place.distance_to(atlas.spots[n]))
        if pixel.distance_to(self.spot(nearest)) <= self.radius(nearest):
            return nearest
        if self.geography.tracing and (land := self.geography.tracing.land_at(*place)) is not None:
            return land
        votes: Counter[int] = Counter()
        for y in range(max(0, int(place.y) - 1), min(atlas.height, int(place.y) + 2)):
            for x in range(max(0, int(place.x) - 1), min(atlas.width, int(place.x) + 2)):
                if (value := int(atlas.grid[y, x])) > 0:
                    votes[value - 1] += int(100 * 0.5 ** (place - (x + 0.5, y + 0.5)).length() ** 2)
        return votes.most_common(1)[0][0] if votes else None

    def way(self, source: int, target: int) -> Vector2:
        """From one piece to another, over the map's edge if a lane leads that way."""
        atlas, way = self.geography.atlas, self.spot(target) - self.spot(source)
        for lane in atlas.lanes:
            if {lane.start, lane.end} == {source, target}:
                laps = lane.points[-1][0] // atlas.width - lane.points[0][0] // atlas.width
                way.x += (
                    laps * (1 if lane.start == source else -1) * atlas.width * self.camera.scale
                )
                break
        return way

    def draw_sea(self, canvas: Canvas) -> None:
        canvas.blit(shapes.rounded(self.frame.size, 0, SEA_COLOUR), self.frame.topleft)

    def draw_land(self, canvas: Canvas, colours: Sequence[Colour]) -> None:
        self._colours = colours
        if not canvas.live and self._is_waited_for:
            self._whole.result()
            self.update()
        while device.now.is_browser and self._is_waited_for and not self.settled:
            self.update()  # for a stand-in would cost as much to send as the sharp picture
            wait(filter(None, [self._coming]))
        if self._sharp is None:
            self.draw_sea(canvas)
            self.draw_kept(canvas, "earlier", None, self._earlier)
            return
        self._sharp.recolour(colours)
        if not self.settled:
            self.draw_kept(canvas, "stand-in", tuple(colours), self._stand_in)
        land = partial(self._from_image, lambda image: image.strokes)
        self.draw_kept(canvas, "land", tuple(self._sharp.strokes), land)

    def draw_light(self, canvas: Canvas, land: int, colour: Colour, *, strong: bool) -> None:
        self._draw_from_image(canvas, lambda image: [image.light(land, colour, strong=strong)])

    def make_lights(self, *colours: Colour) -> Iterator[object]:
        """Each territory's strong ones, if the picture has come and there is room to keep them."""
        lights = [*product(range(len(self.geography.names)), colours)]
        for land, colour in lights * (len(lights) <= MOST_LIGHTS):
            yield self._sharp and self._sharp.light(land, colour, strong=True)

    def draw_flood(
        self, canvas: Canvas, land: int, colour: Colour, source: Vector2, progress: float
    ) -> None:
        """A new colour, spreading over a territory from the side that faces a pixel."""

        def flooded(image: MapImage) -> list[Stroke]:
            sprite, corner = image.tinted(land, colour)
            box = sprite.get_rect()
            start = Rect(source - corner, (1, 1)).clamp(box).topleft
            wave = Surface(box.size, pygame.SRCALPHA)
            pygame.draw.circle(wave, theme.WHITE, start, progress * Vector2(box.size).length())
            sprite.blit(wave, special_flags=pygame.BLEND_RGBA_MULT)
            return [(sprite, corner)]

        self._draw_from_image(canvas, flooded)

    def arrow(self, source: int, target: int, colour: Colour, weight: float = 0.55) -> list[Stroke]:
        way, clear = round(self.way(source, target)), (self.radius(source), self.radius(target))
        width = max(4, round(weight * max(clear)))
        sprite, offset = curves.arrow((int(way.x), int(way.y)), clear, width, colour)
        starts = [self.spot(source), self.spot(target) - way]
        return [
            (sprite, (round(start.x) + offset[0], round(start.y) + offset[1]))
            for start in starts[: 1 + (starts[0].distance_to(starts[1]) > 2)]
        ]

    def draw_names(self, canvas: Canvas, only: frozenset[int] | None = None) -> None:
        def names() -> Iterable[Stroke]:
            labels = labels_for(self.geography, self.camera.scale, self.unit)
            in_view = self.camera.rect.move(-Vector2(self.camera.origin)).colliderect
            wanted = [one for land, one in labels.names.items() if only is None or land in only]
            shown = (one for one in (*labels.signs * (only is None), *wanted) if in_view(one.box))
            return _moved((one.stroke for one in shown), self.camera.origin)

        self.draw_kept(canvas, ("names", only is None), (theme.now.text_size, only), names)

    def draw_hidden_name(self, canvas: Canvas, land: int) -> None:
        """The name of a territory on a tag, if it has no room of its own at this zoom."""
        if land not in labels_for(self.geography, self.camera.scale, self.unit).names:
            name = lettering.outlined(self.geography.names[land], name_size(self.unit), Weight.BOLD)
            tag = name.get_rect(midtop=self.spot(land) + (0, self.radius(land) + 4)).inflate(12, 6)
            tag.clamp_ip(self.camera.rect)
            backing = shapes.rounded(tag.size, 6, theme.NIGHT, theme.WHITE)
            self.draw(canvas, [(backing, tag.topleft), (name, shapes.corner_for(name, tag.center))])

    def draw_at(self, canvas: Canvas, sprite: Surface, pixel: Place) -> None:
        self.draw(canvas, [(sprite, shapes.corner_for(sprite, pixel))])

    def draw(self, canvas: Canvas, strokes: Iterable[Stroke]) -> None:
        canvas.blits(self._framed(strokes))

    def draw_kept(
        self, canvas: Canvas, name: Hashable, key: Hashable, make: Callable[[], Iterable[Stroke]]
    ) -> None:
        """Draw many sprites, which are worked out again only when `key` or the camera changes."""
        canvas.blits(self._keep(name, key, lambda: self._framed(make())))

    def draw_each_kept(
        self,
        canvas: Canvas,
        name: Hashable,
        keys: Sequence[Hashable],
        make: Callable[[int], Iterable[Stroke]],
    ) -> None:
        """Likewise, with a key for each territory, as few of them change at once."""

        def one(land: int) -> list[Stroke]:
            return self._keep((name, land), keys[land], lambda: self._framed(make(land)))

        canvas.blits(self._keep(name, tuple(keys), lambda: [*chain(*map(one, range(len(keys))))]))

    def _image_close_up(self) -> Future[MapImage]:
        if not self._close_up or self._close_up[0] != self.camera:
            image = make_in_background(self.geography, self.camera, tuple(self._colours))
            self._close_up = self.camera, image
        return self._close_up[1]

    def _keep(
        self, name: Hashable, key: Hashable, make: Callable[[], list[Stroke]]
    ) -> list[Stroke]:
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, make()
        return self._kept[name][1]

    def _framed(self, strokes: Iterable[Stroke]) -> list[Stroke]:
        return clipped(_moved(strokes, self.frame.topleft), self.frame)

    def _draw_from_image(self, canvas: Canvas, make: Callable[[MapImage], list[Stroke]]) -> None:
        self.draw(canvas, self._from_image(make))

    def _from_image(self, make: Callable[[MapImage], list[Stroke]]) -> list[Stroke]:
        if not self._sharp or self._sharp.camera.level != self.camera.level:
            return []
        (x, y), (old_x, old_y) = self.camera.origin, self._sharp.camera.origin
        return _moved(make(self._sharp), (x - old_x, y - old_y))

    def _earlier(self) -> list[Stroke]:
        picture, page = _SHOWN.get(self.geography), self.camera.page
        if not picture or self.camera.level:
            return []
        return [(pygame.transform.smoothscale(picture, page.size), page.topleft)]

    def _stand_in(self) -> list[Stroke]:
        whole = self._whole.result()
        whole.recolour(self._colours)
        low, high = (whole.camera.pixel(self.camera.place(at)) for at in ((0, 0), self.camera.size))
        part = Rect(low, high - low).clamp(whole.camera.rect).clip(whole.camera.rect)
        return [(pygame.transform.scale(whole.picture.subsurface(part), self.camera.size), (0, 0))]


def _moved(strokes: Iterable[Stroke], by: tuple[int, int]) -> list[Stroke]:
    return [(sprite, (x + by[0], y + by[1])) for sprite, (x, y) in strokes]
