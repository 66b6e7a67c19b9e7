"""Tsuro's baselines, levels and regulars, and the list of all its machines."""

from functools import partial
from random import Random

import numpy as np

from game.core.machine import Machine, RandomMachine
from game.core.master import MASTER
from game.core.match import RESIGN
from game.core.setup import Seat
from game.tsuro.board import Placement, Spot
from game.tsuro.machines.kernels import Scoring
from game.tsuro.machines.likings import Liking
from game.tsuro.machines.master import TsuroMaster
from game.tsuro.machines.playouts import Playouts, after, some_options
from game.tsuro.players import Dumb
from game.tsuro.rules import Tsuro, read, write
from game.tsuro.state import TsuroView

_SCORING = Scoring(solace=0.002)
_ANYWHERE = Liking()


class DumbMachine(Machine[Tsuro, TsuroView]):
    """The `dumb` baseline. Where it asks for something illegal it is ejected, as by a referee."""

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        board, is_first = view.position.board, view.position.round == 1
        if is_first and self.rules.plan.classic:
            return write(board.free_marks()[0])
        choice = (Dumb().first if is_first else Dumb().later)(board, self.seat, view.hand)
        return RESIGN if self.rules.fault(view, self.seat, choice) else write(choice)


class Easy(Machine[Tsuro, TsuroView]):
    """A beginner, who pushes a rival off when it can, and otherwise takes the longest ride."""

    ride, knockout = 1, 100
    """What it likes each tile of a ride, and each rival put out."""
    liking = _ANYWHERE

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        def appeal(choice: Placement | Spot) -> float:
            board = after(view.position.board, self.seat, choice)
            start = board.starts[self.seat]
            assert start
            rivals = sum(board.spot(seat) is not None for seat in view.position.playing())
            fun = self.ride * len(board.route(start)) + 3 * self.random.random()
            return fun - self.knockout * rivals + self.liking.of(board, self.seat)

        return write(max(self.rules.choices(view, self.seat), key=appeal))


class Mouse(Easy):
    """It creeps along the edge, and puts nobody out if it can help it."""

    ride, knockout, liking = 0, -100, Liking(inland=-3)


class Rabbit(Easy):
    """Nothing but a knockout keeps it from the longest ride."""

    ride = 4


class FewPlayouts(Machine[Tsuro, TsuroView]):
    """A machine that plays each choice out a few times, with everyone laying any safe tile."""

    def __init__(
        self, games: int, rules: Tsuro, seat: Seat, random: Random, liking: Liking = _ANYWHERE
    ) -> None:
        super().__init__(rules, seat, random)
        self._playouts, self._liking = Playouts(rules.plan), liking
        self._careful = np.zeros((games, len(rules.setup.players)), bool)

    def choose(self, view: TsuroView, seconds: float | None) -> str:
        seed = self.random.getrandbits(31)

        def appeal(action: str) -> tuple[float, int]:
            """Of choices that do as well in its imagination, it takes one that puts a rival out."""
            board = after(view.position.board, self.seat, read(action))
            gone = sum(board.spot(seat) is None for seat in view.position.playing())
            play = self._playouts.after_action(view, self.seat, action, self._careful, _SCORING)
            worths, _ = play(seed)
            return float(worths[-1]) + self._liking.of(board, self.seat), gone

        return max(some_options(self.rules, view, self.seat, self.random), key=appeal)


MACHINES = {
    "dumb": DumbMachine,
    "safe": RandomMachine,  # only placements that it survives are legal, while there are any
    "easy": Easy,
    "medium": partial(FewPlayouts, 1),
    "hard": partial(FewPlayouts, 16),
    MASTER: TsuroMaster,
    "mouse": Mouse,
    "rabbit": Rabbit,
    "toad": partial(FewPlayouts, 3, liking=Liking(apart=0.1, inland=0.02)),
    "bear": partial(FewPlayouts, 1, liking=Liking(inland=0.05)),
    "cat": partial(FewPlayouts, 3, liking=Liking(apart=-0.05)),
    "slug": partial(FewPlayouts, 24, liking=Liking(apart=0.04, inland=0.02)),
    "fox": partial(FewPlayouts, 24, liking=Liking(apart=-0.04)),
}
