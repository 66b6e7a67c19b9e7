import math

import pytest

from game.catalog import GAMES
from main import main
from scenes.app import App
from scenes.cast.mood import Mood
from scenes.cast.portraits import portrait
from scenes.menus.title import TitleScene
from scenes.opening import Opening
from scenes.ui import lettering
from scenes.ui.canvas import Canvas
from tests.support import halma


def rehearse_it_all(user):
    user.tick()
    user.app.use_spare_time(math.inf)
    for _ in user.app._foresight._rehearsal._steps:
        pass


@pytest.mark.parametrize("name", GAMES)
def test_a_rehearsal_makes_the_next_scenes_pictures_and_changes_nothing(user, home, name):
    heard = []
    user.services.audio.play = heard.append
    lettering._line.cache_clear()
    user.point(user.button(GAMES[name].title).rect.center)
    for press in (GAMES[name].title, "Play"):
        scenes, stored = list(user.arcade.stack.scenes), sorted(home.rglob("*"))
        heard.clear()
        rehearse_it_all(user)
        assert (user.arcade.stack.scenes, sorted(home.rglob("*"))) == (scenes, stored)
        assert not user.notice
        assert not heard
        made = lettering._line.cache_info().misses
        user.click_button(press)
        assert user.scene not in scenes
        assert lettering._line.cache_info().misses - made < made / 4


@pytest.mark.usefixtures("_hasty_worker")
def test_the_room_is_on_show_before_the_title_fades_in(monkeypatch):
    seen, show = [], Opening.show
    monkeypatch.setattr(Opening, "show", lambda self: (show(self), seen.append("room")))
    monkeypatch.setattr(App, "run", lambda app: seen.extend([app.step(0), type(app.arcade.top)]))
    assert main(["--size", "1024x640"]) == 0
    assert seen == ["room", True, TitleScene]


def test_a_board_that_stands_still_makes_every_expression_of_its_faces(user):
    board = user.sit_at(halma())
    portrait.cache_clear()
    rehearse_it_all(user)
    made = portrait.cache_info().misses
    for mood in Mood:
        board.tabletop.company.mood = lambda *_, mood=mood, **__: mood
        board.paint(Canvas(user.scene.canvas.surface), keyboard=False)
    assert portrait.cache_info().misses == made == 2 * len(Mood)


def test_a_scene_that_was_slow_to_open_is_first_drawn_in_the_next_frame(user):
    user.wait(1)
    title = user.pixels()
    user.arcade.set_up(GAMES["halma"])
    assert user.app.step(0.1, busy_after=0)
    assert user.pixels() == title
    assert user.app.step(0)
    assert user.pixels() != title
