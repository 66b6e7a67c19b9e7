"""How a game appears in the arcade."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.tables.layouts import Layout
from scenes.tables.lesson import Lesson
from scenes.tables.narrator import AnyNarrator
from scenes.tables.table import AnyTable
from scenes.ui.theme import Colour


@dataclass(frozen=True)
class Look:
    """One entry of the tables' catalog. The picture on its box is `posters/GAME.png`."""

    table: type[AnyTable]
    narrator: type[AnyNarrator]
    layout: type[Layout]
    lessons: Sequence[Lesson]
    box_colour: Colour = (96, 72, 56)
    box_label: str = ""
    """Under its name on the title's shelf, in place of its blurb: how many play, and how long."""

    def fitted(self, room: FRect) -> FRect:
        """The largest board that fits in the middle of some room."""
        return FRect(0, 0, self.layout.aspect, 1).fit(room)
