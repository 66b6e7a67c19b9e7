"""Types for command-line values, shared by the arcade's commands and the games' own."""

from argparse import ArgumentTypeError
from collections.abc import Callable

from game.core.words import quoted

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of a whole number within bounds."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f"expected a number from {least} to {most}, not {quoted(text)}")
        return int(text)

    return read


def length_of_time(most: int) -> Callable[[str], int]:
    """The type of a number of seconds, or of minutes, hours or days.

    >>> [length_of_time(10**6)(text) for text in ("90", "5m", "12h", "2D")]
    [90, 300, 43200, 172800]
    """

    def read(text: str) -> int:
        unit = _UNITS.get(text[-1:].lower())
        number = text[:-1] if unit else text
        if number.isdecimal() and len(number) < 20 and 1 <= int(number) * (unit or 1) <= most:
            return int(number) * (unit or 1)
        raise ArgumentTypeError(
            f"expected from 1 to {most} seconds, or a time such as 5m, 12h or 2d, "
            f"not {quoted(text)}"
        )

    return read


def seconds(text: str) -> float:
    """A time for one decision."""
    try:
        if 0 < float(text) <= 3600:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected seconds, above 0 and up to 3600, not {quoted(text)}")
