"""Rivals that exist only in the league, in one module for each game that has some.

Such a module is named after its game, and lists them in `STYLES`.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, NamedTuple

from game.core.machine import AnyMachine
from game.core.setup import Seat


class Style(NamedTuple):
    """A way to play that is no level and no baseline."""

    machine: Callable[[Any, Seat, Random], AnyMachine]
    is_held_out: bool = False
    """Whether it is kept for judging a finished master, and never played while one is tuned."""


def styles_of(game: str) -> Mapping[str, Style]:
    module = f"{__name__}.{game}"
    return import_module(module).STYLES if find_spec(module) else {}
