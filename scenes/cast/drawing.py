"""Putting a face on a canvas."""

from pygame import FRect

from game.core.faces import Face
from scenes.cast.mood import Mood
from scenes.cast.portraits import portrait
from scenes.ui.canvas import Canvas
from scenes.ui.motion import clamp
from scenes.ui.theme import SeatStyle


def draw_face(
    canvas: Canvas, rect: FRect, face: Face, mood: Mood = Mood.CALM, seat: SeatStyle | None = None
) -> None:
    """A portrait in a square, wearing its seat's marble if it has one."""
    canvas.sprite(portrait(face, mood, canvas.px(rect.w)), rect.center)
    if seat:
        size = clamp(0.3 * rect.w, 26, 56)
        canvas.marble(seat, (rect.right - 0.45 * size, rect.bottom - 0.5 * size), size)
