"""The report of a crash: a log, and a message for the player."""

import platform
import time
import traceback
from contextlib import suppress

import pygame

from game.core.errors import StorageError
from game.storage import folders
from game.storage.autosave import latest_autosave
from game.storage.writing import write_file


def report(error: Exception) -> str:
    """Write a log, and return what to tell the player. The games must be closed already."""
    details = "".join(traceback.format_exception(error))
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    log = folders.home() / f"crash-{time.strftime('%Y-%m-%d-%H%M%S')}.log"
    lines = ["Parlour has crashed."]
    if saved := latest_autosave():
        lines.append(f"Your last game is saved in {saved}, and Continue brings it back.")
    try:
        write_file(log, f"{platform.platform()}, {versions}\n\n{details}".encode(errors="replace"))
    except StorageError as failure:
        return "\n".join([*lines, f"No log could be written ({failure}), so here it is:", details])
    return "\n".join([*lines, f"What went wrong is written in {log}."])


def show(message: str) -> None:
    """For somebody who started Parlour from an icon, and so has no terminal to read."""
    with suppress(pygame.error):
        pygame.display.message_box("Parlour", message, "error")
