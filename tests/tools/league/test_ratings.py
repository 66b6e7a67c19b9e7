from random import Random

import pytest

from tools.league.games import Outcome
from tools.league.ratings import ratings


def duels(first, second, won, lost, shared=0):
    pair = (first, second)
    firsts = [(first,)] * won + [(second,)] * lost + [pair] * shared
    return [Outcome(pair, pair, one) for one in firsts]


def gap(found, first="a", second="b"):
    return found[first].points - found[second].points


def test_odds_of_ten_to_one_are_400_points():
    assert gap(ratings(duels("a", "b", 1000, 100))) == pytest.approx(400, abs=1)


def test_a_shared_win_is_half_a_win():
    assert gap(ratings(duels("a", "b", 30, 10, 20))) == pytest.approx(
        gap(ratings(duels("a", "b", 40, 20)))
    )


def test_a_quarter_of_the_wins_against_three_is_even():
    table = ("a", "b", "b", "b")
    games = [Outcome(("a", "b"), table, (winner,)) for winner in table * 10]
    assert gap(ratings(games)) == pytest.approx(0, abs=0.01)


def test_entrants_that_never_lose_or_never_win_keep_their_order():
    found = ratings(duels("c", "b", 0, 5000) + duels("b", "a", 0, 5000))
    assert list(found) == ["a", "b", "c"]
    assert 400 < gap(found) < 3000


def test_the_interval_holds_the_true_rating_19_times_in_20():
    random, truth, held = Random(1), {"a": 150, "b": 0, "c": -150}, 0
    for _ in range(100):
        games = []
        for first, second in ("ab", "bc", "ac"):
            chance = 1 / (1 + 10 ** ((truth[second] - truth[first]) / 400))
            won = sum(random.random() < chance for _ in range(40))
            games += duels(first, second, won, 40 - won)
        held += sum(abs(one.points - truth[n]) < one.margin for n, one in ratings(games).items())
    assert 0.91 < held / 300 < 0.99
