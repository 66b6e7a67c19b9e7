"""Drawing Fortify's board: its pieces and fences, and the marks that pass over them."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from pygame import Surface, Vector2

from game.core.setup import Seat
from game.core.words import sentence
from game.fortify.field import EMPTY, KINDS, Fate, Letters, Regions, landing_at, neighbours
from game.fortify.outlook import Outlook
from scenes.tables.fortify.animations import Landing
from scenes.tables.fortify.pieces import lamp, numeral, piece
from scenes.tables.woodwork import GridArt
from scenes.ui import lettering, shapes, theme
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.fonts import Weight
from scenes.ui.inputs import ARROWS
from scenes.ui.motion import arc, ease_in_out
from scenes.ui.theme import Colour, SeatStyle

Square = tuple[int, int]
"""A row and a column."""

_PIECE = 0.8
_NOBODYS_FENCE: Colour = (54, 44, 36)
_BLAMED = {Fate.BESIDE_INFANTRY: "I", Fate.BESIDE_ARTILLERY: "A"}


class Painter:
    """The painter of one board, at one size."""

    def __init__(self, art: GridArt, regions: Regions, styles: Sequence[SeatStyle]) -> None:
        self.art, self.regions, self.styles = art, regions, styles
        self._fences: dict[tuple[int, Colour], list[Stroke]] = {}

    def pixel(self, square: Square) -> Vector2:
        return self.art.pixel(*square[::-1])

    def position(self, board: Letters, outlooks: Sequence[Outlook]) -> Iterator[Stroke]:
        """Round each region runs a fence in the colour of whoever leads there."""
        for region, outlook in enumerate(outlooks):
            holder = outlook.holding.holder
            colour = self.styles[holder - 1].colour if holder else _NOBODYS_FENCE
            yield from self._fence(region, colour)
        for row, column in np.argwhere(board != EMPTY).tolist():
            there = board[row, column]
            yield self._on((row, column), self._token(there.upper(), int(there.islower())))

    def piece(self, canvas: Canvas, kind: str, seat: Seat, square: Square, size: float = 1) -> None:
        canvas.blit(*self._on(square, self._token(kind, seat, size)))

    def lamps(self, canvas: Canvas, squares: Iterable[Square]) -> None:
        light = lamp(self.art.cell)
        canvas.blits([self._on(square, light) for square in squares])

    def halo(self, canvas: Canvas, square: Square, colour: Colour) -> None:
        """Round a piece that is only suggested."""
        cell = self.art.cell
        canvas.blit(*self._on(square, shapes.disc(cell + 6, (*theme.NIGHT, 150), theme.NIGHT, 3)))
        canvas.blit(*self._on(square, shapes.disc(cell, None, colour, cell / 9)))

    def crosshair(self, canvas: Canvas, place: Vector2, seat: Seat) -> None:
        """`place` is a column and a row, which need not be whole."""
        art, (rows, across) = self.art, self.regions.shape
        centre, middle = art.pixel(*place), art.pixel((across - 1) / 2, (rows - 1) / 2)
        tint = (255, 255, 255, 130)
        canvas.blit_centred(shapes.rounded((2, rows * art.cell), 0, tint), (centre.x, middle.y))
        canvas.blit_centred(shapes.rounded((across * art.cell, 2), 0, tint), (middle.x, centre.y))
        ring = shapes.disc(art.cell, (255, 255, 255, 60), self.styles[seat].colour, art.cell / 14)
        canvas.blit_centred(ring, centre)

    def culprits(self, canvas: Canvas, board: Letters, square: Square) -> None:
        """Ring the pieces that would throw one back from a square."""
        blamed, cell = _BLAMED.get(landing_at(board, *square)), self.art.cell
        for beside in neighbours(board, *square):
            if board[beside].upper() == blamed:
                canvas.blit(*self._on(beside, shapes.disc(cell, None, theme.WHITE, cell / 14)))

    def landing(self, canvas: Canvas, board: Letters, landing: Landing, pile: Vector2) -> None:
        """A piece falls, and may be thrown back to the pixel of its pile."""
        attempt = landing.attempt
        if attempt.fate is Fate.NO_STOCK:
            return
        centre = self.pixel(square := (attempt.x, attempt.y))
        if not landing.stays and not landing.falling:
            if attempt.fate is not Fate.OCCUPIED:
                self.culprits(canvas, board, square)
            reason = lettering.outlined(sentence(attempt.fate)[:-1], canvas.px(22), Weight.BOLD)
            canvas.blit(reason, self._clear_of(reason, centre))
        height = self.art.cell * (0.5 * landing.falling + arc(landing.thrown))
        place = centre.lerp(pile, ease_in_out(landing.thrown)) - (0, height)
        size = round(8 * (1 + 0.7 * landing.falling - 0.4 * landing.thrown)) / 8
        canvas.blit_centred(
            shapes.resized(self._token(attempt.kind, attempt.player - 1), size), place
        )

    def tokens(self) -> Iterator[Surface]:
        return (self._token(kind, seat) for kind in KINDS for seat in range(2))

    def _on(self, square: Square, sprite: Surface) -> Stroke:
        return sprite, shapes.corner_for(sprite, self.pixel(square))

    def _token(self, kind: str, seat: Seat, size: float = 1) -> Surface:
        return piece(kind, self.styles[seat], 2 * max(2, round(_PIECE * size * self.art.cell / 2)))

    def _fence(self, region: int, colour: Colour) -> list[Stroke]:
        if (region, colour) not in self._fences:
            self._fences[region, colour] = list(self._new_fence(region, colour))
        return self._fences[region, colour]

    def _new_fence(self, region: int, colour: Colour) -> Iterator[Stroke]:
        """With the region's number in its middle."""
        padded, art = np.pad(self.regions, 1, constant_values=-1), self.art
        inside, thick = np.argwhere(self.regions == region), max(3, art.cell // 13)
        for row, column in inside.tolist():
            for dx, dy in ARROWS.values():
                if padded[row + 1 + dy, column + 1 + dx] != region:
                    strip = shapes.rounded(
                        (thick, art.cell) if dx else (art.cell, thick), 0, colour
                    )
                    middle = art.pixel(column, row) + Vector2(dx, dy) * (art.cell - thick) / 2
                    yield strip, shapes.corner_for(strip, middle)
        if inside.size:
            number = numeral(region + 1, 2 * art.cell)
            yield number, shapes.corner_for(number, art.pixel(*inside.mean(axis=0)[::-1].tolist()))

    def _clear_of(self, words: Surface, centre: Vector2) -> tuple[int, int]:
        """Where words go, so as to hide neither a piece nor the neighbours that throw it back."""
        art = self.art
        rise = (1.5 * art.cell + words.height / 2) * (1 if centre.y > art.rect.centery else -1)
        return words.get_rect(center=centre - (0, rise)).clamp(art.rect).topleft
