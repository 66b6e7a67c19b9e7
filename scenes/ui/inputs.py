"""SDL's events as the few kinds of input that scenes care about, in layout units."""

from dataclasses import dataclass

import pygame
from pygame import Vector2


@dataclass(frozen=True)
class Key:
    """A key with its modifiers, named as buttons show it: "Enter", "Ctrl S", "Shift Tab"."""

    name: str


@dataclass(frozen=True)
class Typed:
    """Text from the keyboard. An input method first sends drafts of what is being composed."""

    text: str
    draft: bool = False


@dataclass(frozen=True)
class Pointer:
    """The base class of inputs that have a place."""

    at: Vector2


@dataclass(frozen=True)
class Motion(Pointer):
    """The pointer moved."""


@dataclass(frozen=True)
class Press(Pointer):
    """A mouse button went down."""

    secondary: bool = False


@dataclass(frozen=True)
class Release(Pointer):
    """A mouse button came up."""


@dataclass(frozen=True)
class Wheel(Pointer):
    """The wheel turned."""

    notches: float
    """Positive is up."""


Input = Key | Typed | Pointer

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_REPEATING = {*ARROWS, "Backspace", "Delete", "PageUp", "PageDown", "Tab", "Ctrl Z", "Ctrl Y"}
_NOWHERE = (-1e6, -1e6)


def is_activation(event: Input, rect: pygame.FRect) -> bool:
    """Whether an input presses the widget that got it."""
    if isinstance(event, Release):
        return rect.collidepoint(event.at)
    return event in (Key("Enter"), Key("Space"))


class Translator:
    """The translator of SDL's events into inputs.

    It remembers where the pointer is and which keys are held.
    """

    def __init__(self) -> None:
        self._pointer = Vector2(_NOWHERE)
        self._held: set[int] = set()

    def translate(self, event: pygame.Event, scale: float) -> Input | None:
        """`scale` is the window's points for each layout unit."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = Vector2(event.pos)
        at = self._pointer / scale
        match event.type:
            case pygame.MOUSEMOTION:
                return Motion(at)
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            ):
                return Press(at, secondary=event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(at)
            case pygame.MOUSEWHEEL:
                return Wheel(at, getattr(event, "precise_y", event.y))
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return Typed(event.text, draft=event.type == pygame.TEXTEDITING)
            case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _key(self, event: pygame.Event) -> Key | None:
        """A held key repeats only where that helps: F11 held down must not flicker."""
        name = _NAMES.get(event.key) or pygame.key.name(event.key).capitalize()
        letter = getattr(event, "scancode", 0) - pygame.KSCAN_A
        if not (name and name.isascii()) and 0 <= letter < 26:
            name = chr(ord("A") + letter)  # shortcuts work on keyboards for other scripts too
        mod = getattr(event, "mod", 0)
        held = {
            "Ctrl": mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI),
            "Alt": mod & pygame.KMOD_ALT,
            "Shift": mod & pygame.KMOD_SHIFT and name != "+",
        }
        name = " ".join([*filter(held.get, held), name])
        repeated = event.key in self._held
        self._held.add(event.key)
        return None if repeated and name not in _REPEATING else Key(name)
