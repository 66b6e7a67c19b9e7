"""Text, text entry, panels and the shipped sounds."""

import wave
from importlib.resources import files

import numpy as np
import pygame
import pytest

from game.storage.settings import Settings
from scenes.ui import fonts, lettering, shapes, theme
from scenes.ui.audio import HOP_NOTES, Audio
from scenes.ui.canvas import Canvas
from scenes.ui.choosers import Segments
from scenes.ui.field import Field
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Key, Translator, Typed
from scenes.ui.screen import Screen
from scenes.ui.widget import Refused


def field_after(*inputs, text="Red"):
    field = Field(text, 8)
    field.set_focus(True)
    for event in inputs:
        field.handle(event)
    return field


def samples(name):
    with wave.open(str(files("sounds") / name)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15


@pytest.mark.parametrize(
    ("inputs", "text"),
    [
        ([Typed("Al")], "Al"),
        ([Key("Backspace")], ""),
        ([Key("End"), Key("Left"), Typed("a")], "Read"),
        ([Key("Home"), Key("Backspace"), Key("Delete")], "ed"),
        ([Typed("a\tb\n")], "ab"),
        ([Typed("xiao", draft=True), Key("Backspace")], "Red"),
        ([Typed("xiao", draft=True), Typed("小")], "小"),
    ],
)
def test_a_field_edits_as_people_expect(inputs, text):
    assert field_after(*inputs).text == text


def test_a_field_pastes_one_line_and_says_when_it_is_full(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Anna\nKarenina\n")
    field = field_after()
    with pytest.raises(Refused, match="8 characters"):
        field.handle(Key("Ctrl V"))
    assert field.text == "Anna Kar"


def test_two_players_cannot_share_a_name(user):
    user.click_button("Halma", "New person")
    user.type("player 1")
    user.press("Enter")
    assert "already" in user.notice


@pytest.mark.usefixtures("user")
def test_a_held_key_repeats_for_arrows_but_not_for_full_screen():
    def held(key):
        translator, event = Translator(), pygame.Event(pygame.KEYDOWN, key=key, mod=0)
        return [translator.translate(event, 1) for _ in range(2)]

    assert held(pygame.K_LEFT) == [Key("Left"), Key("Left")]
    assert held(pygame.K_F11) == [Key("F11"), None]


@pytest.mark.parametrize("text", ["W" * 24, "Zoë Ζωή Зоя 小明 مريم अनु", "a\0b\n\u200b\ud800", ""])
def test_any_text_is_drawn_within_its_room(text):
    assert lettering.render(text, 20, Weight.MEDIUM, theme.now.text, 90).width <= 90


@pytest.mark.parametrize("name", ["小明", "مريم", "अनु"])
def test_other_scripts_fall_back_on_a_system_font(name):
    if fonts.runs(name)[0].file is None:
        pytest.skip("no installed font has this script")
    latin, other = fonts.runs(f"Zoë {name}")
    assert (latin.text, latin.file, other.text) == ("Zoë ", None, name)
    assert lettering.render(name, 20, Weight.MEDIUM, theme.now.text).get_bounding_rect().w > 10


def test_wrapping_loses_nothing_and_breaks_a_word_only_if_it_must():
    lines = lettering.wrap("one two three " + "x" * 60, 20, Weight.MEDIUM, 150)
    assert lines[0] == "one two three"
    assert "".join(lines[1:]) == "x" * 60
    assert all(lettering.width(line, 20, Weight.MEDIUM) <= 150 for line in lines)


def test_no_effect_clips_or_clicks():
    effects = [path.name for path in files("sounds").iterdir() if path.name.endswith(".wav")]
    assert len(effects) > HOP_NOTES
    for sound in map(samples, effects):
        assert 0.1 < np.abs(sound).max() < 0.9
        assert max(abs(sound[0]), abs(sound[-1])) < 0.002


def test_each_hop_sounds_a_note_higher():
    hops = [samples(f"hop{hop + 1}.wav") for hop in range(HOP_NOTES)]
    pitches = [np.abs(np.fft.rfft(hop)).argmax() for hop in hops]
    assert np.all(np.diff(pitches) > 0)


@pytest.mark.parametrize("height", [40, 225, 320, 701])
@pytest.mark.parametrize("fill", [(30, 40, 50), (30, 40, 50, 128), None])
def test_a_panel_of_any_height_is_one_seamless_rounded_rectangle(height, fill):
    pieced, whole = (Canvas(pygame.Surface((100, 720)), 1) for _ in range(2))
    pieced.panel(pygame.FRect(5, 7, 80, height), fill, (200, 0, 0), 16, 2)
    whole.blit(shapes.rounded((80, height), 16, fill, (200, 0, 0), 2), (5, 7))
    assert pieced.surface.get_buffer().raw == whole.surface.get_buffer().raw


def test_every_choice_of_a_long_row_is_shown():
    row = Segments({count: str(count) for count in range(2, 9)}, 3, print)
    row.rect = pygame.FRect(0, 0, 700, 48)
    assert list(row.places()) == [2, 3, 4, 5, 6, 7, 8]


def test_no_sound_is_left_to_end_while_the_mixer_closes(monkeypatch):
    audio, quit_mixer, busy = Audio(Settings()), pygame.mixer.quit, []
    monkeypatch.setattr(
        pygame.mixer, "quit", lambda: (busy.append(pygame.mixer.get_busy()), quit_mixer())
    )
    audio.start()
    audio.play("roll")
    assert pygame.mixer.get_busy()
    audio.close()
    assert busy == [False]


def test_a_part_is_worked_out_again_only_when_its_key_or_the_theme_changes(user):
    screen, drawn = Screen(pygame.Surface((160, 100))), []

    def frame(colour):
        screen.part(colour, lambda: drawn.append(screen.panel(screen.area, colour)))
        screen.present(screen.surface)
        return len(drawn), screen.surface.get_at((80, 50))[:3]

    red, blue = (255, 0, 0), (0, 0, 255)
    assert [frame(red), frame(red), frame(blue)] == [(1, red), (1, red), (2, blue)]
    with theme.on_paper():
        assert frame(blue) == (3, blue)
