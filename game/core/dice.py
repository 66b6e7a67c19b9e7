"""Dice, rolled now or read from a record.

All chance comes through them, so that a record can hold it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Annotated, TypeVar

import msgspec

from game.core.errors import BadInput

T = TypeVar("T")
Face = Annotated[int, msgspec.Meta(ge=1, le=6)]


class Dice(ABC):
    """The chance behind one action. `drawn` is what came up."""

    def __init__(self) -> None:
        self.drawn: list[int] = []

    def roll(self, sides: int = 6) -> int:
        """A number from 1 to `sides`."""
        self.drawn.append(self._next(sides))
        return self.drawn[-1]

    def draw(self, pile: list[T]) -> T:
        """Take one thing from a pile. The pile's order is no secret, as any may come."""
        return pile.pop(self.roll(len(pile)) - 1)

    @abstractmethod
    def _next(self, sides: int) -> int: ...


class FairDice(Dice):
    """Dice rolled now."""

    def __init__(self, random: Random) -> None:
        super().__init__()
        self._random = random

    def _next(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


class RecordedDice(Dice):
    """Dice that fall as they once did."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces

    def _next(self, sides: int) -> int:
        if len(self.drawn) == len(self._faces):
            raise BadInput("too few dice are recorded")
        face = self._faces[len(self.drawn)]
        if not 1 <= face <= sides:
            raise BadInput(f"a die with {sides} sides cannot show {face}")
        return face

    def check_used_up(self) -> None:
        """Refuse dice that the action never rolled."""
        if len(self.drawn) < len(self._faces):
            raise BadInput("more dice are recorded than were rolled")
