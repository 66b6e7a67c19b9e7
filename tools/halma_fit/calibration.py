"""The fit that turns a lead in moves into a chance to win."""

from functools import cache
from itertools import product
from random import Random

import numpy as np

from game.core.budget import Budget
from game.core.match import Match
from game.halma.machines.judge import Judge, Weights
from game.halma.machines.manner import Foresight, Manner
from game.halma.machines.standings import leads, openness
from game.halma.machines.thinker import Thinker
from game.halma.moves import move_text
from game.halma.rules import Halma

_WORK = 0.0015
_MANNER = Manner(foresight=Foresight(root_width=6, rounds=4))


def doubt(rules: Halma, weights: dict[str, Weights], games: int) -> tuple[float, float]:
    """The `Weights.doubt` under which the winners of some whole games were likeliest."""
    random, judges = Random("calibration"), cache(lambda fit: Judge(rules.board, weights[fit]))
    margins, opens = [], []
    for game in range(games):
        match, seen = Match(rules, game), []
        thinkers = [Thinker(rules, seat, random, _MANNER, judges) for seat in rules.setup.seats]
        while match.waiting:
            state = match.state
            seen.append((leads(rules, state, judges), openness(rules, state)))
            thinker = thinkers[state.turn]
            if state.round > 2 and (moves := thinker.moves(state)):
                action = move_text(rules.board, thinker.best(state, moves, Budget(_WORK)))
            else:
                action = random.choice(rules.options(state, state.turn))
            match.submit(state.turn, action)
        assert match.result
        if (winner := match.result.winner) is not None:
            for lead, is_open in seen:
                margins.append([lead.get(n, -np.inf) - lead[winner] for n in rules.setup.seats])
                opens.append([is_open])
    behind, to_play = np.array(margins), np.array(opens)

    def surprise(pair: tuple[float, float]) -> float:
        return float(np.logaddexp.reduce(behind / (pair[0] + pair[1] * to_play), axis=1).sum())

    steps = [n / 20 for n in range(31)]
    return min(product(steps[2:], steps), key=surprise)
