"""A button that is a face with a name under it."""

from collections.abc import Callable

from pygame import FRect

from game.core.faces import Face
from scenes.cast.drawing import draw_face
from scenes.cast.mood import Mood
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight

_NAME = 19


class FaceButton(Button):
    """It smiles under the pointer. In place of a face it may have an icon."""

    def __init__(self, label: str, face: Face | str, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self.face = face
        self.is_chosen = False
        self.shows_label = True

    def draw(self, canvas: Canvas) -> None:
        now, rect = theme.now, self.rect
        if self.is_chosen or self.hovered:
            line = now.accent if self.is_chosen else None
            canvas.panel(rect, now.hover, line, 16, 2.5)
        words = (enlarged(_NAME) + 8) * self.shows_label
        side = min(rect.w, rect.h - words) - 14
        square = FRect(0, 0, side, side).move_to(center=(rect.centerx, rect.centery - words / 2))
        draw_portrait(canvas, square, self.face, is_lit=self.hovered or self.ringed)
        if self.shows_label:
            at, room = (rect.centerx, square.bottom + words / 2 + 1), rect.w - 6
            canvas.text(self.label, at, _NAME, weight=Weight.DISPLAY, align="centre", room=room)


def draw_portrait(canvas: Canvas, square: FRect, face: Face | str, *, is_lit: bool) -> None:
    """A face, or an icon in an empty frame."""
    if isinstance(face, Face):
        draw_face(canvas, square, face, Mood.PLEASED if is_lit else Mood.CALM)
    else:
        canvas.panel(square, theme.now.well, theme.now.line, 0.24 * square.w, 2)
        canvas.icon(face, square.center, 0.5 * square.w, theme.now.muted)
