"""Drawing a position of Slug Diplomacy, and orders over it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from game.core.setup import Seat
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import NOBODY, Plan, Province, Realm
from scenes.tables.atlas.curves import along_bow
from scenes.tables.atlas.geography import Geography, Region
from scenes.tables.atlas.view import MapView
from scenes.tables.diplomacy.figures import STYLES, depot, figure
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.theme import Colour

_PARCHMENT: Colour = (200, 186, 150)
LAND_COLOURS = (*(theme.mix(style.colour, (226, 216, 198), 0.48) for style in STYLES), _PARCHMENT)
"""By holder, and so with nobody's last."""
_FAILED: Colour = (255, 92, 72)

ASIDE = Vector2(1.1, -0.7)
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
        self.map.draw_land(self.canvas, [LAND_COLOURS[holder] for holder in holders])

    def light(self, province: Province, colour: Colour, *, strong: bool = True) -> None:
        self.map.draw_light(self.canvas, province, colour, strong=strong)

    def labels(self) -> None:
        """The names, and the depots."""

        def depots() -> Iterator[Stroke]:
            for at in self._realm.depots:
                home, radius = self._realm.plan.provinces[at].home, self.map.radius(at)
                sprite = depot(None if home == NOBODY else home, round(0.92 * radius))
                yield self._beside(at, sprite, Vector2(-0.85, 0.5) * radius)

        self.map.draw_names(self.canvas)
        self.map.draw_kept(self.canvas, "depots", None, depots)

    def armies(self, races: Mapping[Province, Seat]) -> None:
        for at, race in races.items():
            self.army(race, at)

    def army(self, race: Seat, at: Province, shift: Vector2 | None = None, size: float = 1) -> None:
        """A figure on a province's spot, or some pixels from it."""
        side = 2 * max(2, round(size * self.map.radius(at)))
        self.map.draw_at(self.canvas, figure(race, side), self.map.spot(at) + (shift or (0, 0)))

    def routed(self, outcome: Outcome, share: float = 1) -> None:
        """A dislodged army, pushed some of the way aside."""
        at = outcome.order.at
        shift = ASIDE * self.map.radius(at) * share
        if share == 1:
            halo = shapes.disc(round(1.8 * self.map.radius(at)), (255, 255, 255, 215), _FAILED, 2)
            self.map.draw_at(self.canvas, halo, self.map.spot(at) + shift)
        self.army(outcome.race, at, shift, 1 - 0.25 * share)

    def shift_of(self, at: Province, outcomes: Sequence[Outcome]) -> Vector2:
        """Where a province's army that has an order stands: aside, if it was dislodged."""
        is_routed = any(one.rout and one.order.at == at for one in outcomes)
        return ASIDE * self.map.radius(at) * is_routed

    def order(
        self, race: Seat, order: Order, *, failed: bool = False, ink: Colour | None = None
    ) -> None:
        """A move is an arrow, a support is a dotted line to what it backs, and a hold is a ring."""

        def strokes() -> Iterator[Stroke]:
            view, middle = self.map, Vector2()
            colour = ink or theme.mix(STYLES[race].colour, theme.BLACK, 0.22)
            if order.verb in (Verb.MOVE, Verb.RETREAT):
                yield from view.arrow(order.at, order.to, colour, 0.36)
                middle = along_bow(view.way(order.at, order.to), 0.5)
            elif order.helped is not None:
                way = self._way_to_help(order.at, order.helped, order.to)
                yield from self._dotted(order.at, way, colour)
                middle = way / 2
            elif order.verb is Verb.HOLD:
                side, edge = round(2.5 * view.radius(order.at)), theme.mix(colour, theme.BLACK, 0.4)
                yield self._beside(order.at, shapes.disc(side, (*colour, 70), edge, 2.5), Vector2())
            if failed:
                yield self._beside(order.at, self._icon("cross", order.at), middle)

        self.map.draw_kept(self.canvas, (order.at, race, ink), (order, failed), strokes)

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
            self.mark("cross", at, self.shift_of(at, outcomes), ink or _FAILED, 1.4)

    def mark(
        self, icon: str, at: Province, shift: Vector2, colour: Colour = _FAILED, size: float = 0.85
    ) -> None:
        self.map.draw(self.canvas, [self._beside(at, self._icon(icon, at, colour, size), shift)])

    def _icon(
        self, name: str, at: Province, colour: Colour = _FAILED, size: float = 0.85
    ) -> Surface:
        return shapes.edged_icon(name, max(6, round(size * self.map.radius(at))), colour)

    def _beside(self, at: Province, sprite: Surface, shift: Vector2) -> Stroke:
        return sprite, shapes.corner_for(sprite, self.map.spot(at) + shift)

    def _way_to_help(self, at: Province, helped: Province, to: Province) -> Vector2:
        """From a supporter to the arrow that it backs, or to the edge of an army that stays."""
        view = self.map
        way = view.spot(helped) - view.spot(at)
        if helped != to:
            return way + along_bow(view.way(helped, to), 0.62)
        return way - way.normalize() * view.radius(at) if way else way

    def _dotted(self, at: Province, way: Vector2, colour: Colour) -> Iterator[Stroke]:
        side = max(5, round(0.3 * self.map.radius(at)))
        dot = shapes.disc(side, colour, theme.NIGHT)
        count = max(2, round(way.length() / (1.3 * side)))
        yield from (self._beside(at, dot, way * step / count) for step in range(2, count))
        yield self._beside(at, shapes.disc(2 * side, theme.WHITE, theme.NIGHT), way)
