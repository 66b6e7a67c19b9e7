"""Checking that the numbers in a view or an event fit their game, for those that come from outside.

A field's type says what it counts, as `Seat` does, and the rules say how many of those there are.
"""

from collections.abc import Collection, Container, Hashable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from itertools import cycle
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec
import numpy as np

from game.core.errors import BadInput

Bounds = Mapping[str, Container[int]]
"""The values that each kind of `Index` may have."""

LARGEST = 2**40
"""Of any number, whatever it counts."""


@dataclass(frozen=True)
class Index:
    """The mark on a type of number that picks one of a game's things."""

    noun: str


def require(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise BadInput(otherwise)


def check_indices(value: object, bounds: Bounds, hint: object = None) -> None:
    """Refuse a value if any number within it picks something that does not exist.

    >>> check_indices((1, 7), {"seat": range(2)}, tuple[Annotated[int, Index("seat")], ...])
    Traceback (most recent call last):
    game.core.errors.BadInput: it names a seat that does not exist
    """
    for number, index in _numbers(value, hint):
        require(abs(number) <= LARGEST, "it has a number that is far too large")
        if index:
            require(number in bounds[index.noun], f"it names a {index.noun} that does not exist")


def check_array(
    array: np.ndarray, shape: tuple[int, ...], dtype: type, values: Collection[Any]
) -> None:
    """Refuse an array that is not of this shape and type, or that holds anything else."""
    require(
        array.shape == shape and np.issubdtype(array.dtype, dtype),
        "its board is of the wrong size or kind",
    )
    require(
        all(one in values for one in set(array.ravel().tolist())),
        "its board holds what no game has",
    )


def _numbers(value: object, hint: object) -> Iterator[tuple[int, Index | None]]:
    """Every whole number within a value, with the mark on its type."""
    index, parts = _taken_apart(hint)
    if isinstance(value, int):
        yield value, index
    elif isinstance(value, msgspec.Struct) or hasattr(value, "_fields") or is_dataclass(value):
        for name, field in _fields(type(value)).items():  # type: ignore[arg-type]
            yield from _numbers(getattr(value, name), field)
    elif isinstance(value, tuple | list | dict):
        items = (
            [part for pair in value.items() for part in pair] if isinstance(value, dict) else value
        )
        for item, part in zip(items, cycle(parts or [None])):
            yield from _numbers(item, part)


@cache
def _taken_apart(hint: Hashable) -> tuple[Index | None, list[Any]]:
    """The mark on a type, and the types of what it holds."""
    if get_origin(hint) in (Union, UnionType):  # of something and None
        hint = get_args(hint)[0]
    hint, *marks = get_args(hint) if get_origin(hint) is Annotated else [hint]
    index = next((mark for mark in marks if isinstance(mark, Index)), None)
    return index, [part for part in get_args(hint) if part is not ...]


@cache
def _fields(kind: type) -> dict[str, object]:
    return {n: h for n, h in get_type_hints(kind, include_extras=True).items() if n[0] != "_"}
