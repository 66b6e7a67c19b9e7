"""A game as a box on the title's shelf."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.core.game import Game
from scenes.tables.catalog import LOOKS
from scenes.tables.tiles import image
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight

_SIDE = 0.055
"""The share of its width that is the side of the box."""
_LIFT, _TILT = 18, 1.6


class GameBox(Button):
    """A lid with a picture and a name. It is taken half off the shelf while it is `is_lit`."""

    def __init__(self, game: Game, action: Callable[[], object], key: str) -> None:
        super().__init__(game.title, action, key)
        self.game = game
        self.is_lit = False

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect, self._picture = rect, Surface(canvas.pixels(rect).size, pygame.SRCALPHA)
        self._tilted: Surface | None = None
        self._paint(Canvas(self._picture, canvas.scale))

    def draw(self, canvas: Canvas) -> None:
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
        words = 26 + enlarged(44) + 44 * theme.now.text_size**2
        window = FRect(16, 16, lid.w - 32, lid.h - 16 - words)
        picture = poster(self.game, canvas.pixels(window).size)
        shapes.round_off(picture, canvas.px(8))
        canvas.sprite(picture, window.center)
        canvas.panel(window.inflate(4, 4), None, theme.GOLD, 10, 3)
        room = lid.w - 30
        size = min(44, 44 * room / canvas.measure(self.label, 44, Weight.DISPLAY))
        lower = enlarged(44) - 44
        at = (lid.centerx, window.bottom + 36 + lower / 2)
        canvas.text(self.label, at, size, theme.CREAM, Weight.DISPLAY, align="centre", room=room)
        label = FRect(15, window.bottom + 60 + lower, room, words - 74 - lower)
        ink = theme.mix(theme.CREAM, colour, 0.15)
        told = look.box_label.replace(" · ", "\n") if theme.now.text_size > 1 else look.box_label
        canvas.paragraph(told or self.game.blurb, label, 19, ink, is_centred=True)


def poster(game: Game, size: tuple[int, int]) -> Surface:
    """The middle of a game's picture, at a size in pixels."""
    whole = image(Path(str(files("scenes") / "posters" / f"{game.name}.png")))
    if whole is None:
        return Surface(size, pygame.SRCALPHA)
    middle = pygame.Rect((0, 0), size).fit(whole.get_rect()).clip(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(middle), size)
