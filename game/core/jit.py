"""Compiling search kernels with numba. The window's process never imports this."""

import inspect
import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

F = TypeVar("F", bound=Callable[..., Any])


class _CheckedFile:
    """A kernel's cache files, with a checksum on the code. Damaged code would crash LLVM."""

    def __init__(self, file: Any) -> None:  # noqa: ANN401 (numba has no types)
        self._file, self.flush = file, file.flush

    def save(self, key: object, data: object) -> None:
        pickled = dumps(data)
        self._file.save(key, (zlib.crc32(pickled), pickled))

    def load(self, key: object) -> object:
        checksum, pickled = self._file.load(key) or (None, b"")
        return pickle.loads(pickled) if checksum == zlib.crc32(pickled) else None


class _Cache(FunctionCache):  # type: ignore[misc]
    """A cache that never fails a call: what cannot be read is compiled again.

    numba has no public hook for this, so `requirements.txt` stops at the releases that were tried.
    """

    _cache_file: Any

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file._source_stamp = self._cache_file._source_stamp, _stamps(function)
        self._cache_file = _CheckedFile(self._cache_file)

    def load_overload(self, *arguments: object) -> object:
        try:
            return super().load_overload(*arguments)
        except Exception:  # a damaged pickle may raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: object) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that could not be replaced
            super().save_overload(*arguments)


def _stamps(function: Callable[..., Any]) -> list[tuple[float, int]]:
    """Of the kernels' modules that a function's own imports. numba watches only its own."""
    modules = map(inspect.getmodule, list(function.__globals__.values()))
    files = {inspect.getfile(one) for one in modules if one and "kernel" in one.__name__}
    return [(stat.st_mtime, stat.st_size) for stat in map(os.stat, sorted(files))]


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk wherever the disk allows."""
    compiled: Any = numba.njit(function, nogil=True)
    with suppress(RuntimeError):  # no folder can be written to
        compiled._cache = _Cache(function)
    return cast(F, compiled)


def inlined(function: F) -> F:
    """A helper that is compiled into each kernel that calls it."""
    return cast(F, numba.njit(function, inline="always"))


def lean(function: F) -> F:
    """A kernels' helper that makes no array, and so need not count references to any.

    Where it is passed many arrays, that counting would take half of its time.
    """
    return cast(F, numba.njit(function, _nrt=False, forceinline=True, error_model="numpy"))


@kernel
def seed_kernels(number: int) -> None:
    """Compiled code has a random generator of its own, one for each thread."""
    np.random.seed(number)
