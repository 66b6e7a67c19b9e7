"""The sign beside each region: who holds it, why, and what would take it."""

from collections.abc import Callable, Sequence

import numpy as np
from pygame import FRect

from game.core.setup import Seat
from game.core.words import counted
from game.fortify.field import Regions
from game.fortify.outlook import Outlook
from scenes.ui import theme
from scenes.ui.canvas import Canvas, columns, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.theme import Colour, SeatStyle

REGION_COLOURS: tuple[Colour, ...] = (
    (132, 172, 88),
    (218, 186, 108),
    (190, 146, 106),
    (104, 166, 138),
)
_HELD = {
    1: "{name} holds it: troops on over half",
    2: "{name} holds it: {guns} to {fewer}",
    3: "{name} holds it: five guns in a row",
}
_TEXT, _GAP = 19, 6
_SMALLEST = 700
"""A table that is lower than this is only an illustration, and has no room for signs."""


def who_and_why(outlook: Outlook, name: Callable[[Seat], str]) -> str:
    holding = outlook.holding
    fewer, more = sorted(counts["A"] for counts in holding.counts)
    guns = counted(more, "gun")
    if holding.holder and holding.rule:
        return _HELD[holding.rule].format(name=name(holding.holder - 1), guns=guns, fewer=fewer)
    return f"Nobody holds it: {guns} each" if more else "Nobody holds it: no guns here"


def what_would_take_it(outlook: Outlook, name: Callable[[Seat], str]) -> str:
    """Guns come before troops, being far the likelier way."""
    ways = outlook.challenges
    if not ways:
        return (
            "Safe: it cannot be taken now" if outlook.holding.holder else "Nobody can take it now"
        )
    if [one.guns for one in ways.values()] == [1, 1]:
        return "The next gun here takes it"
    seat, way = min(ways.items(), key=lambda one: (not one[1].guns, one[1].troops or 0))
    if way.guns:
        return f"{name(seat)} needs {counted(way.guns, 'more gun')} to take it"
    if way.guns_to_tie:
        return f"{name(seat)} needs {counted(way.guns_to_tie, 'more gun')} to tie"
    return f"{name(seat)} needs {counted(way.troops or 0, 'more troop')} to take it"


class Signs:
    """The signs' places, above and below the board, each as near to its region as it can be."""

    def __init__(self, regions: Regions, rect: FRect, styles: Sequence[SeatStyle]) -> None:
        self._styles = styles
        self.board = rect
        """What they leave of the table."""
        self.places: dict[int, FRect] = {}
        if rect.h < _SMALLEST:
            return
        height = 2.3 * enlarged(_TEXT) + 12
        self.board = rect.inflate(0, -2 * (height + _GAP))
        middles = {n: np.argwhere(regions == n).mean(axis=0) for n in set(regions.ravel().tolist())}
        downward, upper = sorted(middles, key=lambda n: middles[n][0]), (len(middles) + 1) // 2
        top = rect.move_to(h=height)
        foot = top.move_to(bottom=rect.bottom)
        for strip, row in ((top, downward[:upper]), (foot, downward[upper:])):
            across = sorted(row, key=lambda n: middles[n][1])
            self.places.update(zip(across, columns(strip, len(row) or 1, _GAP), strict=False))

    def draw(
        self, canvas: Canvas, outlooks: Sequence[Outlook], name: Callable[[Seat], str]
    ) -> None:
        for region, place in self.places.items():
            outlook = outlooks[region]
            style = self._styles[outlook.holding.holder - 1] if outlook.holding.holder else None
            canvas.panel(place, ..., style.colour if style else ..., 12, 3 if style else 1)
            badge = FRect(0, 0, 34, 34).move_to(midleft=(place.x + 11, place.centery))
            canvas.panel(badge, REGION_COLOURS[region], None, 8)
            canvas.text(str(region + 1), badge.center, 20, theme.NIGHT, Weight.BOLD, align="centre")
            if style:
                canvas.marble(style, (place.right - 24, place.centery), 28)
            x, rise = badge.right + 10, 0.58 * enlarged(_TEXT)
            room = place.right - x - (44 if style else 10)
            first, second = who_and_why(outlook, name), what_would_take_it(outlook, name)
            canvas.text(first, (x, place.centery - rise), _TEXT, weight=Weight.SEMIBOLD, room=room)
            canvas.text(second, (x, place.centery + rise), _TEXT - 1, theme.now.muted, room=room)
