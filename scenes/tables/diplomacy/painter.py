"""Drawing a position of Slug Diplomacy, and orders over it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from pygame import FRect, Surface, Vector2

from game.core.setup import Seat
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import NOBODY, Plan, Province, Realm
from scenes.tables.atlas.curves import along_bow
from scenes.tables.atlas.geography import Geography, Region
from scenes.tables.atlas.view import MapView
from scenes.tables.diplomacy.figures import STYLES, depot, figure
from scenes.tables.diplomacy.marks import (
    FAILED,
    Fate,
    Mark,
    arrow,
    arrow_span,
    badge,
    marks_of,
    ring,
    trail,
)
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas, Stroke, veil
from scenes.ui.theme import Colour

LAND_COLOURS: tuple[Colour, ...] = (
    *((176, 140, 222), (70, 152, 134), (236, 152, 66), (250, 238, 140), (190, 82, 74)),
    (200, 190, 166),
)
"""By holder, and so with nobody's last. They differ enough for eyes that confuse red and green."""
_INKS = tuple(theme.mix(style.colour, theme.WHITE, 0.78) for style in STYLES)
_DUSK = 84
_SHOULDER = Vector2(0.85, -0.8)
"""Where the strength of an army that stays is written, in radii from its spot."""

ASIDE = Vector2(1.2, 0.55)
"""Where a dislodged army waits, in radii from its spot."""


@lru_cache(maxsize=4)
def geography_of(plan: Plan) -> Geography:
    names = tuple(province.name for province in plan.provinces)
    return Geography(plan.atlas, names, (Region("", "", (84, 170, 224)),), (0,) * len(names), 1.3)


