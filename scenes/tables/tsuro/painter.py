"""Drawing a Tsuro board. Places are in squares, with whole numbers at their middles."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from pygame import Surface, Vector2

from game.core.setup import Seat
from game.tsuro.board import Board, Placement, Spot
from game.tsuro.state import Glide, glides
from game.tsuro.tiles import Port, exits
from scenes.tables.atlas.curves import Line
from scenes.tables.tsuro import tileart
from scenes.tables.tsuro.tileart import STYLES, curve, port_place
from scenes.tables.woodwork import GridArt
from scenes.ui import marbles, shapes, theme
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.theme import Colour, Tint

_DANGER: Colour = (255, 84, 64)


def place_of(spot: Spot) -> Vector2:
    return Vector2(spot.x, spot.y) + Vector2(port_place(spot.port).tolist())


def legs(route: Sequence[Spot]) -> Iterator[tuple[Spot, int]]:
    """Each tile that a route crosses: the spot where it enters, and the port by which it leaves."""
    return ((spot, onward.across().port) for spot, onward in pairwise(route))


def line_of(glide: Glide) -> Line:
    """Evenly spaced places along a glide. Stones that meet each come half way."""
    line = np.vstack([curve(spot.port, out)[:-1] + spot[:2] for spot, out in legs(glide.route)])
    line = np.vstack([line, [*place_of(glide.route[-1])]])
    return line if glide.meets is None else line[: len(line) // 2 + 1]


def laid_tiles(art: GridArt, board: Board) -> list[Stroke]:
    """Every tile, with the trails that stones have left along it."""
    strokes = []
    for _, (tile, rotation, x, y, _) in board.placements:
        sprite = tileart.tile_sprite(exits(tile, rotation), art.cell)
        strokes.append((sprite, shapes.corner_for(sprite, art.pixel(x, y))))
    for seat, start in enumerate(board.starts):
        route = board.route(start) if start else []
        met = route and route[-1].across() in board.starts
        for spot, out in legs(route[: len(route) // 2 + 1] if met else route):
            strokes.append(_trail(art, seat, spot, out, len(curve(spot.port, out))))
    return strokes


def _trail(art: GridArt, seat: Seat, spot: Spot, out: Port, points: int) -> Stroke:
    sprite, at = tileart.trail_sprite(spot.port, out, points, STYLES[seat].colour, art.cell)
    x, y = round(art.pixel(spot.x - 0.5, spot.y - 0.5) + at)
    return sprite, (int(x), int(y))


class Painter:
    """The painter of Tsuro's tiles, trails and stones, made afresh for each frame."""

    def __init__(self, canvas: Canvas, art: GridArt, tiles: list[Stroke]) -> None:
        self.canvas, self.art, self._tiles = canvas, art, tiles
        self._stone = min(0.4 * art.cell, 0.052 * art.rect.w)

    def board(self) -> None:
        self.canvas.blits([(self.art.picture, self.art.rect.topleft), *self._tiles])

    def put(self, sprite: Surface, place: Vector2 | tuple[float, float]) -> None:
        self.canvas.blit_centred(sprite, self.art.pixel(*place))

    def wash(self, squares: Iterable[tuple[int, int]], tint: Tint) -> None:
        for square in squares:
            self.put(self.art.patch(tint), square)

    def outline(self, x: int, y: int, colour: Colour) -> None:
        cell = self.art.cell
        self.put(shapes.rounded((cell, cell), cell // 14, None, colour, max(2, cell // 20)), (x, y))

    def tile(self, placement: Placement, size: float = 1, *, ghost: bool = False) -> None:
        make = tileart.ghost_sprite if ghost else tileart.tile_sprite
        sprite = make(exits(placement.tile, placement.rotation), self.art.cell)
        self.put(shapes.resized(sprite, size), (placement.x, placement.y))

    def marks(self, marks: Iterable[Spot], colour: Colour, size: float) -> None:
        dot = shapes.disc(max(3, round(size * self._stone)), colour, theme.NIGHT)
        for mark in marks:
            self.put(dot, place_of(mark))

    def trail(self, glide: Glide, points: int) -> None:
        """A glide's colour, over its first so many points."""
        for spot, out in legs(glide.route):
            whole = len(curve(spot.port, out))
            if points > 1:
                self.canvas.blit(*_trail(self.art, glide.seat, spot, out, min(points, whole)))
            points -= whole - 1

    def stones(self, board: Board, without: Collection[Seat] = ()) -> None:
        def draw() -> None:
            for seat in range(len(board.starts)):
                if seat not in without and (spot := board.spot(seat)):
                    self.stone(seat, place_of(spot))

        self.canvas.part((self.art, board.tiles.tobytes(), board.starts, *without), draw)

    def stone(self, seat: Seat, place: Vector2, size: float = 1) -> None:
        side, size = 2 * max(1, round(self._stone / 2)), round(16 * size) / 16
        self.put(shapes.resized(marbles.shadow(side), size), place + (0.02, 0.04))
        self.put(shapes.resized(shapes.disc(side + 3, (250, 240, 220, 190)), size), place)
        self.put(shapes.resized(marbles.marble(STYLES[seat], side), size), place)

    def ring(self, place: Vector2, colour: Colour, size: float) -> None:
        self.put(shapes.disc(2 * round(size * self._stone / 2), None, colour, 3), place)

    def preview(self, board: Board, seat: Seat, choice: Placement | Spot, colour: Colour) -> None:
        """A choice that has yet to be made, and all that would come of it."""
        start = choice if isinstance(choice, Spot) else None
        if isinstance(choice, Placement):
            self.tile(choice, ghost=True)
            self.outline(choice.x, choice.y, colour)
            for glide in glides(board, seat, choice):
                self.forecast(glide)
            start = board.laid(seat, choice).starts[seat] if choice.port else None
        if start:
            self.stone(seat, place_of(start))
            self.ring(place_of(start), colour, 1.45)

    def forecast(self, glide: Glide) -> None:
        """Where a stone would go, with a cross if that is out of the game."""
        line = line_of(glide)
        end = Vector2(line[-1].tolist())
        self.trail(glide, len(line))
        self.stone(glide.seat, end, 0.62)
        if glide.leaves:
            self.put(shapes.edged_icon("cross", round(1.15 * self._stone), _DANGER), end)
