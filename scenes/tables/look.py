"""How a game appears in the arcade."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.core.game import Game
from scenes.tables.narrator import AnyNarrator
from scenes.tables.table import AnyTable


@dataclass(frozen=True)
class Look:
    """One entry of the tables' catalog."""

    table: type[AnyTable]
    narrator: type[AnyNarrator]
    poster: Callable[[Game, tuple[int, int]], pygame.Surface]
    """The picture on its card, at a size in pixels and with an alpha channel."""
    demo_seats: tuple[str, ...]
    """The machines that play it behind the title. They should need no warming up."""
