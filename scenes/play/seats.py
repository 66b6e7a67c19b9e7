"""Changing who plays a seat in the middle of a game, when somebody leaves or arrives."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.catalog import GAMES
from game.core.faces import face_of
from game.core.setup import REMOTE, Player, Setup
from scenes.cast.drawing import draw_face
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import styles_of
from scenes.tabletop.cards import kind_labels
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows
from scenes.ui.dropdown import Dropdown

_NAMES = 480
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
            Dropdown(
                {**kinds, one.kind: kinds.get(one.kind, one.kind.capitalize())},
                one.kind,
                lambda _: self.form.move_focus(self._buttons[-1]),
            )
            for one in setup.players
        ]
        self._buttons = [
            Button("Cancel", self.back, "Esc"),
            Button("Play on", self._play_on, "Enter", primary=True),
        ]
        self.form.fill([*self._kinds, *self._buttons], self._kinds[0])

    def layout(self) -> None:
        self._sheet = sheet = centred((940, 310 + 72 * len(self._kinds)), self.canvas.area)
        inner = sheet.inflate(-2 * PADDING, 0)
        self._advice = FRect(inner.x, sheet.y + 92, inner.w, 86)
        first = FRect(inner.x + _NAMES, sheet.y + 196, inner.w - _NAMES, 52)
        for chooser, rect in zip(self._kinds, rows(first, len(self._kinds), 20), strict=True):
            chooser.rect = rect
        line_up(self._buttons, self.canvas, sheet)

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, "Change players")
        canvas.paragraph(_ADVICE, self._advice)
        setup = self._chosen()
        for seat, chooser in enumerate(self._kinds):
            x, y = self._advice.x, chooser.rect.centery
            face = FRect(x, y - 33, 66, 66)
            draw_face(canvas, face, face_of(setup, seat), seat=styles_of(setup)[seat])
            canvas.heading(setup.name(seat), (x + 80, y), 26, _NAMES - 92)

    def _chosen(self) -> Setup:
        kinds = {seat: one.value for seat, one in enumerate(self._kinds)}
        return GAMES[self._setup.game].recast(self._setup, kinds)

    def _play_on(self) -> None:
        setup = self._chosen()
        if setup.players == self._setup.players:
            self.back()
        else:
            self._reseat(setup.players)
