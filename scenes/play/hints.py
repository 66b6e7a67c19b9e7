"""Asking the master what to do, for the person at a board."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future

from game.core.errors import ParlourError
from game.core.master import Hint
from game.core.match import HINT
from game.core.reason import Reason
from game.machines.worker_client import WorkerClient
from game.storage.rankings import why_unrated
from scenes.tables.table import Sketch
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.widget import Refused, Widget


class Hints:
    """A board's buttons that ask for a hint and play it, and the hint on show.

    A hint stays on the board for as long as its decision lasts, and for its own viewer alone.
    """

    def __init__(
        self, tabletop: Tabletop, worker: WorkerClient, fail: Callable[[str], object]
    ) -> None:
        self.request = Button("Hint", self._ask_if_agreed, "H")
        self._play = Button("Play it", self._follow, "H", primary=True)
        self._decline = Button("No thanks", self.drop, "X")
        self.covered: list[Widget] = []
        """What stays off the board, because another button would do the same."""
        self._is_set_aside = False
        self._tabletop, self._table, self._worker, self._fail = (
            tabletop,
            tabletop.table,
            worker,
            fail,
        )
        self._asked: Future[Hint] | None = None
        self._decision: Hashable = None
        self._why: Reason | None = None
        self.why_forbidden: str | None = None
        self.also_costs: Callable[[], str] = str
        """What else a hint would lose its viewer just now, in a sentence, or nothing."""
        self.is_untouched = False
        """Whether its viewer has done nothing since asking for it."""

    @property
    def is_pending(self) -> bool:
        return self._asked is not None

    @property
    def is_taken(self) -> bool:
        """Whether one has been asked for, for the decision in hand."""
        return self._decision is not None

    @property
    def _is_ready(self) -> bool:
        return bool(self._table.sketch and self.is_untouched and self._table.seat is not None)

    @property
    def reason(self) -> Reason | None:
        """That of the hint on show, until its viewer begins to act."""
        return self._why if self._table.sketch and self.is_untouched else None

    def controls(self, own: list[Widget]) -> list[Widget]:
        """The table's own controls or the offer to play the hint, so that one button plays."""
        if not self._is_ready or (own and self._is_set_aside):
            return own
        self.request.key = None
        if self._table.takes_up_hints:
            self.covered = [self._play]
            return own
        self.covered, self.request.refusal = own, "the hint is on the board"
        return [*[self._decline] * bool(own), self._play]

    def set_aside(self) -> None:
        """Give the table its controls back. The hint stays drawn, and Hint offers it again."""
        self._is_set_aside = self._is_ready

    def status(self) -> str:
        table = self._table
        if self._asked:
            return "Owl is thinking of a hint…"
        if table.is_mid_move or not (table.sketch and self.is_untouched):
            return ""
        return f"Hint: {self._tabletop.narrator.describe(table.frame.view, table.sketch.action)}"

    def update(self) -> bool:
        """True if a hint has come, or failed to."""
        if not (asked := self._asked) or not asked.done():
            return False
        self._asked = None
        try:
            action, self._why = asked.result()
            self._table.suggest(Sketch(action, theme.ADVICE))
            self._table.play_sound("turn")
        except ParlourError as error:
            self._fail(f"Owl could not give a hint: {error.cause}")
        return True

    def refresh(self) -> None:
        """Drop a hint that the game has left behind, and make the buttons fit."""
        table = self._table
        has_moved = bool(table.animations) and not self.is_untouched
        if self._decision and (has_moved or self._decision != self._decision_on_show()):
            self.drop()
        why = self.why_forbidden or (table.why_idle if table.seat is None else None)
        why = why or (None if table.has_a_choice else "you have nothing to decide just now")
        self.request.refusal = why or ("Owl is still thinking" if self._asked else None)
        self.covered, self.request.key = [], "H"

    def drop(self) -> None:
        if self._asked:
            self._worker.withdraw(self._asked)
        self._asked = self._table.sketch = self._decision = self._why = None
        self._is_set_aside = False

    def _follow(self) -> None:
        assert self._table.sketch
        self._table.follow(self._table.sketch.action)

    def _ask_if_agreed(self) -> None:
        table, match = self._table, self._tabletop.match
        if table.sketch and self._is_ready:
            self._is_set_aside = False
            table.suggest(table.sketch)
        elif cost := self.also_costs():
            table.confirm("Take a hint?", cost, ("Take the hint", self._ask))
        elif why_unrated(match):
            self._ask()
        else:
            whom = "anybody’s rating" if len(match.setup.people) > 1 else "your rating"
            text = f"A hint turns this into a practice game, so it will not count for {whom}."
            table.confirm("Take a hint?", text, ("Take the hint", self._ask))

    def _ask(self) -> None:
        table, match, seat = self._table, self._tabletop.match, self._table.seat
        if seat is None or seat not in match.waiting:  # a network game has moved on meanwhile
            raise Refused(table.why_idle)
        self.drop()
        table.submit(HINT)
        self._asked = self._worker.advise(match, seat)
        self._decision, self.is_untouched = self._decision_on_show(), True

    def _decision_on_show(self) -> Hashable:
        tabletop = self._tabletop
        step = tabletop.match.last_move(min(tabletop.step, tabletop.match.step))
        return tabletop.table.viewer, tabletop.narrator.decision(tabletop.table.frame.view) or step
