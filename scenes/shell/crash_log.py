"""The log that is left when something unforeseen goes wrong."""

import time
import traceback

import pygame

from game.core.errors import StorageError
from game.storage import folders
from game.storage.writing import write_file


def write_log(error: Exception) -> str:
    """Write a log, and say where it is. If that fails, say what it would have held."""
    import platform

    details = "".join(traceback.format_exception(error))
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    log = folders.home() / f"crash-{time.strftime('%Y-%m-%d-%H%M%S')}.log"
    try:
        write_file(log, f"{platform.platform()}, {versions}\n\n{details}".encode(errors="replace"))
    except StorageError as failure:
        return f"No log could be written ({failure}), so here it is:\n{details}"
    return f"What went wrong is written in {log}."
