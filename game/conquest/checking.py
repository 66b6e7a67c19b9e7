"""A guest's checks that what its host has sent could be a frame of this game."""

from collections.abc import Iterator

import numpy as np

from game.conquest.cards import OVERFULL_HAND, Card, Cards
from game.conquest.play import Terms
from game.conquest.state import (
    HIDDEN,
    NEUTRAL,
    UNCLAIMED,
    UNCOUNTED,
    ConquestView,
    Drew,
    Phase,
    Seized,
    Traded,
    TurnBegan,
    Won,
)
from game.conquest.variants import Goal
from game.conquest.world import fits
from game.core.bounds import LARGEST, check_array, require
from game.core.rules import Events

_MOST_HELD = 2 * OVERFULL_HAND
"""A conqueror's own cards and a victim's."""


def check_frame(terms: Terms, deck: Cards, view: ConquestView, events: Events) -> None:
    _check_board(terms, view)
    _check_cards(deck, view, events)
    _check_goal(terms, view, events)
    incomes = (event.income for event in events if isinstance(event, TurnBegan))
    require(terms.variants.has_fog or all(incomes), "a turn has no reinforcements")


def _check_board(terms: Terms, view: ConquestView) -> None:
    seats, shape = sorted(seat for side in terms.sides for seat in side), (terms.world.size,)
    is_claiming, battle = view.phase in (Phase.CLAIM, Phase.OVER), view.battle
    is_foggy = terms.variants.has_fog and view.phase is not Phase.OVER
    owners = {*seats, NEUTRAL, *[UNCLAIMED] * is_claiming, *[HIDDEN] * is_foggy}
    check_array(view.owners, shape, np.int8, owners)
    check_array(view.armies, shape, np.signedinteger, range(UNCOUNTED, LARGEST))
    hidden = view.owners == HIDDEN
    require((hidden == (view.armies == UNCOUNTED)).all(), "its board holds what no game has")
    require(sorted(view.order) == seats, "the order of play is not of these seats")
    require(len(view.reserves) == len(seats), "the reserves are not of these seats")
    require(battle or view.phase not in (Phase.DEFEND, Phase.OCCUPY), "its battle is missing")
    if battle:
        require(battle.target in terms.world.borders[battle.source], "its battle crosses no border")
        require(not hidden[[battle.source, battle.target]].any(), "its battle is out of sight")
    borders = terms.world.ways[:, view.owners[terms.world.ways[0]] == view.viewer]
    require(not hidden[borders[1]].any(), "it hides your neighbours")


def _check_cards(deck: Cards, view: ConquestView, events: Events) -> None:
    sizes = view.hand_sizes
    require(
        len(sizes) == len(view.order) or not (sizes or deck), "the hands are not of these seats"
    )
    taken = (event.count for event in events if isinstance(event, Seized))
    require(max((len(view.hand), *sizes, *taken)) <= _MOST_HELD, "a hand has too many cards")
    require(all(card in deck for card in _cards_in(view, events)), "a card is not of this deck")


def _cards_in(view: ConquestView, events: Events) -> Iterator[Card]:
    yield from view.hand
    for event in events:
        if isinstance(event, Traded):
            yield from event.cards
        elif isinstance(event, Drew) and event.card:
            yield event.card


def _check_goal(terms: Terms, view: ConquestView, events: Events) -> None:
    goal, seats = terms.variants.goal, len(view.order)
    has_capitals = goal is Goal.CAPITALS
    require(len(view.capitals) == seats * has_capitals, "the capitals are not of these seats")
    require(has_capitals or view.phase is not Phase.CAPITAL, "this game has no capitals")
    require(len(view.missions) in (0, seats), "the missions are not of these seats")
    for mission in filter(None, (view.mission, *view.missions)):
        is_possible = goal is Goal.MISSIONS and fits(mission, terms.world.plan)
        require(is_possible, "a mission does not fit the game")
    is_won = view.victor is not None or any(isinstance(event, Won) for event in events)
    require(goal is not Goal.WORLD or not is_won, "this game has no goal to reach")
