"""Drawing a position of Conquest, and the things that pass over it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import FRect, Surface, Vector2

from game.conquest.maps import atlas_of, tracing_of
from game.conquest.rules import Conquest
from game.conquest.state import HIDDEN, NEUTRAL, UNCLAIMED, ConquestView
from game.conquest.world import Plan, Territory, World
from game.core.artwork import Artwork
from game.core.setup import Setup
from scenes.tables.atlas.camera import Camera
from scenes.tables.atlas.geography import Geography, Region, region_colour, shaped_later
from scenes.tables.atlas.view import MapView
from scenes.tables.colours import styles_in
from scenes.tables.conquest import fog
from scenes.tables.conquest.badges import badge, crown, disc_of, ramparts
from scenes.ui import device, lettering, shapes, teams, theme
from scenes.ui.canvas import Canvas, Stroke, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.motion import clamp
from scenes.ui.theme import Colour, SeatStyle
from scenes.ui.tray import Tray

_UNSEATED = {
    NEUTRAL: SeatStyle((112, 118, 130), ""),
    HIDDEN: SeatStyle((40, 48, 70), ""),
    UNCLAIMED: SeatStyle((150, 132, 98), ""),
}
_DIE, _SMALL_DIE = 54, 35
_UNDER_A_WARNING = 24


def owners_styles(setup: Setup) -> dict[int, SeatStyle]:
    return dict(enumerate(styles_in(setup))) | _UNSEATED


def rims_of(rules: Conquest) -> dict[int, Colour]:
    """The colour round each seat's pieces, where there are teams."""
    sides = enumerate(rules.sides) if rules.variants.teams else ()
    return {seat: teams.COLOURS[team] for team, side in sides for seat in side}


