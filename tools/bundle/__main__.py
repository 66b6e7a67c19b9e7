"""Build the zip for this system, in dist/, and print its path."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game import VERSION
from tools.bundle import looks
from tools.bundle.contents import ROOT, libraries, modules

MOST_MEGABYTES = 150
_HERE = Path(__file__).parent
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MAC_COMMAND = '#!/bin/sh\nexec "$(dirname "$0")/Parlour.app/Contents/MacOS/parlour" "$@"\n'


def freeze(work: Path) -> Path:
    """Make the folder that is to be zipped."""
    made, folder = work / "made", work / "made" / "Parlour"
    shutil.rmtree(made, ignore_errors=True)
    if (dlls := Path(sys.base_prefix, "Library", "bin")).is_dir():  # conda's, on Windows
        os.environ["PATH"] = f"{dlls}{os.pathsep}{os.environ['PATH']}"
    places = ["--distpath", str(made), "--workpath", str(work)]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
    if subprocess.call([*command, str(_HERE / "parlour.spec")], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The build failed.")
    if _SYSTEM == "macos":  # the app has its own copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(made / "Parlour.app", folder)
        (folder / "parlour").write_text(_MAC_COMMAND)
        (folder / "parlour").chmod(0o755)
    elif _SYSTEM == "linux":  # whose programs hold no icon
        looks.icon(folder, 256)
    shutil.move(made / "Licences", folder)
    notes = (_HERE / "read-me.txt").read_text("utf-8").format(version=VERSION)
    (folder / "Read me.txt").write_text(notes, "utf-8")
    return folder


def try_imports(folder: Path) -> None:
    """Some libraries are first needed at the end of a game, too late to find one broken."""
    program = folder / ("parlour.exe" if _SYSTEM == "windows" else "parlour")
    if subprocess.call([program, "--try-imports", *libraries(), *modules()], stdout=sys.stderr):
        sys.exit("The build lacks something that Parlour imports.")


def pack(folder: Path, file: Path) -> None:
    file.parent.mkdir(exist_ok=True)
    if _SYSTEM == "macos":  # an app's signature depends on its links, which `zipfile` follows
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, file], check=True)
    else:
        shutil.make_archive(str(file.with_suffix("")), "zip", folder.parent, folder.name)


def _processor() -> str:
    if _SYSTEM == "windows":  # Python's, which may be emulated
        return sysconfig.get_platform().partition("-")[2]
    return os.uname().machine


def main() -> None:
    print("Building, which takes a few minutes...", file=sys.stderr, flush=True)
    file = ROOT / "dist" / f"Parlour-{VERSION}-{_SYSTEM}-{_processor()}.zip"
    try_imports(folder := freeze(ROOT / "build" / f"bundle-{_SYSTEM}"))
    pack(folder, file)
    if (megabytes := file.stat().st_size / 1e6) > MOST_MEGABYTES:
        sys.exit(f"{file} has {megabytes:.0f} MB, and should have {MOST_MEGABYTES} at most.")
    print(f"It has {megabytes:.0f} MB.", file=sys.stderr, flush=True)
    print(file)


if __name__ == "__main__":
    main()
