"""The row of widgets at the end of the status line."""

from collections.abc import Sequence

from pygame import FRect

from scenes.tables.layouts import GAP
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form
from scenes.ui.widget import Widget


class ControlRow:
    """The widgets for the decision in hand. The same widgets always have the same places.

    One that comes up under the pointer takes no press until there has been time to see it, unless
    it is the one that the pointer was on, and harmless to press again.
    """

    def __init__(self, form: Form) -> None:
        self._form = form
        self._places: dict[Widget, FRect] = {}

    def line_up(self, widgets: Sequence[Widget], canvas: Canvas, row: FRect) -> float:
        """Put widgets side by side at the right end of a row. Returns the width that they take."""
        edge, (at, pointed) = row.right, self._form.resting
        for widget in reversed(widgets):
            widget.rect = row.move_to(w=widget.natural_width(canvas)).move_to(right=edge)
            edge = widget.rect.x - GAP
            was_there = self._places.get(widget, FRect()).collidepoint(at)
            is_expected = widget is pointed and not widget.ends_turn
            if widget.rect.collidepoint(at) and not (was_there or is_expected):
                self._form.beware()
        self._places = {widget: widget.rect for widget in widgets}
        return row.right - edge
