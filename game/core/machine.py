"""The base class of machine players, which get a view and a budget, and answer with an action."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeVar

from game.core.rules import AnyRules, View
from game.core.setup import Seat

R = TypeVar("R", bound=AnyRules)

WAIT = ""


class Machine(ABC, Generic[R, View]):
    """The player of one seat for one game. All its chance comes from `random`."""

    def __init__(self, rules: R, seat: Seat, random: Random) -> None:
        self.rules = rules
        self.seat = seat
        self.random = random

    @abstractmethod
    def choose(self, view: View, seconds: float | None) -> str:
        """The next action. With no `seconds` the budget is work, so that a seed repeats.

        Where several seats may act, `WAIT` asks to be asked again once one of the others has.
        """


AnyMachine = Machine[Any, Any]


class RandomMachine(Machine[AnyRules, Any]):
    """A machine for any game, which picks evenly among the options."""

    def choose(self, view: object, seconds: float | None) -> str:
        return self.random.choice(self.rules.options(view, self.seat))
