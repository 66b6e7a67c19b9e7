"""The row of widgets at the end of the status line."""

from collections.abc import Sequence

from pygame import FRect

from scenes.tables.layouts import GAP
from scenes.ui.canvas import Canvas
from scenes.ui.form import POINTER_SLACK, Form
from scenes.ui.widget import Widget


class ControlRow:
    """The widgets for the decision in hand, of which none ever takes another's place under the
    pointer. One that would is moved along, and stays there until the row next changes."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self._widgets: list[Widget] = []
        self._is_showing = False
        self._gap: float | None = None
        """How far from the row's end a place is kept empty, if one is."""

    def line_up(self, widgets: Sequence[Widget], canvas: Canvas, row: FRect) -> float:
        """Put widgets side by side at the right end of a row. Returns the width that they take."""
        is_same, was_showing = list(widgets) == self._widgets, self._is_showing
        self._is_showing = bool(widgets)
        if not widgets:
            return 0
        self._widgets = list(widgets)
        if not (is_same and was_showing):
            at, pointed = self._form.resting
            gaps = [*[self._gap] * (is_same or pointed in widgets), None, row.right - at.x]
            self._gap = next((gap for gap in gaps if self._is_safe(canvas, row, gap)), gaps[-1])
        return self._place(canvas, row, self._gap)

    def _is_safe(self, canvas: Canvas, row: FRect, gap: float | None) -> bool:
        """Whether the pointer would be on what it was on, or well clear of everything."""
        self._place(canvas, row, gap)
        at, pointed = self._form.resting
        near = (one.rect.inflate(2 * POINTER_SLACK, 0).collidepoint(at) for one in self._widgets)
        stays = pointed in self._widgets and pointed and pointed.rect.collidepoint(at)
        return bool(stays) or pointed is None or not any(near)

    def _place(self, canvas: Canvas, row: FRect, gap: float | None) -> float:
        edge = row.right
        for widget in reversed(self._widgets):
            width = widget.natural_width(canvas)
            if gap is not None and edge - width - POINTER_SLACK <= row.right - gap:
                edge = min(edge, row.right - gap - POINTER_SLACK - 1)
            widget.rect = row.move_to(w=width).move_to(right=edge)
            edge = widget.rect.x - GAP
        return row.right - edge
