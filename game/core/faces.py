"""Which portrait a player has."""

from typing import NamedTuple

from game.core.regulars import REGULARS
from game.core.setup import Seat, Setup

PEOPLES_ANIMALS = ("dog", "panda", "pig", "lion", "penguin", "koala", "monkey", "sheep")
"""No regular is one of these, and a person is one until they choose."""
ANIMALS = (*PEOPLES_ANIMALS, *REGULARS)
COATS = ("red", "blue", "gold", "green", "violet", "pink", "teal", "orange")
AUTOMATON = "automaton"
"""The face of every machine that is not a regular."""


class Face(NamedTuple):
    """An animal. A person's has a coat of their own colour, and a regular's has none."""

    animal: str
    coat: str = ""

    def __str__(self) -> str:
        return f"{self.animal} {self.coat}".strip()


def chosen_face(text: str) -> Face | None:
    """A person's face from its text, if that is one.

    >>> chosen_face("cat green"), chosen_face("../cat green"), chosen_face("cat")
    (Face(animal='cat', coat='green'), None, None)
    """
    animal, _, coat = text.partition(" ")
    return Face(animal, coat) if animal in ANIMALS and coat in COATS else None


def spare_face(number: int) -> Face:
    """For the nth person, until they have chosen their own."""
    return Face(PEOPLES_ANIMALS[number % len(PEOPLES_ANIMALS)], COATS[number % len(COATS)])


def machine_face(kind: str) -> Face:
    return Face(kind if kind in REGULARS else AUTOMATON)


def face_of(setup: Setup, seat: Seat) -> Face:
    player = setup.players[seat]
    if player.is_machine:
        return machine_face(player.kind)
    return chosen_face(setup.faces.get(player.name, "")) or spare_face(seat)
