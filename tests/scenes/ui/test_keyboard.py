"""Keys on other layouts and systems, and editing by word."""

import string

import pygame
import pytest
from pygame import KMOD_ALT as ALT
from pygame import KMOD_CTRL as CTRL
from pygame import KMOD_GUI as CMD
from pygame import KMOD_NUM as NUM
from pygame import KMOD_SHIFT as SHIFT

from scenes.menus.setup import SetupScene
from scenes.ui import keyboard, lettering
from scenes.ui.field import Field
from scenes.ui.inputs import Key, Translator, Typed

pytestmark = pytest.mark.usefixtures("user")

LATIN = string.ascii_lowercase
KEYS_OF = {
    "us": f"{LATIN}-=",
    "french": f"{LATIN}=",
    "german": f"{LATIN}-+",
    "swiss": f"{LATIN}-",
    "russian": "-=",
    "greek": "-=",
}
DEAD = 1 << 30


def down(key, mod=0, place=0):
    code = ord(key) if isinstance(key, str) else key
    return pygame.Event(pygame.KEYDOWN, key=code, mod=mod, scancode=place)


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keyboard, "IS_MAC", True)


@pytest.fixture(autouse=True)
def _not_a_mac(monkeypatch):
    monkeypatch.setattr(keyboard, "IS_MAC", False)


@pytest.mark.parametrize(
    ("key", "mod", "name"),
    [
        (pygame.K_KP_2, NUM, "2"),
        (pygame.K_KP_0, NUM, "0"),
        (pygame.K_KP_2, 0, "Down"),
        (pygame.K_KP_4, SHIFT, "Shift Left"),
        (pygame.K_KP_PERIOD, 0, "Delete"),
        (pygame.K_KP_ENTER, NUM, "Enter"),
        (pygame.K_KP_ENTER, ALT, "Alt Enter"),
        (pygame.K_KP_MINUS, NUM, "-"),
        (pygame.K_RETURN, SHIFT, "Enter"),
        (pygame.K_BACKSPACE, SHIFT, "Backspace"),
        ("z", CTRL | SHIFT, "Ctrl Y"),
    ],
)
def test_the_keypad_and_a_lingering_shift_give_the_usual_keys(key, mod, name):
    assert keyboard.name_of(down(key, mod)) == name


@pytest.mark.parametrize(
    ("layout", "place", "key", "mod", "name"),
    [
        ("french", "1", "1", 0, "1"),
        ("french", "1", "1", SHIFT, "1"),
        ("french", "6", "6", 0, "-"),
        ("french", "6", "6", SHIFT, "6"),
        ("french", "MINUS", ")", 0, "-"),
        ("french", "EQUALS", "=", SHIFT, "+"),
        ("french", "Q", "a", 0, "A"),
        ("french", "M", ",", CTRL, "Ctrl ,"),
        ("us", "6", "6", 0, "6"),
        ("german", "RIGHTBRACKET", "+", 0, "+"),
        ("german", "SLASH", "-", 0, "-"),
        ("german", "Y", "z", CTRL, "Ctrl Z"),
        ("swiss", "1", "1", 0, "1"),
        ("swiss", "1", "1", SHIFT, "+"),
        ("swiss", "EQUALS", DEAD, 0, "+"),
        ("russian", "S", "ы", CTRL, "Ctrl S"),
        ("greek", "Q", ";", CTRL, "Ctrl Q"),
    ],
)
def test_shortcuts_work_on_other_layouts(monkeypatch, layout, place, key, mod, name):
    monkeypatch.setattr(keyboard, "_has_key", KEYS_OF[layout].__contains__)
    assert keyboard.name_of(down(key, mod, getattr(pygame, f"KSCAN_{place}"))) == name


def test_sdl_says_which_keys_the_layout_has():
    assert [keyboard._has_key(character) for character in "-=q+é"] == [True] * 3 + [False] * 2


def test_a_keypad_digit_chooses_a_game(user):
    user.post(pygame.KEYDOWN, key=pygame.K_KP_2, mod=NUM)
    assert (type(user.scene), user.scene.game) == (SetupScene, "conquest")


@pytest.mark.usefixtures("mac")
@pytest.mark.parametrize(
    ("key", "mod", "name"),
    [
        ("s", CMD, "Ctrl S"),
        ("m", CMD, None),
        ("h", CMD, None),
        ("h", CMD | ALT, None),
        ("m", CTRL, "Ctrl M"),
        (pygame.K_KP_2, 0, "2"),
        (pygame.K_LEFT, ALT, "Ctrl Left"),
        (pygame.K_BACKSPACE, ALT, "Ctrl Backspace"),
        (pygame.K_RIGHT, CMD | SHIFT, "Shift End"),
        (pygame.K_BACKSPACE, CMD, "Ctrl Shift Backspace"),
    ],
)
def test_a_mac_has_its_own_keys(key, mod, name):
    assert keyboard.name_of(down(key, mod)) == name


@pytest.mark.usefixtures("mac")
def test_buttons_on_a_mac_say_cmd_but_mute_stays_on_ctrl(user, monkeypatch):
    drawn, render = [], lettering.render
    monkeypatch.setattr(lettering, "render", lambda *one: drawn.append(one[0]) or render(*one))
    user.button("Quit").draw_key(user.scene.canvas)
    assert (drawn, keyboard.label("Ctrl M")) == (["Cmd Q"], "Ctrl M")


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_BACKSPACE, CTRL), (pygame.K_LEFT, SHIFT), (pygame.K_KP_4, 0)]
)
def test_a_held_editing_key_repeats(key, mod):
    translator = Translator()
    first, second = (translator.translate(down(key, mod), 1) for _ in range(2))
    assert first == second is not None


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("End, Shift Backspace", "Zoë and  अनु, 10.|"),
        ("End, Ctrl Backspace", "Zoë and  अनु, 10.|"),
        ("End, Ctrl Backspace, Ctrl Backspace, Ctrl Backspace", "Zoë and  |"),
        ("End, Ctrl Left, Ctrl Left, Ctrl Shift Backspace", "|10.2"),
        ("Home, Ctrl Left, Ctrl Backspace, Ctrl Right", "Zoë| and  अनु, 10.2"),
        ("Home, Ctrl Right, Ctrl Delete", "Zoë|  अनु, 10.2"),
        ("Home, Ctrl Shift Right, Ctrl Shift Right", "|  अनु, 10.2"),
        ("Home, Ctrl Shift Right, Shift Left, Delete", "|ë and  अनु, 10.2"),
        ("Home, Ctrl Shift Right, Right", "Zoë| and  अनु, 10.2"),
        ("Home, Right, Shift End", "Z|"),
        ("Left", "|Zoë and  अनु, 10.2"),
        ("Ctrl Backspace", "|"),
    ],
)
def test_a_field_moves_selects_and_deletes_by_word(keys, text):
    field = Field("Zoë and  अनु, 10.2", 40)
    field.set_focus(True)
    assert all(field.handle(Key(key)) for key in keys.split(", "))
    field.handle(Typed("|"))
    assert field.text == text


def test_only_the_selection_is_cut(monkeypatch):
    copied, field = [], Field("Anna Karenina", 13)
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    for key in ("Ctrl Shift Left", "Ctrl X", "Ctrl C"):
        field.handle(Key(key))
    assert (copied, field.text) == (["Karenina"], "Anna ")
