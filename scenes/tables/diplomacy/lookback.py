"""Looking back at earlier turns' orders without leaving the board."""

from collections.abc import Callable, Iterator

from scenes.tables.diplomacy.turns import Turn
from scenes.ui.button import Button
from scenes.ui.choosers import Stepper
from scenes.ui.widget import Widget


class Lookback:
    """The earlier turn on show, if there is one, and the widgets that choose it."""

    def __init__(self, latest_first: Callable[[], Iterator[Turn]]) -> None:
        self._latest_first = latest_first
        self._turns: dict[int, Turn] = {}
        self._stepper = Stepper("Turn", 0)
        self.opener = Button("Last turn", self._open, "L")
        self._closer = Button("Back to now", self.close, "L", primary=True)

    @property
    def turn(self) -> Turn | None:
        return self._turns.get(self._stepper.value)

    def controls(self) -> list[Widget]:
        return [*[self._stepper] * (len(self._turns) > 1), self._closer]

    def step(self, turns: int) -> None:
        if self._stepper.value + turns in self._turns:
            self._stepper.value += turns

    def close(self) -> bool:
        """False if it was not open."""
        was_open, self._turns = bool(self._turns), {}
        return was_open

    def _open(self) -> None:
        self._turns = {turn.number: turn for turn in self._latest_first()}
        self._stepper.least = min(self._turns, default=0)
        self._stepper.most = self._stepper.value = max(self._turns, default=0)
