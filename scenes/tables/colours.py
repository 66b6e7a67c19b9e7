"""Who plays in which colour, in a game that leaves that open."""

import math
from collections.abc import Sequence

from game.core.faces import Face, chosen_face
from game.core.game import COLOUR_NAMES
from game.core.setup import Setup
from scenes.ui.theme import COAT_COLOURS, SEATS, Colour, SeatStyle

_TOO_ALIKE = 84
"""Pieces whose colours are closer than this could be taken for each other."""


def styles_among(names: Sequence[str], faces: Sequence[Face | None]) -> tuple[SeatStyle, ...]:
    """People play in their own colours, the earlier seat first. The rest keep theirs if they can.

    Shapes stay with the seats. Where somebody is called Blue, no colour changes.
    """
    if not set(names).isdisjoint(COLOUR_NAMES):
        return SEATS
    colours: dict[int, Colour] = {}

    def clearance(colour: Colour) -> float:
        return min((math.dist(colour, other) for other in colours.values()), default=math.inf)

    own = [(n, COAT_COLOURS[face.coat]) for n, face in enumerate(faces) if face and face.coat]
    for seat, colour in (*own, *((n, SEATS[n].colour) for n in range(len(faces)))):
        if seat not in colours and clearance(colour) >= _TOO_ALIKE:
            colours[seat] = colour
    spare = [*(one.colour for one in SEATS), *COAT_COLOURS.values()]
    for seat in (seat for seat in range(len(faces)) if seat not in colours):
        colours[seat] = max(spare, key=lambda one: min(clearance(one), 1.5 * _TOO_ALIKE))
    return tuple(one._replace(colour=colours.get(n, one.colour)) for n, one in enumerate(SEATS))


def styles_in(setup: Setup) -> tuple[SeatStyle, ...]:
    faces = [
        None if one.is_machine else chosen_face(setup.faces.get(one.name, ""))
        for one in setup.players
    ]
    return styles_among([one.name for one in setup.players], faces)
