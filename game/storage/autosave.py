"""Keeping the game in progress on disk, without ever making the window wait for the disk."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from game.core.errors import StorageError
from game.core.match import AnyMatch
from game.core.record import SUFFIX, Record, encode_entries
from game.storage import folders
from game.storage.writing import append_file, write_file


def latest_autosave() -> Path | None:
    """The game in progress that was played last."""
    return next(iter(folders.files_in(folders.autosaves(), (SUFFIX,))), None)


class Autosave:
    """One match's own file. New actions are appended; anything else replaces the file whole."""

    def __init__(self, match: AnyMatch, opened_from: Path | None = None) -> None:
        """A match that was opened from an autosave goes on in it. No other file is touched."""
        self._match = match
        self._path = self._fresh_path()
        if opened_from and opened_from.parent.resolve() == folders.autosaves().resolve():
            self._path = opened_from
        self._stamp = _stamp(self._path)
        self._written: Record | None = None
        self._failing = False
        self._problems: SimpleQueue[StorageError] = SimpleQueue()
        self._writer = ThreadPoolExecutor(1, "autosave")

    def save(self) -> None:
        """Start writing the match as it now stands."""
        self._writer.submit(self._keep, self._match.record(), not self._match.waiting)

    def problem(self) -> StorageError | None:
        """Why saving has begun to fail, once. Every later save tries again."""
        return None if self._problems.empty() else self._problems.get()

    def close(self) -> None:
        """Wait until everything is written."""
        self._writer.shutdown()

    def _keep(self, record: Record, finished: bool) -> None:
        if _stamp(self._path) != self._stamp:
            # Another copy of Parlour has taken this game up. Leave the file to it.
            self._path, self._written = self._fresh_path(), None
        try:
            self._write(record, folders.finished() if finished else folders.autosaves())
        except StorageError as error:
            if not self._failing:
                self._problems.put(error)
            self._written, self._failing = None, True
        else:
            self._written, self._failing = record, False
        self._stamp = _stamp(self._path)

    def _write(self, record: Record, folder: Path) -> None:
        path, old = folder / self._path.name, self._written
        if path == self._path and old and _continues(record, old):
            append_file(path, encode_entries(record.entries[len(old.entries) :]))
            return
        write_file(path, record.encode())
        if path.resolve() != self._path.resolve():
            with suppress(OSError):
                self._path.unlink()
        self._path = path

    def _fresh_path(self) -> Path:
        name = f"{self._match.setup.game}-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}"
        return folders.autosaves() / f"{name}{SUFFIX}"


def _continues(new: Record, old: Record) -> bool:
    return new.header == old.header and new.entries[: len(old.entries)] == old.entries


def _stamp(path: Path) -> tuple[int, int] | None:
    """Enough to tell whether somebody else has written to a file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size
