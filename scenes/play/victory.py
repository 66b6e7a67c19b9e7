"""The victory scene: the ranking, and the story of the game in charts."""

from pygame import FRect

from game.catalog import GAMES
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.core.words import sentence
from game.storage.rankings import why_unrated
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.study.review import review_button
from scenes.tables.catalog import LOOKS
from scenes.tables.narrator import Feat
from scenes.tabletop.panels import kind_of
from scenes.tabletop.tabletop import headline
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, rows
from scenes.ui.chart import Tally, draw_chart, draw_tally
from scenes.ui.confetti import Confetti
from scenes.ui.fonts import Weight

_PLACES = ("1st", "2nd", "3rd")
_FEATS_HEIGHT = 130
_MOST_WITH_FEATS = 6


class VictoryScene(Scene):
    """The screen after a game: places, feats, charts and what to do next."""

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, *, took_part: bool = True
    ) -> None:
        super().__init__(services, nav)
        assert match.result
        self.news = services.count(match) if took_part else {}
        """What the game did to each person's ranking."""
        self.match, self.result, self.game = match, match.result, match.setup.game
        narrator = LOOKS[match.setup.game].narrator(match.rules)
        frames = [match.frame(step, None) for step in range(match.step + 1)]
        self._styles = narrator.styles
        self._charts = narrator.charts(frames)
        self._feats = narrator.feats(frames) if len(match.setup.players) <= _MOST_WITH_FEATS else []
        self._standings = [narrator.final_standing(frames, seat) for seat in match.setup.seats]
        self.ranking: list[tuple[str, Seat]] = []
        for tied in self.result.ranks:
            place = len(self.ranking) + 1
            label = _PLACES[place - 1] if place <= len(_PLACES) else f"{place}th"
            self.ranking += [(label, seat) for seat in tied]
        ranked = [seat for _, seat in self.ranking]
        self.ranking += [("–", seat) for seat in match.setup.seats if seat not in ranked]
        colours = [self._styles[seat].colour for seat in ranked[:1]]
        self._confetti = Confetti([theme.GOLD, theme.now.text, *colours])
        if not ranked or theme.now.is_still:
            self._confetti.finish()
        services.audio.play("fanfare" if ranked else "leave")
        self._buttons = [
            Button("Rematch", self._rematch, "Enter", primary=True),
            Button("New game", lambda: nav.set_up(GAMES[match.setup.game]), "N"),
            Button("Replay", lambda: nav.replay(match, 0, playing=True), "R"),
            review_button(nav, match),
            Button("Menu", self.back, "Esc"),
        ]
        self.form.fill(self._buttons, self._buttons[0])

    def layout(self) -> None:
        self._page = page = centred((1440, 900), self.canvas.area)
        self._plot = FRect(page.x + 584, page.y + 200, page.w - 584, 620)
        count, room = len(self.ranking), self._plot.h - _FEATS_HEIGHT * bool(self._feats)
        first = FRect(page.x, self._plot.y, 560, min(170, room / count - 10))
        self._ranks = rows(first, count, 10)
        top = self._ranks[-1].bottom + 10
        self._boasts = FRect(page.x, top, first.w, self._plot.bottom - top)
        # Confetti falls over all of the page, so it is flattened into one sprite to repaint.
        self._picture = shapes.opaque(self.canvas.size)
        self._draw_page(Canvas(self._picture))
        strip = FRect(0, 0, 1240, 60).move_to(midbottom=page.midbottom)
        for one, rect in zip(self._buttons, columns(strip, len(self._buttons), 16), strict=True):
            one.rect = rect

    def skip(self) -> None:
        self._confetti.finish()

    def back(self) -> None:
        self.nav.show_title()

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._picture, (0, 0))

    def draw_above(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def _rematch(self) -> None:
        self.nav.play(GAMES[self.match.setup.game].rematch(self.match))

    def _draw_page(self, canvas: Canvas) -> None:
        page, winner = self._page, self.result.winner
        canvas.backdrop()
        title, emblem = headline(self.match.setup, self.result), 0 if winner is None else 112
        width = min(page.w - emblem, canvas.measure(title, 80, Weight.BOLD))
        left = page.centerx - (width + emblem) / 2
        if winner is not None:
            canvas.marble(self._styles[winner], (left + 42, page.y + 56), 84)
        canvas.text(title, (left + emblem, page.y + 56), 80, weight=Weight.BOLD, room=width + 2)
        unrated = why_unrated(self.match) if self.match.setup.people else None
        reason = " ".join(map(sentence, filter(None, (self.result.reason, unrated))))
        canvas.text(
            reason, (page.centerx, page.y + 140), 26, theme.now.muted, align="centre", room=page.w
        )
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
        (x, y), room = rect.center, rect.w - 24
        canvas.panel(rect)
        if rect.h > 2 * _FEATS_HEIGHT - 30:
            canvas.marble(self._styles[feat.seat], (x, y - 62), 56)
            y += 34
        canvas.text(feat.title, (x, y - 36), 18, theme.now.muted, align="centre", room=room)
        canvas.text(feat.figure, (x, y), 32, weight=Weight.BOLD, align="centre", room=room)
        name = self.match.setup.name(feat.seat)
        canvas.text(name, (x, y + 36), 19, theme.now.muted, align="centre", room=room)

    def _draw_rank(self, canvas: Canvas, rect: FRect, place: str, seat: Seat) -> None:
        player, standing, y = self.match.setup.players[seat], self._standings[seat], rect.centery
        top = place == _PLACES[0]
        canvas.panel(rect, line=theme.GOLD if top else theme.now.line, thickness=1 + top)
        ink = theme.GOLD if top else theme.now.muted
        canvas.text(place, (rect.x + 50, y), 28, ink, Weight.BOLD, align="centre")
        canvas.marble(self._styles[seat], (rect.x + 122, y), 50)
        x, edge = rect.x + 164, rect.right - 24
        taken = canvas.text(standing.score, (edge, y - 14), 20, align="right") + 12
        canvas.text(player.name, (x, y - 14), 26, weight=Weight.SEMIBOLD, room=edge - x - taken)
        ink = theme.GOOD if "+" in self.news.get(seat, "") else theme.now.muted
        about = self.news.get(seat) or kind_of(player)
        room = edge - x - 12 - canvas.text(about, (x, y + 17), 18, ink, room=edge - x)
        canvas.text(standing.detail, (edge, y + 17), 18, theme.now.muted, align="right", room=room)


def _tiled(area: FRect, count: int) -> list[FRect]:
    """Room for some charts: the last has the whole width, and any others share a row above it."""
    if count < 2:
        return [area] * count
    upper, lower = rows(area.move_to(h=(area.h - 10) / 2), 2, 10)
    return [*columns(upper, count - 1, 10), lower]
