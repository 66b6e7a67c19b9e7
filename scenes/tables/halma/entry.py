"""Halma's entry in the tables' catalog."""

from pathlib import Path
from typing import cast

import pygame

from game.core.game import Game
from game.halma import textfile
from game.halma.rules import Halma
from scenes.tables.halma.narrator import HalmaNarrator
from scenes.tables.halma.table import HalmaTable
from scenes.tables.look import Look
from scenes.ui.canvas import Canvas

_POSTER = """
    .1111...........
    1.11............
    11.1..1..2......
    1.1..1.2........
    11..1.1...2.....
    ...1..2.........
    ........2.......
    ................
    ................
    ................
    ................
    ..............22
    .............222
    ..............22
    .............222
    ............2222
    c2-e4-g4-i4
"""


def poster(game: Game, size: tuple[int, int]) -> pygame.Surface:
    """A corner of the board, with a piece in the air."""
    match = textfile.read(game, _POSTER, Path())
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA), size[0] / 695)
    table = HalmaTable(cast(Halma, match.rules), match.frame(0, None))
    table.place(canvas, pygame.FRect(-36, -36, 1000, 1000))
    table.play(match.frame(1, None))
    table.update(0.78 * table.animations[0].duration)
    table.draw(canvas)
    return canvas.surface


HALMA = Look(HalmaTable, HalmaNarrator, poster, demo_seats=("greedy",) * 6)
