"""Buttons, which show their keys and say why when they cannot be pressed."""

from collections.abc import Callable

from scenes.ui import keyboard, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, is_activation
from scenes.ui.theme import Colour
from scenes.ui.widget import Refused, Widget

HEIGHT = 52
_PADDING = 16
_LABEL, _KEY = 20, 16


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
        self.refusal: str | None = None
        self.longest_label = ""
        """Room is kept for this, so that a label that changes does not shift its neighbours."""

    def activate(self) -> bool:
        if self.refusal:
            raise Refused(self.refusal)
        self.action()
        return True

    def shortcut(self, key: str) -> bool:
        return key == self.key and self.activate()

    def handle(self, event: Input) -> bool:
        return is_activation(event, self.rect) and self.activate()

    def natural_width(self, canvas: Canvas) -> float:
        key = canvas.measure(keyboard.label(self.key), _KEY) + 14 if self.key else 0
        return (
            canvas.measure(self.longest_label or self.label, _LABEL, Weight.SEMIBOLD)
            + key
            + 2 * _PADDING
            + 2
        )

    def draw(self, canvas: Canvas) -> None:
        ink, faint = self.draw_face(canvas)
        rect, room = self.rect, self.rect.w - 2 * _PADDING
        if self.key:
            at = (rect.right - _PADDING, rect.centery)
            room -= canvas.text(keyboard.label(self.key), at, _KEY, faint, align="right") + 4
        at = (rect.x + _PADDING, rect.centery)
        canvas.text(self.label, at, _LABEL, ink, Weight.SEMIBOLD, room=room)

    def draw_face(self, canvas: Canvas) -> tuple[Colour, Colour]:
        """Draw the background, and return the colours for the label and the key."""
        if self.refusal:
            canvas.panel(self.rect, theme.now.panel, theme.now.line, 12)
            return theme.now.faint, theme.now.faint
        fill, line = (
            (theme.GOLD, None) if self.primary else (theme.now.button, theme.now.button_line)
        )
        if self.hovered:
            fill = theme.mix(fill, theme.BLACK if self.pressed else theme.WHITE, 0.12)
        canvas.panel(self.rect, fill, line, 12)
        if self.primary:
            return theme.ON_GOLD, theme.mix(theme.ON_GOLD, theme.GOLD, 0.25)
        return theme.now.text, theme.now.muted


class IconButton(Button):
    """A button whose label names an icon, with any key beneath."""

    _KEY_SIGNS = (("Left", "←"), ("Right", "→"))

    def draw(self, canvas: Canvas) -> None:
        ink, faint = self.draw_face(canvas)
        x, y = self.rect.center
        canvas.icon(self.label, (x, y - 10 * bool(self.key)), 22, ink)
        if self.key:
            key = dict(self._KEY_SIGNS).get(self.key, self.key)
            canvas.text(key, (x, y + 16), 14, faint, align="centre", room=self.rect.w - 2)
