"""The drop-downs for giving an order: army, order, supported army and destination."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.diplomacy.orders import Verb
from game.diplomacy.state import Phase
from scenes.tables.diplomacy.draft import ARMY, HELPED, TO, Draft, Part
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, rows
from scenes.ui.dropdown import Dropdown
from scenes.ui.widget import Widget

_HINTS = ("Army", "Order", "Army to support", "Destination")
_UNUSED = (
    "you have no order to give now",
    "choose an army first",
    "this is for a support order",
    "this is for a move, a support or a retreat",
)


class OrderForm:
    """The drop-downs that fill in a draft."""

    def __init__(
        self,
        names: Sequence[str],
        draft: Callable[[], Draft],
        enter: Callable[[], object],
        clear: Callable[[], object],
    ) -> None:
        self._names, self._draft = names, draft
        self.lists: list[Dropdown[Part]] = [
            Dropdown({}, None, partial(self._choose, part), hint)
            for part, hint in enumerate(_HINTS)
        ]
        self._enter = Button("Enter Order", enter, primary=True)
        self._clear = Button("Clear", clear)
        self._rect: FRect | None = None

    def place(self, rect: FRect | None) -> None:
        self._rect = rect
        if rect:
            inner = rect.inflate(-24, -24)
            *places, last = rows(inner.move_to(h=(inner.h + 8) / 5 - 8), 5, 8)
            for chooser, place in zip(self.lists, places, strict=True):
                chooser.rect = place
            self._clear.rect = last.move_to(w=92).move_to(right=last.right)
            self._enter.rect = last

    def widgets(self, phase: Phase, ordered: set[int]) -> list[Widget]:
        draft = self._draft()
        for part, chooser in enumerate(self.lists):
            labels = {choice: self._label(part, choice, ordered) for choice in draft.choices(part)}
            chooser.labels, chooser.value = labels, draft.parts[part]
            chooser.refusal = None if labels else _UNUSED[part]
        self.lists[ARMY].hint = "Army or home depot" if phase is Phase.ADJUST else _HINTS[ARMY]
        if not self._rect:
            return []
        may_clear = draft.army in ordered
        self._enter.rect.w = self.lists[ARMY].rect.w - (self._clear.rect.w + 8) * may_clear
        return [*self.lists, *[self._enter] * bool(draft.order), *[self._clear] * may_clear]

    def draw(self, canvas: Canvas, note: str) -> None:
        """The note has the place of Enter Order until there is an order to enter."""
        if self._rect:
            canvas.panel(self._rect)
            if not self._draft().order:
                line = self._enter.rect
                look = (18, theme.now.muted)
                canvas.text(note, line.center, *look, align="centre", room=line.w)

    def _choose(self, part: int, choice: Part) -> None:
        self._draft().choose(part, choice)

    def _label(self, part: int, choice: Part, ordered: set[int]) -> str:
        if isinstance(choice, Verb):
            return choice.capitalize()
        assert choice is not None
        if part == TO and choice == self._draft().parts[HELPED]:
            return "Defend"
        return self._names[choice] + ("  ✓" if part == ARMY and choice in ordered else "")
