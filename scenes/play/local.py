"""The board of a game whose referee is in this window."""

import time
from collections.abc import Sequence
from pathlib import Path
from threading import Event

from game.catalog import GAMES
from game.core.errors import IllegalAction, ParlourError
from game.core.match import OUT_OF_TIME, AnyMatch, is_resignation
from game.core.setup import Player, Seat
from game.machines.seats import MachineSeats
from game.storage.autosave import Autosave
from scenes.files import save_load
from scenes.play.board import BoardScene
from scenes.play.seats import SeatsScene
from scenes.play.timekeeping import ClockAlarm, thinker_at
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.ui.button import Button
from scenes.ui.notices import Tone
from scenes.ui.widget import Refused

_RETRY_PAUSE = 8.0
_HURRIED_SECONDS = 0.01
"""How much of a frame may go on waiting for machines, when nobody wants to see each action."""
_UNSAVED_MS = 2000
"""A window that is killed gives back at most so much of a think."""


class LocalBoard(BoardScene):
    """The board scene of a game on this screen alone.

    Machines move and clocks run only while it is on top, and once the last turn has been seen.
    """

    menu_title = "Paused"
    match: AnyMatch

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, opened_from: Path | None = None
    ) -> None:
        super().__init__(services, nav, match, match.step)
        self._answered = Event()
        self._machines = MachineSeats(match, services.worker, self._answered.set)
        self._retry_in = 0.0
        self._autosave = Autosave(match, opened_from)
        self._autosave.save()
        self._alarm = ClockAlarm(services.audio.play)
        self._fraction, self._unsaved_ms = 0.0, 0
        self._show_clocks()
        self._undo = Button("Undo", self._undo_move, "Ctrl Z")
        self._redo = Button("Redo", self._redo_move, "Ctrl Y")
        self._buttons.standing += [self._undo] * bool(match.setup.here)
        self.files = [
            Button("Save", lambda: save_load.save_game(self, match), "Ctrl S"),
            Button("Load", lambda: save_load.load_game(self), "Ctrl O"),
            *save_load.position_buttons(self, self.table, match),
        ]
        self._shortcuts += [self._redo]

    def own_menu(self) -> list[Button]:
        host = Button("Host on the network", self._host, "N")
        seats = Button("Change players", self._open_seats, "T")
        host.refusal = seats.refusal = None if self.match.waiting else "the game is over"
        return [self._redo, seats, host]

    def restart(self) -> None:
        self.nav.play(GAMES[self.match.setup.game].start(self.match.setup))

    def closed(self) -> None:
        super().closed()
        self._machines.stop()
        self._stop_saving()
        self._report_saving()
        self.services.count(self.match)  # for somebody who leaves before the victory scene

    def update(self, seconds: float) -> bool:
        self._report_saving()
        self._retry_in -= seconds
        self._run_ahead()
        self._machines.think()
        ticked = self._run_clock(seconds)
        return super().update(seconds) | ticked

    def keep_watch(self) -> None:
        super().keep_watch()
        if self.nav.top is not self:
            self._show_clocks()

    def _run_clock(self, seconds: float) -> bool:
        """True if the clocks look different."""
        if not (clock := self.match.clock):
            return False
        seat = None if self.services.window.hidden else thinker_at(self)
        if seat is not None:
            ms, self._fraction = divmod(1000 * seconds + self._fraction, 1)
            self.match.spend(seat, int(ms))
            self._unsaved_ms += int(ms)
            self._alarm.follow({seat: clock.left(seat)})
            if not clock.left(seat):
                self.submit(seat, OUT_OF_TIME)
                self.services.notices.show(f"{self.match.setup.name(seat)} ran out of time")
            elif self._unsaved_ms >= _UNSAVED_MS:
                self._save_time()
        return self._show_clocks(seat)

    def _show_clocks(self, running: Seat | None = None) -> bool:
        clock, seats = self.match.clock, self.match.setup.seats
        left = [clock.left(seat) for seat in seats] if clock else []
        return self.tabletop.players.set_clocks(left, [] if running is None else [running])

    def _save_time(self) -> None:
        if self._unsaved_ms:
            self._unsaved_ms = 0
            self._autosave.save()

    def _stop_saving(self) -> None:
        self._save_time()
        self._autosave.close()

    def _open_seats(self) -> None:
        self.nav.replace(1, SeatsScene(self.services, self.nav, self.match.setup, self._reseat))

    def _reseat(self, players: Sequence[Player]) -> None:
        self._stop_saving()
        match = GAMES[self.match.setup.game].reseat(self.match, players)
        self.nav.replace(0, LocalBoard(self.services, self.nav, match, self._autosave.path))

    def _host(self) -> None:
        self._stop_saving()
        self.nav.host(self.match, self._autosave.path)

    def _play(self, seat: Seat, action: str) -> None:
        try:
            is_played_for = self.table.plays_by_itself and not is_resignation(action)
            self.match.submit(
                seat, action, by_machine=is_played_for and self.match.rules.has_choices
            )
        except IllegalAction as error:
            raise Refused(error.cause) from None
        self._autosave.save()

    def _move_on(self) -> None:
        if not self.match.waiting:
            self.nav.celebrate(self.match)
        elif not self._playback.pacer.applies:
            self._let_a_machine_act()

    def _run_ahead(self) -> None:
        """Play a long turn before it is shown, as its pace depends on its length."""
        is_hurried = self._playback.skipper.is_skipping or self._playback.pacer.is_pressed
        deadline = time.monotonic() + _HURRIED_SECONDS * is_hurried
        while self._wants_an_action():
            self._answered.clear()
            acted = self._let_a_machine_act()
            if self._playback.skipper.is_skipping:
                self._playback.keep_skipping()
            left = deadline - time.monotonic()
            if left <= 0 or not (acted or self._answered.wait(left)):
                return

    def _wants_an_action(self) -> bool:
        """After an undo, machines rest first, so that more can be undone or it can be redone."""
        if self._playback.skipper.is_skipping:
            return self.caught_up
        return self._playback.pacer.wants_more and (self._playback.has_rested or not self.caught_up)

    def _let_a_machine_act(self) -> bool:
        try:
            if acted := self._retry_in <= 0 and self._machines.act():
                self._autosave.save()
        except ParlourError as error:
            acted, self._retry_in = False, _RETRY_PAUSE
            message = f"The machine could not move, and will try again: {error.cause}"
            self.services.notices.show(message, Tone.PROBLEM)
        return acted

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
        self._playback.restart()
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
