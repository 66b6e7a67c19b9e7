"""The head of a thread: who is in it, how they feel, and why."""

from pygame import FRect

from scenes.cast.mood import Mood
from scenes.tables.talk import About
from scenes.ui import theme
from scenes.ui.canvas import Canvas, enlarged, pitch
from scenes.ui.fonts import Weight

_HEADLINE, _NOTE = 20, 16
_HEARTS, _HEART = 5, 17
_MOODS = (Mood.GLUM, Mood.THINKING, Mood.CALM, Mood.PLEASED, Mood.PLEASED)


def mood_of(about: About | None) -> Mood:
    return _MOODS[2 + ((about and about.warmth) or 0)]


def height_of(canvas: Canvas, about: About, width: float) -> float:
    lines = sum(len(canvas.wrap(note, _NOTE, width)) for note in about.notes)
    return 1.5 * enlarged(_HEADLINE) + lines * pitch(_NOTE)


def draw_about(canvas: Canvas, rect: FRect, about: About) -> None:
    now, line = theme.now, rect.move_to(h=1.5 * enlarged(_HEADLINE))
    if about.warmth is not None:
        line.w -= _HEARTS * _HEART + 6
        for number in range(_HEARTS):
            centre = (line.right + 6 + (number + 0.5) * _HEART, line.centery)
            size, ink = (15, now.danger) if number <= about.warmth + 2 else (10, now.track)
            canvas.icon("heart", centre, size, ink)
    canvas.text(about.headline, line.midleft, _HEADLINE, weight=Weight.DISPLAY, room=line.w)
    if about.notes and rect.h - line.h > _NOTE:
        notes = FRect(rect.x, line.bottom, rect.w, rect.h - line.h)
        canvas.paragraph("\n".join(about.notes), notes, _NOTE)
    canvas.rule(rect.x, rect.bottom + 3, rect.w)
