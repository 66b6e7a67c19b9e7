"""Tsuro's master."""

from random import Random

import numpy as np

from game.core.budget import Budget
from game.core.master import PlayoutMaster, Trial
from game.core.setup import Seat
from game.tsuro.machines.playouts import Playouts, some_options
from game.tsuro.rules import Tsuro
from game.tsuro.state import TsuroView

_BATCH = 8
_BATCH_WORK, _TILE_WORK = 1.2e-5, 1.7e-6


class TsuroMaster(PlayoutMaster[Tsuro, TsuroView]):
    """A machine that plays each choice out many times, knowing only its hand and the board."""

    def __init__(self, rules: Tsuro, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._playouts = Playouts(rules.plan)

    def candidates(self, view: TsuroView) -> list[str]:
        return some_options(self.rules, view, self.seat, self.random)

    def trial(self, view: TsuroView, action: str, budget: Budget) -> Trial:
        careful = np.zeros((_BATCH, len(view.hand_sizes)), bool)
        careful[::2], careful[:, -1] = True, True
        play = self._playouts.after_action(view, self.seat, action, careful)

        def worth(seed: int) -> float:
            worths, laid = play(seed)
            budget.spend(_BATCH_WORK + laid * _TILE_WORK)
            return float(worths[-1])

        return worth

    def chances(self, view: TsuroView) -> list[float]:
        position, seats = view.position, len(view.hand_sizes)
        turn, careful = position.turn or 0, np.ones((200, seats), bool)
        worths, _ = self._playouts.batch(view, position.board, turn - 1, [], careful)(0)
        return [float(worth) for worth in np.roll(worths, turn) / (worths.sum() or 1)]
