"""The menu over a game in progress."""

from typing import Protocol

from pygame import FRect

from game.core.frame_source import AnyFrameSource
from game.core.match import RESIGN
from game.core.setup import Seat
from scenes.menus.settings import SettingsScene
from scenes.shell.dialog import PADDING, draw_sheet
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows

_ROW, _GAP = 56, 12


class Pausable(Protocol):
    """What the menu needs of the board under it."""

    menu_title: str
    tabletop: Tabletop

    @property
    def match(self) -> AnyFrameSource: ...

    @property
    def actor(self) -> Seat | None: ...

    def menu_buttons(self) -> list[Button]: ...

    def submit(self, seat: Seat, action: str) -> None: ...

    def leave(self) -> None: ...


class PauseScene(Scene):
    """The menu that Esc opens over a board."""

    overlay = True

    def __init__(self, services: Services, nav: Navigator, board: Pausable) -> None:
        super().__init__(services, nav)
        self._board = board
        resign = Button("Resign", self._ask_to_resign)
        if self._resigner() is None:
            resign.refusal = "a player resigns on their own turn"
        self._buttons = [
            Button("Resume", self.back, "Esc", primary=True),
            Button("How to play", lambda: nav.show_rules(board.match.rules), "F1"),
            *board.menu_buttons(),
            Button("Settings", lambda: nav.push(SettingsScene(services, nav)), "S"),
            resign,
            Button("Main menu", board.leave, "M"),
            Button("Quit Parlour", nav.quit, "Ctrl Q"),
        ]
        self.form.fill(self._buttons, self._buttons[0])

    def layout(self) -> None:
        count = len(self._buttons)
        self._sheet = sheet = centred((460, 128 + count * (_ROW + _GAP)), self.canvas.area)
        first = FRect(sheet.x + PADDING, sheet.y + 102, sheet.w - 2 * PADDING, _ROW)
        for one, rect in zip(self._buttons, rows(first, count, _GAP), strict=True):
            one.rect = rect

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, self._board.menu_title)

    def _resigner(self) -> Seat | None:
        """The person whose turn it is, or else the only person still playing."""
        board, frame = self._board, self._board.tabletop.table.frame
        people = board.match.setup.here if frame.waiting else ()
        playing = [seat for seat in people if not board.tabletop.is_out(seat)]
        return playing[0] if len(playing) == 1 else board.actor if board.actor in playing else None

    def _ask_to_resign(self) -> None:
        seat = self._resigner()
        assert seat is not None

        def resign() -> None:
            self.nav.replace(1)
            self._board.submit(seat, RESIGN)

        name = self._board.match.setup.name(seat)
        parts = (
            f"This takes {name} out of the game.",
            self._board.tabletop.narrator.after_resigning,
        )
        text = " ".join(filter(None, (*parts, "To stop for now instead, choose Main menu.")))
        self.nav.show_dialog("Resign?", text, ("Resign", resign))
