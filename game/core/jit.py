"""Compiling search kernels with numba. The window's process never imports this."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk wherever the disk allows."""
    compiled: Any = numba.njit(function, nogil=True)
    with suppress(RuntimeError):  # no folder can be written to
        compiled.enable_caching()
        save = compiled._cache.save_overload

        def save_if_there_is_room(*overload: object) -> None:
            # numba has no switch for this: on a full disk it would fail the call itself.
            with suppress(OSError):
                save(*overload)

        compiled._cache.save_overload = save_if_there_is_room
    return cast(F, compiled)


def inlined(function: F) -> F:
    """A helper that is compiled into each kernel that calls it."""
    return cast(F, numba.njit(function, inline="always"))


@kernel
def seed_kernels(number: int) -> None:
    """Compiled code has a random generator of its own, one for each thread."""
    np.random.seed(number)
