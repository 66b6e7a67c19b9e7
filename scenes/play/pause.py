"""The menu over a game in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.core.match import RESIGN
from game.core.setup import Seat
from scenes.menus.settings import SettingsScene
from scenes.shell.dialog import PADDING, Dialog, draw_sheet
from scenes.shell.scene import Scene
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows

if TYPE_CHECKING:
    from scenes.arcade import Arcade
    from scenes.play.board import BoardScene

_ROW, _GAP = 56, 12


class PauseScene(Scene):
    overlay = True

    def __init__(self, arcade: Arcade, board: BoardScene) -> None:
        super().__init__(arcade)
        self._board = board
        resign = Button("Resign", self._ask_to_resign)
        if self._resigner() is None:
            resign.refusal = "a player resigns on their own turn"
        self._buttons = [
            Button("Resume", self.back, "Esc", primary=True),
            Button("How to play", lambda: arcade.show_rules(board.match.rules), "F1"),
            *board.menu_buttons(),
            Button("Settings", lambda: arcade.stack.push(SettingsScene(arcade)), "S"),
            resign,
            Button("Main menu", board.leave, "M"),
            Button("Quit Parlour", arcade.quit, "Ctrl Q"),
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
        board, frame = self._board, self._board.table.frame
        people = board.match.setup.here if frame.waiting else ()
        playing = [seat for seat in people if not board.top.is_out(seat)]
        return playing[0] if len(playing) == 1 else board.actor if board.actor in playing else None

    def _ask_to_resign(self) -> None:
        seat = self._resigner()
        assert seat is not None

        def resign() -> None:
            self.arcade.stack.replace(1)
            self._board.submit(seat, RESIGN)

        name = self._board.match.setup.name(seat)
        parts = (f"This takes {name} out of the game.", self._board.top.narrator.after_resigning)
        text = " ".join(filter(None, (*parts, "To stop for now instead, choose Main menu.")))
        self.arcade.stack.push(Dialog(self.arcade, "Resign?", text, ("Resign", resign)))
