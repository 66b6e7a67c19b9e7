"""Games among regulars who are drawn by lot, and the figures that those come to."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from random import Random
from typing import NamedTuple

import numpy as np

from game.catalog import game_named
from game.commands.simulate import play_out
from game.core.match import AnyMatch
from game.core.setup import Setup
from tools.styles import Reading


class Figure(NamedTuple):
    """A measured mean."""

    mean: float
    margin: float
    """Half of its 95% interval."""


def matches(
    setup: Setup, entrants: Sequence[str], games: int, seed: int, think: float | None = None
) -> Iterator[AnyMatch]:
    """Finished games, in which nobody has two seats unless there are too few entrants."""
    game, seats = game_named(setup.game), len(setup.players)
    if think:
        game.warm_up()
    for number in range(games):
        pool = list(entrants) * math.ceil(seats / len(entrants))
        players = game.players(Random(f"{seed}/{number}/lots").sample(pool, seats))
        match = game.start(replace(setup, players=players), f"{seed}/{number}")
        play_out(game, match, think)
        yield match


def figures(played: Iterable[AnyMatch]) -> dict[str, dict[str, Figure]]:
    """By figure, and then by kind of player."""
    sums: dict[str, dict[str, dict[int, np.ndarray]]] = defaultdict(lambda: defaultdict(dict))
    for number, match in enumerate(played):
        assert match.result
        wins = (
            Reading(seat, "wins %", 100 * (seat in match.result.winners))
            for seat in match.setup.seats
        )
        for one in (*wins, *import_module(f"tools.styles.{match.setup.game}").readings(match)):
            games = sums[one.figure][match.setup.players[one.seat].kind]
            games[number] = games.get(number, 0) + np.array([one.amount, one.weight])
    return {
        name: {kind: ratio(list(games.values())) for kind, games in kinds.items()}
        for name, kinds in sums.items()
    }


def ratio(games: Sequence[Sequence[float] | np.ndarray]) -> Figure:
    """All amounts over all weights. The moves of one game hang together, so games are the sample.

    >>> ratio([(1, 1), (9, 3)])
    Figure(mean=2.5, margin=1.47)
    """
    amounts, weights = np.array(games, float).T
    if not (total := weights.sum()):
        return Figure(math.nan, math.nan)
    mean = float(amounts.sum() / total)
    spread = (amounts - mean * weights).std(ddof=1) if len(games) > 1 else math.inf
    return Figure(mean, round(float(1.96 * spread * math.sqrt(len(games)) / total), 9))
