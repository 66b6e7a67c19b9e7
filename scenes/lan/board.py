"""The board of a network game."""

import time
from functools import partial

from game.core.setup import Seat
from game.core.words import all_of
from game.net.mirror import Mirror
from game.net.night.room import NightRoom
from game.net.protocol import NO_HINTS, Consent, Status, Undo
from scenes.files import save_load
from scenes.lan.connection import Connection
from scenes.lan.invitation import InvitationSheet
from scenes.lan.night.page import ask_to_leave
from scenes.lan.night.scoreboard import ScoresSheet
from scenes.lan.night.victory import NightVictory
from scenes.lan.players import PlayersScene
from scenes.lan.victory import LanVictory
from scenes.play.activity import Activity
from scenes.play.board import BoardScene
from scenes.play.timekeeping import ClockAlarm, thinker_at
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.tabletop.chat.panel import ChatPanel
from scenes.tabletop.chat.tabs import draw_unread
from scenes.tabletop.phone.pages import Page
from scenes.ui import device
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Refused, Widget

_ANSWER_SECONDS = 0.04
"""On a LAN the host answers sooner than this, and a move then feels as it does on one screen."""
_HURRY_SECONDS = 10
_LOOKED_BACK = 30
_STORY_SECONDS = 60
"""Under a shorter timer than this, a turn is shown all at once."""


