import numpy as np

from game.commands.simulate import play_out
from game.tsuro.entry import TSURO
from game.tsuro.machines.kernels import UNITS, Scoring
from game.tsuro.machines.playouts import Playouts
from tests.tsuro import tsuro
from tools.fit_tsuro import fit, module_text


def test_a_brief_fit_gives_weights_that_beat_chance(monkeypatch):
    exec(module_text(fit(8)), module := {})
    weights = np.array(module["WEIGHTS"].split(), np.int64).reshape(-1, UNITS)
    monkeypatch.setattr("game.tsuro.machines.playouts._WEIGHTS", weights)
    match = tsuro(*["safe"] * 4)
    play_out(TSURO, match, until=4)
    view, careful = match.view(3), np.array([[False, False, False, True]] * 1000)
    play = Playouts(match.rules.plan).batch(view, view.position.board, 3, [], careful, Scoring(0.0))
    assert play(0)[0][-1] > 0.4
