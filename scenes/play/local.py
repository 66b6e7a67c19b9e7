"""The board of a game whose referee is in this window."""

from collections.abc import Sequence
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import IllegalAction, ParlourError
from game.core.match import AnyMatch
from game.core.setup import Player, Seat
from game.machines.seats import MachineSeats
from game.storage.autosave import Autosave
from scenes.files import save_load
from scenes.play.board import VICTORY_PAUSE, BoardScene
from scenes.play.seats import SeatsScene
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.ui.button import Button
from scenes.ui.notices import Tone
from scenes.ui.widget import Refused

_RETRY_PAUSE = 8.0


class LocalBoard(BoardScene):
    """The board scene of a game on this screen alone.

    Machines move only while it is on top, and once the last move has been seen.
    """

    menu_title = "Paused"
    match: AnyMatch

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, opened_from: Path | None = None
    ) -> None:
        super().__init__(services, nav, match, match.step)
        self._machines = MachineSeats(match, services.worker)
        self._autosave = Autosave(match, opened_from)
        self._autosave.save()
        self._undo = Button("Undo", self._undo_move, "Ctrl Z")
        self._redo = Button("Redo", self._redo_move, "Ctrl Y")
        self._main[:0] = [[self._undo, self._redo], self._filing_buttons()]
        if GAMES[match.setup.game].notation:
            self._extras += [
                Button("Save position", lambda: save_load.save_position(self, match), "Ctrl E"),
                Button("Load position", lambda: save_load.load_text(self, "position"), "Ctrl I"),
                Button("Load steps", lambda: save_load.load_text(self, "steps"), "Ctrl L"),
            ]

    def menu_buttons(self) -> list[Button]:
        host = Button("Host on the network", self._host, "N")
        seats = Button("Change players", self._open_seats, "T")
        host.refusal = seats.refusal = None if self.match.waiting else "the game is over"
        return [*self._filing_buttons(), seats, host]

    def closed(self) -> None:
        super().closed()
        self._machines.stop()
        self._autosave.close()
        self._report_saving()
        self.services.count(self.match)  # for somebody who leaves before the victory scene

    def update(self, seconds: float) -> bool:
        self._report_saving()
        self._machines.think()
        return super().update(seconds)

    def _filing_buttons(self) -> list[Button]:
        return [
            Button("Save", lambda: save_load.save_game(self, self.match), "Ctrl S"),
            Button("Load", lambda: save_load.load_game(self), "Ctrl O"),
        ]

    def _open_seats(self) -> None:
        self.nav.replace(1, SeatsScene(self.services, self.nav, self.match.setup, self._reseat))

    def _reseat(self, players: Sequence[Player]) -> None:
        self._autosave.close()
        match = GAMES[self.match.setup.game].reseat(self.match, players)
        self.nav.replace(0, LocalBoard(self.services, self.nav, match, self._autosave.path))

    def _host(self) -> None:
        self._autosave.close()
        self.nav.host(self.match, self._autosave.path)

    def _play(self, seat: Seat, action: str) -> None:
        try:
            self.match.submit(seat, action)
        except IllegalAction as error:
            raise Refused(error.cause) from None
        self._autosave.save()

    def _move_on(self) -> None:
        if not self.match.waiting:
            self.nav.celebrate(self.match)
            return
        try:
            if self._machines.act():
                self._autosave.save()
        except ParlourError as error:
            self._pause = _RETRY_PAUSE
            message = f"The machine could not move, and will try again: {error.cause}"
            self.services.notices.show(message, Tone.PROBLEM)

    def _undo_move(self) -> None:
        seats = self._undoers()

        def undo() -> None:
            self.match.undo(seats)
            self._jumped()
            self._refresh()

        self._with_consent([entry.seat for entry in self.match.undoable(seats)], undo)

    def _redo_move(self) -> None:
        self.match.redo()
        self._jumped()

    def _jumped(self) -> None:
        self._autosave.save()
        self.hints.drop()
        self._pause, self._skipped = VICTORY_PAUSE, None
        self.tabletop.look_as(self.hotseat.viewer())
        self.tabletop.seek(self.match.step)

    def _refresh(self) -> None:
        super()._refresh()
        can_undo = self.match.can_undo(self._undoers())
        self._undo.refusal = None if can_undo else "you have no move to undo"
        self._redo.refusal = None if self.match.can_redo else "there is no undone move to redo"

    def _report_saving(self) -> None:
        if problem := self._autosave.problem():
            message = f"This game is not being autosaved, but you can play on. {problem}"
            self.services.notices.show(message, Tone.PROBLEM)
