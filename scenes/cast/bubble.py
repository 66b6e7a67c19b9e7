"""A speech bubble, and the search for a place beside its speaker where it hides the least."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import FRect, Surface, transform

from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas, pitch
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.motion import clamp
from scenes.ui.theme import Colour

_SIZE = 21
_ROOMS = (340, 260, 200, 460, 640, 860)
"""For a line of text, the best first."""
_GAP, _TAIL, _CORNER = 14, 34, 20
_ASTRAY = 40
"""The cost of each step down the list of shapes and places."""


class Bubble(NamedTuple):
    """Some lines in their place, with the rectangle that their tail points at."""

    lines: Sequence[str]
    rect: FRect
    speaker: FRect

    def draw(self, canvas: Canvas) -> None:
        rect, speaker = self.rect, self.speaker
        inset = min(_TAIL, rect.h / 2)
        x = clamp(speaker.centerx, rect.x + _TAIL, rect.right - _TAIL)
        y = clamp(speaker.centery, rect.y + inset, rect.bottom - inset)
        if rect.bottom <= speaker.y:
            at, turn = (x, rect.bottom + 4), 0
        elif rect.y >= speaker.bottom:
            at, turn = (x, rect.y - 4), 180
        else:
            at, turn = ((rect.x - 4, y), 270) if rect.x > speaker.x else ((rect.right + 4, y), 90)
        with theme.on_paper():
            now = theme.now
            canvas.panel(rect, now.panel, now.button_line, _CORNER, 2)
            canvas.sprite(
                _tail(canvas.px(_TAIL), now.button_line if now.is_plain else now.panel, turn), at
            )
            for index, line in enumerate(self.lines):
                middle = (rect.centerx, rect.y + 11 + pitch(_SIZE) * (index + 0.5))
                canvas.text(line, middle, _SIZE, align="centre")


def place_bubble(
    canvas: Canvas,
    text: str,
    speakers: Sequence[FRect],
    area: FRect,
    obstacles: Sequence[Obstacle],
) -> Bubble:
    """`speakers` are what it may point at: a face, and then whatever that stands on."""
    kept = [Obstacle(speakers[0], NEVER), *obstacles]

    def cost(numbered: tuple[int, Bubble]) -> float:
        number, (_, rect, _) = numbered
        hidden = ((rect.clip(one.rect), one.cost) for one in kept)
        return number * _ASTRAY + sum(part.w * part.h * each for part, each in hidden)

    bubbles = (one for speaker in speakers for one in _around(canvas, text, speaker, area))
    return min(enumerate(bubbles), key=cost)[1]


def _around(canvas: Canvas, text: str, speaker: FRect, area: FRect) -> Iterator[Bubble]:
    near = speaker.inflate(2 * _GAP, 2 * _GAP)
    for room in _ROOMS:
        lines = canvas.wrap(text, _SIZE, room)
        width = max(canvas.measure(line, _SIZE) for line in lines) + 36
        box = FRect(0, 0, max(width, 90), pitch(_SIZE) * len(lines) + 22)
        across = ({"centerx": near.centerx}, {"x": speaker.x}, {"right": speaker.right})
        down = ({"centery": near.centery}, {"y": speaker.y}, {"bottom": speaker.bottom})
        for sides, shifts in (
            (({"bottom": near.y}, {"y": near.bottom}), across),
            (({"x": near.right}, {"right": near.x}), down),
        ):
            for side, shift in product(sides, shifts):
                rect = box.move_to(**side, **shift).clamp(area)
                if not rect.colliderect(speaker):
                    yield Bubble(lines, rect, speaker)


@lru_cache(maxsize=8)
def _tail(side: int, colour: Colour, turn: int) -> Surface:
    return transform.rotate(shapes.icon("down", side, colour), turn)
