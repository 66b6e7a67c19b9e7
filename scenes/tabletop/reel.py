"""Clips played one after another, for a scene or a GIF."""

from collections.abc import Sequence

from game.core.frame_source import AnyFrameSource
from game.core.setup import Seat
from scenes.tabletop.highlights import HOLD, LEAD_IN, Clip
from scenes.tabletop.tabletop import Tabletop, headline
from scenes.ui.widget import Refused


def _stay(step: int) -> None:
    raise Refused("these are only the highlights: the replay has every move")


class Reel(Tabletop):
    """A tabletop that plays one or more clips by itself, with their captions as its status."""

    def __init__(self, match: AnyFrameSource, clips: Sequence[Clip]) -> None:
        super().__init__(match, clips[0].first, _stay)
        self.clips, self.index = clips, 0
        self.is_over = False
        self._wait = LEAD_IN

    def restart(self) -> None:
        self.is_over, self._wait = False, 0
        self._cut_to(0)

    def run(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        self._wait -= 0 if self.table.animations else seconds
        changed = self.update(seconds)
        while self._wait <= 0 and not self.table.animations and not self.is_over:
            self._go_on()
            changed = True
        return changed

    def whose_turn(self) -> str:
        """The caption of the clip on show, and the result once that has been seen."""
        setup, result, clip = self.match.setup, self.match.result, self.clips[self.index]
        if result and not self.table.frame.waiting:
            return headline(setup, result)
        return clip.credited(setup)

    def to_light(self) -> dict[Seat, str]:
        """Whoever the clip is about, rather than whoever is to move."""
        return {self.clips[self.index].moment.seat: ""}

    def _go_on(self) -> None:
        if (to_go := self.clips[self.index].last - self.step) > 0:
            self.advance()
            self._wait += self.table.rest * bool(self.table.animations) + HOLD * (to_go == 1)
        elif self.index + 1 < len(self.clips):
            self._cut_to(self.index + 1)
        else:
            self.is_over = True

    def _cut_to(self, index: int) -> None:
        self.index = index
        self._wait += LEAD_IN
        self.seek(self.clips[index].first)
