"""An evening's highlights: the move of each game, one after another."""

from collections.abc import Sequence

from pygame import FRect

from game.core.match import AnyMatch
from game.core.words import all_of
from game.net.protocol import Played
from scenes.tabletop.clip_player import ClipPlayer
from scenes.tabletop.highlights import HOLD, move_of_the_game
from scenes.ui import device, theme
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, is_activation
from scenes.ui.widget import Part, Widget

_ROUNDS = 2
_UNSEEN_SECONDS = 3.0
"""For how long a game with no clip is named."""


class Showreel(Widget):
    """It goes round a few times and then rests. A press shows the next game."""

    def __init__(self, played: Sequence[Played], matches: Sequence[AnyMatch | None]) -> None:
        """A game that this screen did not see has no match, and is only named."""
        super().__init__()
        self._played, self._matches = played, matches
        self._turns_left = 0 if theme.now.is_still else _ROUNDS * len(played) - 1
        self._canvas: Canvas | None = None
        self._show(0)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect, self._canvas = rect, canvas
        self._sizes = (21, 17) if device.now.is_phone else (34, 24)
        head, foot = 1.6 * enlarged(self._sizes[0]), 2.9 * enlarged(self._sizes[1])
        inner = rect.inflate(-28, -16)
        self._head = inner.move_to(h=head)
        self._foot = inner.move_to(h=foot).move_to(bottom=inner.bottom)
        self._stage = FRect(inner.x, self._head.bottom, inner.w, inner.h - head - foot)
        if self.player:
            self.player.place(canvas, self._stage)

    def parts(self) -> list[Part]:
        return [Part(f"{self.title}. {self.caption}", self.rect)]

    def handle(self, event: Input) -> bool:
        if used := is_activation(event, self.rect):
            self._show(self.index + 1)
        return used

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        if self.player and not self.player.is_over:
            return self.player.update(seconds)
        self._rest -= seconds
        if self._rest > 0 or not self._turns_left:
            return False
        self._turns_left -= 1
        self._show(self.index + 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        with theme.on_paper():
            canvas.plaque(self.rect, theme.now.panel, theme.now.line, 20)
            at, (large, small) = self._head.center, self._sizes
            canvas.text(
                self.title, at, large, weight=Weight.DISPLAY, align="centre", room=self._head.w
            )
            canvas.paragraph(self.caption, self._foot, small, is_centred=True)
            if not self.player:
                canvas.icon("cup", self._stage.center, 0.5 * min(self._stage.size), theme.GOLD)
        if self.player:
            self.player.draw(canvas)

    def _show(self, index: int) -> None:
        self.index = index % len(self._played)
        played, match = self._played[self.index], self._matches[self.index]
        clip = move_of_the_game(match) if match else None
        self.player = ClipPlayer(match, clip, showings=1) if match and clip else None
        self._rest = 2 * HOLD if clip else _UNSEEN_SECONDS
        self.title = f"Game {self.index + 1}: {played.title}"
        lines = [f"Won by {all_of(played.winners)}" if played.winners else "A tie"]
        if match and clip:
            lines.append(clip.credited(match.setup))
        self.caption = "\n".join(lines)
        if self._canvas:
            self.place(self._canvas, self.rect)
