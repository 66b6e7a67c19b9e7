"""Short messages along the bottom of the window, which interrupt nothing."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from game.core.words import sentence
from scenes.ui import theme
from scenes.ui.canvas import Canvas, pitch

_SIZE = 20
_WIDEST, _QUOTE_WIDTH = 840, 260
_MOST = 3


class Tone(Enum):
    """What kind of message a notice is."""

    NEWS = auto()
    REFUSAL = auto()
    """Why the last input did nothing. The next input clears it."""
    PROBLEM = auto()
    QUOTE = auto()
    """Somebody's own words."""


_LASTING = (Tone.PROBLEM, Tone.QUOTE)


@dataclass
class Notice:
    """One message on show."""

    text: str
    tone: Tone
    seconds: float


class Notices:
    """The messages on show. Each stays for as long as it takes to read."""

    def __init__(self) -> None:
        self.showing: list[Notice] = []
        self.pinned = ""
        self._fresh = False

    def pin(self, text: str) -> None:
        """Keep a few words at the top of the window, until others or none are pinned."""
        self._fresh |= text != self.pinned
        self.pinned = text

    def show(self, text: str, tone: Tone = Tone.NEWS) -> None:
        text = text if tone is Tone.QUOTE else sentence(text)
        seconds = 2.0 + len(text) / 25 + (5 if tone in _LASTING else 0)
        kept = [old for old in self.showing if old.tone in _LASTING and old.text != text]
        self.showing = [*kept, Notice(text, tone, seconds)][-_MOST:]
        self._fresh = True

    def clear_refusals(self) -> None:
        self.showing = [notice for notice in self.showing if notice.tone is not Tone.REFUSAL]

    def update(self, seconds: float) -> bool:
        """True if one has come or gone."""
        for notice in self.showing:
            notice.seconds -= seconds
        before, fresh, self._fresh = len(self.showing), self._fresh, False
        self.showing = [notice for notice in self.showing if notice.seconds > 0]
        return fresh or len(self.showing) < before

    def draw(self, canvas: Canvas, floor: float | None) -> None:
        """Quotes go in a corner, as they come unasked and must not hide the status line."""
        area, quotes = canvas.area, [one for one in self.showing if one.tone is Tone.QUOTE]
        middle = FRect(area.centerx - _WIDEST / 2, floor or area.bottom - 26, _WIDEST, 0)
        corner = FRect(area.right - _QUOTE_WIDTH - 42, area.bottom - 104, _QUOTE_WIDTH, 0)
        if self.pinned:
            pill = FRect(0, 0, 280, 44).move_to(topright=(area.right - 12, area.y + 8))
            canvas.panel(pill, theme.ALERT, theme.DANGER, 22)
            canvas.text(self.pinned, pill.center, _SIZE, theme.WHITE, align="centre", room=260)
        self._pile_up(canvas, quotes, corner)
        self._pile_up(canvas, [one for one in self.showing if one not in quotes], middle)

    def _pile_up(self, canvas: Canvas, notices: list[Notice], floor: FRect) -> None:
        bottom = floor.y
        for notice in reversed(notices):
            lines = canvas.wrap(notice.text, _SIZE, floor.w)[:6]
            step = pitch(_SIZE)
            rect = FRect(0, 0, floor.w + 44, step * len(lines) + 28)
            rect.midbottom = (floor.centerx, bottom)
            news = notice.tone in (Tone.NEWS, Tone.QUOTE)
            fill, edge = (
                (theme.now.button, theme.now.muted) if news else (theme.ALERT, theme.DANGER)
            )
            canvas.panel(rect, fill, edge, 14)
            for index, line in enumerate(lines):
                at = (rect.centerx, rect.y + 14 + step * (index + 0.5))
                canvas.text(line, at, _SIZE, theme.WHITE, align="centre")
            bottom = rect.y - 8
