"""Where a built Parlour starts, as do all the processes that it starts itself."""

import multiprocessing
import os
import sys
from importlib import import_module

import main  # which sets the environment before numpy and pygame load
from game.core.processes import run_if_child


def keep_libraries_to_ourselves() -> None:
    """On Linux, the web browser or `fc-list` would be given the build's libraries for its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children find them afresh


if __name__ == "__main__":
    if sys.platform == "linux":
        keep_libraries_to_ourselves()
    multiprocessing.freeze_support()
    run_if_child()
    if sys.argv[1:2] == ["--try-imports"]:  # the build's check of itself
        for name in sys.argv[2:]:
            import_module(name)
    else:
        sys.exit(main.main())
