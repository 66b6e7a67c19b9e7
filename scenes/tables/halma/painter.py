"""Pieces, paths and marks on a baked board. Everything is in pixels."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.core.setup import Seat
from game.halma.board import Square
from game.halma.state import Cells
from scenes.tables.halma.boardart import BoardArt
from scenes.ui import lettering, marbles, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.motion import arc
from scenes.ui.shapes import Point
from scenes.ui.theme import Colour

_BROWN: Colour = (112, 54, 18)
_CREAM: Colour = (255, 244, 208)
_DOTS_A_HOP = 9
_CAST = Vector2(0.05, 0.09)
"""Where a piece's shadow falls, in squares."""


class Painter:
    """The painter of pieces, paths and marks over one `BoardArt`."""

    def __init__(self, canvas: Canvas, art: BoardArt) -> None:
        self.canvas = canvas
        self.art = art
        self._piece = self._size(0.8)

    def board(self) -> None:
        self.canvas.blit(self.art.picture, self.art.rect.topleft)

    def highlight(self, square: Square, strength: int) -> None:
        self._put(self.art.patch((255, 206, 64, strength)), square)

    def pieces(self, cells: Cells, without: Collection[Square] = ()) -> None:
        def draw() -> None:
            shadows, corners = _corners(self.art, self._piece)
            shadow = marbles.shadow(self._piece)
            seats = {n: cell - 1 for n, cell in enumerate(cells.tolist()) if cell}
            squares = [square for square in seats if square not in without]
            sprites = [marbles.marble(style, self._piece) for style in self.art.styles]
            self.canvas.blits([(shadow, shadows[square]) for square in squares])
            self.canvas.blits([(sprites[seats[square]], corners[square]) for square in squares])

        self.canvas.part((self.art, cells.tobytes(), *without), draw)

    def piece(
        self, seat: Seat, ground: Vector2, height: float = 0, squash: float = 0, size: float = 1
    ) -> None:
        """One piece on the move. `height` is 1 at the top of a jump."""
        side = self._piece * size * (1 + 0.22 * height)
        shape = (round(side * (1 + 0.16 * squash)), round(side * (1 - 0.2 * squash)))
        large = marbles.marble(self.art.styles[seat], self._size(1.2))
        if size == 1:
            cast = _CAST + Vector2(0.08, 0.05) * height
            self.canvas.blit_centred(marbles.shadow(self._piece), ground + cast * self.art.cell)
        sunk = Vector2(0, (side - shape[1]) / 2)
        sprite = pygame.transform.smoothscale(large, shape)
        self.canvas.blit_centred(sprite, self.lifted(ground, height) + sunk)

    def ghost(self, seat: Seat, square: Square) -> None:
        sprite = marbles.marble(self.art.styles[seat], self._piece).copy()
        sprite.set_alpha(150)
        self._put(sprite, square)

    def lifted(self, ground: Vector2, height: float) -> Vector2:
        """A little to the side as well as up, so that a jump along a column shows its arc."""
        return ground + Vector2(-0.14, -0.55) * self.art.cell * height

    def destination(self, square: Square, *, may_stop: bool = True) -> None:
        fill = theme.GOLD if may_stop else None
        if may_stop:
            self._put(shapes.disc(self._size(0.74), (255, 250, 220, 120)), square)
        self._put(shapes.disc(self._size(0.38), fill, _BROWN, self._size(0.045)), square)

    def ring(self, square: Square, colour: Colour) -> None:
        self._put(shapes.disc(self._size(0.98), None, _BROWN, self._size(0.11)), square)
        self._put(shapes.disc(self._size(0.94), None, colour, self._size(0.07)), square)

    def cursor(self, square: Square) -> None:
        for size, colour, thickness in ((1.1, theme.NIGHT, 0.11), (1.05, theme.WHITE, 0.06)):
            box = (self._size(size),) * 2
            frame = shapes.rounded(
                box, self._size(size - 0.85), None, colour, self._size(thickness)
            )
            self._put(frame, square)

    def trail(
        self, path: Sequence[Square], flown: float, *, jumping: bool, colour: Colour = _CREAM
    ) -> None:
        """Dots along the first `flown` hops of a path."""
        dots = _DOTS_A_HOP if jumping else 4

        def draw(here: Square, there: Square, count: int) -> None:
            dot = shapes.disc(self._size(0.16), colour, _BROWN, max(1, self.art.cell / 50))
            for share in (index / dots for index in range(1, count + 1)):
                ground = self.art.centres[here].lerp(self.art.centres[there], share)
                self.canvas.blit_centred(dot, self.lifted(ground, jumping * arc(share)))

        for hop, ends in enumerate(pairwise(path[: math.ceil(flown) + 1])):
            count = min(dots - 1, int((flown - hop) * dots))
            self.canvas.part((self.art, ends, count, dots, colour), partial(draw, *ends, count))

    def streak(self, seat: Seat, path: Sequence[Square]) -> None:
        """A ribbon of light in a seat's colour, arching over each hop of a path."""
        lift, width = self.lifted(Vector2(), 1), self._size(0.2)
        for here, there in pairwise(self.art.centres[square] for square in path):
            hop = round(there - here)
            sprite = _streak((hop.x, hop.y), (lift.x, lift.y), width, self.art.styles[seat].colour)
            self.canvas.blit_centred(sprite, here.lerp(there, 0.5))

    def sketch(self, seat: Seat, path: Sequence[Square], jumps: int, colour: Colour) -> None:
        """A move that is only suggested."""
        self.trail(path, len(path), jumping=jumps > 0, colour=colour)
        self.landings(path[1:-1])
        self.ghost(seat, path[-1])
        for end in (path[0], path[-1]):
            self._put(shapes.disc(self._size(1.12), None, _BROWN, self._size(0.18)), end)
            self._put(shapes.disc(self._size(1.06), None, colour, self._size(0.12)), end)

    def landings(self, squares: Sequence[Square]) -> None:
        """Numbered marks, one for each hop."""
        pixels = lettering.legible(self._size(0.3))
        side = self._size(0.48) + pixels - self._size(0.3)
        for number, square in enumerate(squares, 1):
            self._put(shapes.disc(side, _BROWN), square)
            self._put(lettering.render(str(number), pixels, Weight.BOLD, _CREAM), square)

    def footprint(self, square: Square) -> None:
        self._put(shapes.disc(self._size(0.2), (*_BROWN, 150)), square)

    def _put(self, sprite: Surface, square: Square) -> None:
        self.canvas.blit_centred(sprite, self.art.centres[square])

    def _size(self, cells: float) -> int:
        """An even number of pixels, where it shows, so that discs share one centre."""
        pixels = cells * self.art.cell
        return 2 * round(pixels / 2) if pixels > 6 else max(1, round(pixels))


@lru_cache(maxsize=4)
def _corners(art: BoardArt, side: int) -> list[list[tuple[int, int]]]:
    """For each square, where a piece's shadow goes; and then where the piece does."""
    layers = (marbles.shadow(side), _CAST), (marbles.marble(art.styles[0], side), Vector2())
    return [
        [shapes.corner_for(sprite, centre + shift * art.cell) for centre in art.centres]
        for sprite, shift in layers
    ]


@lru_cache(maxsize=32)
def _streak(hop: Point, lift: Point, width: int, colour: Colour) -> Surface:
    """One hop's arch, about the middle of the hop."""
    side = round(math.hypot(*hop) + 2 * math.hypot(*lift))
    glow = Surface((side, side), pygame.SRCALPHA)
    arch = [
        Vector2(side / 2) + Vector2(hop) * (share - 0.5) + Vector2(lift) * arc(share)
        for share in (n / 100 for n in range(101))
    ]
    for size, ink in ((1.5, (*colour, 12)), (0.7, colour), (0.34, theme.WHITE)):
        for at in arch:
            shapes.blit_centred(glow, shapes.disc(max(2, round(size * width)), ink), at)
    return glow
