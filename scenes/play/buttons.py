"""The limit on a board's buttons. Those that do not fit go to its menu, and keep their keys."""

from collections.abc import Iterable, Sequence

from scenes.ui.button import Button
from scenes.ui.choosers import Segments, Stepper
from scenes.ui.dropdown import Dropdown
from scenes.ui.widget import Widget

MOST_BUTTONS = 5

Group = Sequence[Widget]
"""Widgets that make sense only together, such as Accept and Decline."""


def count(widgets: Iterable[Widget]) -> int:
    """A row of choices or a stepper counts as one button. A list, slider or field is none."""
    pressed = (one for one in widgets if isinstance(one, Button | Segments | Stepper))
    return sum(not isinstance(one, Dropdown) for one in pressed)


def room_beside(shown: Group) -> int:
    return MOST_BUTTONS - count(shown)


def left_out(needed: Group, wanted: Sequence[Group]) -> list[Widget]:
    """What there is no room for beside the needed widgets: the greyed ones, and then the last."""
    room, left = MOST_BUTTONS - count(needed), list[Widget]()
    for group in sorted(wanted, key=_is_greyed):
        if count(group) <= max(0, room):
            room -= count(group)
        else:
            left += group
    return left


def _is_greyed(group: Group) -> bool:
    return all(isinstance(one, Button) and one.refusal for one in group)
