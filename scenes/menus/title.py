"""The title scene: a card for each game, and the way back into the last one."""

from functools import partial
from importlib.resources import files
from pathlib import Path

import pygame
from pygame import FRect

from game.catalog import GAMES
from game.core.game import Game
from game.storage.autosave import latest_autosave
from scenes.files import save_load
from scenes.files.browser import describe
from scenes.menus.demo import Demo
from scenes.menus.settings import SettingsScene
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.tiles import image
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, rows
from scenes.ui.fonts import Weight

_COLUMN = 560
_SHELF = 546


class GameCard(Button):
    """A game's picture, name and one line about it."""

    def __init__(self, nav: Navigator, game: Game, number: int) -> None:
        super().__init__(game.title, partial(nav.set_up, game), str(number))
        self._game = game

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect = rect
        self._frame = rect.inflate(-16, -16).move_to(w=min(250, 1.7 * (rect.h - 16)))
        self._poster = poster(self._game, canvas.pixels(self._frame).size)
        shapes.round_off(self._poster, canvas.px(11))

    def draw(self, canvas: Canvas) -> None:
        lit = self.hovered or self.primary
        fill = theme.now.button if self.hovered else theme.now.panel
        canvas.panel(self.rect, fill, theme.GOLD if lit else theme.now.button_line, 18, 1 + lit)
        canvas.sprite(self._poster, self._frame.center)
        left = self._frame.right + 20
        room, is_tall = self.rect.right - 20 - left, self.rect.h > 120
        y = self.rect.centery - (34 if is_tall else 25)
        canvas.text(
            self.label, (left, y), 31 if is_tall else 26, weight=Weight.BOLD, room=room - 22
        )
        canvas.text(self.key or "", (left + room, y), 16, theme.now.muted, align="right")
        canvas.paragraph(self._game.blurb, FRect(left, y + 17, room, 48), 17)


def poster(game: Game, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a game's picture, at a size in pixels."""
    whole = image(Path(str(files("scenes") / "posters" / f"{game.name}.png")))
    if whole is None:
        return pygame.Surface(size, pygame.SRCALPHA)
    middle = pygame.Rect((0, 0), size).fit(whole.get_rect()).clip(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(middle), size)


class ContinueButton(Button):
    """The Continue button, which says which game it will resume."""

    about = ""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        ink = theme.ON_GOLD if self.primary else theme.now.faint
        x = self.rect.x + self.natural_width(canvas) - 26
        canvas.text(self.about, (x, self.rect.centery), 18, ink, room=self.rect.right - 46 - x)


class TitleScene(Scene):
    """The first screen: the games and the main menu, beside a demonstration."""

    def __init__(self, services: Services, nav: Navigator) -> None:
        super().__init__(services, nav)
        self.demo = Demo(services.worker)
        self._cards = [GameCard(nav, game, n) for n, game in enumerate(GAMES.values(), 1)]
        self._continue = ContinueButton("Continue", self._resume, "C")
        self._buttons = [
            Button("Join", nav.find_games, "J"),
            Button("Library", nav.show_library, "L"),
            Button("Rankings", nav.show_rankings, "R"),
            Button("Load", lambda: save_load.load_game(self), "Ctrl O"),
            Button("Settings", lambda: nav.push(SettingsScene(services, nav)), "S"),
            Button("Quit", nav.quit, "Ctrl Q"),
        ]

    def layout(self) -> None:
        area = self.canvas.area
        self._page = page = centred((min(area.w - 120, 1680), 920), area)
        self.demo.place(
            self.canvas, FRect(page.x + _COLUMN + 40, page.y, page.w - _COLUMN - 40, page.h)
        )
        shelf, count = FRect(page.x, page.y + 178, _COLUMN, _SHELF), len(self._cards)
        first = shelf.move_to(h=(shelf.h + 8) / count - 8)
        for card, rect in zip(self._cards, rows(first, count, 8), strict=True):
            card.place(self.canvas, rect)
        self._continue.rect = FRect(page.x, shelf.bottom + 14, _COLUMN, 58)
        strips = rows(FRect(page.x, page.bottom - 116, _COLUMN, 54), 2, 8)
        places = (rect for strip in strips for rect in columns(strip, 3, 8))
        for one, rect in zip(self._buttons, places, strict=True):
            one.rect = rect

    def shown(self) -> None:
        self._latest = latest = latest_autosave()
        self._continue.about = describe(latest) if latest else "no game in progress"
        self._continue.refusal = None if latest else "there is no game in progress: pick a game"
        self._continue.primary, self._cards[0].primary = bool(latest), not latest
        home = self._continue if latest else self._cards[0]
        self.form.fill([*self._cards, self._continue, *self._buttons], home)

    def closed(self) -> None:
        self.demo.stop()

    def back(self) -> None:
        text = "Games in progress are kept, and Continue brings you back to the last one."
        self.nav.show_dialog("Quit Parlour?", text, ("Quit", self.nav.quit))

    def update(self, seconds: float) -> bool:
        return not (theme.now.is_still or self.services.window.hidden) and self.demo.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        page = self._page
        canvas.backdrop()
        self.demo.table.draw(canvas)
        canvas.text("Parlour", (page.x - 6, page.y + 56), 116, weight=Weight.BOLD)
        canvas.text(
            "Board games for everyone at the table", (page.x, page.y + 146), 27, theme.now.muted
        )

    def _resume(self) -> None:
        if self._latest:
            self.nav.open_file(self._latest)
