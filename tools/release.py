"""A released Parlour, taken from git's history, for today's to be measured and tested against."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

RELEASE = "e9d78e5"
ROOT = Path(__file__).resolve().parent.parent


def unpack(commit: str, folder: Path) -> Path | None:
    """Put a commit's files in a folder and give its `main.py`. None without git or that history."""
    if not shutil.which("git"):
        return None
    command = ["git", "archive", "--format=zip", "-0", "--end-of-options", commit]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        return None
    with ZipFile(BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return main if (main := folder / "main.py").is_file() else None
