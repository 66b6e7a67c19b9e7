"""A digest of short seeded games at every level, and of the numbers that their machines weigh.

    python -m tests.game.seeded_games GAME...

A number's last bit seldom changes a short game, but it changes a long one in the end.
"""

import hashlib
import sys

import numpy as np

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.conquest.machines.campaigns import Positions
from game.core import budget

STEPS = {"conquest": 120, "diplomacy": 40, "tsuro": 30, "fortify": 30}
OPTIONS = {"fortify": {"placement": "choose"}, "diplomacy": {"chat": "off"}}
TABLES = {
    "conquest": ["easy medium hard master sweeper"],
    "diplomacy": ["easy medium hard master dumbbot"],
    "tsuro": ["easy medium hard master safe"],
    "fortify": ["easy medium", "hard master"],
}


def weighed(name, machine, view):
    if name == "diplomacy":
        return machine.values(view)
    if name == "conquest" and hasattr(machine, "campaigner"):
        positions = Positions.of(view, 2000)
        positions.armies[:] += np.arange(2000)[:, None] / 97
        return machine.campaigner.values(view, positions)
    return machine.chances(view) if name != "conquest" and hasattr(machine, "chances") else []


def digest(name):
    game, found = GAMES[name], hashlib.sha256()
    for kinds in map(str.split, TABLES[name]):
        match = game.start(game.setup(game.players(kinds), None, OPTIONS.get(name)), 3)
        play_out(game, match, until=STEPS[name])
        found.update(match.record().encode())
        for seat, kind in enumerate(kinds):
            machine = game.machine(kind, match.rules, seat, 0)
            found.update(np.array(weighed(name, machine, match.view(seat)), float).tobytes())
    return found.hexdigest()[:16]


if __name__ == "__main__":
    budget.USUAL_SECONDS = 0.01
    print(*map(digest, sys.argv[1:]))
