from collections import Counter
from random import Random
from threading import Event

import pytest

from game.core.budget import Budget
from game.core.master import best_of, lead


def coins(budget, tried, **odds):
    """A trial for each coin. One seed gives them all the same luck."""

    def trial(name):
        def toss(seed):
            budget.spend(1)
            tried[name] += 1
            return Random(seed).random() < odds[name]

        return toss

    return {name: trial(name) for name in odds}


def test_the_best_choice_is_found_and_the_poor_ones_get_less_of_the_budget():
    budget, tried = Budget(2000), Counter()
    trials = coins(budget, tried, a=0.1, b=0.5, c=0.55, d=0.3, e=0.2)
    assert best_of(trials, budget, Random(0)) == "c"
    assert tried["c"] == tried["b"] > 3 * tried["a"]
    assert tried.total() == pytest.approx(2000, abs=5)


def test_a_lead_is_the_difference_in_chances():
    budget = Budget(4000)
    trials = coins(budget, Counter(), a=0.7, b=0.5)
    assert lead(trials["a"], trials["b"], budget, Random(0)) == pytest.approx(0.2, abs=0.03)


def test_a_timed_budget_goes_by_the_clock_and_learns_the_computers_pace(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("time.perf_counter", lambda: now[0])
    budget = Budget.of(2.0)
    now[0] += 0.5
    budget.spend(0.25)
    assert (budget.used, budget.room, budget.is_spent) == (0.25, 0.75, False)
    now[0] += 1.5
    assert budget.is_spent


def test_a_stop_uses_up_a_budget():
    budget = Budget(5, stop=(stop := Event()))
    stop.set()
    assert (budget.is_spent, budget.room) == (True, 0)
