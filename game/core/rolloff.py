"""Rolling for who starts."""

from collections.abc import Iterable

from game.core.dice import Dice
from game.core.rules import Event
from game.core.setup import Seat


class RollOff(Event, frozen=True):
    """Each throw gives the face of every seat that was still in it."""

    throws: tuple[dict[Seat, int], ...]
    starter: Seat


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
