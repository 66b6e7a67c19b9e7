"""Guesses at what a view leaves out: the land under the fog, and the state behind it."""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.boards.reach import steps_from
from game.conquest.cards import without
from game.conquest.holdings import held_by, lands
from game.conquest.rules import Conquest
from game.conquest.state import HIDDEN, ConquestState, ConquestView, Position
from game.core.dice import FairDice
from game.core.setup import Seat

_HIDDEN_ARMIES = 2


def unfogged(rules: Conquest, view: ConquestView, seat: Seat) -> ConquestView:
    """A view with no fog. Hidden land is taken to belong to the nearest rival in sight.

    The farthest of it is shared out, as any rival may have some that nobody has seen.
    """
    if not (hidden := lands(view.owners, HIDDEN)):
        return view
    world, side = rules.world, rules.friends(view, seat)
    rivals = [one for one in view.order if one not in (*side, *view.out)] or [seat]
    owners, armies = view.owners.copy(), view.armies.copy()
    onward = [[to for to in ways if owners[to] == HIDDEN] for ways in world.borders]
    steps = steps_from(np.flatnonzero(held_by(owners, rivals)).tolist(), onward)
    for land in steps:
        for neighbour in onward[land]:
            owners[neighbour] = owners[land if owners[neighbour] == HIDDEN else neighbour]
    hidden.sort(key=lambda land: -steps.get(land, world.size))
    rivals.sort(key=lambda rival: rival in owners)
    far = hidden[: max(len(rivals), len(lands(owners, HIDDEN)))]
    owners[far], armies[hidden] = np.resize(rivals, len(far)), _HIDDEN_ARMIES
    return replace(view, owners=owners, armies=armies)


def imagined(rules: Conquest, view: ConquestView, seat: Seat) -> ConquestState:
    """A state that a seat's view could be of. The others' cards are any that it does not hold."""
    seen, pile = unfogged(rules, view, seat), list(without(rules.market.deck, view.hand))
    hands = (
        view.hand if one == seat else tuple(pile.pop() for _ in range(min(size, len(pile))))
        for one, size in enumerate(view.hand_sizes)
    )
    return ConquestState(
        **{name: getattr(seen, name) for name in Position.__struct_fields__},
        hands=tuple(hands),
        missions=tuple(view.mission if one == seat else None for one in rules.setup.seats),
        deck=tuple(pile),
    )


def after(rules: Conquest, view: ConquestView, seat: Seat, action: str) -> ConquestView:
    """A seat's view after an action of its own that is no attack, with no more seen than before.

    Sets keep their old worth, so that the views before and after a trade can be compared.
    """
    state, _ = rules.apply(imagined(rules, view, seat), seat, action, FairDice(Random(0)))
    moved = rules.view_in_hindsight(state, seat)
    return replace(moved, missions=(), trades=view.trades)
