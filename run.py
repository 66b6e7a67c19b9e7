"""Set Parlour up in .venv and run it: `python run.py [ARGUMENTS]`, or `python run.py test`.

This uses the standard library alone, and syntax that an old Python can read far enough to refuse.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

LEAST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def step(doing: str, command: list[object], advice: str) -> None:
    """Run one step of the set-up, leaving standard input and output to the game."""
    print(f"{doing}...", file=sys.stderr, flush=True)
    if subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"run.py: {doing.lower()} failed. {advice}")


def ensure_environment() -> None:
    """Make .venv, again if that was interrupted or its Python has been removed."""
    made = VENV / "made"
    if not (made.exists() and PYTHON.exists()):
        step(
            "Making a private Python environment",
            [sys.executable, "-m", "venv", "--clear", VENV],
            f"{ROOT} must be writable; on Debian and Ubuntu, install python3-venv.",
        )
        made.touch()


def ensure_installed(requirements: Path, name: str) -> None:
    """Install a requirements file, unless this very version of it has been."""
    stamp = VENV / f"installed-{name}"
    digest = hashlib.sha256(requirements.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        step(
            f"Installing what the {name} will need",
            [*pip, "-r", requirements],
            "Check the network connection and try again.",
        )
        stamp.write_text(digest)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < LEAST_PYTHON:
        sys.exit(f"run.py: Parlour needs Python 3.11 or later, not {sys.version.split()[0]}.")
    ensure_environment()
    ensure_installed(ROOT / "requirements.txt", "game")
    if arguments[:1] == ["test"]:
        ensure_installed(ROOT / "tests" / "requirements.txt", "tests")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "loadfile", *arguments[1:]]
    else:
        command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":  # become the game, so that signals reach it; Windows has no true exec
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
