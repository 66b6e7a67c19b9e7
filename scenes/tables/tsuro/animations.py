"""What moves in Tsuro."""

from abc import abstractmethod

from pygame import Vector2

from game.tsuro.board import Board
from game.tsuro.state import Ejected, Entered, Laid
from scenes.tables.table import Animation
from scenes.tables.tsuro.painter import Painter, line_of, place_of
from scenes.ui import theme
from scenes.ui.audio import HOP_NOTES
from scenes.ui.motion import arc, clamp, ease_in_out, ease_out

_DROP, _FLIGHT = 0.2, 0.7
_POINTS_A_TILE = 22


class TsuroAnimation(Animation):
    """The base class of Tsuro's animations."""

    @abstractmethod
    def draw(self, painter: Painter) -> None: ...


class Laying(TsuroAnimation):
    """The tile drops, the stones glide, and any that are out fly off."""

    def __init__(self, board: Board, laid: Laid) -> None:
        self._board, self._laid = board, laid
        self._lines = [line_of(glide) for glide in laid.glides]
        tiles = max(map(len, self._lines), default=1) / _POINTS_A_TILE
        self._gliding = 0.25 + 0.3 * tiles**0.75
        notes = range(min(HOP_NOTES, round(tiles)))
        sounds = [(_DROP + self._gliding * (n + 0.7) / len(notes), f"hop{n + 1}") for n in notes]
        leaves = any(glide.leaves for glide in laid.glides)
        sounds += [(_DROP + self._gliding, "leave")] * leaves
        super().__init__(_DROP + self._gliding + _FLIGHT * leaves, [(_DROP, "step"), *sounds])

    def draw(self, painter: Painter) -> None:
        glides, falling = self._laid.glides, 1 - clamp(self.time / _DROP)
        share = ease_in_out(clamp((self.time - _DROP) / self._gliding))
        flight = clamp((self.time - _DROP - self._gliding) / _FLIGHT)
        painter.board()
        painter.tile(self._laid.placement, 1 + round(3 * falling) / 10)
        reached = [round(share * (len(line) - 1)) for line in self._lines]
        for glide, point in zip(glides, reached, strict=True):
            painter.trail(glide, point + 1)
        painter.stones(self._board, without=[glide.seat for glide in glides])
        for glide, line, point in zip(glides, self._lines, reached, strict=True):
            place, size = Vector2(line[point].tolist()), 1.0
            if glide.leaves and flight:
                heading = Vector2((line[-1] - line[-2]).tolist()).normalize()
                if glide.meets is not None:
                    painter.ring(place, theme.GOLD, 1 + 3 * ease_out(flight))
                    heading = heading.rotate(140)
                place += heading * 0.9 * ease_out(flight)
                size = (1 + 0.9 * arc(flight)) * (1 - flight**3)
            painter.stone(glide.seat, place, size)


class Coming(TsuroAnimation):
    """A stone is set on its mark, or is lifted off the board."""

    def __init__(self, board: Board, event: Entered | Ejected) -> None:
        self._enters = isinstance(event, Entered)
        super().__init__(0.35 if self._enters else 0.7, [(0, "step" if self._enters else "leave")])
        self._board, self._seat = board, event.seat
        self._spot = event.mark if isinstance(event, Entered) else board.spot(event.seat)

    def draw(self, painter: Painter) -> None:
        painter.board()
        painter.stones(self._board, without=[self._seat])
        if self._spot:
            size = 1.8 - 0.8 * ease_out(self.progress) if self._enters else 1 - self.progress
            painter.stone(self._seat, place_of(self._spot), size)
