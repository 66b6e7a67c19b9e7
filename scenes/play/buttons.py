"""The limit on a board's buttons. Those that do not fit go to its menu, and keep their keys."""

from collections.abc import Iterable

from scenes.ui.button import Button
from scenes.ui.choosers import Segments, Stepper
from scenes.ui.dropdown import Dropdown
from scenes.ui.widget import Widget

MOST_BUTTONS = 5


def count(widgets: Iterable[Widget]) -> int:
    """A row of choices or a stepper counts as one button. A list, slider or field is none."""
    pressed = (one for one in widgets if isinstance(one, Button | Segments | Stepper))
    return sum(not isinstance(one, Dropdown) for one in pressed)


def room_beside(shown: Iterable[Widget]) -> int:
    return MOST_BUTTONS - count(shown)


def left_out(needed: Iterable[Widget], wanted: Iterable[Widget]) -> list[Widget]:
    """What there is no room for beside the needed widgets: the greyed ones, and then the last."""
    counted = [one for one in sorted(wanted, key=_is_greyed) if count([one])]
    return counted[max(0, room_beside(needed)) :]


def _is_greyed(widget: Widget) -> bool:
    return isinstance(widget, Button) and bool(widget.refusal)
