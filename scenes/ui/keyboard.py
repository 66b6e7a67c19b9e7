"""The names of keys, on any layout and system, and what buttons call them."""

import string
import sys

import pygame

IS_MAC = sys.platform == "darwin"
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
"""Cmd works as Ctrl."""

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
_KEYPAD = {
    pygame.K_KP_0: ("0", "Insert"),
    pygame.K_KP_1: ("1", "End"),
    pygame.K_KP_2: ("2", "Down"),
    pygame.K_KP_3: ("3", "PageDown"),
    pygame.K_KP_4: ("4", "Left"),
    pygame.K_KP_5: ("5", "5"),
    pygame.K_KP_6: ("6", "Right"),
    pygame.K_KP_7: ("7", "Home"),
    pygame.K_KP_8: ("8", "Up"),
    pygame.K_KP_9: ("9", "PageUp"),
    pygame.K_KP_PERIOD: (".", "Delete"),
}
"""With NumLock, and without."""
_SIGN_PLACES = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_SHIFTED_PLUS = {"1", "3", "4", ";"}
"""Where Swiss, Hungarian, Turkish and Japanese keyboards have it."""
_SAME_WITH_SHIFT = {*string.digits, "+", "Enter"}
_SYNONYMS = {"Shift Backspace": "Backspace", "Ctrl Shift Z": "Ctrl Y"}
_LEFT_TO_MACOS = ("M", "H")
"""With Cmd, these minimise and hide."""
_EDITING = ("Left", "Right", "Backspace", "Delete")


def name_of(event: pygame.Event) -> str | None:
    """A key that went down, with its modifiers: "Ctrl S". None if it is the system's."""
    mod = getattr(event, "mod", 0)
    key = _bare_name(event, mod)
    ctrl, alt, shift = mod & COMMAND, mod & pygame.KMOD_ALT, mod & pygame.KMOD_SHIFT
    if not key or (mod & pygame.KMOD_GUI and key in _LEFT_TO_MACOS):
        return None
    if IS_MAC and key in _EDITING:  # Option goes by words there, and Cmd to the end of the line
        if not mod & pygame.KMOD_GUI:
            ctrl, alt = ctrl or alt, False
        elif key in ("Left", "Right"):
            ctrl, key = False, "Home" if key == "Left" else "End"
        else:
            shift = True
    held = {"Ctrl": ctrl, "Alt": alt, "Shift": shift and key not in _SAME_WITH_SHIFT}
    name = " ".join([*filter(held.get, held), key])
    return _SYNONYMS.get(name, name)


def label(name: str) -> str:
    """What to tell somebody to press on this computer."""
    if not IS_MAC or name.removeprefix("Ctrl ") in _LEFT_TO_MACOS:
        return name
    return name.replace("Ctrl ", "Cmd ")


def _bare_name(event: pygame.Event, mod: int) -> str:
    if event.key in _KEYPAD:
        digit, movement = _KEYPAD[event.key]
        return digit if IS_MAC or mod & pygame.KMOD_NUM else movement  # a Mac has no NumLock
    name = _NAMES.get(event.key) or pygame.key.name(event.key).capitalize()
    place = getattr(event, "scancode", 0)
    # SDL calls the top row by its digits even where, as on AZERTY, those need Shift. Nor does it
    # say what a key types, outside a text field. So a sign with no key of its own is looked for.
    if mod & pygame.KMOD_SHIFT:
        if name in _SHIFTED_PLUS and not (_has_key("+") or _has_key("=")):
            return "+"
    elif name == "6" and not _has_key("-"):
        return "-"
    if name in ("+", "-") or (name.isascii() and name.isalnum()):
        return name
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z:  # another script: go by the key's place
        letter = string.ascii_uppercase[place - pygame.KSCAN_A]
        return name if name and name.isascii() and _has_key(letter.lower()) else letter
    return _SIGN_PLACES.get(place, name)


def _has_key(character: str) -> bool:
    """Whether the layout in use has a key that SDL calls by this character."""
    # The wrapper looks a key up by its place, and a key that the layout lacks has place 0.
    places = pygame.key.ScancodeWrapper([False] + [True] * 511)
    return places[ord(character)]
