"""A window's part in a network game, which goes on whatever scene is on top."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from game.core.chat import Said
from game.core.errors import IllegalAction
from game.core.frame_source import Hinted, TimedOut
from game.core.match import AnyMatch
from game.core.words import sentence
from game.net.addresses import USUAL_PORT, PortInUse
from game.net.guards import new_code
from game.net.guest import Guest
from game.net.hosting import Hosting
from game.net.mirror import Mirror
from game.net.protocol import Lobby, Place, Status
from game.net.room import Room
from game.net.tickets import HostSettings, host_settings_beside
from game.storage.autosave import keep_finished
from scenes.lan.board import LanBoard
from scenes.lan.lobby import LobbyScene
from scenes.shell.dialog import Dialog
from scenes.tables.catalog import LOOKS
from scenes.ui.notices import Tone
from scenes.ui.widget import Refused

if TYPE_CHECKING:
    from scenes.arcade import Arcade

T = TypeVar("T")

_OPENING_STEPS = 4
"""A game that had got no further when it arrived is shown from its start."""


class Party:
    """It brings up the lobby or the board as the host's news calls for."""

    def __init__(self, arcade: Arcade, guest: Guest, hosting: Hosting | None = None) -> None:
        self.guest, self.hosting = guest, hosting
        self._arcade = arcade
        self._told = self.lobby
        self._mirror: Mirror | None = None
        self._heard = 0
        self._has_kept = False

    @classmethod
    def hosting_of(cls, arcade: Arcade, match: AnyMatch, opened_from: Path | None) -> Self:
        """Start a host, on the terms of one that was killed if there are any."""
        settings = (opened_from and host_settings_beside(opened_from)) or HostSettings(
            new_code(), USUAL_PORT
        )
        try:
            hosting = Hosting(match, settings, arcade.worker, opened_from=opened_from)
        except PortInUse:
            taken, settings.port = settings.port, 0
            hosting = Hosting(match, settings, arcade.worker, opened_from=opened_from)
            arcade.notices.show(f"Port {taken} is in use, so this game is on port {settings.port}")
        guest = Guest(hosting.own_address, hosting.code, watch=True, token=hosting.token)
        try:
            guest.wait_for_welcome()
        except BaseException:
            hosting.close()
            raise
        return cls(arcade, guest, hosting)

    @property
    def lobby(self) -> Lobby:
        assert self.guest.lobby
        return self.guest.lobby

    @property
    def took_part(self) -> bool:
        return bool(self.hosting or self.guest.seats)

    def ask(self, request: Callable[[Room], T]) -> T:
        """Do something that only the host may."""
        assert self.hosting
        try:
            return self.hosting.ask(request)
        except IllegalAction as error:
            raise Refused(error.cause) from None

    def show(self) -> None:
        """Put up the scene for how things stand."""
        before, self._mirror = self._mirror, self.guest.mirror
        self._has_kept = False
        if not (mirror := self._mirror):
            self._arcade.stack.replace(0, LobbyScene(self._arcade, self))
            return
        self._heard = mirror.step
        is_new = not (before and before.waiting) and self.guest.backlog <= _OPENING_STEPS
        board = LanBoard(self._arcade, self, mirror, 0 if is_new else mirror.step)
        if is_new:
            self._arcade.sit_at(board)
        else:
            self._arcade.stack.replace(0, board)

    def update(self) -> bool:
        """True if anything has arrived."""
        guest, notices = self.guest, self._arcade.notices
        changed = guest.poll()
        if guest.mirror is not self._mirror:
            self.show()
        while guest.news:
            text, is_refusal = guest.news.popleft()
            notices.show(text, Tone.REFUSAL if is_refusal else Tone.NEWS)
        if self._told is not self.lobby:
            self._tell_of_comings_and_goings(self._told, self.lobby)
            self._told = self.lobby
        if self._mirror:
            self._tell_of_asides(self._mirror)
        if guest.record and not (self.hosting or self._has_kept):
            self._has_kept = True
            if problem := keep_finished(guest.record):
                notices.show(f"The replay was not kept: {problem}", Tone.PROBLEM)
        if guest.farewell and not guest.record:
            self._arcade.show_title()
            dialog = Dialog(self._arcade, "You have left the game", sentence(guest.farewell))
            self._arcade.stack.push(dialog)
        return changed

    def close(self, *, waiting: bool) -> None:
        """Leave. A host that is `waiting` stays until its guests have been told."""
        if self.hosting:
            self.hosting.close()
            if waiting:
                self.hosting.wait()
        self.guest.close()

    def _tell_of_comings_and_goings(self, old: Lobby, new: Lobby) -> None:
        for seat, (before, now) in enumerate(zip(old.seats, new.seats, strict=False)):
            if seat not in new.yours and (text := _change(before, now)):
                if new.started and old.started:
                    self._arcade.notices.show(text)
                self._arcade.audio.play("turn" if now.status is Status.HERE else "pick")

    def _tell_of_asides(self, mirror: Mirror) -> None:
        """Chat comes as a notice, unless the board has a panel for it."""
        setup, heard, self._heard = mirror.setup, self._heard, mirror.step
        has_panel = LOOKS[setup.game].layout.has_chat
        for step in filter(mirror.is_aside, range(heard + 1, mirror.step + 1)):
            seen = (
                event for seat in (None, *setup.here) for event in mirror.frame(step, seat).events
            )
            match next(seen):
                case TimedOut(seat):
                    self._arcade.notices.show(f"{setup.name(seat)} ran out of time")
                case Hinted(seat) if seat not in setup.here:
                    self._arcade.notices.show(f"{setup.name(seat)} took a hint")
                case Said(seat, text) as said if seat not in setup.here:
                    self._arcade.audio.play("pick")
                    is_for_all_here = all(map(said.visible_to, setup.here))
                    if not has_panel:
                        words = text if is_for_all_here else "a private message, in Chat"
                        self._arcade.notices.show(f"{setup.name(seat)}: {words}", Tone.QUOTE)


def _change(before: Place, now: Place) -> str | None:
    if now.stand_in and not before.stand_in:
        return f"A machine plays for {now.name}"
    if before.status is not Status.HERE and now.status is Status.HERE:
        return f"{now.name} is here"
    if before.status is Status.HERE and now.status is Status.AWAY:
        return f"{now.name} has dropped out"
    return None
