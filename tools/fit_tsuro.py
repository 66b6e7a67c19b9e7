"""The fitting of the small network by which Tsuro's master judges a position.

    python -m tools.fit_tsuro

The network plays whole games, with fresh hands, against rivals who lay any safe tile and rivals who
play as it does. Each of its estimates moves toward those that followed, and toward the result
(TD(λ)). It takes about three minutes on one core, and rewrites `game/tsuro/machines/weights.py`.
"""

from pathlib import Path

import numpy as np
from tqdm import trange

from game.core.jit import kernel, seed_kernels
from game.tsuro.machines import kernels
from game.tsuro.machines.kernels import (
    EXITS,
    FOUND,
    HIDDEN,
    ONE,
    OUT,
    OUTPUT,
    OWN_FEATURES,
    UNITS,
    Flags,
    Floats,
    Ints,
    Shape,
)
from game.tsuro.machines.playouts import Playouts
from game.tsuro.rules import Plan

_TABLES = ((10, 3, 150), (10, 4, 450), (10, 5, 150), (6, 2, 100), (6, 4, 100), (6, 7, 50))
"""The board's side, the seats, and the games in each step."""
_CARE = (0, 0, 0, 0.5, 1)
"""For a game, one of these is each rival's chance of being careful."""
_STEPS, _RATE, _LAMBDA = 1200, 0.004, 0.6


@kernel
def _learn(
    exact: Floats, weights: Ints, scratch: Ints, count: int, target: float, rate: float
) -> float:
    """Move the estimate for `scratch[FOUND]` toward a target, and give what it was."""
    chance = kernels.estimate(weights, scratch, count)
    step = rate * (target - chance) * (count > OWN_FEATURES)
    for unit in range(UNITS):
        if scratch[HIDDEN, unit] > 0:
            for place in range(count):
                row = scratch[FOUND, place]
                exact[row, unit] += step * exact[OUTPUT, unit]
                weights[row, unit] = round(ONE * exact[row, unit])
            exact[OUTPUT, unit] += 0.2 * step * scratch[HIDDEN, unit] / ONE
            weights[OUTPUT, unit] = round(ONE * exact[OUTPUT, unit])
    return chance


@kernel
def _play(
    shape: Shape, exact: Floats, weights: Ints, at: Ints, careful: Flags, rate: float
) -> bool:
    """Play a game from some starting spots, and learn from it. Says whether seat 0 won."""
    tiles, links, _ = position = np.full(len(shape.near), -1), shape.across.copy(), at
    scratch, pile = kernels.scratch_for(tiles), np.arange(len(EXITS) // 4)
    seen = []
    mover = np.random.randint(len(at))
    while at[0] != OUT and at[1:].max() != OUT:
        if at[mover] != OUT:
            kernels.draw(pile, 0, 2)
            _, code, best = kernels.pick(
                shape, weights, position, careful, mover, pile[:2], scratch
            )
            if mover == 0 and best > 0:
                _, count = kernels.judge(shape, weights, position, careful, 0, code, scratch)
                seen.append(scratch[FOUND, :count].copy())
            kernels.lay(tiles, links, at, at[mover] >> 3, code)
        mover = (mover + 1) % len(at)
    target = 1.0 if at[0] != OUT else 0.0
    for found in seen[::-1]:
        for place in range(len(found)):
            scratch[FOUND, place] = found[place]
        chance = _learn(exact, weights, scratch, len(found), target, rate)
        target = _LAMBDA * target + (1 - _LAMBDA) * chance
    return bool(at[0] != OUT)


def fit(steps: int) -> Ints:
    random = np.random.default_rng(0)
    seed_kernels(0)
    exact = random.normal(0.02, 0.08, (OUTPUT + 1, UNITS))
    exact[OUTPUT] = np.resize([0.5, -0.5], UNITS)
    weights = np.rint(ONE * exact).astype(np.int64)
    shapes = {side: Playouts(Plan(side, side, classic=False)).shape for side, *_ in _TABLES}
    for step in trange(steps, disable=None):
        rate, games = _RATE * (1.01 - step / steps), []
        for side, seats, count in _TABLES:
            marks = np.tile(np.flatnonzero(shapes[side].across == OUT), (count, 1))
            starts = random.permuted(marks, axis=1)[:, :seats].copy()
            careful = random.random((count, seats)) < random.choice(_CARE, (count, 1))
            careful[:, 0] = True
            games += [(shapes[side], *game) for game in zip(starts, careful, strict=True)]
        for number in random.permutation(len(games)).tolist():
            shape, at, cares = games[number]
            _play(shape, exact, weights, at, cares, rate)
    return weights


def module_text(weights: Ints) -> str:
    rows = "\n".join("".join(f"{weight:>6}" for weight in row) for row in weights.tolist())
    return (
        '"""The weights of the network in `kernels`, as written by `tools/fit_tsuro.py`."""\n\n'
        f'WEIGHTS = """\n{rows}\n"""\n'
    )


if __name__ == "__main__":
    file = Path(kernels.__file__).with_name("weights.py")
    file.write_text(module_text(fit(_STEPS)), encoding="utf-8")
