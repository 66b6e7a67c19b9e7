"""The panel beside Fortify's board: the die in its tray, and the pieces that are left."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect, Vector2

from game.fortify.field import KINDS
from scenes.tables.fortify.pieces import piece
from scenes.ui import theme
from scenes.ui.canvas import Canvas, columns
from scenes.ui.fonts import Weight
from scenes.ui.tray import Tray


class Supply:
    """The panel in one place."""

    def __init__(self, rect: FRect) -> None:
        self._rect = rect
        self._felt = rect.inflate(-20, -20).move_to(h=rect.h - 168)
        cells = columns(rect.inflate(-16, 0).move_to(y=rect.bottom - 142, h=66), len(KINDS), 0)
        self.piles = {kind: Vector2(cell.center) for kind, cell in zip(KINDS, cells, strict=True)}

    def draw(self, canvas: Canvas, tray: Tray, rolled: float, left: Mapping[str, int]) -> None:
        felt = self._felt
        canvas.panel(self._rect)
        tray.draw(canvas, felt, 0.34 * felt.h, rolled)
        if rolled == 1:
            at = (felt.centerx, felt.bottom - 26)
            canvas.text(tray.throw.verdict, at, 21, theme.GOLD, Weight.SEMIBOLD, align="centre")
        canvas.part((self, *left.values()), partial(self._draw_piles, canvas, left))

    def _draw_piles(self, canvas: Canvas, left: Mapping[str, int]) -> None:
        for kind, place in self.piles.items():
            canvas.sprite(piece(kind, None, canvas.px(54)), place)
            canvas.text(str(left[kind]), place + (0, 48), 26, weight=Weight.BOLD, align="centre")
            at, room = place + (0, 82), self._rect.w / len(KINDS) - 16
            canvas.text(KINDS[kind], at, 16, theme.now.muted, align="centre", room=room)
