"""Changing who plays a seat in the middle of a game, when somebody leaves or arrives."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.catalog import GAMES
from game.core.setup import REMOTE, Player, Setup
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import styles_of
from scenes.tabletop.panels import kind_labels
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows
from scenes.ui.choosers import Segments
from scenes.ui.fonts import Weight

_NAMES = 290
_ADVICE = (
    "A machine can play on for somebody who has to leave, and a person can take a machine’s "
    "seat. The game then counts as practice."
)


class SeatsScene(Scene):
    """The sheet for giving each seat to a person or a machine."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        setup: Setup,
        reseat: Callable[[Sequence[Player]], object],
    ) -> None:
        super().__init__(services, nav)
        self._setup, self._reseat = setup, reseat
        kinds = kind_labels(GAMES[setup.game])
        del kinds[REMOTE]
        self._kinds = [
            Segments({**kinds, one.kind: kinds.get(one.kind, one.kind)}, one.kind, lambda _: None)
            for one in setup.players
        ]
        self._buttons = [
            Button("Cancel", self.back, "Esc"),
            Button("Play on", self._play_on, "Enter", primary=True),
        ]
        self.form.fill([*self._kinds, *self._buttons], self._kinds[0])

    def layout(self) -> None:
        self._sheet = sheet = centred((1020, 290 + 64 * len(self._kinds)), self.canvas.area)
        inner = sheet.inflate(-2 * PADDING, 0)
        self._advice = FRect(inner.x, sheet.y + 92, inner.w, 66)
        first = FRect(inner.x + _NAMES, sheet.y + 176, inner.w - _NAMES, 52)
        for chooser, rect in zip(self._kinds, rows(first, len(self._kinds), 12), strict=True):
            chooser.rect = rect
        line_up(self._buttons, self.canvas, sheet)

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, "Change players")
        canvas.paragraph(_ADVICE, self._advice)
        for seat, chooser in enumerate(self._kinds):
            x, y = self._advice.x, chooser.rect.centery
            canvas.marble(styles_of(self._setup)[seat], (x + 22, y), 44)
            name = self._setup.name(seat)
            canvas.text(name, (x + 58, y), 22, weight=Weight.SEMIBOLD, room=_NAMES - 70)

    def _play_on(self) -> None:
        setup = self._setup.with_kinds({n: one.value for n, one in enumerate(self._kinds)})
        if setup.players == self._setup.players:
            self.back()
        else:
            self._reseat(setup.players)
