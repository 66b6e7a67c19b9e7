"""The results scene: the ranking, and the story of a game in charts."""

from collections.abc import Mapping

from pygame import FRect

from game.core.faces import face_of
from game.core.match import AnyMatch
from game.core.setup import Seat
from scenes.cast.drawing import draw_face
from scenes.play.podium import places_of
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tables.narrator import Feat
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged, rows
from scenes.ui.chart import Tally, draw_chart, draw_tally
from scenes.ui.fonts import Weight
from scenes.ui.teams import draw_pennant, team_of

_PLACES = ("1st", "2nd", "3rd")
_FEATS_HEIGHT = 130
_MOST_WITH_FEATS = 6


class ResultsScene(Scene):
    """A finished game's places, feats and charts. `news` is what it did to people's ratings."""

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, news: Mapping[Seat, str]
    ) -> None:
        super().__init__(services, nav)
        assert match.result
        self.match, self.result, self.game, self.news = match, match.result, match.setup.game, news
        narrator = LOOKS[match.setup.game].narrator(match.rules)
        frames = [match.frame(step, None) for step in range(match.step + 1)]
        self._styles = narrator.styles
        self._charts = narrator.charts(frames)
        self._feats = narrator.feats(frames) if len(match.setup.players) <= _MOST_WITH_FEATS else []
        self._standings = [narrator.final_standing(frames, seat) for seat in match.setup.seats]
        self.ranking = [
            (_ordinal(place), seat) for seat, place in places_of(match.setup, self.result).items()
        ]
        self._back = Button("Back", self.back, "Esc", primary=True)
        self.form.fill([self._back], self._back)

    def layout(self) -> None:
        self._page = page = centred((min(self.canvas.area.w - 60, 1720), 940), self.canvas.area)
        self._plot = FRect(page.x + 644, page.y + 96, page.w - 644, 764)
        count, room = len(self.ranking), self._plot.h - _FEATS_HEIGHT * bool(self._feats)
        first = FRect(page.x, self._plot.y, 620, min(170, room / count - 10))
        self._ranks = rows(first, count, 10)
        top = self._ranks[-1].bottom + 10
        self._boasts = FRect(page.x, top, first.w, self._plot.bottom - top)
        self._back.rect = FRect(0, 0, 200, 60).move_to(bottomleft=page.bottomleft)
        self._picture = shapes.opaque(self.canvas.size)
        self.draw_page(Canvas(self._picture))

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._picture, (0, 0))

    def draw_page(self, canvas: Canvas) -> None:
        """Once for each size, as charts are too slow for every frame."""
        canvas.backdrop()
        canvas.heading("How the game went", (self._page.x, self._page.y + 36), 60)
        for (place, seat), rect in zip(self.ranking, self._ranks, strict=True):
            self._draw_rank(canvas, rect, place, seat)
        for feat, rect in zip(
            self._feats, columns(self._boasts, len(self._feats) or 1, 10), strict=False
        ):
            self._draw_feat(canvas, rect, feat)
        for chart, rect in zip(self._charts, _tiled(self._plot, len(self._charts)), strict=True):
            canvas.panel(rect)
            inner = rect.inflate(-0.06 * rect.h - 18, -0.075 * rect.h)
            if isinstance(chart, Tally):
                draw_tally(canvas, chart, inner)
            else:
                draw_chart(canvas, chart, inner)

    def _draw_feat(self, canvas: Canvas, rect: FRect, feat: Feat) -> None:
        (x, y), room, off = rect.center, rect.w - 24, 18 + enlarged(18)
        canvas.panel(rect)
        if rect.h > 2 * _FEATS_HEIGHT - 30:
            canvas.marble(self._styles[feat.seat], (x, y - 26 - off), 56)
            y += 34
        canvas.text(feat.title, (x, y - off), 18, theme.now.muted, align="centre", room=room)
        canvas.text(feat.figure, (x, y), 32, weight=Weight.BOLD, align="centre", room=room)
        name = self.match.setup.name(feat.seat)
        canvas.text(name, (x, y + off), 19, theme.now.muted, align="centre", room=room)

    def _draw_rank(self, canvas: Canvas, rect: FRect, place: str, seat: Seat) -> None:
        player, standing, y = self.match.setup.players[seat], self._standings[seat], rect.centery
        top = place == _PLACES[0]
        canvas.panel(rect, line=theme.now.accent if top else theme.now.line, thickness=1 + top)
        ink = theme.now.accent if top else theme.now.muted
        canvas.text(place, (rect.x + 50, y), 28, ink, Weight.BOLD, align="centre", room=70)
        face = FRect(rect.x + 92, 0, *[min(96, rect.h - 10)] * 2).move_to(centery=y)
        draw_face(canvas, face, face_of(self.match.setup, seat), seat=self._styles[seat])
        draw_pennant(canvas, team_of(self.result.sides, seat), face.move(8, 12).topleft, 30)
        x, edge, off = face.right + 14, rect.right - 20, 0.72 * enlarged(21)
        taken = canvas.text(
            standing.score, (edge, y - off), 20, align="right", room=0.62 * (edge - x)
        )
        canvas.heading(player.name, (x, y - off), 26, edge - x - taken - 12)
        told = "  ·  ".join(filter(None, (self.news.get(seat), standing.detail)))
        canvas.paragraph(told, FRect(x, y + 2, edge - x, rect.bottom - y - 4), 18)


def _ordinal(place: int | None) -> str:
    return "–" if place is None else _PLACES[place - 1] if place <= len(_PLACES) else f"{place}th"


def _tiled(area: FRect, count: int) -> list[FRect]:
    """Room for some charts: the last has the whole width, and any others share a row above it."""
    if count < 2:
        return [area] * count
    upper, lower = rows(area.move_to(h=(area.h - 10) / 2), 2, 10)
    return [*columns(upper, count - 1, 10), lower]
