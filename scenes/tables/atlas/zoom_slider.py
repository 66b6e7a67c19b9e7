"""The slider in a map's corner, for a pointer that has no wheel."""

from collections.abc import Callable

from pygame import FRect

from scenes.tables.atlas.camera import CLOSEST
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.choosers import Slider

SIZE = 170, 36


class ZoomSlider(Slider):
    """A camera's level, between a minus and a plus."""

    def __init__(self, changed: Callable[[int], object]) -> None:
        super().__init__(CLOSEST, 0, changed, "Zoom")

    @property
    def _track(self) -> FRect:
        return super()._track.inflate(-46, 0)

    def _draw_track(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.panel(rect, theme.now.well, theme.now.line, rect.h)
        for icon, x in (("minus", rect.x + 17), ("plus", rect.right - 17)):
            canvas.icon(icon, (x, rect.centery), 12, theme.now.muted)
        super()._draw_track(canvas)
