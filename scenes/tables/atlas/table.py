"""What every table with a map does: zooming, panning, and choosing a territory by any input."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator

from pygame import FRect, Vector2, mouse

from game.boards.naming import keys_for, place_named
from game.core.frame_source import Frame
from game.core.machine import R
from game.core.rules import View
from scenes.tables.atlas import framing, zoom_slider
from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.geography import Geography
from scenes.tables.atlas.map_button import MapButton
from scenes.tables.atlas.view import MapView
from scenes.tables.table import A, Table, snapped, square_at
from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import ARROWS, Input, Key, Motion, Pan, Pinch, Press, Release, Wheel
from scenes.ui.widget import FINGER, Refused, Widget

_DRAG_STARTS = 9
_CLOSE_UP = 2
_REACH = 0.6 * FINGER
"""From how far a tap snaps to the piece of a territory that can be chosen."""
_LEEWAY = 2
"""How many steps further out than it would like a finger can still choose."""


class MapTable(Table[R, View, A]):
    """The base class of tables that show a map of territories.

    A drag from a territory that can give an order gives it. Any other drag pans, as do two
    fingers on a trackpad and the middle button. On a screen that is touched, the view follows the
    decision in hand, and the last territory to be tapped stands in for the one under the pointer.
    """

    is_pinched = True
    map: MapView

    def __init__(self, rules: R, frame: Frame[View], geography: Geography) -> None:
        super().__init__(rules, frame)
        self.geography = geography
        """It is replaced once, if its shapes are still being made."""
        self._keys = keys_for(geography.names)
        self._by_key = {key: land for land, key in enumerate(self._keys)}
        self.cursor: int | None = None
        """The territory under the pointer, or where the arrow keys have gone."""
        self._held: Vector2 | None = None
        self._drag: str | None = None
        self._notches = 0.0
        self._unslid = Vector2()
        self._slider = zoom_slider.ZoomSlider(lambda to: self._zoom(to - self.map.camera.level))
        self._overview = MapButton("Whole map", "minus", self._switch_zoom)
        self._tour = MapButton("Next place", "target", self._go_to_next_choice)
        self._toured, self._is_placed = -1, False
        self._is_led_away = False
        """Whether the view is where a story left it, and not where its person did."""
        self._framed: Hashable = None
        """The decision for which the view was last moved."""

    @abstractmethod
    def choose(self, land: int) -> None:
        """The person in `seat` has clicked a territory, or pressed Enter on it."""

    @abstractmethod
    def choices(self) -> list[int]:
        """The territories that it makes sense to choose now."""

    @abstractmethod
    def pick_up(self, land: int) -> bool:
        """Begin an order from a territory, if a drag from there can be one."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw the land, and all that is on it."""

    @property
    def takes_choices(self) -> bool:
        """Whether anybody may choose a territory now."""
        return self.seat is not None

    def in_hand(self) -> list[int]:
        """The territories that have been chosen so far, for a decision that is half made."""
        return []

    def homeland(self) -> list[int]:
        """What the viewer most wants to see, when there is nothing to choose."""
        return []

    def tap(self, land: int, *, is_again: bool) -> None:
        """A finger has come down on a territory, which it also does just to ask about one."""
        if self.takes_choices:
            self.choose(land)

    def choose_secondary(self, land: int | None) -> None:
        self.cancel()

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._canvas, coming = canvas, self.geography.coming
        if coming and (coming.done() or not canvas.live):
            self.geography = coming.result()
        before = self.map if self._is_placed else None
        self.map = MapView(self.geography, canvas, rect.inflate(-4, -4))
        corner = rect.move(10, -10).bottomleft
        self._slider.rect = FRect((0, 0), zoom_slider.SIZE).move_to(bottomleft=corner)
        self._overview.rect = FRect(rect.move(4, 4).topleft, (FINGER, FINGER))
        self._tour.rect = self._overview.rect.move(0, FINGER)
        self._is_placed, camera = not self.geography.coming, self.map.camera
        if before and before.camera.level and (device.now.is_touched or device.now.is_phone):
            old = before.camera
            level = camera.level_for(old.scale * self.map.unit / before.unit)
            camera = camera.centred(old.place(old.rect.center), level)
        elif device.now.is_phone and not before:
            camera = camera.centred(Vector2(camera.tiles) / 2, self.map.thumbs_level)
        self._look_through(camera)
        self._framed = None if camera.level else self._framed

    def make_ready(self) -> Iterator[object]:
        return self.map.make_lights(theme.GOLD, theme.WHITE)

    def cover_tracks(self) -> None:
        """That includes the mouse's pointer, if it lay on the map while a key ended the turn."""
        self.cursor = self._held = self._drag = None
        self._look_through(self.map.camera.whole())
        if self.hovered:
            mouse.set_pos(self.map.frame.topleft)

    def fittings(self) -> list[Widget]:
        return self.viewing_aids()

    def viewing_aids(self) -> list[Widget]:
        if not device.now.is_phone:
            return [self._slider]
        return [self._overview, *[self._tour] * bool(self.takes_choices and self.choices())]

    def offered(self) -> dict[str, bool]:
        if not self.takes_choices or self.geography.coming:
            return {}
        chosen, names = self.in_hand(), self.geography.names
        return {names[land]: land in chosen for land in (*chosen, *self.choices())}

    def is_in_view(self, at: Vector2) -> bool:
        covers = (self._overview, self._tour) if device.now.is_phone else (self._slider,)
        return super().is_in_view(at) and not any(one.rect.collidepoint(at) for one in covers)

    def locate(self, place: str) -> FRect | None:
        """A territory goes by its name, or by its key."""
        names = self.geography.names
        land = names.index(place) if place in names else place_named(place, self._by_key, "place")
        box = square_at(self.centre(land), 2 * self.map.radius(land) / self.map.unit + 22)
        return box if self.rect.collidepoint(box.center) else None

    def place_at(self, at: Vector2, among: Iterable[str]) -> str | None:
        land = None if self.geography.coming else self._land_at(at)
        return None if land is None or self._keys[land] not in among else self._keys[land]

    def centre(self, land: int) -> Vector2:
        """Where a territory's piece is, in layout units."""
        return (self.map.spot(land) + self.map.frame.topleft) / self.map.unit

    def piece(self, land: int) -> tuple[Vector2, int]:
        """The centre and the radius of a territory's piece, in the map's pixels."""
        return self.map.spot(land), self.map.radius(land)

    def figures(self) -> list[FRect]:
        lands = range(len(self.geography.names))
        sides = (2 * self.map.radius(land) / self.map.unit for land in lands)
        return [
            FRect(0, 0, side, side).move_to(center=self.centre(land)).clip(self.rect)
            for land, side in zip(lands, sides, strict=True)
        ]

    def bring_into_view(self, land: int) -> None:
        if not self.pressed:
            self._look_through(self.map.camera.showing(self.geography.atlas.spots[land]))

    def show_all(self, lands: Iterable[int]) -> None:
        """Come as close as a finger likes, or as close as has all of some territories in view."""
        spots = [self.geography.atlas.spots[land] for land in lands]
        if spots and self.map.thumbs_level:
            camera = self.map.camera
            camera = camera.centred(camera.place(camera.rect.center), self.map.thumbs_level)
            self._look_through(framing.on_all(camera, spots, 0) or camera.whole())
            self._is_led_away = True

    def close_in(self, place: str) -> None:
        if place:
            spot = self.geography.atlas.spots[self.geography.names.index(place)]
            camera = self.map.camera.zoomed(_CLOSE_UP, (0, 0))
            self._look_through(camera.panned(camera.rect.center - camera.pixel(spot)))

    def update(self, seconds: float) -> bool:
        if is_shaped := bool(self.geography.coming and self.geography.coming.done()):
            self.place(self._canvas, self.rect)
        changed = super().update(seconds) | is_shaped
        if self.animations and device.now.is_touched:
            self.cursor = None
        return changed | self._follow_the_decision() | self.map.update()

    def shortcut(self, key: str) -> bool:
        held, _, arrow = key.rpartition(" ")
        if key in ("+", "-"):
            self._zoom_by_key(1 if key == "+" else -1)
        elif held == "Shift" and arrow in ARROWS:
            self._look_through(
                self.map.camera.panned(Vector2(ARROWS[arrow]) * -self.map.frame.h / 4)
            )
        else:
            return False
        return True

    def handle(self, event: Input) -> bool:
        if self.geography.coming:
            return not isinstance(event, Key)
        match event:
            case Key(key):
                return self._key(key)
            case Pinch(at, factor, by):
                camera, unit = self.map.camera, self.map.unit
                self._look_through(camera.pinched(self.map.pixel(at), factor, by * unit))
            case Release(at) if device.now.is_touched and self.rect.collidepoint(at):
                self._touch(at)
            case _ if not device.now.is_touched:
                self._follow_mouse(event)
        return True

    def _follow_mouse(self, event: Input) -> None:
        match event:
            case Pan(_, by):
                self._slide(by)
            case Wheel(at, _, Vector2() as by):
                self._slide(by)
                self.cursor = self._land_at(at)
            case Wheel(at, notches):
                self._notches += notches  # a pinch sends fractions
                steps, self._notches = int(self._notches), self._notches - int(self._notches)
                self._look_through(self.map.camera.zoomed(steps, self.map.pixel(at)))
            case Press(at, secondary=True):
                self.choose_secondary(self._land_at(at))
            case Press(at):
                self._held, self._drag, self.cursor = at, None, self._land_at(at)
            case Motion(at):
                self._move(at)
            case Release(at):
                self._release(at)

    def draw(self, canvas: Canvas) -> None:
        if self.map.is_blank:
            self.map.draw_sea(canvas)
            canvas.text("Drawing the map…", self.rect.center, 24, theme.WHITE, align="centre")
            return
        self.paint(canvas)
        if (land := self.pointed) is not None:
            if self.ringed:
                centre, radius = self.piece(land)
                ring = shapes.disc(2 * radius + 12, None, theme.GOLD, 3.5)
                self.map.draw_at(canvas, ring, centre)
            self.map.draw_hidden_name(canvas, land)
        canvas.frame(self.rect, theme.now.button_line)

    @property
    def pointed(self) -> int | None:
        """The territory that the person is pointing at, by either means."""
        if device.now.is_touched:
            return self.cursor
        if self.ringed and self.takes_choices and self.cursor is None:
            self.cursor = next(iter(self.choices()), 0)
        return self.cursor if self.hovered or (self.ringed and self.takes_choices) else None

    def _land_at(self, at: Vector2) -> int | None:
        return self.map.land_at(self.map.pixel(at)) if self.rect.collidepoint(at) else None

    @property
    def _is_too_far(self) -> bool:
        return self.map.camera.level < self.map.thumbs_level - _LEEWAY

    def _touch(self, at: Vector2) -> None:
        """From too far out a tap only zooms in. Closer, it snaps to what can be chosen."""
        camera, land = self.map.camera, self._land_at(at)
        if self._is_too_far:
            self._look_through(
                camera.centred(camera.place(self.map.pixel(at)), self.map.thumbs_level)
            )
            return
        choices = [*self.choices(), *self.in_hand()] if self.takes_choices else []
        is_on_a_piece = land is not None and (
            self.map.pixel(at).distance_to(self.map.spot(land)) <= self.map.radius(land)
        )
        if land not in choices and not is_on_a_piece:
            near = snapped(at, {one: self.centre(one) for one in choices}, _REACH)
            land = land if near is None else near
        is_again, self.cursor = land == self.cursor, land
        if land is None:
            self.cancel()
        else:
            self.tap(land, is_again=is_again)

    def _follow_the_decision(self) -> bool:
        """Show what is in hand with all that it leads to, or else at least one choice."""
        if self.animations or not (self.takes_choices and self.map.thumbs_level):
            return False
        held = self.in_hand()
        if self._framed == (decision := (self.rules.turn(self.frame.view), self.stages(), *held)):
            return False
        self._framed, spots = decision, self.geography.atlas.spots
        choices = self.choices() or ([] if held else self.homeland())
        before = camera = self.map.camera
        was_led_away, self._is_led_away = self._is_led_away, False
        if held and all(map(self._is_within_reach, (*held, *choices))):
            return False  # as a finger may be on its way to one of them
        if self._is_too_far or was_led_away:
            camera = camera.centred(camera.place(camera.rect.center), self.map.thumbs_level)
        least = min(camera.level, max(0, self.map.thumbs_level - 1))
        tries = ([spots[land] for land in lands] for lands in ([*held, *choices], held) if lands)
        views = (framing.on_all(camera, one, least, gently=bool(held)) for one in tries)
        if framed := next(filter(None, views), None):
            camera = framed
        elif held:
            camera = camera.showing(spots[held[-1]])
        elif choices and (camera is not before or not self._sees_any(choices)):
            camera = framing.on_most(camera, [spots[land] for land in choices])
        self._look_through(camera)
        return camera != before

    def _is_within_reach(self, land: int) -> bool:
        at = self.centre(land)
        return self.is_in_view(at) and self.rect.inflate(-_REACH, -_REACH).collidepoint(at)

    def _sees_any(self, lands: Iterable[int]) -> bool:
        return any(self.is_in_view(self.centre(land)) for land in lands)

    def _switch_zoom(self) -> None:
        camera = self.map.camera
        self._look_through(
            camera.whole()
            if camera.level
            else camera.zoomed(self.map.thumbs_level or _CLOSE_UP, camera.rect.center)
        )
        self._framed = None if self.map.camera.level else self._framed

    def _go_to_next_choice(self) -> None:
        """The next that is out of view, if any is."""
        choices = sorted(self.choices(), key=lambda land: (land <= self._toured, land))
        if choices:
            self._toured = min(choices, key=lambda land: self.is_in_view(self.centre(land)))
            camera, spot = self.map.camera, self.geography.atlas.spots[self._toured]
            self._look_through(camera.centred(spot, max(camera.level, self.map.thumbs_level)))

    def _slide(self, by: Vector2) -> None:
        """The camera moves by whole pixels, so slow fingers' fractions are saved up."""
        if self._drag != "order":
            self._held = self._drag = None  # or a click would end on another territory
        self._unslid += by * self.map.unit
        pixels = round(self._unslid)
        self._unslid -= pixels
        self._look_through(self.map.camera.panned(pixels))

    def _move(self, at: Vector2) -> None:
        if self._held and not self.pressed:
            self._held = self._drag = None
        if self._held and not self._drag and at.distance_to(self._held) > _DRAG_STARTS:
            orders = self.seat is not None and self.cursor is not None and self.pick_up(self.cursor)
            self._drag = "order" if orders else "pan" if self.map.camera.level else None
        if self._held and self._drag == "pan":
            self._look_through(self.map.camera.panned((at - self._held) * self.map.unit))
            self._held = at
        elif self._drag or not self._held:
            self.cursor = self._land_at(at)

    def _release(self, at: Vector2) -> None:
        held, drag, land = self._held, self._drag, self._land_at(at)
        self._held = self._drag = None
        if held is None or drag == "pan":
            return
        if land is not None and (not drag or land != self._land_at(held)):
            self._choose(land)
        elif land is None and not drag:
            self.cancel()

    def _choose(self, land: int) -> None:
        if not self.takes_choices:
            raise Refused(self.why_idle)
        self.choose(land)

    def _key(self, key: str) -> bool:
        if not self.takes_choices:
            return False
        choices = self.choices()
        here = next(iter(choices), 0) if self.cursor is None else self.cursor
        if key in ARROWS:
            self.cursor = self._next_land(here, Vector2(ARROWS[key]))
        elif key in ("N", "Shift N") and choices:
            onward = choices.index(here) + (1 if key == "N" else -1) if here in choices else 0
            self.cursor = choices[onward % len(choices)]
        elif key == "Enter":
            self.cursor = here
            self._choose(here)
            return True
        else:
            return False
        self.bring_into_view(self.cursor)
        return True

    def _next_land(self, land: int, direction: Vector2) -> int:
        """The nearest territory that way, preferring one in line."""
        spots = self.geography.atlas.spots
        ways = {other: Vector2(spot) - spots[land] for other, spot in enumerate(spots)}
        ahead = [other for other, way in ways.items() if way * direction > 0.3 * way.length()]
        return min(
            ahead,
            key=lambda n: ways[n].length() + 1.5 * abs(ways[n].cross(direction)),
            default=land,
        )

    def _zoom_by_key(self, steps: int) -> None:
        if steps > 0 and self.map.camera.is_closest:
            raise Refused("this is as close as it goes")
        if steps < 0 and not self.map.camera.level:
            raise Refused("the whole map is in view already")
        self._zoom(steps)

    def _zoom(self, steps: int) -> None:
        by_keys = self.ringed and self.cursor is not None
        about = self.map.spot(self.cursor or 0) if by_keys else Vector2(self.map.camera.rect.center)
        self._look_through(self.map.camera.zoomed(steps, about))

    def _look_through(self, camera: Camera) -> None:
        self.map.camera = camera
        self._slider.value, self._slider.most = camera.level, camera.closest
        looks = ("Whole map", "minus") if camera.level else ("Zoom in", "plus")
        self._overview.label, self._overview.icon = looks
