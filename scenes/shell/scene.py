"""`Scene`, the base class of every screen, and `Navigator`, its way to the others."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pygame import Vector2

from game.challenges.book import Challenge
from game.core.errors import ParlourError
from game.core.frame_source import AnyFrameSource
from game.core.game import Game, GameMap
from game.core.match import AnyMatch
from game.core.rules import AnyRules
from game.core.setup import Seat, Setup
from game.documents import Document
from scenes.shell.services import Services
from scenes.tables.table import AnyTable
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form
from scenes.ui.free_place import Obstacle
from scenes.ui.inputs import Input, Key

if TYPE_CHECKING:  # the network's code is slow to import
    from game.net.guest import Guest

Answer = tuple[str, Callable[[], object]]
"""A button of a dialog: its label, and what it does."""


class Navigator(Protocol):
    """The ways from one scene to another. With these, scenes need not import each other."""

    @property
    def is_online(self) -> bool:
        """Whether this window has a part in a network game."""

    @property
    def is_visitor(self) -> bool:
        """Whether this is a guest's browser, which has the host's table and nothing else."""

    @property
    def top(self) -> Scene: ...

    def push(self, scene: Scene) -> None: ...

    def replace(self, kept: int, *scenes: Scene) -> None:
        """Close all but the lowest `kept` scenes, and put these on top."""

    def close(self, scene: Scene) -> None:
        """Close a scene and all above it. Under the last one is the title."""

    def lay_out_again(self) -> None: ...

    def quit(self) -> None: ...

    def show_dialog(
        self, title: str, text: str, confirm: Answer | None = None, decline: str = "Cancel"
    ) -> None:
        """Tell the player something or, with `confirm`, ask them."""

    def report(self, title: str, error: ParlourError, advice: str) -> None:
        """Show a dialog with the file, the line and the cause."""

    def show_title(self) -> None: ...

    def show_library(self) -> None: ...

    def show_rankings(self) -> None: ...

    def show_challenges(self, first: tuple[Game, Challenge] | None = None) -> None:
        """With one chosen: by default the next that the person has yet to do."""

    def show_puzzles(self) -> None:
        """Today's, or the list of them all if that has been solved."""

    def show_rules(self, rules: AnyRules) -> None: ...

    def set_up(self, game: Game, game_map: GameMap | None = None) -> None: ...

    def edit(self, setup: Setup) -> None:
        """Open the editor on a setup's position, or on the opening if it has none."""

    def teach(self, game: Game) -> None:
        """Start the tutorial over whatever is on show, which comes back afterwards."""

    def play(self, match: AnyMatch, opened_from: Path | None = None) -> None:
        """Go to the board, or to a lobby if some seats are remote."""

    def play_on(self, match: AnyMatch, step: int, seat: Seat | None = None) -> None:
        """Take up a replay at a step.

        Everybody who played is now here, and a person takes `seat` too. Where only machines
        played, that is the one with the next move.
        """

    def replay(self, match: AnyFrameSource, step: int, *, playing: bool = False) -> None:
        """Look back: one person through their own view, and several through a spectator's."""

    def open_sandbox(self, table: AnyTable, live: AnyFrameSource | None) -> None:
        """Try things out from what a table shows. `live` is the game being played at it, if any."""

    def review(self, match: AnyMatch) -> None: ...

    def celebrate(self, match: AnyMatch) -> None: ...

    def open(self, document: Document) -> None:
        """Resume a game or a position, replay a finished game or steps, or set up on a map."""

    def open_file(self, path: Path) -> None:
        """Open any file. Nothing is replaced until all of it has been checked."""

    def host(self, match: AnyMatch, opened_from: Path | None = None) -> None: ...

    def hold_evening(self, *, asks: bool = True) -> None:
        """Host a games night. One that was left unfinished goes on, unless it `asks` first."""

    def find_games(self) -> None: ...

    def join(self, guest: Guest) -> None:
        """Go wherever a guest that has been welcomed belongs."""


class Scene(ABC):
    """One screen, or an overlay on one. Only the scene on top of the stack gets input and time.

    `layout` comes before anything else, and again whenever the window's size changes.
    """

    overlay = False
    """Whether it is a sheet of paper, round which the scene beneath shows dimmed and still."""
    game: str | None = None
    """The game that it is about, which chooses the music."""
    notice_floor: float | None = None
    """Notices stay above this height, where they would otherwise hide what they are about."""
    canvas: Canvas

    def __init__(self, services: Services, nav: Navigator) -> None:
        self.services, self.nav = services, nav
        self.form = Form(services.audio.play)

    @property
    def is_playing(self) -> bool:
        """Whether somebody may be watching with idle hands, so that the screen must stay on."""
        return False

    def status(self) -> str:
        """How things stand, in one line, which a browser gives to a screen reader."""
        return ""

    @abstractmethod
    def layout(self) -> None:
        """Place everything within `self.canvas.area`."""

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def closed(self) -> None:
        """The scene has left the stack for good."""

    def skip(self) -> None:
        """A click or a key is about to be handled: finish any animation."""

    def obstacles(self) -> list[Obstacle]:
        """What messages keep off: the widgets, and whatever else a scene adds."""
        popups = [self.form.focus.popup] if self.form.focus and self.form.focus.popup else []
        return [Obstacle(one.rect, one.hiding_cost) for one in (*self.form.widgets, *popups)]

    def meaning_at(self, at: Vector2) -> Hashable:
        """What a click there would be for. Half of a double click is dropped if this changes."""
        widget = self.form.widget_at(at)
        return widget, isinstance(widget, Button) and widget.label

    def back(self) -> None:
        """Esc was pressed, and no widget wanted it."""
        self.nav.close(self)

    def handle(self, event: Input) -> None:
        if not self.form.handle(event) and event == Key("Esc"):
            self.back()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed; a still screen is not redrawn."""
        return False

    def make_ready(self) -> Iterator[object]:
        """Make pictures that it may soon need, one after each frame that leaves the time."""
        return iter(())

    def keep_watch(self) -> None:
        """Look out for news, on every turn of the loop, even from under other scenes."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what lies over them."""

    def paint(self, canvas: Canvas, *, keyboard: bool) -> None:
        with theme.on_paper(wanted=self.overlay):
            self.draw(canvas)
            self.form.draw(canvas, keyboard=keyboard)
            self.draw_above(canvas)