def bonus_text(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


@lru_cache(maxsize=6)
def geography_of(plan: Plan, artwork: Artwork | None = None) -> Geography:
    world = World(plan)
    regions = tuple(
        Region(f"{one.name} {bonus_text(one.bonus)}", one.name, region_colour(number))
        for number, one in enumerate(world.continents)
    )
    about = tuple(world.names), regions, tuple(world.continent_of)
    if plan.atlas:
        return Geography(plan.atlas, *about)
    return shaped_later(*about, lambda: tracing_of(world, artwork) or atlas_of(world))


@lru_cache(maxsize=32)
def land_colour(style: SeatStyle, *, resigned: bool = False) -> Colour:
    colour = theme.mix(style.colour, _UNSEATED[NEUTRAL].colour, 0.65 * resigned)
    return theme.mix(colour, theme.WHITE, 0.25)


@lru_cache(maxsize=128)
def _chip(text: str, pixels: int, fill: Colour) -> Surface:
    ink = theme.ON_GOLD if theme.is_light(fill) else theme.WHITE
    words = lettering.render(text, pixels, Weight.BOLD, ink)
    size = words.width + round(0.7 * pixels), round(1.4 * pixels)
    chip = shapes.rounded(size, pixels, fill, theme.NIGHT).copy()
    shapes.blit_centred(chip, words, chip.get_rect().center)
    return chip


@lru_cache(maxsize=2)
def _pieces(
    geography: Geography, camera: Camera, corner: tuple[int, int], unit: float
) -> list[FRect]:
    """Roughly where each territory's piece and name are, in layout units."""
    spots = ((camera.pixel(spot) + corner) / unit for spot in geography.atlas.spots)
    return [FRect(spot - (30, 20), (60, 56)) for spot in spots]


@dataclass
class Painter:
    """The painter of Conquest's map and armies, made afresh for each frame."""

    canvas: Canvas
    map: MapView
    rect: FRect
    styles: Mapping[int, SeatStyle]
    rims: Mapping[int, Colour]
    clouds: fog.Clouds
    by_continent: bool
    """Whether land has its continent's colour, in place of its owner's."""
    kept_clear: Sequence[FRect]
    """Where the dice should not lie."""
    _counts: Sequence[int] = ()

    def position(self, state: ConquestView) -> None:
        self.land(state)
        self.armies(state)

    def land(self, state: ConquestView) -> None:
        owners, geography = state.owners.tolist(), self.map.geography
        if self.by_continent:
            colours = [geography.regions[region].colour for region in geography.region_of]
        else:
            own = {
                one: land_colour(self.styles[one], resigned=one in state.out) for one in {*owners}
            }
            colours = [own[owner] for owner in owners]
        self.map.draw_land(self.canvas, colours)
        if HIDDEN in owners and not self.by_continent:
            self.fog(state)

    def fog(self, state: ConquestView, thickness: int = fog.THICKEST) -> None:
        view, hidden = self.map, (state.owners == HIDDEN).tobytes()
        make = partial(self.clouds.strokes, view.geography, hidden, view.camera, thickness)
        view.draw_kept(self.canvas, "fog", (hidden, thickness), make)

    def light(self, land: Territory, colour: Colour, *, strong: bool = True) -> None:
        self.map.draw_light(self.canvas, land, colour, strong=strong)

    def arrow(self, source: Territory, target: Territory, colour: Colour = theme.GOLD) -> None:
        self.map.draw(self.canvas, self.map.arrow(source, target, colour))

    def armies(self, state: ConquestView, armies: Sequence[int] | None = None) -> None:
        """The names, every territory's badge and the capitals' crowns. `armies` overrides."""
        owners, counts = state.owners.tolist(), state.armies.tolist() if armies is None else armies
        self._counts = counts

        def badge_of(land: Territory) -> Iterator[Stroke]:
            if (count := counts[land]) > 0:
                sprite = self.badge(owners[land], count, land)
                top, _ = disc_of(self.map, land, count)
                rise = (sprite.width - sprite.height) / 2
                yield sprite, shapes.corner_for(sprite, top - (0, rise))

        capitals = [at for at in state.capitals if at is not None]
        for land in capitals:
            top, radius = disc_of(self.map, land, counts[land])
            self.map.draw_at(self.canvas, ramparts(radius), top)
        self.map.draw_names(self.canvas)
        shown = list(zip(owners, counts, strict=True))
        self.map.draw_each_kept(self.canvas, ("badges", theme.now.text_size), shown, badge_of)
        self.map.draw(self.canvas, [self.crown(land, counts[land]) for land in capitals])

    def badge(self, owner: int, count: int, land: Territory) -> Surface:
        rim = self.rims.get(owner, theme.WHITE)
        return badge(self.styles[owner], count, self.map.radius(land), rim)

    def crown(self, land: Territory, count: int, drop: float = 0) -> Stroke:
        """On top of a badge, or so many of its own heights above."""
        top, radius = disc_of(self.map, land, count)
        sprite = crown(max(18, round(2.4 * self.map.radius(land))))
        rise = (radius + 0.25 * sprite.height) * (count > 0) + drop * sprite.height
        return sprite, shapes.corner_for(sprite, top - (0, rise))

    def chip(self, land: Territory, text: str, fill: Colour = theme.GOLD, rise: float = 0) -> None:
        """A few characters at the shoulder of a badge that has been drawn."""
        top, radius = disc_of(self.map, land, self._counts[land])
        sprite = _chip(text, lettering.legible(max(11, self.canvas.px(16))), fill)
        shoulder = Vector2(-0.3 * radius - sprite.width / 2, -radius * (1 + rise))
        self.map.draw_at(self.canvas, sprite, top + shoulder)

    def tray(self, tray: Tray, progress: float, avoiding: Sequence[Territory]) -> None:
        """Dice, wherever they hide the fewest armies, and never those that are fighting."""
        size = _SMALL_DIE if device.now.is_phone else _DIE * min(1, self.rect.w / 1100)
        room = self.rect.inflate(-20, -20)
        if room.h < 7 * size and device.now.is_phone:
            return  # from a small picture, in which they would hide the fight
        words = self.canvas.measure(tray.throw.verdict, 0.35 * size, Weight.SEMIBOLD) + 28
        width = clamp(words, max(7.2 * size, tray.width(size) + 10), 11 * size)
        box = FRect(0, 0, width, 2.3 * size)
        places = [
            box.move_to(x=room.x + share * (room.w - box.w), **edge)
            for edge in ({"bottom": room.bottom}, {"top": room.top + enlarged(_UNDER_A_WARNING)})
            for share in (0.5, 0.6, 0.7, 0.4, 0.07, 1)
        ]
        view = self.map
        pieces = list(_pieces(view.geography, view.camera, view.frame.topleft, view.unit))
        pieces += [*self.kept_clear] * 10
        pieces += [pieces[land].inflate(60, 60) for land in avoiding] * 20
        felt = min(places, key=lambda place: len(place.collidelistall(pieces)))
        tray.draw(self.canvas, felt, size, progress)
        if progress >= 1:
            at, style = (felt.centerx, felt.bottom - 0.4 * size), (0.35 * size, theme.GOLD)
            verdict = tray.throw.verdict
            self.canvas.text(verdict, at, *style, Weight.SEMIBOLD, align="centre", room=felt.w - 24)
