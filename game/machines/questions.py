"""What passes between a window and its worker."""

from typing import Generic, TypeVar

import msgspec

from game.core.setup import Seat

T = TypeVar("T")


class Move(msgspec.Struct, tag=True):
    """For the action of the machine in the seat."""


class Advise(msgspec.Struct, tag=True):
    """For the action that the master would play in it."""


class Criticise(msgspec.Struct, tag=True):
    played: str
    work: float


class Weigh(msgspec.Struct, tag=True):
    """For every seat's chances."""


Task = Move | Advise | Criticise | Weigh


class Question(msgspec.Struct, tag=True):
    """All that a machine is told. The header carries no dice, and the view no secrets."""

    number: int
    task: Task
    header: msgspec.Raw
    seed: int | str | None
    seat: Seat
    view: msgspec.Raw


class Withdrawal(msgspec.Struct, tag=True):
    """Any answer will do now, so long as it comes at once."""

    number: int


class Answer(msgspec.Struct, Generic[T]):
    value: T | None = None
    failure: str | None = None
