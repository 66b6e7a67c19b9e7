"""The script that fits Halma's judge."""

import numpy as np
import pytest

from game.halma.machines.judge import CROWD, DUEL, RACE, judge_of, shipped_weights
from tests.support import finished
from tools.fit_halma import SCHEDULES, fit
from tools.halma_fit.regression import COLUMNS, LeastSquares, Rows, vector_of


@pytest.mark.parametrize("name", ["square", "star"])
def test_a_row_of_features_times_the_weights_is_the_judges_figure(name):
    match = finished("greedy", "greedy", board=name)
    board, rows = match.rules.board, Rows(match.rules.board)
    duel, race = judge_of(board, DUEL), judge_of(board, RACE)
    for step in range(0, match.step, 15):
        state = match.frame(step, None).view
        lead, cost = duel.lead(state, state.turn), race.cost(state, 1)
        assert rows.lead(state) @ vector_of(duel.weights) == pytest.approx(lead, abs=1e-3)
        assert rows.cost(state, 1) @ vector_of(race.weights) == pytest.approx(cost, abs=1e-3)


def test_a_row_in_traffic_times_the_weights_is_the_judges_figure():
    match = finished(*["greedy"] * 4, board="star")
    rows, judge = Rows(match.rules.board), judge_of(match.rules.board, CROWD)
    for step in range(0, match.step, 25):
        state = match.frame(step, None).view
        figure = rows.in_traffic(state, step % 4) @ vector_of(judge.weights)
        assert figure == pytest.approx(judge.cost(state, step % 4), abs=1e-3)


def test_least_squares_finds_the_weights_behind_its_labels():
    random = np.random.default_rng(0)
    rows, weights = random.normal(size=(2 * COLUMNS, COLUMNS)), random.normal(size=COLUMNS)
    found = LeastSquares(np.ones(COLUMNS), stiffness=1e-6, memory=1).learn(rows, rows @ weights)
    assert found == pytest.approx(weights, abs=1e-3)


def test_a_little_self_play_fits_new_weights_in_the_shipped_form():
    fitted, shipped = fit("hex", list(SCHEDULES["hex"]), effort=0.02), shipped_weights()["hex"]
    for situation, weights in shipped.items():
        assert fitted[situation].tables.keys() == weights.tables.keys()
        assert fitted[situation] != weights
        assert np.isfinite(vector_of(fitted[situation])).all()
