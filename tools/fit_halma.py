"""The script that fits the weights of Halma's judge to self-play: `python -m tools.fit_halma`.

Each fit starts from a plain guess. A generation plays with the weights so far, and least squares
then fits the next ones to its labels. Each kind of board takes a core.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from game.halma.machines import judge
from game.halma.machines.judge import CROWD, DUEL, RACE, SOLO, Weights, shipped_weights
from tools.halma_fit.calibration import doubt
from tools.halma_fit.regression import LeastSquares, first_guess, weights_of
from tools.halma_fit.selfplay import SelfPlay, table_for
from tools.halma_fit.traffic import Traffic


class Schedule(NamedTuple):
    """The self-play for one fit."""

    players: int
    generations: int
    games: int
    """In each generation."""
    stiffness: float
    """How hard the weights are held to the first guess."""
    calibration: int = 0
    """How many whole games then set its doubt."""
    fewer: tuple[int, ...] = ()
    """Smaller tables, each of which plays a quarter as many games."""


MAPS = {"square": "square", "hex": "star", "small": "small", "mini": "mini"}
SCHEDULES = {
    "square": {
        RACE: Schedule(2, 10, 70, 30),
        SOLO: Schedule(1, 10, 30, 30),
        DUEL: Schedule(2, 16, 40, 100, calibration=60),
        CROWD: Schedule(4, 36, 24, 100, calibration=60),
    },
    "hex": {
        RACE: Schedule(2, 8, 100, 30),
        SOLO: Schedule(1, 10, 40, 30),
        DUEL: Schedule(2, 16, 70, 100, calibration=100),
        CROWD: Schedule(6, 24, 24, 100, calibration=60, fewer=(3, 4)),
    },
    "small": {
        RACE: Schedule(2, 10, 70, 30),
        DUEL: Schedule(2, 16, 60, 100, calibration=100),
        CROWD: Schedule(4, 24, 24, 100, calibration=60),
    },
    "mini": {
        RACE: Schedule(2, 10, 100, 30),
        SOLO: Schedule(1, 10, 40, 30),
        DUEL: Schedule(2, 16, 100, 100, calibration=100),
    },
}
"""The later fits use the race's. Where a board has no seats for one, the square board's stands."""
_MEMORY = 0.75
"""What the last generation's rows count for, against this one's."""


def fit(lattice: str, situations: Sequence[str], effort: float) -> dict[str, Weights]:
    """The weights for a kind of board, with those for some situations fitted afresh."""
    weights = dict(shipped_weights().get(lattice) or shipped_weights()["square"])
    for situation, plan in SCHEDULES[lattice].items():
        if situation not in situations:
            continue
        rules = table_for(MAPS[lattice], plan.players)[0]
        guess = first_guess(rules.board)
        regression = LeastSquares(guess, plan.stiffness, _MEMORY)
        weights[situation] = weights_of(guess, situation)
        for generation in range(_scaled(plan.generations, min(1, effort))):
            samples, random = [], Random(generation)
            for players in (plan.players, *plan.fewer):
                kind = Traffic if situation == CROWD else SelfPlay
                play = getattr(kind(MAPS[lattice], players, weights, random), situation)
                games = _scaled(plan.games, effort if players == plan.players else effort / 4)
                samples += [sample for _ in range(games) for sample in play()]
            if samples:
                rows, labels = map(np.array, zip(*samples, strict=True))
                vector = regression.learn(rows, labels)
                weights[situation] = weights_of(vector, situation)
                error = np.std(rows @ vector - labels)
                print(f"{lattice} {situation}: {len(rows)} rows, error {error:.2f}", flush=True)
        if plan.calibration:
            found = doubt(rules, weights, _scaled(plan.calibration, effort))
            weights[situation] = msgspec.structs.replace(weights[situation], doubt=found)
    return weights


def _scaled(count: int, effort: float) -> int:
    return max(1, round(count * effort))


def main(argv: Sequence[str] | None = None) -> None:
    parser, situations = ArgumentParser(description=__doc__), list(SCHEDULES["hex"])
    parser.add_argument("--lattices", nargs="+", choices=MAPS, default=list(MAPS))
    parser.add_argument("--situations", nargs="+", choices=situations, default=situations)
    parser.add_argument("--effort", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, choices=(1, 2), default=2)
    parser.add_argument("--out", type=Path, default=Path(judge.__file__).with_name(judge.FILE))
    args = parser.parse_args(argv)
    with ProcessPoolExecutor(args.jobs) as pool:
        fits = pool.map(partial(fit, situations=args.situations, effort=args.effort), args.lattices)
        weights = shipped_weights() | dict(zip(args.lattices, fits, strict=True))
    args.out.write_bytes(msgspec.json.encode(weights).replace(b'],"', b'],\n"') + b"\n")


if __name__ == "__main__":
    main()
