"""An announcement across a board."""

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.motion import clamp, ease_out
from scenes.ui.theme import SeatStyle

_SLIDE_SECONDS = 0.18


def draw_banner(
    canvas: Canvas, board: FRect, style: SeatStyle, title: str, detail: str, seconds: float
) -> None:
    """It rises into place in its first moments."""
    wanted = max(canvas.measure(title, 36, Weight.BOLD), canvas.measure(detail, 20))
    rect = FRect(0, 0, min(wanted + 146, board.w - 40), 52 + enlarged(56)).move_to(
        center=board.center
    )
    rect.y += 40 * (1 - ease_out(clamp(seconds / _SLIDE_SECONDS)))
    canvas.panel(rect, theme.now.well, style.colour, 22, 3)
    canvas.marble(style, (rect.x + 58, rect.centery), 62)
    left, room = rect.x + 108, rect.w - 130
    canvas.text(title, (left, rect.centery - enlarged(16)), 36, weight=Weight.BOLD, room=room)
    canvas.text(detail, (left, rect.centery + enlarged(24)), 20, theme.now.muted, room=room)
