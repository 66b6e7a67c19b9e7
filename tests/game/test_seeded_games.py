import os
import platform
import subprocess
import sys

import numpy as np
import pytest

from tests.game.seeded_games import TABLES, digest
from tools.release import ROOT


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="the switches are x86's")
def test_seeded_games_are_the_same_on_an_older_processor():
    """numba's own switch, NUMBA_CPU_NAME=generic, is left out, as it compiles everything again."""
    here = {name: digest(name) for name in TABLES}
    older = {
        "NPY_DISABLE_CPU_FEATURES": " ".join(
            np.show_config("dicts")["SIMD Extensions"].get("found", [])
        ),
        "OPENBLAS_CORETYPE": "Nehalem",
        "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX",
    }
    command = [sys.executable, "-m", "tests.game.seeded_games", *TABLES]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | older, text=True)
    assert dict(zip(TABLES, printed.split(), strict=True)) == here
