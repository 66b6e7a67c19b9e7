import pytest

from game.catalog import GAMES
from game.core.reason import arrow, dots, rings
from game.machines.worker_client import MachineError
from scenes.play.local import LocalBoard
from scenes.play.victory import VictoryScene
from scenes.study.replay import ReplayScene
from scenes.study.review import _UNSEEN_CHANCE, ReviewScene
from scenes.study.try_again import TryAgainScene
from tests.reviews import careless, quick_reviews  # noqa: F401 (a fixture)
from tests.support import actions, played
from tests.tsuro import tsuro


def done(user):
    scene = user.until_scene(ReviewScene)
    user.until(lambda: scene.is_done)
    return scene


def blundered():
    match = played("a3-c5", "n14-m13", "c5-a3", "m13-n14", "c3-d4")
    match.submit(1, "resign")
    return match


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_game_is_reviewed_with_both_choices_drawn(user, game):
    user.arcade.review(careless(game))
    scene = done(user)
    assert 1 <= len(scene.review.mistakes) <= 3
    for number, finding in enumerate(scene.review.findings, 1):
        user.press(str(number))
        step, verdict = finding
        assert (scene.table.frame.step, scene.table.sketch.action) == (step, verdict.played)
        assert scene.note.text.removesuffix(_UNSEEN_CHANCE) == verdict.why.caption
        if finding.is_mistake:
            before = user.pixels()
            user.click_choice("Better")
            assert (scene.table.sketch.action, user.pixels() != before) == (verdict.better, True)
    number, (_, verdict) = next(n for n in enumerate(scene.review.findings, 1) if n[1].is_mistake)
    user.press(str(number), "Enter")
    again = user.until_scene(TryAgainScene)
    again.table.submit(verdict.better)
    user.until(lambda: again.note.title == "As good as Owl’s!")


def test_a_cost_that_is_more_than_the_chart_shows_is_explained(user):
    user.arcade.review(careless(GAMES["tsuro"]))
    scene = done(user)
    number, (_, verdict) = next(n for n in enumerate(scene.review.findings, 1) if n[1].is_mistake)
    for chance, is_explained in ((verdict.cost - 0.01, True), (verdict.cost + 0.01, False)):
        scene.graph.chances = {0: [chance] * len(scene.match.setup.players)}
        user.press(str(number))
        assert ("onlooker" in scene.note.text) == is_explained


def test_a_reason_is_drawn_on_the_board(user):
    user.arcade.review(blundered())
    scene, pictures = done(user), set()
    for marks in ([], [arrow(0, 2, 34)], [arrow(0, 2, 34, danger=True)], [rings(90)], [dots(90)]):
        scene._marks = marks
        user.point((1, len(pictures)))
        pictures.add(user.pixels())
    assert len(pictures) == 5


def test_the_victory_screen_gives_the_accuracy_of_the_review_that_it_leads_to(user):
    user.arcade.celebrate(blundered())
    line = user.button("Accuracy")
    user.until(lambda: line.job.is_done)
    user.click_button("Accuracy")
    assert line.figure == f"Red {done(user).review.accuracy}%"


def test_trying_again_says_whether_it_was_better_and_leaves_the_game_alone(user):
    user.arcade.celebrate(match := blundered())
    user.press("V", "Enter")
    assert "not ready" in user.notice
    assert done(user).review.mistakes[0].verdict.played == "c5-a3"
    user.click_button("Try again")
    again = user.until_scene(TryAgainScene)
    user.click_squares("c5", "a3")
    user.until(lambda: again.note.title == "No better")
    assert ("backward" in again.note.text, again.table.sketch.action) == (True, "c5-a3")
    user.click_button("Try again", "Show me")
    user.click_squares(*(better := again.table.sketch.action).split("-"))
    user.until(lambda: again.note.title == "As good as Owl’s!")
    user.click_button("Play on")
    onward = user.until_scene(LocalBoard).match
    assert (actions(onward)[:2], onward.step, onward.practice) == (["a3-c5", "n14-m13"], 3, True)
    assert actions(onward)[2].endswith(better.split("-")[-1])
    assert (match.step, match.practice) == (6, False)


def test_another_players_decisions_can_be_reviewed_from_the_replay(user):
    user.arcade.replay(blundered(), 0)
    user.click_button("Review")
    user.click(user.scene._player.rect.center)
    user.click_choice(1)
    assert done(user).review.mistakes[0].verdict.played == "m13-n14"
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
    user.until(lambda: "keeps stopping" in user.scene.note.text)
    user.press("Esc")
    assert isinstance(user.scene, VictoryScene)
