"""Guesses at what a view leaves out."""

import numpy as np
from msgspec.structs import replace

from game.conquest.rules import Conquest
from game.conquest.state import HIDDEN, ConquestState, ConquestView, Position
from game.core.setup import Seat

_HIDDEN_ARMIES = 2


def unfogged(rules: Conquest, view: ConquestView, seat: Seat) -> ConquestView:
    """A view in which the rivals share the hidden land."""
    if not (hidden := view.owners == HIDDEN).any():
        return view
    side = rules.friends(view, seat)
    rivals = [one for one in view.order if one not in (*side, *view.out)]
    owners, armies = view.owners.copy(), view.armies.copy()
    owners[hidden], armies[hidden] = np.resize(rivals, hidden.sum()), _HIDDEN_ARMIES
    return replace(view, owners=owners, armies=armies)


def imagined(rules: Conquest, view: ConquestView, seat: Seat) -> ConquestState:
    """A state that a seat's view could be of, as far as its own actions can tell."""
    seen, seats = unfogged(rules, view, seat), rules.setup.seats
    return ConquestState(
        **{name: getattr(seen, name) for name in Position.__struct_fields__},
        hands=tuple(view.hand if one == seat else () for one in seats),
        missions=tuple(view.mission if one == seat else None for one in seats),
    )
