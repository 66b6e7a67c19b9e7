"""Buttons, which say why when they cannot be pressed."""

from collections.abc import Callable

from pygame import FRect

from scenes.ui import device, keyboard, lettering, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, is_activation
from scenes.ui.theme import Colour
from scenes.ui.widget import Part, Refused, Widget

HEIGHT = 52
_PADDING, _CORNER, _NARROWEST = 10, 14, 104
_LABEL, _KEY = 21, 14
_KEY_SIGNS = {"Left": "←", "Right": "→"}
_ICON_NAMES = {
    "first": "To the start",
    "back": "Step back",
    "next": "Step forward",
    "last": "To the end",
    "up": "Scroll up",
    "down": "Scroll down",
}


class Button(Widget):
    """A label and an action. `refusal` is why it is greyed out, if it is."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        key: str | None = None,
        *,
        primary: bool = False,
    ) -> None:
        super().__init__()
        self.label = label
        self.action = action
        self.key = key
        self.primary = primary
        """Gold: the next thing to press."""
        self.takes_key = True
        """If not, its key is only shown, and the scene sees to it."""
        self.refusal: str | None = None
        self.longest_label = ""
        """Room is kept for this, so that a label that changes does not shift its neighbours."""

    def activate(self) -> bool:
        if self.refusal:
            raise Refused(self.refusal)
        self.action()
        return True

    def shortcut(self, key: str) -> bool:
        return self.takes_key and key == self.key and self.activate()

    def handle(self, event: Input) -> bool:
        return is_activation(event, self.rect) and self.activate()

    def parts(self) -> list[Part]:
        return [Part(self.label, self.rect, is_greyed=bool(self.refusal))]

    def natural_width(self, canvas: Canvas) -> float:
        label = canvas.measure(self.longest_label or self.label, _LABEL, Weight.BOLD)
        return max(_NARROWEST, label + 2 * _PADDING + 16)

    def least_width(self, canvas: Canvas) -> float:
        pixels = lettering.smallest(canvas.px(_LABEL))
        label = lettering.width(self.longest_label or self.label, pixels, Weight.BOLD)
        return (label + 1) / canvas.scale + 2 * _PADDING

    def draw(self, canvas: Canvas) -> None:
        state = self.label, self.primary, self.refusal, self.hovered, self.pressed
        self.draw_kept(canvas, self._draw_label, *state)

    def _draw_label(self, canvas: Canvas) -> None:
        ink, room = self.draw_face(canvas), self.rect.w - 2 * _PADDING
        canvas.text(self.label, self.middle, _LABEL, ink, Weight.BOLD, align="centre", room=room)

    @property
    def middle(self) -> tuple[float, float]:
        """Where its label goes, which sinks as it is pressed."""
        return self.rect.centerx, self.rect.centery + 2 * (self.pressed and not self.refusal)

    def draw_face(self, canvas: Canvas) -> Colour:
        """Draw the background, and return the colour for the label."""
        now = theme.now
        if self.refusal:
            canvas.panel(self.rect, (*now.well, 170), now.line, _CORNER)
            return now.faint
        fill, line = (theme.GOLD, None) if self.primary else (now.button, now.button_line)
        fill = theme.mix(fill, theme.WHITE, 0.12 * self.hovered)
        canvas.plaque(self.rect, fill, line, _CORNER, 1.4, is_pressed=self.pressed)
        return theme.ON_GOLD if self.primary else theme.CREAM

    def draw_key(self, canvas: Canvas) -> None:
        if self.key:
            draw_key_cap(canvas, self.rect, self.key)


class IconButton(Button):
    """A button whose label names an icon."""

    def parts(self) -> list[Part]:
        name = _ICON_NAMES.get(self.label, self.label.capitalize())
        return [one._replace(label=name) for one in super().parts()]

    def _draw_label(self, canvas: Canvas) -> None:
        canvas.icon(self.label, self.middle, min(24, self.rect.h / 2), self.draw_face(canvas))


def draw_key_cap(canvas: Canvas, rect: FRect, key: str) -> None:
    """A small cap on the upper edge of whatever a key works. A finger has no keys."""
    if device.now.is_touched:
        return
    label = _KEY_SIGNS.get(key) or keyboard.label(key)
    line = lettering.render(label, canvas.px(_KEY), Weight.BOLD, theme.INK)
    cap = FRect(0, 0, max(24, line.width / canvas.scale + 12), 22)
    cap.midright = rect.right - min(10, (rect.w - cap.w) / 2), rect.y + 1
    canvas.panel(cap, theme.CREAM, theme.INK, 6)
    canvas.sprite(line, cap.center)
