"""What is kept on disk so that a game can go on after a crash, at the host and at a guest."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from game.core import codec
from game.core.errors import ParlourError
from game.core.setup import Seat
from game.core.text import read_text
from game.net.addresses import Address
from game.net.seating import Holder, holder_of
from game.storage import folders
from game.storage.library import HOST_SUFFIX
from game.storage.writing import write_file

TOKEN_SUFFIX = ".token"
_MOST_CLAIMS = 16


class HostSettings(msgspec.Struct):
    """A host's code, port, timer and seat holders.

    They lie beside the autosave until the host stops on purpose.
    """

    code: str
    port: int
    timer: int | None = None
    holders: dict[Seat, Holder] = {}
    stand_ins: dict[Seat, str] = {}


def host_settings_beside(record: Path) -> HostSettings | None:
    """The settings that a killed host left with a record."""
    with suppress(ParlourError):
        text = read_text(record.with_suffix(HOST_SUFFIX))
        settings = codec.convert(codec.parse(text), HostSettings, "the host’s settings")
        return settings if 0 < settings.port < 2**16 else None
    return None


def keep_host_settings(record: Path, settings: HostSettings | None) -> None:
    """If this fails, so does the autosave, which says why."""
    with suppress(ParlourError, OSError):
        if settings:
            write_file(record.with_suffix(HOST_SUFFIX), codec.encode(settings) + b"\n")
        else:
            record.with_suffix(HOST_SUFFIX).unlink()


class Tokens:
    """A guest's tokens for one address and code. Several guests may share a folder."""

    def __init__(self, address: Address, code: str) -> None:
        self._folder = folders.home() / "seats"
        self._prefix = holder_of(f"{address}/{code}")[:12]

    def claims(self) -> tuple[str, ...]:
        files = folders.files_in(self._folder, (TOKEN_SUFFIX,))
        stems = (file.stem.partition("-") for file in files)
        return tuple(token for key, _, token in stems if key == self._prefix)[:_MOST_CLAIMS]

    def keep(self, token: str) -> None:
        if token.isascii() and token.isalnum():
            with suppress(OSError):
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                self._file(token).touch()

    def drop(self, token: str) -> None:
        if token.isascii() and token.isalnum():
            with suppress(OSError):
                os.unlink(self._file(token))

    def _file(self, token: str) -> Path:
        return self._folder / f"{self._prefix}-{token}{TOKEN_SUFFIX}"
