"""Writing files so that a crash or a full disk never leaves half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.errors import StorageError
from game.core.text import os_reason


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError):
        raise StorageError("it cannot be written: its folder is a file", file=path) from None
    except (OSError, ValueError) as error:
        raise StorageError(f"it cannot be written: {os_reason(error)}", file=path) from None


def _write(path: Path, mode: str, data: bytes, *, synced: bool) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        if synced:
            os.fsync(file.fileno())


def sync(path: Path) -> None:
    """Make a file, or a rename in a folder, last through a power cut.

    Windows cannot open a folder, and need not.
    """
    with suppress(OSError):
        handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_WRONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_file(path: Path, data: bytes) -> None:
    """Replace a file whole, or raise `StorageError` and leave it as it was."""
    draft = path.parent / f".parlour-{os.urandom(6).hex()}.tmp"
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write(draft, "xb", data, synced=True)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
    sync(path.parent)


def check_writable(folder: Path) -> None:
    """Raise `StorageError` unless a file can be written in a folder, which is made if need be."""
    from tempfile import TemporaryFile  # which is slow to import

    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"?")


def move_file(path: Path, new: Path) -> None:
    with _writing(path):
        new.parent.mkdir(parents=True, exist_ok=True)
        path.replace(new)


def append_file(path: Path, data: bytes, *, synced: bool) -> None:
    """Add to the end of a file, or raise `StorageError`."""
    with _writing(path):
        _write(path, "ab", data, synced=synced)


def set_aside(file: Path) -> str:
    """Keep a file that could not be read, which a save would overwrite. Says where, if it could."""
    kept = file.with_suffix(f".unreadable{file.suffix}")
    with suppress(OSError):
        file.replace(kept)
        return f" The old file is kept as {kept.name}."
    return ""
