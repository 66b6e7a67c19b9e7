"""Halma's machines in real processes: on another processor, and under Ctrl C."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from numpy._core._multiarray_umath import __cpu_dispatch__

from game.halma.entry import HALMA
from tests.lan import hear_ctrl_c
from tests.support import ROOT, SAMPLES, command, finished

_PLAY = """
import json, zlib
import game.core.budget
from game.halma.machines import costs, judge
from game.halma.machines.baselines.costs import duelist_costs, planner_costs
from tests.support import actions, finished, halma

game.core.budget.USUAL_SECONDS = 0.003
games = [
    actions(finished(*kinds.split(), board=board))
    for kinds, board in [
        ("easy hard", "square"),
        ("master duelist", "star"),
        ("medium master planner greedy", "square"),
        ("master", "star"),
    ]
]
tables = []
for board in (halma(board=name).rules.board for name in ("square", "star")):
    duel = judge.judge_of(board, judge.DUEL)
    tables += [duel.costs, duel.bonds, duel.rivalry(0), costs.race_costs(board, 0, costs.Taste())]
    tables += [duelist_costs(board, 0), planner_costs(board, 0)]
print(json.dumps([games, [zlib.crc32(table.tobytes()) for table in tables]]))
"""

_OLD_PROCESSOR = {
    "NPY_DISABLE_CPU_FEATURES": " ".join(__cpu_dispatch__),
    "OPENBLAS_CORETYPE": "Nehalem",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F",
}


def test_seeded_games_and_every_cost_are_the_same_without_the_newer_instructions():
    here, there = (
        subprocess.check_output([sys.executable, "-c", _PLAY], cwd=ROOT, env=os.environ | more)
        for more in ({}, _OLD_PROCESSOR)
    )
    assert json.loads(here) == json.loads(there)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
@pytest.mark.parametrize(
    "arguments",
    [
        ("halma", "perft", 10, SAMPLES / "format-1" / "steps.txt"),
        ("halma", "best", "--think", 100, SAMPLES / "format-1" / "steps.txt"),
        ("simulate", "halma", "--seats", "master", "--think", 100, "--jobs", 1),
    ],
    ids=["perft", "a duel", "a beam"],
)
def test_ctrl_c_stops_a_long_search(arguments, parlour):
    """Each would run for minutes."""
    HALMA.warm_up()
    finished("hard", board="star")
    parlour("halma", "perft", 1, SAMPLES / "format-1" / "steps.txt")
    with subprocess.Popen(command(*arguments), preexec_fn=hear_ctrl_c) as process:
        try:
            time.sleep(3)
            process.send_signal(signal.SIGINT)
            assert process.wait(10) in (130, -signal.SIGINT)
        finally:
            process.kill()
