"""What to rehearse: the setup of the lit box, the board of a setup, and what a scene asks for."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.catalog import GAMES
from game.core.game import Game, GameMap
from game.core.setup import Seat, Setup
from game.draft import Draft, players_maps
from scenes.arcade import Arcade
from scenes.menus.setup import SetupScene
from scenes.menus.title import TitleScene
from scenes.play.board import BoardScene
from scenes.play.dice import opening_dice
from scenes.shell.rehearsal import Rehearsal, Steps, rehearse
from scenes.shell.scene import Scene
from scenes.tables.woodwork import load_woods
from scenes.ui import furniture, theme
from scenes.ui.button import Button


class _IdleBoard(BoardScene):
    """A board that saves nothing, and asks no machine."""

    def own_menu(self) -> list[Button]:
        return []

    def _play(self, seat: Seat, action: str) -> None:
        pass

    def _move_on(self) -> None:
        pass


def _maps_of(game: Game) -> list[GameMap]:
    return [game.shipped_map(name) for name in game.maps]


class Foresight:
    """A window's use for the time that a quick frame leaves."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade, self._rehearsal = arcade, Rehearsal()
        self._helper = ThreadPoolExecutor(1, "foresight")

    def go_on(self) -> bool:
        """False if there is nothing to do."""
        stack, go_on = self._arcade.stack, self._rehearsal.go_on
        screen, top = stack.canvas, stack.top
        if isinstance(top, TitleScene) and (game := top.likeliest):
            return go_on((screen, game), partial(self._setup, game))
        if isinstance(top, SetupScene):
            return go_on((screen, top.preview), lambda: self._board(top.draft.preview))
        if stack.is_drawn and (ground := stack.ground):
            return go_on((screen, ground), partial(self._make_ready, ground))
        return False

    def _make_ready(self, scene: Scene) -> Steps:
        yield from self._arcade.services.audio.load_effects()
        yield from scene.make_ready()

    def _meanwhile(self, work: Callable[[], object]) -> Steps:
        """On a thread, for what is too long for one frame."""
        doing = self._helper.submit(work)
        while not doing.done():
            yield None

    def _setup(self, game: Game) -> Steps:
        arcade, services = self._arcade, self._arcade.services
        yield from arcade.stack.canvas.make_room()
        yield from self._meanwhile(lambda: [*_maps_of(game), game.notation])
        yield from self._meanwhile(load_woods)
        last = services.settings.setups.get(game.name)
        draft = Draft(game, None if players_maps(last) else last, services.profiles)
        draft.news.clear()
        yield from rehearse(SetupScene(services, arcade, game, draft), arcade.stack.canvas)
        yield from self._meanwhile(lambda: [*map(_maps_of, GAMES.values())])  # for a hasty click

    def _board(self, chosen: Callable[[], Setup]) -> Steps:
        arcade, setup = self._arcade, chosen()
        match = GAMES[setup.game].start(setup)
        yield from self._meanwhile(
            partial(furniture.felt, arcade.stack.canvas.size, theme.now.felt)
        )
        board = _IdleBoard(arcade.services, arcade, match, 0)
        board.tabletop.company.play_sound = board.table.play_sound = lambda _: None
        for scene in (board, *opening_dice(board)):
            yield from rehearse(scene, arcade.stack.canvas)
        board.shown()  # as it is after the dice, with a greeting and somebody's turn
        yield from rehearse(board, arcade.stack.canvas)
