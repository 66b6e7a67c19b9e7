"""Going straight on, for a player who would rather not end turns that hold no decision."""

from functools import partial

from game.core.setup import Seat
from scenes.shell.services import Services
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.button import Button
from scenes.ui.widget import Widget


class StraightOn:
    """The choice to have a table's formalities played, and the one that is due.

    Only a frame that has just been animated into is passed over, so that an undo can stop there.
    """

    def __init__(self, services: Services, tabletop: Tabletop) -> None:
        self._services, self._tabletop, self._table = services, tabletop, tabletop.table
        self._start = Button("Always skip this step", partial(self._choose, wanted=True), "G")
        self._stop = Button("Wait after every turn", partial(self._choose, wanted=False), "G")
        self._animated_from: int | None = None
        self._passed: set[Seat] = set()

    @property
    def _is_wanted(self) -> bool:
        return self._services.settings.goes_straight_on

    def offer(self) -> list[Widget]:
        return [self._start] if not self._is_wanted and self._table.formality() else []

    def way_out(self) -> list[Widget]:
        return [self._stop] if self._is_wanted and self._table.has_formalities else []

    def follow(self) -> None:
        """To be called whenever the table has changed."""
        if self._table.animations:
            self._animated_from, self._passed = self._tabletop.step, set()

    def take(self) -> str | None:
        """The action to play now for the person in the table's seat, if there is one."""
        seat, since = self._table.seat, self._animated_from
        if not self._is_wanted or since is None or since >= self._tabletop.step:
            return None
        if seat is None or seat in self._passed or not (action := self._table.formality()):
            return None
        self._passed.add(seat)
        return action

    def _choose(self, *, wanted: bool) -> None:
        self._services.settings.goes_straight_on = wanted
        self._services.save_settings()
        self._animated_from, self._passed = self._tabletop.step - 1, set()
        self._services.notices.show(
            "Play now goes on by itself when you have nothing to decide. The menu can stop that"
            if wanted
            else "Play now waits for you after every turn"
        )
