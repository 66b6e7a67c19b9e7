"""The victory scene: the podium, with the move of the game playing beside it."""

from functools import partial
from random import Random

from pygame import FRect

from game.catalog import GAMES
from game.core.match import AnyMatch
from game.core.words import sentence
from game.storage.rankings import why_unrated
from scenes.cast.chatter import parting_words
from scenes.play.accuracy_line import AccuracyLine
from scenes.play.podium import Podium
from scenes.play.results import ResultsScene
from scenes.play.score_sheet import Figure, FigureButton, ScoreSheet
from scenes.play.winnings import Winnings
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.study.highlights import HighlightsScene
from scenes.study.review import review_button
from scenes.tables.catalog import LOOKS
from scenes.tabletop.clip_player import ClipPlayer
from scenes.tabletop.highlights import move_of_the_game
from scenes.tabletop.tabletop import headline
from scenes.ui import device, furniture, grid, shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged
from scenes.ui.confetti import Confetti

_BUTTON, _MOST_LINES = 64, 5
_HEADLINE, _PHONE_HEADLINE = 104, 50
_CELL, _NOTE = 124, 30


class VictoryScene(Scene):
    """The screen after a game: who won, its best move, and what to do next."""

    offers_new_games = True

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, *, took_part: bool = True
    ) -> None:
        super().__init__(services, nav)
        assert match.result
        took_part &= not nav.is_visitor  # for whom nothing is stored
        self.news = services.count(match) if took_part else {}
        """What the game did to each person's ranking."""
        self.match, self.result, self.game = match, match.result, match.setup.game
        setup, self._narrator = match.setup, LOOKS[match.setup.game].narrator(match.rules)
        self.winnings = Winnings(services, match, took_part=took_part)
        self.notes = self._narrator.podium_notes(match.frame(match.step, None))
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
        self._onward = [self._again]
        self.accuracy = AccuracyLine(nav, match, services.worker)
        self._links: list[FigureButton] = [self.accuracy] if self.accuracy.job.has_decisions else []
        self._offer_the_next_challenge()
        self.figures = self._figures()[: _MOST_LINES - len(self._links) - len(self.winnings.marks)]
        highlights = Button(
            "Highlights", lambda: nav.push(HighlightsScene(services, nav, match)), "H"
        )
        highlights.refusal = None if clip else "there were no moves"
        self._on_paper = [
            highlights,
            Button("Charts", lambda: nav.push(ResultsScene(services, nav, match, self.news)), "C"),
        ]
        is_at_home = not nav.is_visitor
        is_free = is_at_home and self.offers_new_games
        self._buttons = [
            Button("Menu" if is_free else "Leave", self.back, "Esc"),
            *[Button("New game", lambda: nav.set_up(GAMES[setup.game]), "N")] * is_free,
            Button("Replay", lambda: nav.replay(match, 0, playing=True), "R"),
            *[review_button(nav, match)] * is_at_home,
        ]
        players = [self.player] if self.player else []
        on_paper = (self.figures, self._links, self._on_paper)
        self._sheet = ScoreSheet(self.player, self.winnings, *on_paper)
        widgets = [*players, *self._links, *self._on_paper, *self._buttons, *self._onward]
        self.form.fill(widgets, self._onward[-1])

    def status(self) -> str:
        return f"{headline(self.match.setup, self.result)}  ·  {self._reason()}"

    def layout(self) -> None:
        if device.now.is_phone:
            self._fit_phone()
        else:
            self._spread_out()
        # Confetti falls over all of the page, so it is flattened into one sprite to repaint.
        self._picture = shapes.opaque(self.canvas.size)
        self.draw_page(Canvas(self._picture, self.canvas.scale))

    def _spread_out(self) -> None:
        area = self.canvas.area
        page = centred((min(area.w - 80, 1840), min(area.h - 64, 1080)), area).move(0, -10)
        foot = page.move_to(h=_BUTTON).move_to(bottom=page.bottom)
        body = page.move_to(h=foot.y - page.y - 28)
        sheet = body.move_to(w=0.37 * page.w).move_to(right=page.right)
        stage = body.move_to(w=sheet.x - page.x - 32)
        self.podium_room = stage.move_to(h=body.h - 96 - enlarged(_HEADLINE)).move_to(
            bottom=body.bottom
        )
        places = columns(foot.move_to(x=sheet.x, w=sheet.w), len(self._onward), 16)
        for one, rect in zip(self._onward, places, strict=True):
            one.rect = rect
        strip = foot.move_to(w=stage.w)
        for one, rect in zip(self._buttons, columns(strip, len(self._buttons), 16), strict=True):
            one.rect = rect
        self._sheet.place(self.canvas, sheet)
        lower = enlarged(_HEADLINE) - _HEADLINE
        self._headline = (stage.centerx, stage.y + 58 + lower / 2), float(_HEADLINE), stage.w
        self._words = FRect(stage.x, stage.y + 122 + lower, stage.w, 70)
        self.note_line = self._again.rect.inflate(60, 0).move_to(y=foot.bottom + 5, h=30)

    def _fit_phone(self) -> None:
        """The paper is under the podium or, sideways, beside it. All buttons are at the foot."""
        canvas, page = self.canvas, self.canvas.area.inflate(-20, -20)
        leave, *others = self._buttons
        buttons, across = [*others, *self._on_paper, leave, *self._onward], int(page.w // _CELL)
        across = min(across, len(buttons))
        top = page.bottom - grid.flow(buttons, canvas, page, across)
        grid.flow(buttons, canvas, page.move_to(y=top), across)
        body = page.move_to(h=top - _NOTE - page.y)
        if canvas.is_upright:
            sheet = body.move_to(h=max(150, 0.5 * body.h - 90)).move_to(bottom=body.bottom)
            stage = body.move_to(h=sheet.y - body.y - 12)
        else:
            sheet = body.move_to(w=0.46 * body.w).move_to(right=body.right)
            stage = body.move_to(w=sheet.x - body.x - 12, h=top - grid.GAP - body.y)
        self.note_line = sheet.move_to(y=sheet.bottom, h=_NOTE)
        self._sheet.place(canvas, sheet)
        size = _PHONE_HEADLINE if canvas.is_upright else 0.76 * _PHONE_HEADLINE
        self._headline = (stage.centerx, stage.y + size / 2), size / theme.now.text_size, stage.w
        lines = min(3, len(canvas.wrap(self._reason(), 17, stage.w)))
        self._words = stage.move_to(y=stage.y + 1.12 * size, h=lines * 23)
        self.podium_room = stage.move_to(y=self._words.bottom, h=stage.bottom - self._words.bottom)

    def closed(self) -> None:
        self.accuracy.job.stop()

    def skip(self) -> None:
        self._confetti.finish()

    def back(self) -> None:
        self.nav.show_title()

    def update(self, seconds: float) -> bool:
        speed = self.services.settings.animation_speed
        has_played = bool(self.player and self.player.update(seconds * speed))
        return self._confetti.update(seconds) | self.accuracy.listen() | has_played

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._picture, (0, 0))

    def draw_above(self, canvas: Canvas) -> None:
        self._confetti.draw(
            canvas,
            canvas.area.w if canvas.is_upright and device.now.is_phone else self._sheet.rect.x,
        )

    def draw_page(self, canvas: Canvas) -> None:
        """All that stands still."""
        setup, is_phone = self.match.setup, device.now.is_phone
        podium = Podium(setup, self.result, self._narrator.styles, self.podium_room, self.notes)
        canvas.backdrop()
        if self.result.ranks and not theme.now.is_plain:
            centre = podium.faces[self.result.ranks[0][0]].center
            canvas.sprite(furniture.rays(canvas.px(700 if is_phone else 1300)), centre)
        canvas.gilded(headline(setup, self.result), *self._headline)
        size = 18 if is_phone else 24
        canvas.paragraph(self._reason(), self._words, size, theme.now.text, is_centred=True)
        podium.draw(canvas)
        if self.speech and not is_phone:  # where it would hide the podium
            podium.bubble(canvas, self.speech).draw(canvas)
        self._sheet.draw(canvas)

    def _reason(self) -> str:
        could_count = self.match.setup.people and not (
            self.winnings.challenge or self.nav.is_visitor
        )
        unrated = why_unrated(self.match) if could_count else None
        return " ".join(map(sentence, filter(None, (self.result.reason, unrated))))

    def _figures(self) -> list[Figure]:
        """Ratings, then personal bests, and then the game's other feats."""
        match, name, bests = self.match, self.match.setup.name, self.winnings.bests
        figures = [(name(seat), news) for seat, news in self.news.items()]
        for seat, achieved in bests.items():
            for one in achieved:
                if one.is_new_best:
                    whose = f"for {name(seat)}" * (len(match.setup.players) > 1)
                    figures.append((one.best.title, f"{one.value}, a new best {whose}".strip()))
                elif len(bests) == 1:
                    figures.append((one.best.title, f"{one.value}  ·  your best is {one.before}"))
        told = {title for title, _ in figures}
        feats = self._narrator.feats([match.frame(step, None) for step in range(match.step + 1)])
        others = (one for one in feats if one.title not in told)
        return [*figures, *((one.title, f"{one.figure}  ·  {name(one.seat)}") for one in others)]

    def _offer_the_next_challenge(self) -> None:
        """After a star it is the next thing to press. Otherwise it is only a line on the sheet."""
        if self.winnings.challenge:
            self._again.label = "Try again"
        if not (offer := self.winnings.next):
            return
        show = partial(self.nav.show_challenges, offer)
        self._links.append(link := FigureButton("Next challenge", show, "X"))
        game, challenge = offer
        link.figure = challenge.title if game.name == self.game else game.title
        if self.winnings.stars:
            self._again.primary, self._again.key = False, "A"
            self._onward.append(Button("Next challenge", show, "Enter", primary=True))
            self._links.pop()

    def _rematch(self) -> None:
        game = GAMES[self.match.setup.game]
        is_set = self.winnings.challenge is not None
        self.nav.play(game.start(self.match.setup) if is_set else game.rematch(self.match))
