"""Nim, a test game whose rules have two versions. The same actions give other games under them."""

from pathlib import Path

import msgspec

from game.core.errors import IllegalAction
from game.core.game import Game, GameMap
from game.core.machine import Machine
from game.core.pace import Pace
from game.core.rules import Result, Rules


class Heap(msgspec.Struct, frozen=True):
    left: int
    turn: int = 0


class Nim(Rules):
    """Whoever takes the last match wins. Version 2 has a larger heap, and allows taking three."""

    version = 2
    view_type = Heap

    def start(self, dice):
        return Heap(7 if self.setup.version == 1 else 20), ()

    def waiting(self, state):
        return (state.turn,) if state.left else ()

    def view(self, state, seat):
        return state

    def options(self, view, seat):
        most = 2 if self.setup.version == 1 else 3
        return [str(count) for count in range(1, min(most, view.left) + 1)]

    def apply(self, state, seat, action, dice):
        if action not in self.options(state, seat):
            raise IllegalAction("you cannot take that many")
        return Heap(state.left - int(action), 1 - seat), ()

    def resign(self, state, seat, dice):
        return Heap(0, seat), ()

    def result(self, state):
        return None if state.left else Result(((1 - state.turn,), (state.turn,)), "none is left", 1)


class Grabber(Machine):
    def choose(self, view, seconds):
        return self.rules.options(view, self.seat)[-1]


MACHINES = {"easy": Grabber}
NIM = Game(
    name="nim",
    title="Nim",
    blurb="Take the last match.",
    rules=Nim,
    seat_names=("Ann", "Bo"),
    usual_seats=2,
    options=(),
    maps=("heap",),
    open_map=lambda name: GameMap(name, "Heap", Path(name), board={}, seatings={2: ""}),
    baselines=(),
    machines=__name__,
    pace=Pace(lambda _: 5, person=1, machine=1),
)
