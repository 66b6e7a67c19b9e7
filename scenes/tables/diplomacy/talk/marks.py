"""Deals drawn on the map: those that stand, and the one that is being talked of."""

from collections.abc import Iterable

from pygame import Vector2

from game.diplomacy import deals
from game.diplomacy.orders import move, support
from game.diplomacy.realm import Province, Realm
from game.diplomacy.state import Deal, DiplomacyView
from scenes.tables.diplomacy.painter import Painter
from scenes.ui import theme

_CORNER = Vector2(0.95, -0.75)
"""Where a sign stands, in radii from a province's spot."""


def places_of(realm: Realm, view: DiplomacyView, deal: Deal) -> set[Province]:
    """The provinces that a deal binds the viewer in."""
    if deal.is_pact:
        return deals.ground_of(realm, view.position, deal.other(view.seat or 0))
    return set(deal.move or ()) if deal.place is None else {deal.place}


def draw_moves(painter: Painter, realm: Realm, view: DiplomacyView, shown: Iterable[Deal]) -> None:
    """Each promised move in gold, with an army that could support it."""
    for deal in shown:
        if deal.move:
            painter.order(deal.mover, move(*deal.move), ink=theme.GOLD)
            for at in deals.helpers(realm, view.position, deal.backer, deal.move)[:1]:
                painter.order(deal.backer, support(at, *deal.move), ink=theme.GOLD)


def draw_signs(painter: Painter, realm: Realm, view: DiplomacyView, shown: Iterable[Deal]) -> None:
    """A heart on a friend's ground, a target by a common enemy, and a sign where nobody may go."""
    for deal in shown:
        if deal.place is not None:
            painter.mark("keep-out", deal.place, Vector2(), theme.CREAM, 1.25)
        for at in places_of(realm, view, deal) if deal.is_pact else ():
            painter.mark("heart", at, _CORNER * painter.map.radius(at), theme.CREAM)
        for at in () if deal.enemy is None else view.position.armies_of(deal.enemy):
            corner = _CORNER.reflect((1, 0)) * painter.map.radius(at)
            painter.mark("target", at, corner, theme.CREAM)
