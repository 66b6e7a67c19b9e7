"""The end of one of a games night's games."""

import math

from game.core.match import AnyMatch
from scenes.lan.connection import Connection
from scenes.lan.night.between import BetweenGames
from scenes.lan.night.page import ask_to_leave
from scenes.play.victory import VictoryScene
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input

_PODIUM_SECONDS = 12.0


class NightVictory(VictoryScene):
    """The podium, which leads to the scoreboard.

    A guest's waits for its person. The host's, which may have nobody at it, counts down.
    """

    offers_new_games = False

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, connection: Connection
    ) -> None:
        super().__init__(services, nav, match.in_hindsight(), took_part=connection.took_part)
        self._connection = connection
        self._again.label = self._way_on()
        self._seconds_left = _PODIUM_SECONDS if connection.hosting else None

    def status(self) -> str:
        return "  ·  ".join(filter(None, (super().status(), self._countdown())))

    def back(self) -> None:
        ask_to_leave(self.nav, self._connection)

    def handle(self, event: Input) -> None:
        self._seconds_left = None
        super().handle(event)

    def update(self, seconds: float) -> bool:
        before, self._again.label = (self._again.label, self._countdown()), self._way_on()
        if self._seconds_left is not None:
            self._seconds_left -= seconds
            if self._seconds_left <= 0:
                self._rematch()
                self.nav.top.form.beware_everywhere()
                return True
        return super().update(seconds) or before != (self._again.label, self._countdown())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        line, look = self.note_line, (22, theme.now.accent, Weight.BOLD)
        canvas.text(self._countdown(), line.center, *look, align="centre", room=line.w)

    def _way_on(self) -> str:
        evening = self._connection.evening
        return "Your pick" if evening.picker in evening.yours else "Scores"

    def _countdown(self) -> str:
        if self._seconds_left is None:
            return ""
        return f"Scores in {math.ceil(self._seconds_left)} s. Press a key to stay"

    def _rematch(self) -> None:
        self.nav.replace(0, BetweenGames(self.services, self.nav, self._connection))
