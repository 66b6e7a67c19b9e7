"""What all scenes share, and the ways from one scene to another.

Scenes ask the arcade for the next scene instead of importing it, which keeps them out of circles.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core.errors import ParlourError
from game.core.frame_source import AnyFrameSource
from game.core.game import Game, GameMap
from game.core.match import AnyMatch
from game.core.rules import AnyRules
from game.core.setup import HUMAN, Seat
from game.core.words import sentence
from game.documents import Document, open_document
from game.machines.worker_client import WorkerClient
from game.storage import folders, rankings
from game.storage.settings import Settings, save_settings
from scenes.menus.setup import SetupScene
from scenes.menus.title import TitleScene
from scenes.play.board import BoardScene
from scenes.play.dice import opening_dice
from scenes.play.local import LocalBoard
from scenes.play.victory import VictoryScene
from scenes.shell.dialog import Dialog
from scenes.shell.scene import Scene
from scenes.shell.stack import SceneStack
from scenes.shell.window import Window
from scenes.study.replay import ReplayScene
from scenes.study.review import ReviewScene
from scenes.ui import theme
from scenes.ui.audio import Audio
from scenes.ui.notices import Notices, Tone
from scenes.ui.screen import Screen

if TYPE_CHECKING:
    from game.net.guest import Guest
    from scenes.lan.router import Party


class Arcade:
    """The title, the library, a board or a victory is at the bottom, and the rest stand on it."""

    def __init__(self, canvas: Screen, settings: Settings, window: Window) -> None:
        self.settings = settings
        theme.use(settings)
        self.window = window
        self.stack = SceneStack(canvas)
        self.audio = Audio(settings)
        self.notices = Notices()
        self.worker = WorkerClient()
        self.party: Party | None = None
        """The network game. Its code is imported on first use, so that the window opens quickly."""
        self.last_browsed = ("games", folders.saves())

    def show_title(self) -> None:
        self._leave_party()
        self.stack.replace(0, TitleScene(self))

    def set_up(self, game: Game, game_map: GameMap | None = None) -> None:
        self.stack.replace(self._under_overlays(), SetupScene(self, game, game_map))
        if game.name not in self.settings.introduced:
            self.settings.introduced.append(game.name)
            self.save_settings()
            text = "Learn it by playing a few set positions. It takes about two minutes."
            answer = ("Learn to play", partial(self.teach, game))
            self.stack.push(Dialog(self, f"New to {game.title}?", text, answer, "Not now"))

    def teach(self, game: Game) -> None:
        """Over whatever is on show, which comes back afterwards."""
        from scenes.study.tutorial import TutorialScene

        self.stack.push(TutorialScene(self, game))

    def show_rules(self, rules: AnyRules) -> None:
        from scenes.study.rulebook import RulebookScene

        self.stack.push(RulebookScene(self, rules))

    def show_library(self) -> None:
        from scenes.menus.library import LibraryScene

        self.stack.replace(0, LibraryScene(self))

    def show_rankings(self) -> None:
        from scenes.menus.rankings import RankingsScene

        try:
            self.stack.push(RankingsScene(self))
        except ParlourError as error:
            advice = (
                f"The file has not been changed. To start afresh, move it out of {folders.home()}."
            )
            self.report("The rankings cannot be read", error, advice)

    def count(self, match: AnyMatch) -> dict[Seat, str]:
        """Enter a match in the rankings, if it belongs there."""
        try:
            return rankings.count(match)
        except ParlourError as error:
            self.notices.show(f"This game has not been counted: {error.cause}", Tone.PROBLEM)
            return {}

    def play(self, match: AnyMatch, opened_from: Path | None = None) -> None:
        """Go to the board, or to a lobby if some seats are remote."""
        if match.setup.has_remote:
            self.host(match, opened_from)
        else:
            self._put_away()
            self.sit_at(LocalBoard(self, match, opened_from))

    def sit_at(self, board: BoardScene) -> None:
        """By way of the dice, if the game has only just been rolled for."""
        scenes: list[Scene] = [board]
        for event in board.match.frame(board.top.step, None).events:
            scenes += opening_dice(self, board.match.setup, event)
        self.stack.replace(0, *scenes)

    def host(self, match: AnyMatch, opened_from: Path | None = None) -> None:
        from scenes.lan.router import Party

        self._put_away()
        try:
            self.party = Party.hosting_of(self, match, opened_from)
        except ParlourError as error:
            self.show_title()
            self.report("The game cannot be hosted", error, "")
        else:
            self.party.show()

    def find_games(self) -> None:
        from scenes.lan.join import JoinScene

        try:
            self.stack.push(JoinScene(self))
        except ParlourError as error:
            self.report("Games cannot be looked for", error, "")

    def join(self, guest: Guest) -> None:
        """Go wherever a guest that has been welcomed belongs."""
        from scenes.lan.router import Party

        self._put_away()
        self.party = Party(self, guest)
        self.party.show()

    def replay(self, match: AnyFrameSource, step: int, *, playing: bool = False) -> None:
        """One person looks back through their own view, and several through a spectator's."""
        scene = ReplayScene(self, match, step, playing=playing, viewer=match.setup.alone)
        self.stack.replace(self._under_overlays(), scene)

    def review(self, match: AnyMatch) -> None:
        self.stack.push(ReviewScene(self, match))

    def play_on(self, match: AnyMatch, step: int, seat: Seat | None = None) -> None:
        """Take up a replay at a step. Everybody who played is now here, and a person takes `seat`
        too. Where only machines played, that is the one with the next move."""
        if match is self._running() and step == match.step:
            self.stack.replace(1)
            return
        branch = match.branch(step)
        people = [*branch.setup.people, *([] if seat is None else [seat])]
        setup = branch.setup.with_kinds(dict.fromkeys(people or branch.waiting[:1], HUMAN))
        self.play(GAMES[setup.game].reseat(branch, setup.players))

    def celebrate(self, match: AnyMatch) -> None:
        self.stack.replace(0, VictoryScene(self, match))

    def open_file(self, path: Path) -> None:
        """Open any file. Nothing is replaced until all of it has been checked."""
        try:
            document = open_document(path)
        except ParlourError as error:
            untouched = "Your game has not been changed." if self._board() else ""
            self.report("That file cannot be opened", error, untouched)
        else:
            self.open(document)

    def open(self, document: Document) -> None:
        """Resume a game or a position, replay a finished game or steps, or set up on a map."""
        match, running = document.match, self._running()
        match.practice |= document.kind == "position" and match.step > 0
        if document.kind == "position" and running:
            same = (running.setup.game, running.setup.seats) == (
                match.setup.game,
                match.setup.seats,
            )
            match = document.game.reseat(match, running.setup.players) if same else match
        if document.game_map:
            self.set_up(document.game, document.game_map)
        elif match.step and (document.kind == "position" or not match.waiting):
            self.replay(match, 0, playing=True)
        elif match.setup.has_remote:
            self._offer_to_host(match, document.path)
        else:
            self.play(match, document.path if document.kind == "record" else None)
        if document.warning:
            self.notices.show(f"In {document.path.name}, {document.warning}", Tone.PROBLEM)

    def report(self, title: str, error: ParlourError, advice: str) -> None:
        """A dialog with the file, the line and the cause."""
        place = [Path(error.file).name] if error.file else []
        place += [f"line {error.line}"] if error.line else []
        text = f"{', '.join(place)}\n{sentence(error.cause)}\n\n{advice}"
        self.stack.push(Dialog(self, title, text.strip()))
        self.audio.play("refuse")

    def close(self, scene: Scene) -> None:
        """Close a scene and all above it. Under the last one is the title."""
        if kept := self.stack.scenes.index(scene):
            self.stack.replace(kept)
        else:
            self.show_title()

    def quit(self) -> None:
        self._leave_party(for_good=True)
        self.stack.replace(0)

    def shut_down(self) -> None:
        self.quit()
        self.worker.close()
        self.audio.close()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.window.set_fullscreen(fullscreen)
        self.settings.fullscreen = fullscreen
        self.save_settings()

    def set_muted(self, muted: bool) -> None:
        self.settings.muted = muted
        self.audio.apply_volumes()
        self.save_settings()

    def save_settings(self) -> None:
        if problem := save_settings(self.settings):
            self.notices.show(problem, Tone.PROBLEM)

    def _offer_to_host(self, match: AnyMatch, path: Path) -> None:
        """Nothing listens unasked, unless it was listening when it was killed."""
        from game.net.tickets import host_settings_beside

        if host_settings_beside(path):
            self.host(match, path)
            return
        if not self.stack.scenes:
            self.show_title()
        text = "It was played over the network. In the lobby you can choose who takes each seat."
        answer = ("Host", partial(self.host, match, path))
        self.stack.push(Dialog(self, "Host this game again?", text, answer))

    def _put_away(self) -> None:
        """A running game's autosave must be at rest before the same file is taken up."""
        self._leave_party()
        if self._board():
            self.stack.replace(0)

    def _leave_party(self, *, for_good: bool = False) -> None:
        if party := self.party:
            self.party = None
            party.close(waiting=for_good)

    def _board(self) -> LocalBoard | None:
        return next((scene for scene in self.stack.scenes if isinstance(scene, LocalBoard)), None)

    def _running(self) -> AnyMatch | None:
        board = self._board()
        return board.match if board else None

    def _under_overlays(self) -> int:
        """How many scenes to keep for a new whole screen: the bottom one, to come back to."""
        return min(1, len(self.stack.scenes))
