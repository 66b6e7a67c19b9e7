"""Send random clicks, keys and resizes through the arcade, to see whether anything breaks.

python -m tools.monkey [INPUTS [SEED [GAME...]]]
"""

import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random

import pygame

from game.catalog import GAMES
from game.challenges.book import book_of
from game.commands.simulate import play_out
from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import RESIGN, AnyMatch
from game.core.setup import HUMAN, Setup
from game.storage.profiles import Person
from scenes.app import App
from scenes.files.browser import BrowserScene
from scenes.files.export import ExportScene
from scenes.live import BoardObserver, LiveScene
from scenes.play.board import BoardScene
from scenes.tables.catalog import LOOKS
from scenes.ui.button import Button

_SIZES = ((1024, 640), (800, 500), (1280, 720), (900, 1100), (1720, 720))
_KEYS = (
    *("up", "down", "left", "right", "return", "n") * 5,
    *("space", "tab", "escape", "backspace", "delete", "home", "end", "page up", "page down", "f1"),
    *("f2", *"123+-abcdefghikloprstuvwxyz"),
)
_MODIFIERS = (0,) * 12 + (pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)
_TEXTS = ("a", " ", "Zoë", "名前", "🙂", "<b>", "\u202e", "x" * 40)
_DETOUR = 600
"""After so many inputs, it is taken to one of the other scenes."""
_AWAY = 60
"""After so many inputs away from a board, it is brought back to one."""
_REVIEWED = 30
"""So many actions of a game are played for it to review."""
_CHALLENGES = 0.15
"""The share of its games that are challenges."""


