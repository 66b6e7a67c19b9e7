"""The frame that the library and the rankings share: a heading, a list, and a panel beside it."""

from pygame import FRect

from scenes.ui.canvas import Canvas, centred

_GAP = 20


class Page:
    """Where a page's heading, list, side panel and buttons go."""

    def __init__(self, canvas: Canvas, side: float) -> None:
        page = centred((min(canvas.area.w - 60, 1640), 920), canvas.area)
        self.heading = page.move_to(h=72)
        self.foot = page.move_to(h=60).move_to(bottom=page.bottom)
        body = FRect(page.x, page.y + 96, page.w, self.foot.y - 16 - page.y - 96)
        self.main = body.move_to(w=body.w - side - _GAP)
        self.side = body.move_to(x=self.main.right + _GAP, w=side)

    def beside_heading(self, width: float) -> FRect:
        return FRect(0, 0, width, 56).move_to(midright=self.heading.midright)

    def draw(self, canvas: Canvas, title: str) -> None:
        canvas.backdrop()
        canvas.heading(title, self.heading.midleft, 64)
        canvas.panel(self.main)
        canvas.panel(self.side)
