"""The settings scene. Changes take effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from scenes.dialog import PADDING, draw_sheet, line_up
from scenes.scene import Scene
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows
from scenes.ui.choosers import Segments, Slider
from scenes.ui.fonts import Weight

if TYPE_CHECKING:
    from scenes.arcade import Arcade

_NOTCHES = 20
_LABELS = 250


class SettingsScene(Scene):
    overlay = True

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        settings = arcade.settings
        modes = {True: "Full screen", False: "Window"}
        self._display = Segments(modes, arcade.window.fullscreen, arcade.set_fullscreen)
        self._muted = Segments({False: "On", True: "Muted"}, settings.muted, arcade.set_muted)
        self._effects = Slider(_NOTCHES, round(settings.effects * _NOTCHES), self._set_effects)
        self._music = Slider(_NOTCHES, round(settings.music * _NOTCHES), self._set_music)
        self._rows = [self._display, self._muted, self._effects, self._music]
        self._done = Button("Done", self.back, "Esc", primary=True)
        self.form.fill([*self._rows, self._done], self._display)

    def layout(self) -> None:
        self._sheet = sheet = centred((760, 500), self.canvas.area)
        first = FRect(
            sheet.x + PADDING + _LABELS, sheet.y + 106, sheet.w - 2 * PADDING - _LABELS, 54
        )
        for widget, rect in zip(self._rows, rows(first, len(self._rows), 18), strict=True):
            widget.rect = rect
        line_up([self._done], self.canvas, sheet)

    def closed(self) -> None:
        self.arcade.save_settings()

    def draw(self, canvas: Canvas) -> None:
        settings, left = self.arcade.settings, self._sheet.x + PADDING
        # Their keys work everywhere, so these two can change behind the widgets' backs.
        self._display.value, self._muted.value = self.arcade.window.fullscreen, settings.muted
        draw_sheet(canvas, self._sheet, "Settings")
        labels = ("Display", "Sound", "Effects", "Music")
        notes = ("F11", "Ctrl M", f"{settings.effects:.0%}", f"{settings.music:.0%}")
        for widget, label, note in zip(self._rows, labels, notes, strict=True):
            y = widget.rect.centery
            canvas.text(label, (left, y), 22, weight=Weight.SEMIBOLD)
            canvas.text(note, (widget.rect.x - 20, y), 17, theme.MUTED, align="right")
        if not self.arcade.audio.available:
            at = (left, self._done.rect.centery)
            canvas.text("No audio device was found, so Parlour is silent.", at, 18, theme.MUTED)

    def _set_effects(self, notches: int) -> None:
        self.arcade.settings.effects = notches / _NOTCHES
        self.arcade.audio.play("hop3")

    def _set_music(self, notches: int) -> None:
        self.arcade.settings.music = notches / _NOTCHES
        self.arcade.audio.apply_volumes()
