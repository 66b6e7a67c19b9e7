import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.machines.worker_client import MachineError
from scenes.play.local import LocalBoard
from scenes.play.victory import VictoryScene
from scenes.study.replay import ReplayScene
from scenes.study.review import ReviewScene
from tests.support import actions, played
from tests.tsuro import tsuro


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    monkeypatch.setattr("game.machines.review._STUDY", 0.03)
    monkeypatch.setattr("game.machines.review._SKIMS", (0.005, 0.005))


def done(user):
    scene = user.until_scene(ReviewScene)
    user.until(lambda: scene.review.is_done)
    return scene


def blundered():
    match = played("a3-c5", "n14-m13", "c5-a3", "m13-n14", "c3-d4")
    match.submit(1, "resign")
    return match


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_game_is_reviewed_with_both_choices_drawn(user, game):
    options = {"fortify": {"placement": "choose"}, "conquest": {"rounds": "4"}}.get(game.name)
    match = game.start(game.setup(game.players(["random"] * game.usual_seats), None, options), 2)
    play_out(game, match, until=160)
    user.arcade.review(match)
    scene = done(user)
    assert 1 <= len(scene.moments) <= 3
    for number, moment in enumerate(scene.moments, 1):
        user.press(str(number))
        assert (scene.table.frame.step, scene.table.sketch.action) == (moment.step, moment.better)
        better = user.pixels()
        user.click_choice("Played")
        assert (scene.table.sketch.action, user.pixels() != better) == (moment.played, True)


def test_trying_again_goes_back_to_before_the_mistake_as_practice(user):
    user.arcade.celebrate(match := blundered())
    user.press("V", "Enter")
    assert "not ready" in user.notice
    assert done(user).moments[0].played == "c5-a3"
    user.click_button("Try again from here")
    again = user.until_scene(LocalBoard).match
    assert (actions(again), again.practice) == (["a3-c5", "n14-m13"], True)
    assert (match.step, match.practice) == (6, False)


def test_another_players_decisions_can_be_reviewed_from_the_replay(user):
    user.arcade.replay(blundered(), 0)
    user.click_button("Review")
    user.click(user.scene._player.rect.center)
    user.click_choice(1)
    assert done(user).moments[0].played == "m13-n14"
    user.press("Esc")
    assert isinstance(user.scene, ReplayScene)


def test_trying_again_for_a_machine_puts_a_person_in_its_seat(user):
    match = played("a3-c5", "n14-m13", "c1-e3", "m13-n14", kinds=("human", "easy"))
    user.arcade.play_on(match, 3, seat=1)
    assert user.scene.match.setup.people == (0, 1)


def test_a_review_that_would_show_a_hand_is_refused(user):
    match = tsuro()
    match.submit(0, match.rules.options(match.view(0), 0)[0])
    user.arcade.replay(match, 0)
    user.press("V")
    assert "would show secrets" in user.notice


def test_a_review_that_fails_says_why_and_can_be_left(user, monkeypatch):
    def fail(*_):
        raise MachineError("its process keeps stopping")

    monkeypatch.setattr(user.services.worker, "_exchange", fail)
    user.arcade.celebrate(blundered())
    user.press("V")
    user.until(lambda: "keeps stopping" in user.scene._failure)
    user.press("Esc")
    assert isinstance(user.scene, VictoryScene)