class Painter:
    """The painter of Slug Diplomacy's map, armies and orders, made afresh for each frame."""

    def __init__(self, canvas: Canvas, view: MapView, rect: FRect, realm: Realm) -> None:
        self.canvas, self.map, self.rect, self._realm = canvas, view, rect, realm

    def land(self, holders: Sequence[Seat]) -> None:
        """Each province has its holder's colour, and its shape too where no army stands."""

        def signs() -> Iterator[Stroke]:
            for at, race in enumerate(holders):
                if race != NOBODY:
                    side, ink = max(6, round(0.62 * self.map.radius(at))), (*theme.NIGHT, 150)
                    sign = shapes.icon(STYLES[race].shape, side, ink)
                    yield self._beside(at, sign, Vector2(0.1 * side, 0))

        self.map.draw_land(self.canvas, [LAND_COLOURS[holder] for holder in holders])
        self.map.draw_kept(self.canvas, "holders", tuple(holders), signs)

    def light(self, province: Province, colour: Colour, *, strong: bool = True) -> None:
        self.map.draw_light(self.canvas, province, colour, strong=strong)

    def rings(self, provinces: Sequence[Province]) -> None:
        """Where an army may be built or disbanded, as a light hardly shows on pale land."""
        for at in provinces:
            self.map.draw_at(self.canvas, ring(self.map.radius(at), theme.WHITE), self.map.spot(at))

    def labels(self, *, dimmed: bool = False) -> None:
        self.map.draw_names(self.canvas)
        if dimmed:
            self.veil()
        self.depots()

    def depots(self) -> None:
        def stars() -> Iterator[Stroke]:
            for at in self._realm.depots:
                home, radius = self._realm.plan.provinces[at].home, self.map.radius(at)
                sprite = depot(None if home == NOBODY else home, round(0.92 * radius))
                yield self._beside(at, sprite, Vector2(-0.85, 0.5) * radius)

        self.map.draw_kept(self.canvas, "depots", None, stars)

    def armies(self, races: Mapping[Province, Seat]) -> None:
        for at, race in races.items():
            self.army(race, at)

    def army(self, race: Seat, at: Province, shift: Vector2 | None = None, size: float = 1) -> None:
        """A figure on a province's spot, or some pixels from it."""

        def army() -> Iterator[Stroke]:
            side = 2 * max(2, round(size * self.map.radius(at)))
            yield self._beside(at, figure(race, side), shift or Vector2())

        look = race, size, tuple(shift or ()), theme.now.text_size
        self.map.draw_kept(self.canvas, ("army", at), look, army)

    def routed(self, outcome: Outcome, share: float = 1) -> None:
        """A dislodged army, pushed some of the way aside."""
        at = outcome.order.at
        shift = ASIDE * self.map.radius(at) * share
        if share == 1:
            halo = shapes.disc(round(1.8 * self.map.radius(at)), (255, 255, 255, 215), FAILED, 2)
            self.map.draw_at(self.canvas, halo, self.map.spot(at) + shift)
        self.army(outcome.race, at, shift, 1 - 0.25 * share)

    def shift_of(self, at: Province, outcomes: Sequence[Outcome]) -> Vector2:
        """Where a province's army that has an order stands: aside, if it was dislodged."""
        is_routed = any(one.rout and one.order.at == at for one in outcomes)
        return ASIDE * self.map.radius(at) * is_routed

    def veil(self, darkness: int = _DUSK, key: Hashable = None) -> None:
        """Dim all that has been drawn, so that what follows stands out.

        A screen cannot tell that a sprite has gone from under it to over it: that needs a new key.
        """
        fresh = partial(veil, self.map.frame.size, (*theme.NIGHT, darkness))
        self.map.draw_kept(self.canvas, "veil", (darkness, key), fresh)

    def resolved(self, holders: Sequence[Seat], outcomes: Sequence[Outcome]) -> None:
        """The map just after a resolution, dimmed for its orders to be drawn on."""
        armies = {one.end: one.race for one in outcomes if not one.rout}
        self.land(holders)
        self.labels(dimmed=True)
        self.armies(armies)

    def outcomes(self, outcomes: tuple[Outcome, ...]) -> None:
        """A resolution's orders, and over them the armies that it dislodged."""
        self.map.draw_kept(
            self.canvas, "outcomes", outcomes, lambda: self._strokes(marks_of(outcomes))
        )
        for one in outcomes:
            if one.rout:
                self.routed(one)

    def order(self, race: Seat, order: Order, *, ink: Colour | None = None) -> None:
        self.orders([Mark(race, order, ink=ink)], (order.at, race, ink))

    def orders(self, marks: Sequence[Mark], name: Hashable = "orders") -> None:
        """Each set that one frame draws needs a name of its own."""
        self.map.draw_kept(self.canvas, name, tuple(marks), lambda: self._strokes(marks))

    def change(
        self, race: Seat, order: Order, outcomes: Sequence[Outcome], ink: Colour | None = None
    ) -> None:
        """What an order to build or to disband would do."""
        at = order.at
        if order.verb is Verb.BUILD:
            if ink:
                self.light(at, ink)
            self.army(race, at)
            self.mark("plus", at, Vector2(0.8, -0.7) * self.map.radius(at), ink or theme.WHITE)
        elif order.verb is Verb.DISBAND:
            self.mark("cross", at, self.shift_of(at, outcomes), ink or FAILED, 1.4)

    def mark(
        self, icon: str, at: Province, shift: Vector2, colour: Colour = FAILED, size: float = 0.85
    ) -> None:
        self.map.draw(self.canvas, [self._beside(at, self._icon(icon, at, colour, size), shift)])

    def _icon(
        self, name: str, at: Province, colour: Colour = FAILED, size: float = 0.85
    ) -> Surface:
        return shapes.edged_icon(name, max(6, round(size * self.map.radius(at))), colour)

    def _beside(self, at: Province, sprite: Surface, shift: Vector2) -> Stroke:
        return sprite, shapes.corner_for(sprite, self.map.spot(at) + shift)

    def _strokes(self, marks: Sequence[Mark]) -> Iterator[Stroke]:
        """Arrows lie over supports, and badges over both."""
        for mark in sorted(marks, key=lambda one: one.order.helped is None):
            yield from self._line(mark)
        for mark in sorted(marks, key=lambda one: one.fate in (Fate.CUT, Fate.VOID)):
            yield from self._badge(mark)

    def _line(self, mark: Mark) -> Iterator[Stroke]:
        order, radius = mark.order, self.map.radius(mark.order.at)
        colour, has_failed = mark.ink or _INKS[mark.race], mark.fate is not Fate.STANDS
        if order.helped is not None:
            way, draw = self._way_to_help(order.at, order.helped, order.to), trail
        elif order.verb in (Verb.MOVE, Verb.RETREAT):
            way, draw = self.map.way(order.at, order.to), arrow
        else:
            if order.verb is Verb.HOLD:
                yield self._beside(order.at, ring(radius, colour), Vector2())
            return
        sprite, (x, y) = draw((round(way.x), round(way.y)), radius, colour, has_failed)
        spot = self.map.spot(order.at)
        yield sprite, (round(spot.x) + x, round(spot.y) + y)

    def _badge(self, mark: Mark) -> Iterator[Stroke]:
        order, radius = mark.order, self.map.radius(mark.order.at)
        if order.helped is not None and mark.fate is not Fate.STANDS:
            way = self._way_to_help(order.at, order.helped, order.to)
            sign = badge(radius, "?" * (mark.fate is Fate.VOID), is_alarm=True)
            yield self._beside(order.at, sign, way.clamp_magnitude(1.1 * radius) if way else way)
        if mark.strength > 1:
            yield self._beside(order.at, badge(radius, str(mark.strength)), self._lapel(order))

    def _lapel(self, order: Order) -> Vector2:
        """Where an army's strength goes: on its arrow, or on a shoulder clear of its support."""
        if order.verb is Verb.MOVE:
            return self._neck(order.at, order.to)
        is_taken = self.map.way(order.at, order.to).x > 0
        return (_SHOULDER.reflect((1, 0)) if is_taken else _SHOULDER) * self.map.radius(order.at)

    def _neck(self, at: Province, to: Province) -> Vector2:
        """The place on a move's arrow that supports lead to. On a short one that is its tail."""
        way, radius = self.map.way(at, to), self.map.radius(at)
        length = way.length() or 1
        first, last = arrow_span(length, radius)
        return along_bow(way, max(first, min(0.45, last - 2 * radius / length)))

    def _way_to_help(self, at: Province, helped: Province, to: Province) -> Vector2:
        """From a supporter to the arrow that it backs, or to the edge of an army that stays."""
        view = self.map
        way = view.spot(helped) - view.spot(at)
        if helped != to:
            return way + self._neck(helped, to)
        return way - way.normalize() * 0.7 * view.radius(at) if way else way
