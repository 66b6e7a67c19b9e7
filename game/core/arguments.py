"""Types for command-line values, shared by the arcade's commands and the games' own."""

from argparse import ArgumentTypeError
from collections.abc import Callable

from game.core.words import quoted


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of a whole number within bounds."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f"expected a number from {least} to {most}, not {quoted(text)}")
        return int(text)

    return read


def seconds(text: str) -> float:
    """A time for one decision."""
    try:
        if 0 < float(text) <= 3600:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected seconds, above 0 and up to 3600, not {quoted(text)}")
