import time

import pytest

from game.core.match import HINT
from game.machines.review import Review, open_to_review
from game.machines.worker_client import WorkerClient
from tests.diplomacy import diplomacy
from tests.support import played
from tests.tsuro import tsuro


@pytest.fixture(scope="module")
def worker():
    worker = WorkerClient()
    yield worker
    worker.close()


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    monkeypatch.setattr("game.machines.review._STUDY", 0.1)


def reviewed(match, seat, worker):
    review, progress = Review(match, seat, worker), [0]
    while not review.is_done:
        review.update()
        progress.append(review.progress)
        time.sleep(0.005)
    assert progress == sorted(progress)
    assert len(set(progress)) > 3
    return review


def test_a_review_finds_the_move_that_went_backward_and_repeats_exactly(worker):
    match = played("a3-c5", "n14-m13", "c1-e3", "m13-l12")
    match.submit(0, HINT)
    match.submit(0, "c5-a3")
    match.submit(1, "resign")
    review = reviewed(match, 0, worker)
    assert (review.moments[0].step, review.moments[0].played) == (5, "c5-a3")
    assert [one.cost for one in review.moments] == sorted(one.cost for one in review.moments)[::-1]
    assert 0.5 < review.chances[0][0] < 0.6  # the first move is worth a little
    assert review.chances[7] == [1, 0]
    assert reviewed(match, 0, worker).moments == review.moments


def test_a_round_of_orders_is_one_decision_however_it_was_entered(worker):
    match = diplomacy()
    keys = [match.rules.realm.keys[at] for at in match.state.position.armies_of(0)]
    for action in (*(f"hold {key}" for key in keys), "ready", "unready", "ready"):
        match.submit(0, action)
    [moment] = reviewed(match, 0, worker).moments
    assert (moment.played, "move" in moment.better) == ("ready", True)


def test_an_unfinished_game_is_reviewed_only_where_that_tells_no_secret():
    assert open_to_review(played("c3-d4")) == (0, 1)
    assert open_to_review(tsuro("easy", "human", "easy")) == (1,)
    match = tsuro("human", "human", "easy")
    assert open_to_review(match) == ()
    match.submit(0, "resign")
    match.submit(1, "resign")
    assert open_to_review(match) == (0, 1, 2)
