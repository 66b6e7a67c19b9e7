"""How a game appears in the arcade."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.tables.layouts import Layout
from scenes.tables.lesson import Lesson
from scenes.tables.narrator import AnyNarrator
from scenes.tables.table import AnyTable


@dataclass(frozen=True)
class Look:
    """One entry of the tables' catalog. The picture on its card is `posters/GAME.png`."""

    table: type[AnyTable]
    narrator: type[AnyNarrator]
    layout: type[Layout]
    lessons: Sequence[Lesson]
    demo_seats: tuple[str, ...]
    """The machines that play it behind the title. They should need no warming up."""

    def fitted(self, room: FRect) -> FRect:
        """The largest board that fits in the middle of some room."""
        return FRect(0, 0, self.layout.aspect, 1).fit(room)
