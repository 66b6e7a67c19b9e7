"""The widgets under a finger."""

import pytest
from pygame import FRect, Vector2

from scenes.shell.scene import Scene
from scenes.ui import lettering
from scenes.ui.button import Button, IconButton
from scenes.ui.choosers import Slider
from scenes.ui.dropdown import Dropdown
from scenes.ui.inputs import Press, Release
from scenes.ui.widget import FINGER

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)


class Bench(Scene):
    """One widget, in the lower right corner."""

    def layout(self):
        corner = self.canvas.area.inflate(-20, -20).bottomright
        self.form.widgets[0].rect = FRect(0, 0, 200, FINGER).move_to(bottomright=corner)

    def draw(self, canvas):
        canvas.backdrop()


def try_out(user, widget):
    user.hold_phone(UPRIGHT)
    bench = Bench(user.services, user.arcade)
    bench.form.fill([widget], widget)
    user.arcade.push(bench)
    user.wait(0.3)
    return widget


@pytest.fixture
def towns(user):
    labels = {number: f"Town {number}" for number in range(30)}
    towns = try_out(user, Dropdown(labels, 0, lambda _: None))
    user.tap("Town 0")
    return towns


def test_a_drag_scrolls_a_list_and_only_a_tap_chooses(user, towns):
    rows = user.parts()
    user.touch(rows["Town 5"].rect.center, rows["Town 2"].rect.center)
    assert towns.value == 0
    assert next(iter(user.parts())) == "Town 3"
    user.touch(user.parts()["Town 3"].rect.center, (1, 1))
    assert towns.popup
    assert "Town 3" not in user.parts()
    label, row = user.parts().popitem()
    user.touch(row.rect.center, row.rect.move(2, 5).center)
    assert not towns.popup
    assert towns.labels[towns.value] == label


def test_an_open_list_stays_on_a_phone_that_is_turned(user, towns):
    for size in (UPRIGHT, SIDEWAYS):
        user.hold_phone(size)
        user.tick()
        rows = [part.rect for part in user.parts().values()]
        assert len(rows) > 4
        assert all(user.scene.canvas.area.contains(row) and row.h >= FINGER for row in rows)


def test_a_finger_is_shown_no_keys(user):
    try_out(user, button := Button("Go", lambda: None, "G"))
    lettering._line.cache_clear()
    user.point(button.rect.center)
    user.press("F9")
    assert button.hovered
    assert not button.ringed
    assert lettering._line.cache_info().currsize == 1  # the label


def test_a_long_notice_stays_on_a_phone(user):
    try_out(user, Button("Go", lambda: None))
    user.services.notices.show("a good many words " * 20)
    user.tick()
    [place] = user.services.notices.places
    assert user.scene.canvas.area.contains(place)


def test_what_has_no_words_has_a_name():
    widgets = IconButton("first", print), IconButton("pause", print), Slider(9, 2, print, "Music")
    names = [part.label for one in widgets for part in one.parts()]
    assert names == ["To the start", "Pause", "Music 2 of 9"]


@pytest.mark.parametrize(("label", "wanted"), [("End Turn", ["new"]), ("Resign", [])])
def test_a_button_that_goes_under_a_finger_passes_the_press_only_to_its_like(user, label, wanted):
    pressed = []
    try_out(user, old := Button("End Turn", lambda: pressed.append("old")))
    form, at = user.scene.form, Vector2(old.rect.center)
    form.handle(Press(at))
    form.fill([new := Button(label, lambda: pressed.append("new"))], None)
    new.rect = old.rect
    form.handle(Release(at))
    assert (pressed, old.pressed) == (wanted, False)
