"""A small table that plays one clip of a game a few times over."""

from pygame import FRect

from game.core.frame_source import AnyFrameSource
from scenes.tables.catalog import LOOKS
from scenes.tabletop.highlights import HOLD, LEAD_IN, Clip
from scenes.ui import device, theme
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import Input, is_activation
from scenes.ui.widget import Part, Widget

_SHOWINGS, _IN_A_BROWSER = 3, 2


class ClipPlayer(Widget):
    """It is silent, and then rests on the clip's last frame until it is pressed."""

    hiding_cost = 1

    def __init__(self, match: AnyFrameSource, clip: Clip, showings: int = _SHOWINGS) -> None:
        super().__init__()
        self._match, self.clip, self._look = match, clip, LOOKS[match.setup.game]
        self.caption = clip.credited(match.setup)
        self.table = self._look.table(match.rules, match.frame(match.last_move(clip.last), None))
        self.table.face(match.setup.alone)
        self._step, self._rest, self._changes = clip.last, 0.0, 0
        showings = min(showings, _IN_A_BROWSER) if device.now.is_browser else showings
        self._showings = 0 if theme.now.is_still else showings

    @property
    def is_over(self) -> bool:
        return self._step == self.clip.last and not (self._showings or self.table.animations)

    def place(self, canvas: Canvas, room: FRect) -> None:
        self.rect = self._look.fitted(room)
        self.table.place(canvas, self.rect)
        if device.now.is_phone and not self.table.animations:
            self._find_the_action()

    def parts(self) -> list[Part]:
        return [Part(f"Move of the game: {self.caption}", self.rect)]

    def handle(self, event: Input) -> bool:
        if used := is_activation(event, self.rect):
            self._showings = 1
            self._rewind()
        return used

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        self._changes += (has_changed := self._go_on(seconds))
        return has_changed

    def draw(self, canvas: Canvas) -> None:
        self.draw_kept(canvas, self.table.draw, self._changes, self._step)

    def _go_on(self, seconds: float) -> bool:
        if self.table.update(seconds):
            return True
        self._rest -= seconds
        if self._rest > 0 or (self._step == self.clip.last and not self._showings):
            return False
        if self._step == self.clip.last:
            self._rewind()
            return True
        self._step += 1
        if not self._match.is_aside(self._step):
            self.table.play(self._match.frame(self._step, None))
        self._rest = HOLD * (self._step == self.clip.last)
        return True

    def _find_the_action(self) -> None:
        """A phone shows only a part of a map, which follows what is played on it."""
        table, match, shown = self.table, self._match, self.table.frame
        last = match.last_move(self.clip.last)
        table.show(match.frame(match.last_move(max(0, last - 1)), None))
        table.play(match.frame(last, None))
        table.update(0)
        table.show(shown)

    def _rewind(self) -> None:
        self._step, self._rest, self._showings = self.clip.first, LEAD_IN, self._showings - 1
        self.table.show(self._match.frame(self._match.last_move(self._step), None))
