"""A game's best moves, in the window and as a GIF."""

from itertools import pairwise

import pytest
from PIL import Image, ImageSequence

from game.storage import folders
from scenes.study.highlights import HighlightsScene
from scenes.tabletop.highlights import highlights, move_of_the_game
from scenes.tabletop.reel import Reel
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Refused
from tests.moments import NAMES, at_step, betrayed, seeded
from tests.support import arranged, halma, played


def two_chains(*kinds):
    """Seat 1 has made three jumps, and then seat 2 has made four."""
    match = arranged("a1>a7 b1>a8 c1>a10 d1>a12 p16>p10 p15>p9 p14>p7 p13>p5 p12>p3", *kinds)
    match.submit(0, "a7-a13")
    match.submit(1, "p10-p2")
    return match


def saved(match, tmp_path):
    (file := tmp_path / "game.parlour").write_bytes(match.record().encode())
    return file


def test_the_move_of_the_game_is_the_winners_or_else_a_persons_or_else_the_biggest():
    match = two_chains()
    assert move_of_the_game(match).credited(match.setup) == "Blue: Four jumps, on move 1"
    assert move_of_the_game(two_chains("human", "easy")).caption == "Three jumps, on move 1"
    match = two_chains("easy", "human")
    match.submit(1, "resign")
    clip = move_of_the_game(match)
    assert (clip.first, clip.last, clip.moment.seat) == (0, 1, 0)


def test_any_game_with_a_move_has_clips_and_one_without_has_none():
    match = played("c3-d4", "hint")
    assert [move_of_the_game(match)] == highlights(match)
    assert move_of_the_game(match).caption == "The last move, on move 1"
    assert (move_of_the_game(halma()), highlights(halma())) == (None, [])


def test_a_short_game_is_shown_whole():
    [clip] = highlights(played("c3-d4", "n14-m13", "d4-e5", "m13-l12"))
    assert (clip.first, clip.last) == (0, 4)


def test_highlights_give_away_no_deal():
    assert "betrayal" not in [clip.moment.topic for clip in highlights(betrayed())]


@pytest.mark.parametrize("name", NAMES)
def test_highlights_are_varied_in_order_and_take_twenty_to_thirty_seconds_to_the_finish(name):
    match = seeded(name)
    clips = highlights(match)
    assert all(one.first < one.last <= later.first for one, later in pairwise(clips))
    assert len({clip.moment.topic for clip in clips}) >= 3
    assert clips[-1].moment in at_step(match)
    reel, ticks = Reel(match, clips), 0
    reel.place(Canvas(shapes.opaque((480, 300))))
    while not reel.is_over:
        reel.run(0.05)
        ticks += 1
    assert (20 <= 0.05 * ticks <= 30, reel.step) == (True, match.step)


def test_render_makes_a_gif_of_twenty_to_thirty_seconds(parlour, tmp_path):
    file, out = saved(seeded("tsuro"), tmp_path), tmp_path / "best.gif"
    assert parlour("render", file, "--out", out, "--highlights", "--size", "480x300")[0] == 0
    with Image.open(out) as gif:
        assert 20_000 <= sum(one.info["duration"] for one in ImageSequence.Iterator(gif)) <= 30_000


@pytest.mark.parametrize(
    ("moves", "more", "why"),
    [
        (["c3-d4"], ["--out", "a.png"], "must end in .gif"),
        (["c3-d4"], ["--out", "a.gif", "--step", "1"], "not allowed with"),
        ([], ["--out", "a.gif"], "holds no moves"),
    ],
)
def test_render_says_why_it_makes_no_highlights(parlour, tmp_path, monkeypatch, moves, more, why):
    monkeypatch.chdir(tmp_path)
    status, _, error = parlour("render", saved(played(*moves), tmp_path), "--highlights", *more)
    assert (status, why in error, list(tmp_path.glob("a.*"))) == (2, True, [])


def watch(user, match):
    user.arcade.push(scene := HighlightsScene(user.app.services, user.arcade, match))
    user.tick()
    return scene


def test_the_scene_captions_each_clip_stops_plays_again_and_goes_back(user):
    beneath, scene = user.scene, watch(user, two_chains())
    assert scene.tabletop.whose_turn().endswith(": Three jumps, on move 1")
    user.until(lambda: not scene.is_playing)
    assert scene.tabletop.step == 2
    user.click_button("Watch again")
    assert (scene.tabletop.step, scene.is_playing) == (0, True)
    user.press("Esc")
    assert user.scene is beneath


def test_the_scene_saves_a_gif(user):
    scene = watch(user, played("c3-d4"))
    user.click_button("Save as GIF")
    user.press("Enter")
    user.until(lambda: user.scene is scene)
    [file] = folders.saves().glob("*highlights.gif")
    with Image.open(file) as gif:
        assert gif.n_frames > 20


def test_the_scene_is_refused_for_a_game_with_no_moves(user):
    with pytest.raises(Refused, match="no moves"):
        watch(user, halma())
