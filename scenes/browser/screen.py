"""A screen that paints nothing, but tells a page what has changed."""

from collections.abc import Callable, Sequence

from pygame import Surface

from scenes.browser.sprites import Sprites
from scenes.ui.canvas import Canvas, Stroke, veil
from scenes.ui.screen import DIMMED, Screen

Mark = tuple[int, int, int, int]
"""A stroke as a page has it: its sprite's number, its place and its alpha."""


class BrowserScreen(Screen):
    """It keeps each frame as a list. Fading or dimming its pixels would mean sending them all."""

    fades = False

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.shown: list[Stroke] = []

    def show(self, fade: float) -> None:
        self.shown = self.take_strokes()

    def dimmed(self, paint: Callable[[Canvas], object]) -> list[Stroke]:
        paint(beneath := self.renewed())
        return [*beneath.take_strokes(), *veil(self.size, (0, 0, 0, 255 - DIMMED))]


def marks_of(frame: Sequence[Stroke], sprites: Sprites) -> list[Mark]:
    return [
        (sprites.number(sprite), int(x), int(y), 255 if alpha is None else alpha)
        for sprite, (x, y) in frame
        for alpha in [sprite.get_alpha()]
        if sprite.width and sprite.height
    ]


def difference(old: Sequence[Mark], new: Sequence[Mark]) -> list[tuple[int, ...]]:
    """The new list, with each run that the old one has too as (first, count).

    >>> a, b, c, d = ((n, 0, 0, 255) for n in range(4))
    >>> difference([a, b, c], [a, b, d, c])
    [(0, 2), (3, 0, 0, 255), (2, 1)]
    """
    places, runs = {mark: index for index, mark in enumerate(old)}, list[tuple[int, ...]]()
    following = len(old)
    for mark in new:
        if following < len(old) and old[following] == mark:
            runs[-1], following = (runs[-1][0], runs[-1][1] + 1), following + 1
        elif mark in places:
            runs.append((places[mark], 1))
            following = places[mark] + 1
        else:
            runs.append(mark)
            following = len(old)
    return runs
