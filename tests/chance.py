"""Seeds for what Parlour leaves to chance, so that a test plays the same game on every run."""

from itertools import count
from random import Random

UNSEEDED = (
    "game.core.game",
    "game.core.match",
    "game.fortify.field",
    "game.net.night.room",
    "scenes.study.puzzles.rush",
    "scenes.tables.conquest.editor",
)
"""The modules in which a `Random` with no seed can change the course of a game."""


def numbered():
    """A stand-in for `Random`. Those that are made with no seed get the seeds 1, 2, 3 and so on."""
    seeds = count(1)
    return lambda seed=None: Random(next(seeds) if seed is None else seed)
