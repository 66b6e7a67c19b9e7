"""Drawing a position of Conquest, and the things that pass over it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.conquest.maps import atlas_of, tracing_of
from game.conquest.state import HIDDEN, NEUTRAL, UNCLAIMED, ConquestView
from game.conquest.world import Plan, Territory, World
from game.core.artwork import Artwork
from game.core.setup import Setup
from scenes.tables.atlas.geography import Geography, Region, region_colour, shaped_later
from scenes.tables.atlas.view import MapView
from scenes.tables.colours import styles_in
from scenes.ui import lettering, shapes, theme
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.fonts import Weight
from scenes.ui.motion import clamp
from scenes.ui.theme import Colour, SeatStyle
from scenes.ui.tray import Tray

_UNSEATED = {
    NEUTRAL: SeatStyle((112, 118, 130), ""),
    HIDDEN: SeatStyle((70, 76, 90), ""),
    UNCLAIMED: SeatStyle((150, 132, 98), ""),
}
_DIE = 54


def owners_styles(setup: Setup) -> dict[int, SeatStyle]:
    return dict(enumerate(styles_in(setup))) | _UNSEATED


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


@lru_cache(maxsize=1024)
def badge(style: SeatStyle, count: int, radius: int) -> Surface:
    """A territory's armies, on a disc of their colour that bears their shape."""
    side = 2 * radius + 2 * max(2, radius // 3)
    fill = theme.mix(style.colour, theme.BLACK, 0.6 if min(style.colour) > 200 else 0.33)
    sprite, middle = Surface((side, side), pygame.SRCALPHA), Vector2(side / 2)
    shapes.blit_centred(sprite, shapes.disc(2 * radius + 2, (0, 0, 0, 110)), middle + (0, 1))
    shapes.blit_centred(
        sprite, shapes.disc(2 * radius, fill, theme.WHITE, 0.5 + radius / 14), middle
    )
    size = round(radius * (1.22, 1.22, 1.08, 0.82, 0.64)[min(len(str(count)), 4)])
    figure = str(count) if count < 10_000 else f"{count // 1000}k"
    shapes.blit_centred(sprite, lettering.render(figure, size, Weight.BOLD, theme.WHITE), middle)
    if style.shape and radius >= 7:
        corner, mark = middle + Vector2(0.84, -0.84) * radius, round(0.62 * radius)
        shapes.blit_centred(sprite, shapes.edged_icon(style.shape, mark, theme.WHITE), corner)
    return sprite


@lru_cache(maxsize=128)
def _chip(text: str, pixels: int, fill: Colour) -> Surface:
    ink = theme.ON_GOLD if theme.is_light(fill) else theme.WHITE
    words = lettering.render(text, pixels, Weight.BOLD, ink)
    size = words.width + round(0.7 * pixels), round(1.4 * pixels)
    chip = shapes.rounded(size, pixels, fill, theme.NIGHT).copy()
    shapes.blit_centred(chip, words, chip.get_rect().center)
    return chip


class Painter:
    """The painter of Conquest's map and armies, made afresh for each frame."""

    def __init__(
        self, canvas: Canvas, view: MapView, rect: FRect, styles: Mapping[int, SeatStyle]
    ) -> None:
        self.canvas, self.map, self.rect, self.styles = canvas, view, rect, styles

    def land(self, state: ConquestView) -> None:
        owners = state.owners.tolist()
        colours = {
            one: land_colour(self.styles[one], resigned=one in state.out) for one in set(owners)
        }
        self.map.draw_land(self.canvas, [colours[owner] for owner in owners])

    def light(self, land: Territory, colour: Colour, *, strong: bool = True) -> None:
        self.map.draw_light(self.canvas, land, colour, strong=strong)

    def arrow(self, source: Territory, target: Territory, colour: Colour = theme.GOLD) -> None:
        self.map.draw(self.canvas, self.map.arrow(source, target, colour))

    def armies(self, owners: Sequence[int], armies: Sequence[int]) -> None:
        """The names, and every territory's badge."""

        def badges() -> Iterator[Stroke]:
            for land, count in enumerate(armies):
                if count > 0:
                    sprite = badge(self.styles[owners[land]], count, self.map.radius(land))
                    yield sprite, shapes.corner_for(sprite, self.map.spot(land))

        self.map.draw_names(self.canvas)
        self.map.draw_kept(self.canvas, "badges", (tuple(owners), tuple(armies)), badges)

    def chip(self, land: Territory, text: str, fill: Colour = theme.GOLD, rise: float = 0) -> None:
        """A few characters at the shoulder of a badge."""
        radius = self.map.radius(land)
        sprite = _chip(text, max(11, self.canvas.px(16)), fill)
        shoulder = Vector2(-0.3 * radius - sprite.width / 2, -radius * (1 + rise))
        self.map.draw_at(self.canvas, sprite, self.map.spot(land) + shoulder)

    def tray(self, tray: Tray, progress: float, avoiding: Sequence[Territory]) -> None:
        """Dice, wherever they hide the fewest armies, and never those that are fighting."""
        size = _DIE * min(1, self.rect.w / 1100)
        room = self.rect.inflate(-20, -20)
        words = self.canvas.measure(tray.throw.verdict, 0.35 * size, Weight.SEMIBOLD) + 28
        width = clamp(words, max(7.2 * size, tray.width(size) + 10), 11 * size)
        box = FRect(0, 0, width, 2.3 * size)
        places = [
            box.move_to(x=room.x + share * (room.w - box.w), **edge)
            for edge in ({"bottom": room.bottom}, {"top": room.top})
            for share in (0.5, 0.6, 0.7, 0.4, 0.07, 1)
        ]
        camera, unit = self.map.camera, self.map.unit
        corner = (Vector2(camera.origin) + self.map.frame.topleft) / unit
        spots = [
            corner + Vector2(at) * (camera.scale / unit) for at in self.map.geography.atlas.spots
        ]
        pieces = [FRect(spot - (30, 20), (60, 56)) for spot in spots]
        pieces += [pieces[land].inflate(60, 60) for land in avoiding] * 20
        felt = min(places, key=lambda place: len(place.collidelistall(pieces)))
        tray.draw(self.canvas, felt, size, progress)
        if progress >= 1:
            at, style = (felt.centerx, felt.bottom - 0.4 * size), (0.35 * size, theme.GOLD)
            verdict = tray.throw.verdict
            self.canvas.text(verdict, at, *style, Weight.SEMIBOLD, align="centre", room=felt.w - 24)
