"""Putting a face, and what it says, on a canvas."""

from pygame import FRect

from game.core.faces import Face
from scenes.cast.mood import Mood
from scenes.cast.portraits import portrait
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas, pitch
from scenes.ui.motion import clamp
from scenes.ui.theme import SeatStyle

_SPEECH = 21
_TAIL = 34


def draw_face(
    canvas: Canvas, rect: FRect, face: Face, mood: Mood = Mood.CALM, seat: SeatStyle | None = None
) -> None:
    """A portrait in a square, wearing its seat's marble if it has one."""
    canvas.sprite(portrait(face, mood, canvas.px(rect.w)), rect.center)
    if seat:
        size = clamp(0.3 * rect.w, 26, 56)
        canvas.marble(seat, (rect.right - 0.45 * size, rect.bottom - 0.5 * size), size)


def draw_speech(canvas: Canvas, text: str, face: FRect, within: FRect) -> None:
    """A bubble above a face, or below it where `within` has no room above."""
    room = min(within.w, 380) - 32
    lines = canvas.wrap(text, _SPEECH, room)
    width = max(canvas.measure(line, _SPEECH) for line in lines) + 36
    bubble = FRect(0, 0, max(width, 90), pitch(_SPEECH) * len(lines) + 22)
    bubble.midbottom = face.centerx, face.y - 12
    if is_below := bubble.y < within.y:
        bubble.y = face.bottom + 12
    bubble.x = clamp(bubble.x, within.x, within.right - bubble.w)
    x = clamp(face.centerx, bubble.x + _TAIL, bubble.right - _TAIL)
    with theme.on_paper():
        now = theme.now
        canvas.panel(bubble, now.panel, now.button_line, 20, 2)
        tail = shapes.icon("up" if is_below else "down", canvas.px(_TAIL), now.panel)
        canvas.sprite(tail, (x, bubble.y - 4 if is_below else bubble.bottom + 4))
        for index, line in enumerate(lines):
            at = (bubble.centerx, bubble.y + 11 + pitch(_SPEECH) * (index + 0.5))
            canvas.text(line, at, _SPEECH, align="centre")
