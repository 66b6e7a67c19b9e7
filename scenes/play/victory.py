"""The victory scene: the podium, with the move of the game playing beside it."""

from random import Random

from pygame import FRect

from game.catalog import GAMES
from game.core.match import AnyMatch
from game.core.words import sentence
from game.storage.rankings import why_unrated
from scenes.cast.chatter import parting_words
from scenes.play.podium import Podium
from scenes.play.results import ResultsScene
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.study.highlights import HighlightsScene
from scenes.study.review import review_button
from scenes.tables.catalog import LOOKS
from scenes.tabletop.clip_player import ClipPlayer
from scenes.tabletop.highlights import move_of_the_game
from scenes.tabletop.tabletop import headline
from scenes.ui import furniture, shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged, pitch, rows
from scenes.ui.confetti import Confetti
from scenes.ui.fonts import Weight

_BUTTON, _FIGURE, _MOST_FIGURES = 64, 21, 4
_HEADLINE = 104


class VictoryScene(Scene):
    """The screen after a game: who won, its best move, and what to do next."""

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, *, took_part: bool = True
    ) -> None:
        super().__init__(services, nav)
        assert match.result
        self.news = services.count(match) if took_part else {}
        """What the game did to each person's ranking."""
        self.match, self.result, self.game = match, match.result, match.setup.game
        setup, self._narrator = match.setup, LOOKS[match.setup.game].narrator(match.rules)
        feats = self._narrator.feats([match.frame(step, None) for step in range(match.step + 1)])
        self.notes = self._narrator.podium_notes(match.frame(match.step, None))
        self.figures = [(setup.name(seat), news) for seat, news in self.news.items()]
        self.figures += [(one.title, f"{one.figure}  ·  {setup.name(one.seat)}") for one in feats]
        del self.figures[_MOST_FIGURES:]
        clip = move_of_the_game(match)
        self.player = ClipPlayer(match, clip) if clip else None
        self.speech = (
            parting_words(setup, self.result, Random()) if services.settings.remarks else None
        )
        self._confetti = Confetti([theme.GOLD, *(one.colour for one in theme.SEATS)])
        if not self.result.ranks or theme.now.is_still:
            self._confetti.finish()
        services.audio.play("fanfare" if self.result.ranks else "leave")
        self._again = Button("Play again", self._rematch, "Enter", primary=True)
        highlights = Button(
            "Highlights", lambda: nav.push(HighlightsScene(services, nav, match)), "H"
        )
        highlights.refusal = None if clip else "there were no moves"
        self._on_paper = [
            highlights,
            Button("Charts", lambda: nav.push(ResultsScene(services, nav, match, self.news)), "C"),
        ]
        self._buttons = [
            Button("Menu", self.back, "Esc"),
            Button("New game", lambda: nav.set_up(GAMES[setup.game]), "N"),
            Button("Replay", lambda: nav.replay(match, 0, playing=True), "R"),
            review_button(nav, match),
        ]
        players = [self.player] if self.player else []
        self.form.fill([*players, *self._on_paper, *self._buttons, self._again], self._again)

    def layout(self) -> None:
        area = self.canvas.area
        page = centred((min(area.w - 80, 1840), min(area.h - 64, 1080)), area)
        foot = page.move_to(h=_BUTTON).move_to(bottom=page.bottom)
        body = page.move_to(h=foot.y - page.y - 28)
        self._sheet = sheet = body.move_to(w=0.37 * page.w).move_to(right=page.right)
        self._stage = body.move_to(w=sheet.x - page.x - 32)
        self.podium_room = self._stage.move_to(h=body.h - 96 - enlarged(_HEADLINE)).move_to(
            bottom=body.bottom
        )
        self._again.rect = foot.move_to(x=sheet.x, w=sheet.w)
        strip = foot.move_to(w=self._stage.w)
        for one, rect in zip(self._buttons, columns(strip, len(self._buttons), 16), strict=True):
            one.rect = rect
        inner = sheet.inflate(-56, -48)
        strip = inner.move_to(h=54).move_to(bottom=inner.bottom)
        for one, rect in zip(self._on_paper, columns(strip, 2, 12), strict=True):
            one.rect = rect
        line = pitch(_FIGURE) + 14
        first = FRect(inner.x, strip.y - 10 - line * len(self.figures), inner.w, line)
        self._lines = rows(first, len(self.figures), 0)
        if self.player:
            top = inner.y + 14 + enlarged(34)
            self.player.place(self.canvas, FRect(inner.x, top, inner.w, first.y - top - 4 - line))
        # Confetti falls over all of the page, so it is flattened into one sprite to repaint.
        self._picture = shapes.opaque(self.canvas.size)
        self.draw_page(Canvas(self._picture))

    def skip(self) -> None:
        self._confetti.finish()

    def back(self) -> None:
        self.nav.show_title()

    def update(self, seconds: float) -> bool:
        speed = self.services.settings.animation_speed
        return self._confetti.update(seconds) | bool(
            self.player and self.player.update(seconds * speed)
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._picture, (0, 0))

    def draw_above(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas, self._sheet.x)

    def draw_page(self, canvas: Canvas) -> None:
        """All that stands still."""
        stage, setup = self._stage, self.match.setup
        podium = Podium(setup, self.result, self._narrator.styles, self.podium_room, self.notes)
        canvas.backdrop()
        if self.result.ranks and not theme.now.is_plain:
            centre = podium.faces[self.result.ranks[0][0]].center
            canvas.sprite(furniture.rays(canvas.px(1300)), centre)
        lower = enlarged(_HEADLINE) - _HEADLINE
        canvas.gilded(
            headline(setup, self.result),
            (stage.centerx, stage.y + 58 + lower / 2),
            _HEADLINE,
            stage.w,
        )
        unrated = why_unrated(self.match) if setup.people else None
        reason = " ".join(map(sentence, filter(None, (self.result.reason, unrated))))
        words = FRect(stage.x, stage.y + 122 + lower, stage.w, 70)
        canvas.paragraph(reason, words, 24, theme.now.text, is_centred=True)
        podium.draw(canvas)
        if self.speech:
            podium.bubble(canvas, self.speech).draw(canvas)
        with theme.on_paper():
            self._draw_sheet(canvas)

    def _draw_sheet(self, canvas: Canvas) -> None:
        sheet, now = self._sheet, theme.now
        canvas.panel(sheet, line=now.button_line, radius=26, thickness=2)
        canvas.heading("Move of the game", (sheet.x + 28, sheet.y + 42), 34, sheet.w - 56)
        if self.player:
            at, caption = (
                self.player.rect.move(0, 4 + pitch(_FIGURE) / 2).midbottom,
                self.player.clip.caption,
            )
            canvas.text(caption, at, _FIGURE, weight=Weight.BOLD, align="centre", room=sheet.w - 40)
        else:
            canvas.text("Nobody made a move.", sheet.center, 22, now.muted, align="centre")
        for (label, figure), line in zip(self.figures, self._lines, strict=True):
            canvas.rule(line.x, line.y, line.w)
            taken = canvas.text(label, line.midleft, _FIGURE, now.muted, room=0.45 * line.w)
            look = (_FIGURE, now.good if "+" in figure else now.text, Weight.BOLD)
            canvas.text(figure, line.midright, *look, align="right", room=line.w - taken - 12)

    def _rematch(self) -> None:
        self.nav.play(GAMES[self.match.setup.game].rematch(self.match))
