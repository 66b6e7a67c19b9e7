"""The rules of Pig. Roll as often as you dare: a 1 loses the pot, and holding banks it."""

import msgspec
from msgspec.structs import replace

from game.core.bounds import require
from game.core.dice import Dice, Face
from game.core.errors import BadInput, IllegalAction, MalformedAction
from game.core.rolloff import roll_off
from game.core.rules import Event, Events, Result, Rules, ranked
from game.core.setup import Seat, Setup
from game.core.words import quoted

ROLL, HOLD = "roll", "hold"


class PigState(msgspec.Struct, frozen=True):
    """How a game of Pig stands. Nothing in it is secret, so it is its own view."""

    scores: tuple[int, ...]
    turn: Seat
    turns: int = 0
    pot: int = 0
    resigned: Seat | None = None


class Rolled(Event, frozen=True):
    """A seat rolled the die."""

    seat: Seat
    face: Face


class Held(Event, frozen=True):
    """A seat banked its pot."""

    seat: Seat
    points: int


class Pig(Rules[PigState, PigState]):
    """Pig's rules, for two players."""

    version = 1
    view_type = PigState

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if len(setup.players) != 2:  # a record may say anything
            raise BadInput("Pig is for two players")
        self.goal = int(setup.options["goal"])

    def start(self, dice: Dice) -> tuple[PigState, Events]:
        rolled = roll_off(self.setup.seats, dice)
        return PigState((0, 0), rolled.starter), (rolled,)

    def waiting(self, state: PigState) -> tuple[Seat, ...]:
        return (state.turn,) if state.resigned is None and max(state.scores) < self.goal else ()

    def view(self, state: PigState, seat: Seat | None) -> PigState:
        return state

    def options(self, view: PigState, seat: Seat) -> list[str]:
        return [ROLL, HOLD] if view.pot else [ROLL]

    def apply(
        self, state: PigState, seat: Seat, action: str, dice: Dice
    ) -> tuple[PigState, Events]:
        word = action.strip().lower()
        if word == ROLL:
            face = dice.roll()
            after = _next_turn(state, 0) if face == 1 else replace(state, pot=state.pot + face)
            return after, (Rolled(seat, face),)
        if word != HOLD:
            raise MalformedAction(f"an action is “{ROLL}” or “{HOLD}”, not {quoted(action)}")
        if not state.pot:
            raise IllegalAction("there is nothing to hold yet")
        return _next_turn(state, state.pot), (Held(seat, state.pot),)

    def resign(self, state: PigState, seat: Seat, dice: Dice) -> tuple[PigState, Events]:
        return replace(state, resigned=seat), ()

    def check_frame(self, view: PigState, events: Events, waiting: tuple[Seat, ...]) -> None:
        require(len(view.scores) == 2 and waiting == self.waiting(view), "it is no game of Pig")

    def result(self, state: PigState) -> Result | None:
        if self.waiting(state):
            return None
        ranks = ranked({s: (s != state.resigned, state.scores[s]) for s in self.setup.seats})
        reason = f"first to {self.goal}" if state.resigned is None else "by resignation"
        return Result(ranks, reason, (state.turns + 1) // 2)


def _next_turn(state: PigState, banked: int) -> PigState:
    scores = (score + banked * (seat == state.turn) for seat, score in enumerate(state.scores))
    return PigState(tuple(scores), 1 - state.turn, state.turns + 1)
