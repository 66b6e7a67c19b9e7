"""Gamepads, as the keys that already reach everything. Any number may come and go."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.ui.inputs import ARROWS, Key

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "Enter",
    pygame.CONTROLLER_BUTTON_B: "Esc",
    pygame.CONTROLLER_BUTTON_X: "N",
    pygame.CONTROLLER_BUTTON_Y: "H",
    pygame.CONTROLLER_BUTTON_START: "Esc",
    pygame.CONTROLLER_BUTTON_BACK: "F1",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "Shift Tab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "Tab",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("Shift Left", "Shift Right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("Shift Up", "Shift Down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("-", "-"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("+", "+"),
}
_PUSHED, _RELEASED = 20_000, 12_000
"""Of 32,767. With a gap between them, a stick that trembles counts once."""
_DELAY, _INTERVAL = 0.35, 0.11
_PUT_DOWN = 600.0
"""Seconds without a touch, after which nobody is playing by gamepad."""
GUIDE = "A chooses, B goes back, and the shoulder buttons move between the board and its buttons"

_Control = tuple[int, str, int]
"""A pad, "button" or "axis", and its number."""


class Gamepads:
    """All the gamepads that are plugged in, as one source of keys."""

    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._held: dict[_Control, str] = {}
        self._repeating: _Control | None = None
        self._wait = 0.0
        self._untouched = _PUT_DOWN

    @property
    def count(self) -> int:
        return len(self._pads)

    @property
    def in_use(self) -> bool:
        """A desktop does not count a gamepad as a sign of life, so it has to be told."""
        return bool(self._pads) and self._untouched < _PUT_DOWN

    def start(self) -> None:
        """This can be slow, so it follows the first frame. Pads that are in already then arrive."""
        with suppress(RuntimeError):
            controller.init()

    def close(self) -> None:
        self._pads.clear()
        controller.quit()
        pygame.joystick.quit()

    def translate(self, event: pygame.Event) -> Key | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(RuntimeError):  # it has been pulled out again already
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held = {c: key for c, key in self._held.items() if c[0] != event.instance_id}
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                key = _BUTTONS.get(event.button) if is_down else None
                return self._hold((event.instance_id, "button", event.button), key)
            case pygame.CONTROLLERAXISMOTION if not _RELEASED < abs(event.value) < _PUSHED:
                is_pushed = abs(event.value) >= _PUSHED and event.axis in _AXES
                key = _AXES[event.axis][event.value > 0] if is_pushed else None
                return self._hold((event.instance_id, "axis", event.axis), key)
        return None

    def update(self, seconds: float) -> Key | None:
        """The direction that was pushed last repeats while it is held."""
        self._untouched += seconds
        if self._repeating is None or self._repeating not in self._held:
            return None
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = _INTERVAL
        return Key(self._held[self._repeating])

    def _hold(self, control: _Control, key: str | None) -> Key | None:
        before = self._held.pop(control, None)
        if key:
            self._held[control] = key
        if key is None or key == before:
            return None
        self._untouched = 0.0
        self._repeating, self._wait = control if key.split()[-1] in ARROWS else None, _DELAY
        return Key(key)
