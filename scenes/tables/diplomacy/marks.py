"""The signs for orders. Shape and lightness tell how each fared, so that colour never has to.

A move is an arrow, and a support is a trail of small arrowheads. One that works is pale, and one
that fails is black: a move then runs into a bar, and a support is crossed out, or queried if void.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.core.setup import Seat
from game.diplomacy.adjudicator import Cause, Outcome, strengths
from game.diplomacy.orders import Order, Verb, hold, matches
from scenes.tables.atlas.curves import along_bow, fill
from scenes.ui import lettering, shapes, theme
from scenes.ui.canvas import Stroke
from scenes.ui.fonts import Weight
from scenes.ui.theme import Colour

FAILED: Colour = (255, 92, 72)
_ALARM: Colour = (176, 22, 22)
_LEGIBLE = 15
"""The pixels that a badge needs. Only a miniature's are smaller."""

Polygon = list[Vector2]


class Fate(Enum):
    """How an order fared. One that is still secret stands."""

    STANDS = auto()
    STOPPED = auto()
    CUT = auto()
    VOID = auto()


class Mark(NamedTuple):
    """An order as it is drawn."""

    race: Seat
    order: Order
    fate: Fate = Fate.STANDS
    strength: int = 1
    ink: Colour | None = None
    """In place of the race's own."""


_FATES = {Cause.CUT: Fate.CUT, Cause.VOID: Fate.VOID}


def marks_of(outcomes: Sequence[Outcome]) -> list[Mark]:
    """A strength matters only where there was a move, and a bare hold needs no mark."""
    moves = (one.order for one in outcomes if one.order.verb is Verb.MOVE)
    tested, strength = {at for order in moves for at in order.places()}, strengths(outcomes)
    marks = (
        Mark(
            one.race,
            one.order,
            _FATES.get(one.failure.cause, Fate.STOPPED) if one.failure else Fate.STANDS,
            strength[one.order.at] if one.order.at in tested else 1,
        )
        for one in outcomes
    )
    return [one for one in marks if one.order.verb is not Verb.HOLD or one.strength > 1]


def planned(orders: Mapping[Order, Seat]) -> list[Mark]:
    """Orders that have yet to be resolved, each as strong as the others would make it."""
    given = {order.at: order for order in orders}
    backed = [
        one.helped
        for one in orders
        if one.helped is not None and matches(one, given.get(one.helped, hold(one.helped)))
    ]
    return [Mark(race, one, strength=1 + backed.count(one.at)) for one, race in orders.items()]


def arrow_span(length: float, radius: int) -> tuple[float, float]:
    """The shares of a way between which its arrow runs. A short one lies over both figures."""
    clear = min(radius, max(0.35 * radius, (length - 2.2 * radius) / 2))
    return min(0.3, 0.8 * clear / length), max(0.7, 1 - 1.1 * clear / length)


@lru_cache(maxsize=128)
def arrow(way: tuple[int, int], radius: int, colour: Colour, is_stopped: bool) -> Stroke:
    """From the origin along `way`, between figures of some radius."""
    whole = Vector2(way) or Vector2(1, 0)
    length, half = whole.length(), max(1.8, 0.17 * radius)
    first, last = arrow_span(length, radius)
    last -= 0.3 * radius / length * is_stopped
    neck = max(first + 0.01, last - 0.85 * radius / length)
    spine = [along_bow(whole, share) for share in np.linspace(first, neck, 8)]
    tip = along_bow(whole, last)
    onward = (tip - spine[-1]).normalize() if tip != spine[-1] else whole.normalize()
    aside = onward.rotate(90)

    def outline(grown: float) -> list[Polygon]:
        barb, back = aside * (0.52 * radius + 1.7 * grown), spine[-1] - onward * grown
        head = [back - barb, tip + onward * 1.8 * grown, back + barb]
        bar = [tip + onward * half + aside * side * 0.62 * radius for side in (-1, 1)]
        shaft = _band([*spine, spine[-1] + onward], half, grown)
        return [shaft, head, *[_band(bar, 0.8 * half, grown)] * is_stopped]

    return _inked(outline(_edge(radius)), outline(0), colour, is_stopped)


@lru_cache(maxsize=128)
def trail(way: tuple[int, int], radius: int, colour: Colour, has_failed: bool) -> Stroke:
    """Small arrowheads in a row, from a figure at the origin along `way`."""
    whole = Vector2(way) or Vector2(1, 0)
    length, onward = whole.length(), whole.normalize()
    first, size = min(0.4 * length, 0.6 * radius), max(3.2, 0.25 * radius)
    count = max(2, round((length - first) / (2.7 * size)))
    centres = [onward * (first + (length - first) * (n + 0.3) / count) for n in range(count)]

    def heads(reach: float) -> list[Polygon]:
        return [[at + onward.rotate(turn) * reach for turn in (0, 120, 240)] for at in centres]

    edges = heads(size + 2 * _edge(radius))
    return _inked(edges, heads(size + has_failed), FAILED if has_failed else colour, has_failed)


@lru_cache(maxsize=64)
def ring(radius: int, colour: Colour) -> Surface:
    """Round an army that holds."""
    side, edge = round(2.5 * radius), _edge(radius)
    sprite = shapes.disc(side, None, theme.NIGHT, 0.2 * radius + 2 * edge).copy()
    inner = shapes.disc(side - 2 * round(edge), None, colour, 0.2 * radius)
    shapes.blit_centred(sprite, inner, (side / 2, side / 2))
    return sprite


@lru_cache(maxsize=64)
def badge(radius: int, text: str, *, is_alarm: bool = False) -> Surface:
    """A strength, or a sign of failure. With no text it has a cross."""
    side = max(8, min(_LEGIBLE, round(1.25 * radius)), round(1.05 * radius))
    ground, ink = (_ALARM, theme.WHITE) if is_alarm else (theme.GOLD, theme.NIGHT)
    sprite = shapes.disc(side, ground, ink, 1.3).copy()
    face = (
        lettering.render(text, round(0.8 * side), Weight.BOLD, ink)
        if text
        else shapes.icon("cross", side - 2 * round(0.2 * side), ink)
    )
    shapes.blit_centred(sprite, face, (side / 2, side / 2))
    return sprite


def _edge(radius: int) -> float:
    return max(1.3, 0.085 * radius)


def _band(line: Sequence[Vector2], half: float, grown: float) -> Polygon:
    """A line made `half` wider on each side, and then `grown` all round."""
    headings = [((b - a) or Vector2(1, 0)).normalize() for a, b in pairwise(line)]
    points = [line[0] - headings[0] * grown, *line[1:-1], line[-1] + headings[-1] * grown]
    sides = [one.rotate(90) * (half + grown) for one in (*headings, headings[-1])]
    pairs = list(zip(points, sides, strict=True))
    return [at - side for at, side in pairs] + [at + side for at, side in reversed(pairs)]


def _inked(
    edges: list[Polygon], bodies: Iterable[Polygon], colour: Colour, is_dark: bool
) -> Stroke:
    body, edge = (theme.NIGHT, colour) if is_dark else (colour, theme.NIGHT)
    corners = np.array([tuple(point) for polygon in edges for point in polygon])
    x, y = np.floor(corners.min(axis=0)).astype(int).tolist()
    sprite = Surface((corners.max(axis=0) - (x, y) + 4).tolist(), pygame.SRCALPHA)
    sprite.fill((*edge, 0))
    for polygons, ink in ((edges, edge), (bodies, body)):
        for polygon in polygons:
            fill(sprite, [point - (x - 1, y - 1) for point in polygon], ink, ink)
    return sprite, (x - 1, y - 1)
