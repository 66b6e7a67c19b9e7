"""Reading text as people's editors save it: any usual encoding and any line ending."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast

from game.core.errors import BadInput, located
from game.core.limits import FILE_BYTES

_TOO_BIG = f"larger than the limit of {FILE_BYTES // 2**20} MiB"
_STRAY_BYTES = "parlour-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Mend byte by byte, so that one torn character does not garble a whole UTF-8 file."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_windows_1252)


def _encoding(start: bytes) -> tuple[str, str]:
    """The codec and error handler for text that begins with these bytes."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16", "replace"
    if start[1:2] == b"\0":
        return "utf-16-le", "replace"
    if start[:1] == b"\0":
        return "utf-16-be", "replace"
    return "utf-8-sig", _STRAY_BYTES


def decode(data: bytes) -> str:
    r"""Bytes as text whose lines end in a newline alone.

    >>> decode(b"caf\xe9\r\n")
    'café\n'
    """
    return data.decode(*_encoding(data[:2])).replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path) -> bytes:
    """The contents of an ordinary file within the size limit."""
    try:
        if path.is_dir():
            raise BadInput("this is a folder, not a file", file=path)
        with path.open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file", file=path) from None
    except (OSError, ValueError) as error:
        raise BadInput(f"it cannot be read: {os_reason(error)}", file=path) from None
    if len(data) > FILE_BYTES:
        raise BadInput(f"the file is {_TOO_BIG}", file=path)
    return data


def read_text(path: Path) -> str:
    """The text of a file, whichever way it was saved."""
    return decode(read_bytes(path))


def read_standard_input() -> str:
    if len(data := sys.stdin.buffer.read(FILE_BYTES + 1)) > FILE_BYTES:
        raise BadInput(f"the input is {_TOO_BIG}")
    return decode(data)


def stream_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The numbered, non-blank lines of a stream, each as soon as it arrives."""
    encoding, errors = _encoding(stream.peek(2)[:2])
    text = io.TextIOWrapper(stream, encoding, errors)
    for number, line in enumerate(iter(lambda: text.readline(FILE_BYTES + 1), ""), 1):
        if len(line) > FILE_BYTES:
            raise BadInput(f"the line is {_TOO_BIG}", line=number)
        if line.strip():
            yield number, line.strip()


def answer_lines(answer: Callable[[str], object]) -> None:
    """Answer each line of standard input with one line, at once."""
    with located(file="standard input"):
        for number, line in stream_lines(cast(io.BufferedReader, sys.stdin.buffer)):
            with located(line=number):
                print(answer(line), flush=True)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The non-blank lines of a text, stripped, with their numbers."""
    for number, line in enumerate(io.StringIO(text, newline="\n"), 1):
        if stripped := line.strip():
            yield number, stripped


def os_reason(error: Exception) -> str:
    """What the operating system said, without the number and the path."""
    return str(getattr(error, "strerror", None) or error).lower()
