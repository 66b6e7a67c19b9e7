"""What is drawn on a still map: the lit choices, the arrows of a decision, and a hint."""

from collections.abc import Sequence
from itertools import pairwise

from game.conquest.actions import parse
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Phase
from game.conquest.world import Territory
from scenes.tables.conquest import words
from scenes.tables.conquest.controls import Controls
from scenes.tables.conquest.orders import Orders
from scenes.tables.conquest.painter import Painter, bonus_text
from scenes.tables.table import Sketch
from scenes.ui import shapes, theme

_MOST_LIT = 14
"""More outlines than this would point at nothing."""
_MOST_WANTED = 80
"""More than this, even of what was asked for, would be slow to draw."""


def draw_wanted(painter: Painter, state: ConquestView, lands: Sequence[Territory]) -> None:
    """Territories that are being looked for."""
    for land in lands if len(lands) <= _MOST_WANTED else ():
        painter.light(land, theme.WHITE)
    painter.armies(state)


def draw_found(painter: Painter, land: Territory) -> None:
    """A pointer over a territory, which is named even where names have no room."""
    canvas, view = painter.canvas, painter.map
    pointer = shapes.edged_icon("down", canvas.px(54), theme.ADVICE)
    view.draw_at(canvas, pointer, view.spot(land) - (0, 2 * view.radius(land) + canvas.px(8)))
    view.draw_hidden_name(canvas, land)


def draw_decision(
    painter: Painter,
    rules: Conquest,
    panel: Controls,
    choices: list[Territory] | None,
    pointed: Territory | None,
    sketch: Sketch | None,
) -> None:
    """With the armies. `choices` is None unless a person here is deciding."""
    orders, state, way = panel.orders, panel.orders.state, panel.orders.way
    _light(painter, orders, choices, pointed, is_sketched=sketch is not None)
    chips = _draw_sketch(painter, rules, state, sketch) if sketch else {}
    if orders.source is not None and pointed in (choices or ()) and not panel.moving:
        way = way if orders.onward else (orders.source, pointed or 0)
    if way:
        painter.arrow(*way, theme.GOLD if way == orders.way else theme.WHITE)
    for leg in pairwise(orders.route[1:]):
        painter.arrow(*leg)
    armies = state.armies.tolist()
    for land, count in orders.piles.items():
        armies[land] += count
    if way and panel.moving and choices is not None:
        armies[way[0]] -= panel.count.value
        armies[way[1]] += panel.count.value
    painter.armies(state, armies)
    for land, count in (*state.placed, *orders.piles.items()) if orders.source is None else ():
        painter.chip(land, bonus_text(count))
    if orders.onward:
        painter.chip(orders.onward[-1], words.sweep_odds(rules, state, orders.route))
    elif way and state.phase is Phase.ATTACK and not (orders.fortifying or way[1] in chips):
        painter.chip(way[1], words.odds(state, *way))
    for land, text in chips.items():
        painter.chip(land, text, sketch.colour if sketch else theme.GOLD, rise=-1)


def _draw_sketch(
    painter: Painter, rules: Conquest, state: ConquestView, sketch: Sketch
) -> dict[Territory, str]:
    """Draw what lies under the armies, and return the figures that go over them."""
    action = parse(rules.world, sketch.action)
    piles, battle = words.placings(rules, state, action), state.battle
    lands = [land for land, _ in piles] or action.lands
    lands = [battle.source, battle.target] if action.verb == "occupy" and battle else lands
    for land in lands:
        painter.light(land, sketch.colour)
    if piles or len(lands) < 2:
        return {land: bonus_text(count) for land, count in piles}
    source, target = lands
    painter.arrow(source, target, sketch.colour)
    fights = action.verb in ("attack", "blitz")
    return {target: words.odds(state, source, target) if fights else bonus_text(*action.numbers)}


def _light(
    painter: Painter,
    orders: Orders,
    choices: list[Territory] | None,
    pointed: Territory | None,
    *,
    is_sketched: bool,
) -> None:
    lit, has_source = choices or [], orders.source is not None
    if len(lit) <= (_MOST_WANTED if has_source else _MOST_LIT * (not is_sketched)):
        for land in lit:
            painter.light(land, theme.WHITE, strong=has_source and not orders.way)
    if orders.source is not None and (orders.way or choices is not None):
        painter.light(orders.source, theme.GOLD)
    for marked in {*orders.route[1:], pointed} - {orders.source}:
        if marked is not None:
            painter.light(marked, theme.WHITE, strong=marked in (*orders.route, *lit))
