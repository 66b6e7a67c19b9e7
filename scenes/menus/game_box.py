"""A game as a box on the title's shelf."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.catalog import GAMES
from game.challenges.book import book_of
from game.core.game import Game
from scenes.tables.catalog import LOOKS
from scenes.tables.tiles import image
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.stars import draw_star

_SIDE = 0.055
"""The share of its width that is the side of the box."""
_LIFT, _TILT = 18, 1.6


class GameBox(Button):
    """A lid with a picture and a name. It is taken half off the shelf while it is `is_lit`."""

    def __init__(self, game: Game, action: Callable[[], object], key: str) -> None:
        super().__init__(game.title, action, key)
        self.game = game
        self.is_lit = False
        self.stars, self.best = 0, ""
        self._picture: Surface | None = None
        self._tilted: Surface | None = None

    def place(self, rect: FRect) -> None:
        self.rect, self._picture = rect, None

    def show(self, stars: int, bests: Mapping[str, int]) -> None:
        """Put a person's stars on the lid, with the first of their bests."""
        known = (one for one in book_of(self.game).bests if one.count in bests)
        best = next((f"{one.title}: {bests[one.count]}" for one in known), "")
        if (stars, best) != (self.stars, self.best):
            self.stars, self.best, self._picture = stars, best, None

    def draw(self, canvas: Canvas) -> None:
        if not self._picture:
            self._picture = Surface(canvas.pixels(self.rect).size, pygame.SRCALPHA)
            self._tilted = None
            self._paint(Canvas(self._picture, canvas.scale))
        if not self.is_lit:
            canvas.sprite(self._picture, self.rect.center)
            return
        self._tilted = self._tilted or pygame.transform.rotozoom(self._picture, _TILT, 1.03)
        lifted = self.rect.move(0, -_LIFT)
        canvas.halo(lifted, theme.GOLD, 40, 20)
        canvas.sprite(self._tilted, lifted.center)

    def draw_ring(self, canvas: Canvas) -> None:
        """Being lit shows the focus."""

    def _paint(self, canvas: Canvas) -> None:
        look, box = LOOKS[self.game.name], canvas.area
        colour = theme.BLACK if theme.now.is_plain else look.box_colour
        lid = box.move_to(size=(box.w * (1 - _SIDE), box.h - 4))
        canvas.panel(box.inflate(0, -14), theme.mix(colour, theme.BLACK, 0.5), None, 12)
        canvas.plaque(lid, colour, theme.WHITE if theme.now.is_plain else None, 10)
        canvas.panel(lid.inflate(-16, -16), None, theme.mix(colour, theme.GOLD, 0.4), 7)
        foot = enlarged(30)
        words = 14 + enlarged(44) + 44 * theme.now.text_size**2 + foot
        window = FRect(16, 16, lid.w - 32, lid.h - 16 - words)
        picture = poster(self.game, canvas.pixels(window).size)
        shapes.round_off(picture, canvas.px(8))
        canvas.sprite(picture, window.center)
        if self.best:
            band = window.move_to(h=enlarged(34)).move_to(bottom=window.bottom)
            canvas.panel(band, theme.mix(colour, theme.BLACK, 0.5), None, 0)
            canvas.text(self.best, band.center, 18, theme.CREAM, align="centre", room=band.w - 12)
        canvas.panel(window.inflate(4, 4), None, theme.GOLD, 10, 3)
        room = lid.w - 30
        size = min(44, 44 * room / canvas.measure(self.label, 44, Weight.DISPLAY))
        lower = enlarged(44) - 44
        at = (lid.centerx, window.bottom + 36 + lower / 2)
        canvas.text(self.label, at, size, theme.CREAM, Weight.DISPLAY, align="centre", room=room)
        label = FRect(15, window.bottom + 60 + lower, room, words - 70 - lower - foot)
        ink = theme.mix(theme.CREAM, colour, 0.15)
        told = look.box_label.replace(" · ", "\n") if theme.now.text_size > 1 else look.box_label
        canvas.paragraph(told or self.game.blurb, label, 19, ink, is_centred=True)
        self._paint_progress(canvas, FRect(15, label.bottom, room, foot), ink)

    def _paint_progress(self, canvas: Canvas, row: FRect, ink: theme.Colour) -> None:
        count = f"{self.stars} of {book_of(self.game).star_count}"
        left = row.centerx - (canvas.measure(count, 19, Weight.SEMIBOLD) + 34) / 2
        draw_star(canvas, (left + 13, row.centery - 1), 28, is_won=self.stars > 0)
        canvas.text(count, (left + 34, row.centery), 19, ink, Weight.SEMIBOLD)


def poster(game: Game, size: tuple[int, int]) -> Surface:
    """The middle of a game's picture, at a size in pixels."""
    whole = image(Path(str(files("scenes") / "posters" / f"{game.name}.png")))
    if whole is None:
        return Surface(size, pygame.SRCALPHA)
    middle = pygame.Rect((0, 0), size).fit(whole.get_rect()).clip(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(middle), size)


def framed_poster(canvas: Canvas, game: Game, rect: FRect) -> None:
    canvas.sprite(_rounded_poster(game.name, canvas.pixels(rect).size, canvas.px(12)), rect.center)
    canvas.panel(rect.inflate(4, 4), None, theme.GOLD, 14, 3)


@lru_cache(maxsize=12)
def _rounded_poster(game: str, size: tuple[int, int], radius: int) -> Surface:
    picture = poster(GAMES[game], size)
    shapes.round_off(picture, radius)
    return picture
