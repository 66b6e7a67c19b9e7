"""How a board's picture catches up with its game."""

from collections.abc import Callable

from scenes.play.pacing import Pacer, Skipper
from scenes.tabletop.tabletop import Tabletop

_LONG_PAUSE = 1.2
"""Before the victory scene, and after an undo."""
_SKIPPED_A_FRAME = 40


class Playback:
    """The steps that have been played, shown one at a time with a rest after each.

    It calls `on_step` when it has put a new one on the table, and `on_rest` once it has shown
    them all and rested. `is_prompt` says whether the next step should cut a rest short.
    """

    def __init__(
        self,
        tabletop: Tabletop,
        is_prompt: Callable[[], bool],
        on_step: Callable[[], None],
        on_rest: Callable[[], None],
    ) -> None:
        self._tabletop, self._table = tabletop, tabletop.table
        self._is_prompt, self._on_step, self._on_rest = is_prompt, on_step, on_rest
        self.pacer, self.skipper = Pacer(tabletop), Skipper(tabletop)
        self._pause = self._table.rest

    @property
    def caught_up(self) -> bool:
        return self._tabletop.step == self._tabletop.match.step

    @property
    def has_rested(self) -> bool:
        return self._pause <= 0

    def update(self, seconds: float) -> bool:
        """Let time pass. In a hurry, one frame's time may cover several steps."""
        if self.skipper.is_skipping:
            return self.keep_skipping()
        self.pacer.spend(seconds)
        changed = False
        while True:
            speed = self.pacer.speed()
            taken = min(seconds, self._until_next() / speed) if speed > 1 else seconds
            moved = self._tick(taken * speed)
            changed, seconds = changed or moved, seconds - taken
            if seconds <= 0 or not moved:
                return changed

    def keep_skipping(self) -> bool:
        for _ in range(_SKIPPED_A_FRAME):
            self._table.finish()
            if self.skipper.has_arrived():
                self.skipper.stop()
                self.rest()
                break
            if self.caught_up:
                break
            self._tabletop.advance()
        self._table.finish()
        self._tabletop.company.leap_to(self._tabletop.step)
        return self._table.update(0)

    def catch_up(self) -> None:
        self._table.finish()
        while not self.caught_up:
            self._tabletop.advance()
            self._table.finish()
        self._on_step()

    def rest(self) -> None:
        table = self._table
        self._pause = max(table.rest, table.reading_time) if table.frame.waiting else _LONG_PAUSE

    def restart(self) -> None:
        """Forget what was being shown, as after an undo."""
        self._pause = _LONG_PAUSE
        self.skipper.stop()
        self.pacer.restart()

    def _until_next(self) -> float:
        """What is left of the animation that is playing, or else of the rest."""
        if not self._table.animations:
            return max(0, self._pause)
        playing = self._table.animations[0]
        return float(playing.duration - playing.elapsed + 1e-9)

    def _tick(self, seconds: float) -> bool:
        moving = bool(self._table.animations)
        changed = self._table.update(seconds)
        if moving:
            self.rest()
        else:
            self._pause -= seconds + 1e-9
            if self.has_rested and self.caught_up:
                self._on_rest()
        is_due = not (self.caught_up or self._table.animations)
        if is_due and (self.has_rested or self._is_prompt()):
            self._tabletop.advance()
            self.rest()
            self._on_step()
            changed = True
        return changed