class Monkey:
    """A user that does things at random.

    It never quits or opens the network, and keeps out of the file browser's folders.
    """

    def __init__(self, app: App, game: Game, seed: int) -> None:
        self.scenes = Counter[str]()
        """How many inputs each kind of scene has had."""
        self.most_actions = 0
        """How far any game has come."""
        self._app, self._game, self._random = app, game, Random(f"{game.name}/{seed}")
        arcade = app.arcade
        arcade.quit = arcade.show_title  # type: ignore[method-assign]
        arcade.find_games = arcade.show_title  # type: ignore[method-assign]
        arcade.host = lambda *_: arcade.show_title()  # type: ignore[method-assign]
        arcade.hold_evening = lambda **_: arcade.show_title()  # type: ignore[method-assign]

    def play(self, inputs: int) -> None:
        arcade, away = self._app.arcade, _AWAY
        stack, game = arcade.stack, self._game
        places: list[Callable[[], object]] = [arcade.show_library, arcade.show_rankings]
        places += [partial(arcade.show_challenges, (game, book_of(game).challenges[0]))]
        places += [partial(arcade.teach, game), partial(arcade.set_up, game)]
        places += [lambda: arcade.edit(self._any_table())] * bool(LOOKS[game.name].editor)
        places += [self._review, self._celebrate, arcade.show_puzzles, self._export, self._observe]
        detours = cycle(places)
        for number in range(1, inputs + 1):
            away += 1
            if stack.scenes and isinstance(stack.top, BoardScene):
                away, self.most_actions = 0, max(self.most_actions, stack.top.match.step)
            if away > _AWAY:
                self._deal()
                away = 0
            elif number % min(_DETOUR, inputs // (len(places) + 1) + 1) == 0:
                arcade.show_title()
                next(detours)()
            self.poke()

    def poke(self) -> None:
        """Send one input to whatever is on show, and let a moment pass."""
        top = self._app.arcade.top
        self.scenes[type(top).__name__] += 1
        if isinstance(top, BrowserScene):
            self._press("escape", 0)
        else:
            self._act()
        if not self._app.step(self._random.choice((0, 0.02, 0.05, 0.5))):
            time.sleep(0.001)  # for the machines

    def _deal(self) -> None:
        game, choice = self._game, self._random.choice
        if self._random.random() < _CHALLENGES:
            setup = choice(book_of(game).challenges).setup(game, Person("Ann"))
        else:
            setup = self._any_table()
        self._app.arcade.play(game.start(setup, self._random.getrandbits(30)))

    def _review(self) -> None:
        """Of a game that was begun at random, and so has mistakes to try again."""
        self._app.arcade.review(self._played_at_random())

    def _celebrate(self) -> None:
        """Its own games seldom come to an end."""
        match = self._played_at_random()
        while match.waiting:
            match.submit(match.waiting[0], RESIGN)
        self._app.arcade.celebrate(match)

    def _export(self) -> None:
        """The file browser, which it always leaves, is the only way there."""
        arcade, match = self._app.arcade, self._played_at_random()
        arcade.push(ExportScene(arcade.services, arcade, lambda gif: gif.shoot(match, 0, 2), len))

    def _observe(self) -> None:
        arcade, observer, match = self._app.arcade, BoardObserver(), self._played_at_random()
        observer.state(match.branch(0))
        observer.state(match)
        arcade.replace(0, LiveScene(arcade.services, arcade, observer))

    def _played_at_random(self) -> AnyMatch:
        game = self._game
        setup = game.setup(game.players(["random"] * game.usual_seats))
        match = game.start(setup, self._random.getrandbits(30))
        play_out(game, match, until=_REVIEWED)
        return match

    def _any_table(self) -> Setup:
        game, choice = self._game, self._random.choice
        game_map = game.open_map(choice(game.maps))
        others = [
            choice((HUMAN, "random", "rabbit", "cat"))
            for _ in range(choice([*game_map.seatings]) - 1)
        ]
        players = game.players([HUMAN, *others])
        setup = game.setup(players, game_map)
        for option in game.options:
            with suppress(BadInput):  # not every value goes with the rest
                chosen = {**setup.options, option.name: choice(option.values)}
                setup = game.setup(players, game_map, chosen)
        return setup

    def _act(self) -> None:
        random = self._random
        kind = random.choices(
            ("key", "click", "drag", "wheel", "text", "size"), (90, 90, 20, 6, 4, 1)
        )
        match kind[0]:
            case "key":
                self._press(random.choice(_KEYS), random.choice(_MODIFIERS))
            case "click" | "drag":
                start, button = self._place(), random.choice((1, 1, 1, 1, 3))
                end = self._place() if kind[0] == "drag" else start
                _post(pygame.MOUSEMOTION, pos=start)
                _post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
                _post(pygame.MOUSEMOTION, pos=end)
                _post(pygame.MOUSEBUTTONUP, pos=end, button=button)
            case "wheel":
                _post(pygame.MOUSEWHEEL, y=random.choice((-3, -1, 1, 3)))
            case "text":
                _post(pygame.TEXTINPUT, text=random.choice(_TEXTS))
            case "size":
                self._app.window.resize(random.choice(_SIZES))

    def _place(self) -> tuple[int, int]:
        """Mostly on a widget, and most of all on the first, which at a board is the table."""
        stack, random = self._app.arcade.stack, self._random
        widgets = stack.top.form.widgets
        gold = [one for one in widgets if isinstance(one, Button) and one.primary]
        rects = [one.rect for one in (*widgets[:1] * 2 * len(widgets), *gold * 4, *widgets)]
        rect, scale = random.choice([*rects, stack.canvas.area]), stack.canvas.scale
        x, y = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
        return round(x * scale), round(y * scale)

    def _press(self, name: str, mod: int) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            _post(kind, key=pygame.key.key_code(name), mod=mod)


def _post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))


def main(inputs: str = "20000", seed: str = "0", *names: str) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in names or GAMES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PARLOUR_HOME"] = home
            with App(_SIZES[0]) as app:
                monkey = Monkey(app, GAMES[name], int(seed))
                monkey.play(int(inputs))
        print(name, dict(monkey.scenes.most_common()), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
