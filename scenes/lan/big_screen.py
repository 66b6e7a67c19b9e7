"""The host's window while everybody plays on a screen of their own."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.words import all_of
from game.net.mirror import Mirror
from scenes.lan import invitation
from scenes.lan.board import LanBoard
from scenes.lan.connection import Connection
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.field import Field
from scenes.ui.fonts import Weight

_from_the_sofa = theme.from_afar()
_DONE = object()


class BigScreen(LanBoard):
    """The shared table: a spectator's view, in large text and with nothing to play with.

    While the game waits for somebody who has dropped out, it shows the way back in.
    """

    def __init__(
        self, services: Services, nav: Navigator, connection: Connection, mirror: Mirror, step: int
    ) -> None:
        super().__init__(services, nav, connection, mirror, step)
        self._is_done = False
        self.tabletop.show_to_a_room()
        self._buttons.standing.insert(0, self._invite)

    @_from_the_sofa
    def layout(self) -> None:
        super().layout()

    def update(self, seconds: float) -> bool:
        """The scene that comes next is laid out in the usual text."""
        with theme.from_afar():
            changed = super().update(seconds)
        if self._is_done:
            super()._move_on()
        return changed

    def make_ready(self) -> Iterator[object]:
        steps = super().make_ready()
        return iter(_from_the_sofa(partial(next, steps, _DONE)), _DONE)

    @_from_the_sofa
    def paint(self, canvas: Canvas, *, keyboard: bool) -> None:
        super().paint(canvas, keyboard=keyboard)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        hosting, missing = self.connection.hosting, self._missing()
        if not (hosting and missing):
            return
        board = self.tabletop.layout.board.inflate(-24, -24)
        card = FRect(0, 0, 400, 510).move_to(bottomright=board.bottomright)
        with theme.on_paper():
            canvas.plaque(card, theme.now.panel, theme.now.line, 20)
            names = all_of(map(self.match.setup.name, missing))
            at, words = (card.centerx, card.y + 40), f"{names}, scan to come back"
            if not canvas.fits(words, 24, card.w - 60):
                words = "Scan to come back"
            canvas.text(words, at, 22, weight=Weight.BOLD, align="centre", room=card.w - 24)
            invitation.draw_with_caption(canvas, card.inflate(-24, -84).move(0, 28), hosting)

    def _move_on(self) -> None:
        self._is_done = self._guest.finished is not None

    @_from_the_sofa
    def _show_widgets(self) -> None:
        """Nobody types here."""
        super()._show_widgets()
        self.form.fill([one for one in self.form.widgets if not isinstance(one, Field)], self.table)
