"""The menu over a game in progress."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, runtime_checkable

from game.core.frame_source import AnyFrameSource
from game.core.match import RESIGN
from game.core.setup import Seat
from scenes.files.save_load import editor_buttons
from scenes.menus.settings import SettingsScene
from scenes.shell.dialog import Sheet
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import device, grid, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, columns, rows
from scenes.ui.inputs import Input, Key
from scenes.ui.widget import Widget

_ROW, _GAP, _COLUMN = 64, 12, 360
_MOST_ACROSS = 4


class Pausable(Protocol):
    """What the menu needs of the board under it."""

    menu_title: str
    tabletop: Tabletop
    files: list[Button]
    put_away: list[Widget]

    @property
    def match(self) -> AnyFrameSource: ...

    @property
    def actor(self) -> Seat | None: ...

    def menu_buttons(self) -> list[Button]: ...

    def submit(self, seat: Seat, action: str) -> None: ...

    def leave(self) -> None: ...


@runtime_checkable
class Restartable(Protocol):
    """A board whose game this window alone can begin again."""

    def restart(self) -> None: ...


class MenuSheet(Scene):
    """A title over columns of buttons. On a phone they flow, and the gold one is the sheet's."""

    overlay = True

    def __init__(
        self, services: Services, nav: Navigator, title: str, buttons: Sequence[Sequence[Widget]]
    ) -> None:
        super().__init__(services, nav)
        self._title, self._columns = title, buttons
        self.form.fill([one for column in buttons for one in column], buttons[0][0])

    def status(self) -> str:
        return self._title

    def layout(self) -> None:
        if device.now.is_phone:
            self._fit_phone()
            return
        count, longest = len(self._columns), max(map(len, self._columns))
        width = count * (_COLUMN * (1 + theme.now.text_size) / 2 + 24) - 24
        self._sheet = Sheet(self.canvas, (width, longest * (_ROW + _GAP)), around=(110, 26, 40))
        tops = columns(self._sheet.body.move_to(h=_ROW), count, 24)
        for column, top in zip(self._columns, tops, strict=True):
            for one, rect in zip(column, rows(top, len(column), _GAP), strict=True):
                one.rect = rect

    def draw(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas, self._title)

    def _fit_phone(self) -> None:
        """The last column comes first, as it has what play needs, and the first the ways out."""
        gold = [one for one in self.form.widgets if isinstance(one, Button) and one.primary]
        others = [one for column in self._columns[::-1] for one in column if one not in gold]
        room = Sheet.room(self.canvas)
        for across in range(1 if self.canvas.is_upright else 2, _MOST_ACROSS + 1):
            if (height := grid.flow(others, self.canvas, room, across)) <= room.h:
                break
        self._sheet = Sheet(self.canvas, (room.w, height), gold)
        grid.flow(others, self.canvas, self._sheet.body, across)


class PauseScene(MenuSheet):
    """The menu that Esc opens over a board. Files are on a sheet of their own.

    Its last column has whatever the board has no room for.
    """

    def __init__(self, services: Services, nav: Navigator, board: Pausable) -> None:
        self._board = board
        self._way_out = "Leave the table" if nav.is_visitor else "Main menu"
        resign = Button("Resign", self._ask_to_resign)
        if self._resigner() is None:
            resign.refusal = "a player resigns on their own turn"
        first = [Button("Resume", self.back, "Esc", primary=True)]
        if isinstance(board, Restartable):
            first.append(Button("Restart", partial(self._ask_to_restart, board.restart), "A"))
        first += [
            Button("Settings", lambda: nav.push(SettingsScene(services, nav)), "S"),
            *[resign] * bool(board.match.setup.here),
            Button(self._way_out, board.leave, "M"),
            *[Button("Quit Parlour", nav.quit, "Ctrl Q")] * (not nav.is_visitor),
        ]
        second = list(map(self._closing, board.menu_buttons()))
        second += editor_buttons(nav, board.tabletop.table)
        self._files = list(map(self._closing, board.files))
        if len(self._files) > 1:
            second.append(Button("Save and load…", self._open_files, "O"))
        else:
            second += self._files
        third = [self._closing(one) if isinstance(one, Button) else one for one in board.put_away]
        taken = {one.key for one in (*first, *second)}
        for one in third:
            if isinstance(one, Button) and one.key in taken:
                one.key = None
        super().__init__(
            services, nav, board.menu_title, list(filter(None, (first, second, third)))
        )

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Key) and any(one.shortcut(event.name) for one in self._files)):
            super().handle(event)

    def _open_files(self) -> None:
        back = Button("Back", lambda: self.nav.close(self.nav.top), "Esc")
        self.nav.push(MenuSheet(self.services, self.nav, "Save and load", [[*self._files, back]]))

    def _closing(self, button: Button) -> Button:
        """A twin of one of the board's buttons, which first puts the menu away."""

        def press() -> None:
            self.nav.close(self)
            button.action()

        twin = Button(button.label, press, button.key)
        twin.refusal = button.refusal
        return twin

    def _ask_to_restart(self, restart: Callable[[], object]) -> None:
        text = "The same players begin a new game. This one is kept in the library."
        self.nav.show_dialog("Start again?", text, ("Restart", restart))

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
        text = " ".join(filter(None, (*parts, f"To stop for now instead, choose {self._way_out}.")))
        self.nav.show_dialog("Resign?", text, ("Resign", resign))
