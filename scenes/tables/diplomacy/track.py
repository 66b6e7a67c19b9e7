"""The victory track: every race's marble on the number of depots that it holds."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.core.setup import Seat
from game.diplomacy.rounds import Goal
from scenes.tables.diplomacy.figures import STYLES, depot
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight

_MARBLE, _STAR = 27, 30
_LEAST_CELL = 27
_LEAST_WIDTH = 260
_OPEN_END = 9
"""Where no number of depots wins, the track goes at least this far."""


def draw_track(canvas: Canvas, rect: FRect, goal: Goal, depots: Mapping[Seat, int]) -> None:
    if rect.w >= _LEAST_WIDTH:
        canvas.part((*rect, goal, *depots.items()), partial(_draw, canvas, rect, goal, depots))


def aim_in_brief(goal: Goal) -> str:
    if goal.depots:
        return f"{goal.depots} depots win"
    return "Most depots win" if goal.last_turn else "Depots feed armies"


def numbers_shown(goal: Goal, held: set[int], room: int) -> list[int]:
    """Every number that a race is on, the winning one, and as many between as there is room for."""
    last = max(*held, goal.depots or max(_OPEN_END, max(held) + 1))
    needed = held | {goal.depots or last}
    spare = [n for n in range(last, max(0, min(held) - 2), -1) if n not in needed]
    return sorted(needed.union(spare[: max(0, room - len(needed))]))


def _draw(canvas: Canvas, rect: FRect, goal: Goal, depots: Mapping[Seat, int]) -> None:
    now, y, size = theme.now, rect.centery, theme.now.text_size
    canvas.panel(rect, now.well, now.line, rect.h)
    canvas.sprite(depot(None, canvas.px(_STAR)), (rect.x + 26, y))
    x, marbles, held = rect.x + 46, _MARBLE * len(depots), set(depots.values()) or {0}
    label, cell = aim_in_brief(goal), _LEAST_CELL * size
    if canvas.measure(label, 18, Weight.SEMIBOLD) + marbles + 7 * cell < rect.right - x:
        x += 12 + canvas.text(label, (x, y), 18, now.text, Weight.SEMIBOLD)
    room = rect.right - 14 - x
    numbers = numbers_shown(goal, held, int((room - marbles) / cell))
    squeeze = min(1, room / (marbles + cell * len(numbers)))
    cell, marble = (room - squeeze * marbles) / len(numbers), squeeze * _MARBLE
    for number in numbers:
        races = [race for race, count in depots.items() if count == number]
        box = FRect(x, rect.y + 7, cell + marble * len(races), rect.h - 14)
        is_goal = number == goal.depots
        if races or is_goal:
            line = theme.GOLD if is_goal else None
            canvas.panel(box.inflate(-2, 0), now.hover, line, 10, 2)
        ink = now.accent if is_goal else now.text if races else now.faint
        canvas.text(str(number), (x + cell / 2, y), 17, ink, Weight.BOLD, align="centre")
        for index, race in enumerate(races):
            at = x + cell + marble * (index + 0.5) - min(cell / 4, 8)
            canvas.marble(STYLES[race], (at, y), _MARBLE - 1)
        x = box.right
