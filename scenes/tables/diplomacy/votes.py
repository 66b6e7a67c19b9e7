"""The buttons for agreeing a draw."""

from collections.abc import Callable
from functools import partial

from game.core.setup import Seat
from game.diplomacy import legal
from game.diplomacy.actions import DRAW, NO_DRAW
from game.diplomacy.state import Phase, Position
from scenes.ui.button import Button
from scenes.ui.widget import Widget


class DrawVote:
    """A race offers a draw, agrees to one, or takes its vote back."""

    def __init__(self, submit: Callable[[str], None]) -> None:
        self.offer = Button("Offer draw", partial(submit, DRAW), "V")
        self._agree = Button("Agree to draw", partial(submit, DRAW), "V")
        self._take_back = Button("Take back draw", partial(submit, NO_DRAW), "V")

    def buttons(self, position: Position, race: Seat | None) -> list[Widget]:
        if position.phase is not Phase.ORDERS or race not in legal.survivors(position):
            return []
        if race in position.votes:
            return [self._take_back]
        return [self._agree if position.votes else self.offer]
