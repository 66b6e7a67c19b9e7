"""Whose secrets a screen may show, when people share it."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.core.faces import face_of
from game.core.frame_source import AnyFrameSource
from game.core.setup import Seat
from scenes.cast.drawing import draw_face
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import styles_of
from scenes.tables.narrator import AnyNarrator, Privacy
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred
from scenes.ui.fonts import Weight
from scenes.ui.teams import draw_pennant, team_of


class Hotseat:
    """The keeper of whose view a screen shows.

    One person alone always sees their own view. Of several, one at a time holds the screen, and
    between them it shows only what a spectator may see.
    """

    def __init__(self, match: AnyFrameSource, narrator: AnyNarrator) -> None:
        self._match, self._narrator, self._people = match, narrator, match.setup.here
        self._holder: Seat | None = None
        self._held_for: Hashable = None
        self._was_awaited = False

    @property
    def is_shared(self) -> bool:
        return len(self._people) > 1

    def viewer(self) -> Seat | None:
        """The holder lets go on ending their turn, and whenever the turn changes."""
        if not self.is_shared:
            return self._match.setup.alone
        if self._holder is not None:
            awaited = self._holder in self._match.waiting or self._is_interrupted(self._holder)
            if self._turn() != self._held_for or (self._was_awaited and not awaited):
                self._holder = None
            self._was_awaited = awaited
        first = self._first_awaited()
        if self._holder is None and first is not None and self._privacy(first) is Privacy.OPEN:
            return first
        return self._holder

    @property
    def is_held(self) -> bool:
        """Whether somebody has had the curtain lifted."""
        return self.viewer() is not None and self._holder is not None

    def actor(self) -> Seat | None:
        """The person whose input the table takes."""
        awaited = [seat for seat in self._match.waiting if seat in self._people]
        if (viewer := self.viewer()) is not None:
            return viewer if viewer in awaited else None
        return awaited[0] if awaited and self._privacy(awaited[0]) is Privacy.NONE else None

    def next_holder(self) -> Seat | None:
        """The person for whom the game now needs a curtain, if any."""
        if self.viewer() is not None or self.actor() is not None:
            return None
        return self._first_awaited()

    def after_holder(self) -> Seat:
        index = -1 if self._holder is None else self._people.index(self._holder)
        return self._people[(index + 1) % len(self._people)]

    def give_to(self, seat: Seat | None) -> None:
        self._holder, self._held_for = seat, self._turn()
        self._was_awaited = seat in self._match.waiting

    def _first_awaited(self) -> Seat | None:
        return next((seat for seat in self._match.waiting if seat in self._people), None)

    def _is_interrupted(self, seat: Seat) -> bool:
        """By somebody who needs no share of this screen."""
        frame = self._match.frame(self._match.step, seat)
        return self._first_awaited() is None and self._narrator.awaits_answer(frame, seat)

    def _turn(self) -> Hashable:
        return self._narrator.turn(self._match.frame(self._match.last_move(self._match.step), None))

    def _privacy(self, seat: Seat) -> Privacy:
        return self._narrator.privacy(self._match.frame(self._match.step, None), seat)


class CurtainScene(Scene):
    """The curtain, which asks for one person over a board that shows nobody's secrets."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        match: AnyFrameSource,
        seat: Seat,
        reveal: Callable[[], object],
        menu: Callable[[], object],
    ) -> None:
        super().__init__(services, nav)
        self.seat, self._menu = seat, menu
        self._face, self._team = face_of(match.setup, seat), team_of(match.rules.sides, seat)
        self._name, self._style = match.setup.name(seat), styles_of(match.setup)[seat]

        def lift() -> None:
            reveal()
            nav.close(self)

        self._buttons = [
            Button("Menu", menu, "Esc"),
            Button("Show my view", lift, "Enter", primary=True),
        ]
        self.form.fill(self._buttons, self._buttons[1])

    def layout(self) -> None:
        self._sheet = sheet = centred((760, 540), self.canvas.area)
        self._buttons[0].rect = FRect(sheet.x + 140, sheet.bottom - 100, 170, 60)
        self._buttons[1].rect = FRect(sheet.x + 324, sheet.bottom - 100, 296, 60)

    def back(self) -> None:
        self._menu()

    def draw(self, canvas: Canvas) -> None:
        (x, top), room = self._sheet.midtop, self._sheet.w - 60
        canvas.panel(self._sheet, line=self._style.colour, radius=26, thickness=5)
        draw_face(canvas, FRect(x - 110, top + 40, 220, 220), self._face, seat=self._style)
        draw_pennant(canvas, self._team, (x - 92, top + 66), 56)
        title = f"Over to {self._name}"
        canvas.text(title, (x, top + 312), 50, weight=Weight.DISPLAY, align="centre", room=room)
        canvas.text(
            "Everyone else, please look away.", (x, top + 376), 22, theme.now.muted, align="centre"
        )
