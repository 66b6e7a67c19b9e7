"""Over a network game: who is connected, chat, and what the host does about an empty seat."""

from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.setup import Seat
from game.net.protocol import Sit, Status
from scenes.lan.connection import Connection
from scenes.lan.roster import audience, draw_seat, seat_rows
from scenes.play.board import BoardScene
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tabletop.chat.panel import ChatPanel
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.inputs import Input
from scenes.ui.widget import Widget

_WAIT, _OPEN, _RESIGN = "wait", "open", "resign"
_CONTROL, _EDGE = 270, 14
_ROSTER, _CHAT = 640, 560


class PlayersScene(Scene):
    """The sheet of players and chat over a network game."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        board: BoardScene,
        connection: Connection,
        chat: ChatPanel | None,
    ) -> None:
        super().__init__(services, nav)
        self._board, self._connection, setup = board, connection, board.match.setup
        self.chat = chat
        if chat:
            chat.submit = self._say
            chat.open_news()
        names = {seat: f"As {setup.name(seat)}" for seat in setup.here}
        first = next(iter(setup.here), 0) if board.actor is None else board.actor
        self._speaker = Segments(names, first, lambda _: self._refresh())
        machines = {level: f"Machine: {level}" for level in GAMES[setup.game].levels}
        remedies = {
            _WAIT: "Wait for them",
            **machines,
            _OPEN: "Open to any guest",
            _RESIGN: "Resign them…",
        }
        self._remedies = [Dropdown(remedies, _WAIT, partial(self._remedy, n)) for n in setup.seats]
        self._sits = [Button("Take over", partial(self._sit, seat)) for seat in setup.seats]
        self._done = Button("Back to the game", self.back, "Esc", primary=True)
        self._known: object = None

    def layout(self) -> None:
        seats = len(self._sits)
        width = _ROSTER + (_CHAT + 20) * bool(self.chat) + 2 * PADDING
        height = min(900, max(700 * bool(self.chat), 92 * seats + 210))
        self._sheet = sheet = centred((width, height), self.canvas.area)
        area = FRect(sheet.x + PADDING, sheet.y + 100, _ROSTER, sheet.h - 206)
        self._rows = seat_rows(area, seats)
        for row, *controls in zip(self._rows, self._remedies, self._sits, strict=True):
            for one in controls:
                one.rect = FRect(0, 0, _CONTROL, 48).move_to(midright=row.move(-_EDGE, 0).midright)
        self._chat_place = area.move_to(x=area.right + 20, w=_CHAT)
        self._speaker.rect = FRect(area.right + 20, sheet.y + 34, _CHAT, 48)
        line_up([self._done], self.canvas, sheet)
        self._refresh()

    def closed(self) -> None:
        self.form.move_focus(None)  # as the chat's widgets outlast the sheet

    def handle(self, event: Input) -> None:
        try:
            super().handle(event)
        finally:
            self._refresh()

    def update(self, seconds: float) -> bool:
        known = self._connection.lobby, self._board.match.step
        if is_new := known != self._known:
            self._known = known
            self._refresh()
        return is_new

    def draw(self, canvas: Canvas) -> None:
        lobby, hosting, sheet = self._connection.lobby, self._connection.hosting, self._sheet
        draw_sheet(canvas, sheet, "Players")
        at = (self._rows[0].right, sheet.y + 58)
        canvas.text(audience(lobby), at, 19, theme.now.muted, align="right")
        for seat, row in enumerate(self._rows):
            has_control = bool({self._remedies[seat], self._sits[seat]} & {*self.form.widgets})
            draw_seat(canvas, row, lobby, seat, _EDGE + _CONTROL * has_control)
        if self.chat:
            self.chat.draw(canvas)
        note = f"{hosting.addresses[0]}  ·  code {hosting.code}" if hosting else ""
        ink, room = theme.now.muted, self._done.rect.x - sheet.x - PADDING - 12
        if not set(self._board.match.waiting).isdisjoint(lobby.yours) and not hosting:
            note, ink = "It is your turn", theme.now.accent
        canvas.text(note, (sheet.x + PADDING, self._done.rect.centery), 21, ink, room=room)

    def _refresh(self) -> None:
        lobby, match = self._connection.lobby, self._board.match
        widgets: list[Widget] = []
        for place, remedy, sit in zip(lobby.seats, self._remedies, self._sits, strict=False):
            is_open = place.status is Status.OPEN
            remedy.value = place.stand_in or (_OPEN if is_open else _WAIT)
            if self._connection.hosting and (is_open or place.status is Status.AWAY):
                widgets.append(remedy)
            elif is_open and not lobby.yours:
                widgets.append(sit)
        if self.chat:
            speaker = self._speaker.value
            self.chat.catch_up(match.frame(match.step, speaker), speaker, match.step)
            self.chat.arrange(self.canvas, self._chat_place)
            widgets += [*[self._speaker] * (len(lobby.yours) > 1), *self.chat.widgets()]
        home = self.chat.field if self.chat and self.chat.field in widgets else self._done
        self.form.fill([*widgets, self._done], home)

    def _say(self, action: str) -> None:
        self._connection.guest.act(self._speaker.value, action)

    def _sit(self, seat: Seat) -> None:
        self._connection.guest.send(Sit(seat))

    def _remedy(self, seat: Seat, remedy: str) -> None:
        ask, self._known = self._connection.ask, None
        if remedy == _RESIGN:
            name, narrator = self._board.match.setup.name(seat), self._board.tabletop.narrator
            text = f"This takes {name} out of the game for good. {narrator.after_resigning}"
            answer = ("Resign them", lambda: ask(lambda room: room.resign(seat)))
            self.nav.show_dialog(f"Resign {name}?", text.strip(), answer)
            return
        ask(lambda room: room.stand_in(seat, None if remedy in (_WAIT, _OPEN) else remedy))
        if remedy == _OPEN:
            ask(lambda room: room.reopen(seat))
