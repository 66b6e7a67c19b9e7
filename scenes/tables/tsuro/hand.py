"""The hand, shown large beside the board."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.tsuro.tiles import exits
from scenes.tables.tsuro.tileart import back_sprite, tile_sprite
from scenes.ui import device, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.device import worded
from scenes.ui.inputs import Input, Pointer
from scenes.ui.widget import Part, Widget


class HandTile(Widget):
    """One place in the hand. The table works the keys, so only the pointer comes here."""

    focusable = False
    sound = None

    def __init__(self, number: int, pointed: Callable[["HandTile", Pointer], object]) -> None:
        super().__init__()
        self.number, self._pointed = number, pointed
        self.tile: int | None = None
        """None while it is face down."""
        self.rotation = 0
        self.chosen = self.is_fatal = False

    def parts(self) -> list[Part]:
        if self.tile is None:
            return []
        return [Part(f"Tile {self.number + 1}", self.rect, is_on=self.chosen)]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Pointer):
            self._pointed(self, event)
        return True

    def draw(self, canvas: Canvas) -> None:
        side = canvas.px(self.rect.w - (12 if device.now.is_phone else 16))
        if self.tile is None:
            canvas.sprite(back_sprite(side), self.rect.center)
            return
        if self.chosen or self.hovered:
            canvas.panel(self.rect, None, theme.GOLD if self.chosen else theme.now.muted, 16, 3.5)
        canvas.sprite(tile_sprite(exits(self.tile, self.rotation), side), self.rect.center)
        if not device.now.is_touched:  # the number is its key
            tag = FRect(self.rect.x + 2, self.rect.y + 2, 28, 28)
            canvas.panel(tag, theme.now.well, theme.now.line, 8)
            canvas.text(str(self.number + 1), tag.center, 16, theme.now.muted, align="centre")
        if self.is_fatal:
            _draw_cross(canvas, (self.rect.right - 18, self.rect.y + 18), 26)


def draw_legend(canvas: Canvas, line: FRect, hand: Sequence[HandTile]) -> None:
    """What the crosses mean, or else how a tile is turned."""
    text = worded("Click the lit tile to turn it")
    if any(held.is_fatal for held in hand):
        _draw_cross(canvas, line.move(10, 0).midleft, 22)
        text, line = "Would put you out", line.move_to(x=line.x + 28, w=line.w - 28)
    canvas.text(text, line.midleft, 19, room=line.w)


def _draw_cross(canvas: Canvas, centre: tuple[float, float], size: float) -> None:
    canvas.sprite(shapes.edged_icon("cross", canvas.px(size), theme.DANGER), centre)
