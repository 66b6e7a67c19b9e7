"""Rolling for who starts, or for the whole order of play."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from game.core.dice import Dice, Face
from game.core.rules import Event
from game.core.setup import Seat

Throws = Annotated[
    tuple[Annotated[dict[Seat, Face], msgspec.Meta(min_length=1)], ...], msgspec.Meta(min_length=1)
]


class RollOff(Event, frozen=True):
    """The dice that settled who starts.

    Each throw gives the face of every seat that was still in it.
    """

    throws: Throws
    starter: Seat


class OrderRoll(Event, frozen=True):
    """The dice that settled the order of play.

    Each throw gives the face of every seat whose place was still open.
    """

    throws: Throws
    order: tuple[Seat, ...]


def highest(throw: dict[Seat, int]) -> list[Seat]:
    """The seats that rolled the best face."""
    return [seat for seat, face in throw.items() if face == max(throw.values())]


def roll_off(seats: Iterable[Seat], dice: Dice) -> RollOff:
    """The highest die starts, and those who tie for it roll again."""
    throws = []
    rivals = list(seats)
    while len(rivals) > 1:
        throws.append({seat: dice.roll() for seat in rivals})
        rivals = highest(throws[-1])
    return RollOff(tuple(throws), rivals[0])


def roll_for_order(seats: Iterable[Seat], dice: Dice) -> OrderRoll:
    """Higher dice go first, and seats that tie roll again to settle it among themselves."""
    faces: dict[Seat, list[int]] = {seat: [] for seat in seats}
    throws = []
    while tied := [seat for seat in faces if list(faces.values()).count(faces[seat]) > 1]:
        throws.append({seat: dice.roll() for seat in tied})
        for seat, face in throws[-1].items():
            faces[seat].append(face)
    return OrderRoll(tuple(throws), tuple(sorted(faces, key=faces.__getitem__, reverse=True)))
