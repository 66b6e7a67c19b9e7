"""A game that plays itself behind the title."""

from itertools import cycle

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import ParlourError
from game.machines.seats import MachineSeats
from game.machines.worker_client import WorkerClient
from scenes.tables.catalog import LOOKS
from scenes.ui.canvas import Canvas

_PACE = 0.8
_FINAL_REST = 4.0
_LONGEST = 75.0
"""Seconds before the next game has its turn."""


class Demo:
    """The title's demonstration: each game in turn, silently, and never saved."""

    def __init__(self, worker: WorkerClient) -> None:
        self._worker = worker
        self._games = cycle(GAMES.values())
        self._place: tuple[Canvas, FRect] | None = None
        self._rest = self._left = 0.0
        self._deal()

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self._place = canvas, rect
        self.table.place(canvas, LOOKS[self.match.setup.game].fitted(rect))

    def stop(self) -> None:
        self._machines.stop()

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        if self.table.update(seconds * _PACE):
            self._rest = self.table.rest if self.match.waiting else _FINAL_REST
            return True
        self._rest -= seconds
        if self._rest > 0:
            return False
        if not self.match.waiting or self._left <= 0:
            self.stop()
            self._deal()
            return True
        try:
            if self._machines.act():
                self.table.play(self.match.frame(self.match.step, None))
                return True
        except ParlourError:  # scenery is not worth a message: a real game will give one
            self._rest = 60.0
        return False

    def _deal(self) -> None:
        game = next(self._games)
        look = LOOKS[game.name]
        self.match = game.start(game.setup(game.players(look.demo_seats)))
        self.table = look.table(self.match.rules, self.match.frame(0, None))
        self._machines = MachineSeats(self.match, self._worker)
        self._rest, self._left = self.table.rest, _LONGEST
        if self._place:
            self.place(*self._place)