class LanBoard(BoardScene):
    """The board scene of a network game.

    The host's machines move at once, and are shown here at this window's pace.
    """

    menu_title = "Menu"
    is_online = True

    def __init__(
        self, services: Services, nav: Navigator, connection: Connection, mirror: Mirror, step: int
    ) -> None:
        super().__init__(services, nav, mirror, step)
        self.connection, self._guest = connection, connection.guest
        self._undo = Button("Undo", self._ask_to_undo, "Ctrl Z")
        self._chat: ChatPanel | None = None
        """For the players' sheet, in a game that has no chat on its board."""
        if mirror.setup.here and not self.tabletop.chat:
            narrator, talk = self.tabletop.narrator, self.table.talk
            self._chat = ChatPanel(mirror, narrator, talk, by_turns=False)
        if self._chat and mirror.setup.alone is not None:
            self._chat.submit, self.tabletop.handset.chat = self._say, self._chat
        self._players = Button("Chat" if self._chat else "Players", self._open_players, "T")
        self.files += [Button("Save", self._save, "Ctrl S")] * bool(connection.hosting)
        self._buttons.standing += [self._players, *[self._undo] * bool(mirror.setup.here)]
        self._invite = Button("QR code", self._show_the_way_in, "I")
        self._shortcuts += [self._invite] * bool(connection.hosting)
        if not mirror.setup.here:
            self.table.why_idle = "you are only watching"
        self._answers: list[Widget] = [
            Button("Refuse", lambda: self._guest.send(Consent(yes=False)), "X"),
            Button("Allow", lambda: self._guest.send(Consent(yes=True)), "Y", primary=True),
        ]
        self._unstick = Button("Go on without them…", self._open_players, "T", primary=True)
        self.hints.why_forbidden = None if connection.lobby.hints else NO_HINTS
        self.table.tells_stories &= (connection.lobby.timer or _STORY_SECONDS) >= _STORY_SECONDS
        self._known: object = None
        self._alarm = ClockAlarm(services.audio.play)
        self._has_ticked = self._was_asked = False
        self._follow_chat()

    def own_menu(self) -> list[Button]:
        connection, services, nav = self.connection, self.services, self.nav
        menu = [Button("Players", self._open_players, "T")] * (self._players not in self.put_away)
        menu += [self._invite] * bool(connection.hosting and self._invite not in self.put_away)
        if connection.lobby.evening:
            menu.append(Button("Scores", lambda: nav.push(ScoresSheet(services, nav, connection))))
            menu += [Button("Call the game off", self._ask_to_call_off)] * bool(connection.hosting)
        return menu

    def layout(self) -> None:
        self._players.label = "Chat" if self._sheets_chat else "Players"
        super().layout()

    def leave(self) -> None:
        if self.connection.lobby.evening:
            ask_to_leave(self.nav, self.connection)
            return
        if self._guest.finished or not self.connection.took_part:
            super().leave()
            return
        title, text = (
            "Leave the game?",
            "Your seat is kept, and joining again brings you back to it.",
        )
        if self.connection.hosting:
            title = "Stop hosting?"
            text = "This ends the game for everybody. It is saved, and Continue can host it again."
        self.nav.show_dialog(title, text, ("Leave", self.nav.show_title))

    def skip(self) -> None:
        self.table.finish()
        self._refresh()

    def keep_watch(self) -> None:
        super().keep_watch()
        if clocks := self._guest.clocks():
            self._has_ticked |= self.tabletop.players.set_clocks(clocks.left, clocks.running)
            self._alarm.follow(self.connection.running_here)

    @property
    def is_ready(self) -> bool:
        """Whether somebody here could play now, but for any menu that they have opened."""
        return thinker_at(self) is not None

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds * self._hurry()) | self._has_ticked
        self._has_ticked = False
        guest = self._guest
        settled = [guest.is_settled(seat) for seat in guest.seats]
        known = (
            guest.lobby,
            guest.lost_since,
            settled,
            self.match.step,
            self.connection.timer_text,
        )
        if known != self._known:
            self._known, changed = known, True
            self._follow_chat()
            was_asked, self._was_asked = self._was_asked, self._is_asked()
            if self._was_asked and not was_asked:
                self.tabletop.handset.turn_to(Page.BOARD)
            self._refresh()
        return changed

    def draw_above(self, canvas: Canvas) -> None:
        if self._chat and self._players in self.form.widgets:
            draw_unread(canvas, self.unread, self._players.rect.move(-18, 16).topright)
        super().draw_above(canvas)

    def banner(self) -> str | None:
        clock = self.connection.seconds_left
        hurry = f"{clock} seconds left" if clock and clock <= _HURRY_SECONDS else None
        if urgent := self._trouble() or hurry:
            return urgent
        evening = self.connection.lobby.evening
        if evening and evening.yours and not (self._guest.seats or self.connection.hosting):
            return "You watch this game, and stay for the next"
        return super().banner()

    def status(self) -> str:
        name, request = self.match.setup.name, self.connection.lobby.undo
        if self._guest.lost_since and not self._guest.finished:
            status = "Waiting for the host. Your seat and your moves are kept"
        elif request and self._is_asked():
            status = f"{name(request.seat)} asks to undo a move"
        elif request:
            status = f"Waiting for {all_of(map(name, request.awaited))} to allow an undo"
        else:
            status = super().status()
        return "  ·  ".join(filter(None, (self.connection.timer_text, status)))

    @property
    def unread(self) -> int:
        """On a shared screen, even the number of somebody's messages is their secret."""
        if not self._chat or self.match.setup.alone is None:
            return 0
        self._follow_chat()
        return len(self._chat.threads.unread())

    @property
    def _sheets_chat(self) -> ChatPanel | None:
        return None if device.now.is_phone and self.tabletop.handset.chat else self._chat

    def _hurry(self) -> float:
        """A watcher's speeds up with each move that people have made on their screens meanwhile."""
        match, people = self.match, set(self.match.setup.people)
        unseen = () if match.setup.here else range(self.tabletop.step, match.step)[-_LOOKED_BACK:]
        return max(1, sum(people >= set(match.frame(step, None).waiting) for step in unseen) / 2)

    def _follow_chat(self) -> None:
        match, seat = self.match, self.match.setup.alone
        if self._chat and seat is not None:
            self._chat.catch_up(match.frame(match.step, seat), seat, match.step)

    def _say(self, action: str) -> None:
        self._guest.act(self.match.setup.here[0], action)

    def _trouble(self) -> str | None:
        if self._guest.finished:
            return None
        if self._guest.lost_since:
            return "The connection is lost. Trying to get back in…"
        if missing := [self.match.setup.name(seat) for seat in self._missing()]:
            return f"Waiting for {all_of(missing)} to come back"
        return None

    def _missing(self) -> list[Seat]:
        """The seats that hold the game up by being empty."""
        places = self.connection.lobby.seats
        gone = (Status.AWAY, Status.OPEN)
        return [
            n for n in self.match.waiting if places[n].status in gone and not places[n].stand_in
        ]

    def _is_asked(self) -> bool:
        request = self.connection.lobby.undo
        return request is not None and not set(request.awaited).isdisjoint(self._guest.seats)

    def _play(self, seat: Seat, action: str) -> None:
        guest, deadline = self._guest, time.monotonic() + _ANSWER_SECONDS
        guest.act(seat, action)
        while not guest.is_settled(seat) and (left := deadline - time.monotonic()) > 0:
            guest.poll(left)
        if guest.news and guest.news[-1].is_refusal:
            raise Refused(guest.news.pop().text)

    def _move_on(self) -> None:
        if match := self._guest.finished:
            victory = NightVictory if self.connection.lobby.evening else LanVictory
            self.nav.replace(0, victory(self.services, self.nav, match, self.connection))

    def _is_prompt(self) -> bool:
        """People set their own pace."""
        by_people = set(self.table.frame.waiting) <= set(self.match.setup.people)
        stand_ins = (
            self.connection.lobby.seats[seat].stand_in for seat in self.table.frame.waiting
        )
        return (by_people and not any(stand_ins)) or self.match.is_aside(self.tabletop.step + 1)

    def _awaited(self) -> Seat | None:
        seat = super()._awaited()
        return seat if seat is not None and self._guest.is_settled(seat) else None

    def _activity(self, seat: Seat) -> Activity:
        if seat in self._missing():
            return Activity.AWAY
        is_sending = seat in self._guest.seats and not self._guest.is_settled(seat)
        return Activity.MOVING if is_sending else super()._activity(seat)

    def _controls(self) -> list[Widget]:
        if self._is_asked():
            return self._answers
        is_stuck = (
            self.connection.hosting is not None and self.table.seat is None and self._missing()
        )
        return [self._unstick] if is_stuck else super()._controls()

    def _ask_to_undo(self) -> None:
        """Of several people at this screen, it is for whoever moved last."""
        seats = self._undoers()
        steps = (self.match.frame(step, None) for step in reversed(range(self.match.step)))
        movers = (seat for frame in steps for seat in frame.waiting if seat in seats)
        if self._guest.lost_since:
            raise Refused("the connection is lost")
        mover = next(movers, seats[0])
        self._with_consent([mover], lambda: self._guest.send(Undo(mover)))

    def _show_the_way_in(self) -> None:
        assert self.connection.hosting
        self.nav.push(InvitationSheet(self.services, self.nav, self.connection.hosting))

    def _ask_to_call_off(self) -> None:
        text = "Nobody gets any points for it, and another game is picked."
        call_off = partial(self.connection.ask_evening, NightRoom.call_off)
        self.nav.show_dialog("Call the game off?", text, ("Call it off", call_off))

    def _open_players(self) -> None:
        chat = self._sheets_chat
        self.nav.replace(1, PlayersScene(self.services, self.nav, self, self.connection, chat))

    def _save(self) -> None:
        save_load.save_game(self, self.connection.ask(lambda room: room.copy_of_match()))
