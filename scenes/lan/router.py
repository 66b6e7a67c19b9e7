"""Keeping the window in step with a network game, whatever scene is on top."""

from contextlib import suppress

from game.core.chat import Said
from game.core.errors import ParlourError
from game.core.frame_source import Hinted, TimedOut
from game.core.match import AnyMatch
from game.core.time_control import clock_text
from game.core.words import sentence
from game.documents import open_document
from game.net.mirror import Mirror
from game.net.protocol import Lobby, Place, Stage, Status
from game.storage import folders
from game.storage.autosave import keep_finished
from scenes.lan.big_screen import BigScreen
from scenes.lan.board import LanBoard
from scenes.lan.connection import Connection
from scenes.lan.lobby import LobbyScene
from scenes.lan.night.between import BetweenGames
from scenes.lan.night.champion import ChampionScene
from scenes.play.dice import sit_at
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tabletop.phone.pages import Page
from scenes.ui import device
from scenes.ui.notices import Tone

_OPENING_STEPS = 4
"""A game that had got no further when it arrived is shown from its start."""


class LanRouter:
    """The window's follower of a connection.

    It brings up the lobby or the board, and tells the news in notices.
    """

    def __init__(self, services: Services, nav: Navigator, connection: Connection) -> None:
        self.connection, self._guest = connection, connection.guest
        self._services, self._nav = services, nav
        self._told = self.lobby
        self._mirror: Mirror | None = None
        self._board: LanBoard | None = None
        self._heard = 0
        self._has_kept = False
        self._seen: dict[int, AnyMatch] = {}
        """The finished games of an evening, by their place in it."""
        self._is_crowned = False

    @property
    def lobby(self) -> Lobby:
        return self.connection.lobby

    @property
    def _is_evening_over(self) -> bool:
        return bool(self.lobby.evening and self.lobby.evening.stage is Stage.OVER)

    def show(self) -> None:
        """Put up the scene for how things stand."""
        before, self._mirror = self._mirror, self._guest.mirror
        self._has_kept, self._board = False, None
        parts = self._services, self._nav, self.connection
        if self._is_evening_over:
            self._is_crowned = True
            self._nav.replace(0, ChampionScene(*parts, self._games_of_the_evening()))
            return
        if not (mirror := self._mirror):
            self._nav.replace(0, (BetweenGames if self.lobby.evening else LobbyScene)(*parts))
            return
        self._heard = mirror.step
        is_new = not (before and before.waiting) and self._guest.backlog <= _OPENING_STEPS
        kind = BigScreen if self.connection.hosting and not mirror.setup.here else LanBoard
        self._board = board = kind(*parts, mirror, 0 if is_new else mirror.step)
        if is_new:
            sit_at(board)
        else:
            self._nav.replace(0, board)

    def update(self) -> bool:
        """True if anything has arrived."""
        guest, notices = self._guest, self._services.notices
        changed = guest.poll()
        if self._is_crowned:
            return changed
        if guest.finished and (evening := self.lobby.evening):
            self._seen[len(evening.played) - 1] = guest.finished
        if guest.mirror is not self._mirror or self._is_evening_over:
            self.show()
        while guest.news:
            text, is_refusal = guest.news.popleft()
            notices.show(text, Tone.REFUSAL if is_refusal else Tone.NEWS)
        if self._told is not self.lobby:
            self._tell_of_comings_and_goings(self._told, self.lobby)
            self._told = self.lobby
        if self._mirror:
            self._tell_of_steps(self._mirror)
        guest.say_watching(yes=not (self._board and self._board.is_ready))
        if guest.finished and not (self.connection.hosting or self._has_kept):
            self._has_kept = True
            if problem := keep_finished(guest.finished):
                notices.show(f"The replay was not kept: {problem}", Tone.PROBLEM)
        if guest.farewell and not (self._is_crowned if self.lobby.evening else guest.finished):
            self._nav.show_title()
            self._nav.show_dialog("You have left the game", sentence(guest.farewell))
        # A board has the timer in its status line, and the clocks on its cards.
        notices.pin("" if isinstance(self._nav.top, LanBoard) else self._reminder())
        return changed

    def _reminder(self) -> str:
        connection = self.connection
        clocks = (f"{clock_text(ms)} on your clock" for ms in connection.running_here.values())
        times = [*filter(None, [connection.timer_text]), *clocks]
        return "  ·  ".join(["Your turn", *times]) if times else ""

    def _games_of_the_evening(self) -> list[AnyMatch | None]:
        """A host also has those from before it was restarted."""
        seen = self._seen
        if self.connection.hosting:
            played = self.connection.ask_evening(lambda room: list(room.evening.played))
            for index, one in enumerate(played):
                with suppress(ParlourError):  # it has been renamed or deleted
                    seen[index] = (
                        seen.get(index) or open_document(folders.finished() / one.record).match
                    )
        games = range(len(self.connection.evening.played))
        return [seen[index].in_hindsight() if index in seen else None for index in games]

    def _tell_of_comings_and_goings(self, old: Lobby, new: Lobby) -> None:
        if old.evening and new.evening:
            known = {one.who.name for one in old.evening.standings} | {*new.evening.yours}
            for who in (one.who for one in new.evening.standings if one.who.name not in known):
                if who.status is Status.HERE:
                    self._services.audio.play("turn")
                    if new.evening.stage is Stage.PLAYING:
                        self._services.notices.show(f"{who.name} is here, and joins the next game")
        if not new.follows(old):
            return
        for seat, (before, now) in enumerate(zip(old.seats, new.seats, strict=False)):
            if seat not in new.yours and (text := _change(before, now)):
                if new.started and old.started:
                    self._services.notices.show(text)
                self._services.audio.play("turn" if now.status is Status.HERE else "pick")

    def _tell_of_steps(self, mirror: Mirror) -> None:
        """Chat comes as a notice, unless the board has a panel for it."""
        setup, heard, self._heard = mirror.setup, self._heard, mirror.step
        is_open = self._board is not None and self._board.tabletop.handset.page is Page.CHAT
        has_panel = is_open or (LOOKS[setup.game].layout.has_chat and not device.now.is_phone)
        steps = range(heard + 1, mirror.step + 1)
        for step in steps:
            if (loser := mirror.frame(step, None).out_of_time) is not None:
                self._services.notices.show(f"{setup.name(loser)} ran out of time")
        for step in filter(mirror.is_aside, steps):
            seen = (
                event for seat in (None, *setup.here) for event in mirror.frame(step, seat).events
            )
            match next(seen):
                case TimedOut(seat):
                    late = "took too long over this turn" if setup.clock else "ran out of time"
                    self._services.notices.show(f"{setup.name(seat)} {late}")
                case Hinted(seat) if seat not in setup.here:
                    self._services.notices.show(f"{setup.name(seat)} took a hint")
                case Said(seat, text) as said if seat not in setup.here:
                    self._services.audio.play("pick")
                    is_for_all_here = all(map(said.visible_to, setup.here))
                    if not has_panel:
                        words = text if is_for_all_here else "a private message, in Chat"
                        self._services.notices.show(f"{setup.name(seat)}: {words}", Tone.QUOTE)


def _change(before: Place, now: Place) -> str | None:
    if now.stand_in and not before.stand_in:
        return f"A machine plays for {now.name}"
    if before.status is not Status.HERE and now.status is Status.HERE:
        return f"{now.name} is here"
    if before.status is Status.HERE and now.status is Status.AWAY:
        return f"{now.name} has dropped out"
    return None
