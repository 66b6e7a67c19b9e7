"""A message with a few answers."""

from collections.abc import Callable

from pygame import FRect

from game.core.errors import ParlourError
from scenes.shell.scene import Answer, Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import button, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, pitch
from scenes.ui.field import Field
from scenes.ui.widget import Refused

PADDING = 40
_WIDTH = 860
_TEXT = 22


def draw_sheet(canvas: Canvas, rect: FRect, title: str) -> None:
    """The panel that every overlay stands on, with its heading."""
    canvas.panel(rect, line=theme.now.button_line, radius=26, thickness=3)
    canvas.heading(title, (rect.x + PADDING, rect.y + 56), 40, rect.w - 2 * PADDING)


def line_up(buttons: list[Button], canvas: Canvas, sheet: FRect) -> None:
    """Put buttons side by side in the lower right corner of a sheet."""
    edge = sheet.right - PADDING
    for one in reversed(buttons):
        size = (max(170, one.natural_width(canvas)), button.HEIGHT)
        one.rect = FRect((0, 0), size).move_to(bottomright=(edge, sheet.bottom - 32))
        edge = one.rect.x - 12


class Dialog(Scene):
    """A message over the screen.

    With `confirm`, a label and what it does, it asks; otherwise it only tells.
    """

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        title: str,
        text: str,
        confirm: Answer | None = None,
        decline: str = "Cancel",
    ) -> None:
        super().__init__(services, nav)
        self.title, self.text = title, text
        self._buttons = [Button("OK", self.back, "Enter", primary=True)]
        if confirm:
            label, action = confirm

            def agree() -> None:
                self.back()
                action()

            yes = Button(label, agree, "Enter", primary=True)
            self._buttons = [Button(decline, self.back, "Esc"), yes]
        self.form.fill(self._buttons, self._buttons[-1])

    def layout(self) -> None:
        lines = len(self.canvas.wrap(self.text, _TEXT, _WIDTH - 2 * PADDING))
        height = min(lines * pitch(_TEXT), self.canvas.area.h - 300)
        self._sheet = centred((_WIDTH, height + 214), self.canvas.area)
        self._body = FRect(
            self._sheet.x + PADDING, self._sheet.y + 100, _WIDTH - 2 * PADDING, height
        )
        line_up(self._buttons, self.canvas, self._sheet)

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, self.title)
        canvas.paragraph(self.text, self._body, _TEXT, theme.now.text)


class NameDialog(Dialog):
    """A dialog that asks for a name, and stays open if `rename` refuses it."""

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        name: str,
        most: int,
        rename: Callable[[str], object],
    ) -> None:
        super().__init__(services, nav, "Rename", "\n")
        self._rename, self.field = rename, Field(name, most, "Name")
        accept = Button("Rename", self._accept, "Enter", primary=True)
        self._buttons = [Button("Cancel", self.back, "Esc"), accept]
        self.form.fill([self.field, *self._buttons], self.field)

    def layout(self) -> None:
        super().layout()
        self.field.rect = self._body.move_to(h=56)

    def _accept(self) -> None:
        try:
            self._rename(self.field.text.strip())
        except ParlourError as error:
            raise Refused(error.cause) from None
        self.back()
