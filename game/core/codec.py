"""JSON for states, views and files. States hold numpy arrays, which JSON does not know."""

import re
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.core.errors import BadInput

T = TypeVar("T")
Scalar = TypeVar("Scalar", bound=np.generic)
_DTYPES = re.compile(r"str|bool|(u?int|float)\d\d?")


class NotJson(BadInput):
    """Text that is not JSON at all, as opposed to JSON of the wrong shape."""


def frozen(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """Make an array read-only, as everything in a state is."""
    array.flags.writeable = False
    return array


def _from_array(value: object) -> object:
    if isinstance(value, np.ndarray):
        return ["str" if value.dtype.kind == "U" else value.dtype.name, value.tolist()]
    if isinstance(value, np.generic):
        return value.item()
    raise NotImplementedError(type(value))


def _to_array(_kind: type, value: tuple[str, list[Any]]) -> object:
    dtype, items = value
    if not (isinstance(dtype, str) and _DTYPES.fullmatch(dtype)):
        raise TypeError("an array holds numbers or letters")
    try:
        return frozen(np.array(items, dtype))
    except OverflowError as error:  # msgspec reports only a TypeError or a ValueError as bad input
        raise ValueError(error) from None


def encode(value: object) -> bytes:
    """One line of JSON. Equal states give equal bytes, which is also how to compare them."""
    return msgspec.json.encode(value, enc_hook=_from_array)


def decode(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    """Read back what `encode` wrote."""
    return msgspec.json.decode(data, type=kind, dec_hook=_to_array)


def parse(text: str, depth: int = -1) -> object:
    """Somebody's JSON as plain values, with the keys in lower case: all, or so many levels."""
    try:
        return _lower_keys(msgspec.json.decode(text), depth)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise NotJson(f"this is not valid JSON ({error})") from None
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None


def _lower_keys(value: object, depth: int) -> object:
    if depth and isinstance(value, dict):
        return {key.lower(): _lower_keys(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list):
        return [_lower_keys(item, depth) for item in value]
    return value


def convert(value: object, kind: type[T], what: str) -> T:
    """Check plain values against a type, taking 2.0 for 2. `what` names them in the error."""
    try:
        return msgspec.convert(value, kind, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadInput(f"{what} is not as expected: {str(error)[:200]}") from None


def plain(value: object) -> object:
    """A struct as the lists and dictionaries that `parse` would give for it."""
    return msgspec.json.decode(encode(value))
