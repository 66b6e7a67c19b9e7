"""The review scene: who stood better, and a player's real mistakes and best moves."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.core.errors import ParlourError
from game.core.faces import face_of
from game.core.master import BLUNDER
from game.core.match import AnyMatch
from game.core.reason import NO_PLAIN_MERIT, Mark
from game.core.setup import Seat
from game.core.words import possessive, sentence
from game.machines.decisions import open_to_review
from game.machines.review import BEST_MOVES, MISTAKES, Finding, Graph, Review
from scenes.cast.drawing import draw_face
from scenes.cast.mood import Mood
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tables.table import Sketch
from scenes.tabletop.marks import draw_marks
from scenes.tabletop.owl_note import OwlNote
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged, rows
from scenes.ui.chart import Chart, draw_badge, draw_chart
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.fonts import Weight
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.widget import Widget

_PLAYED, _BETTER = "Played", "Better"
_COLUMN, _CARD, _NOTE, _GAP = 600, 68, 112, 10
_CARDS = MISTAKES + BEST_MOVES
_UNSEEN_CHANCE = " Owl’s choice had a better chance than the chart’s onlooker could see."
_BUSY_ROUND = 5
"""With so many points to a round, they are averaged: each seat would peak in its own turn."""


def review_button(nav: Navigator, match: AnyMatch) -> Button:
    button = Button("Review", lambda: nav.review(match), "V")
    if not match.step:
        button.refusal = "there are no moves to review"
    elif not open_to_review(match):
        button.refusal = "a review would show secrets, so it must wait for the end of the game"
    return button


def _kind(finding: Finding) -> str:
    if not finding.is_mistake:
        return "Well played"
    return "A blunder" if finding.verdict.gravity >= BLUNDER else "A mistake"


def _averaged(table: NDArray[np.float64], window: int) -> NDArray[np.float64]:
    """Each row as the mean of those around it.

    >>> _averaged(np.array([[0.0], [6.0], [0.0]]), 3).ravel().tolist()
    [3.0, 2.0, 3.0]
    """
    reach = window // 2
    return np.array([table[max(0, n - reach) : n + reach + 1].mean(0) for n in range(len(table))])


class _Card(Button):
    """One finding: what kind it is, when it was, and what it cost."""

    def __init__(
        self, number: int, finding: Finding, when: str, cost: str, choose: Callable[[], object]
    ) -> None:
        super().__init__(_kind(finding), choose, str(number))
        self.finding, self.is_chosen = finding, False
        self._when, self._cost = when, cost

    def draw(self, canvas: Canvas) -> None:
        now, rect, y = theme.now, self.rect, self.rect.centery
        fill = now.hover if self.hovered or self.is_chosen else now.panel
        canvas.panel(rect, fill, now.text if self.is_chosen else now.line, 14, 1 + self.is_chosen)
        draw_badge(canvas, str(self.key), (rect.x + 32, y))
        icon, ink = ("cross", now.danger) if self.finding.is_mistake else ("star", now.good)
        canvas.icon(icon, (rect.x + 72, y), 22, ink)
        x, right = rect.x + 94, rect.right - 18
        x += 14 + canvas.text(self.label, (x, y), 21, ink, Weight.DISPLAY, room=170)
        words = "  ·  ".join(filter(None, (self._when, self._cost)))
        canvas.text(words, (right, y), 18, now.text, align="right", room=right - x)


class ReviewScene(Scene):
    """The screen of Owl's review.

    Each player's review is worked out when it is first shown, and then kept.
    """

    def __init__(self, services: Services, nav: Navigator, match: AnyMatch) -> None:
        super().__init__(services, nav)
        self.match, self.game, self._look = match, match.setup.game, LOOKS[match.setup.game]
        self._narrator = self._look.narrator(match.rules)
        self.table = self._look.table(match.rules, match.frame(match.last_move(match.step), None))
        self.table.face(match.setup.alone)
        self.table.focusable = False
        self.table.why_idle = "this is a review: choose “Try again” to make a move"
        seats = open_to_review(match)
        seat = next((one for one in match.setup.people if one in seats), seats[0])
        self._player = Dropdown({one: match.setup.name(one) for one in seats}, seat, self._review)
        self._shown = Segments(
            {_PLAYED: _PLAYED, _BETTER: _BETTER}, _PLAYED, lambda _: self._explain()
        )
        self._again = Button("Try again", self._try_again, "Enter", primary=True)
        self._back = Button("Back", self.back, "Esc")
        self.review = Review(match, seat, services.worker)
        self.graph = Graph(match, services.worker)
        self._finished: dict[Seat, Review] = {}
        self._cards: list[_Card] = []
        self._chosen: Finding | None = None
        self._marks: tuple[Mark, ...] = ()
        self._failure = ""

    def layout(self) -> None:
        area, note = self.canvas.area.inflate(-48, -48), enlarged(_NOTE)
        board = self._look.fitted(area.move_to(size=(area.w - _COLUMN - 28, area.h - note - _GAP)))
        page = centred((board.w + 28 + _COLUMN, area.h), area)
        board.midleft = page.x, page.centery - (note + _GAP) / 2
        self.table.place(self.canvas, board)
        self._note_place = FRect(board.x, board.bottom + _GAP, board.w, note)
        self._column = column = page.move_to(w=_COLUMN).move_to(right=page.right)
        self._player.rect = FRect(column.right - 260, column.y + 6, 260, 48)
        strip = column.move_to(h=60).move_to(bottom=column.bottom)
        self._back.rect, self._again.rect = columns(strip, 2, _GAP)
        self._shown.rect = strip.move_to(h=52).move_to(bottom=strip.y - _GAP)
        height = _CARDS * (_CARD + _GAP)
        self._list = FRect(column.x, self._shown.rect.y - height, column.w, height)
        self._plot = FRect(column.x, column.y + 74, column.w, self._list.y - column.y - 128)
        self._refresh()

    def obstacles(self) -> list[Obstacle]:
        return [*super().obstacles(), Obstacle(self._note_place, NEVER)]

    def closed(self) -> None:
        self.review.stop()
        self.graph.stop()

    @property
    def is_done(self) -> bool:
        return self.review.is_done and self.graph.is_done

    def update(self, seconds: float) -> bool:
        changed, review = self.table.update(seconds), self.review
        if self.is_done or self._failure:
            return changed
        before, progress = self._news(), review.progress
        try:
            review.update()
            if review.has_begun_to_tell:
                self.graph.update()
        except ParlourError as error:
            self.closed()
            self._failure = sentence(f"Owl could not review this game: {error.cause}")
        if before != self._news():
            self._refresh()
            return True
        return changed or progress != review.progress

    def draw(self, canvas: Canvas) -> None:
        column, review, y = self._column, self.review, self._list.y - 26
        canvas.blit(self._picture, (0, 0))
        figure = "" if review.accuracy is None else f"Accuracy {review.accuracy}%"
        taken = canvas.text(figure, (column.right, y), 24, weight=Weight.BOLD, align="right")
        title = f"{possessive(self.match.setup.name(review.seat))} game"
        canvas.heading(title, (column.x + 2, y), 26, column.w - taken - 20)
        if len(self._cards) < _CARDS and not (review.is_done or self._failure):
            place = self._places()[len(self._cards)]
            canvas.bar(centred((column.w - 120, 14), place), review.progress, theme.GOLD)
        elif review.is_done and not self._cards:
            words, at = "No move stands out, for better or worse.", self._places()[0].move(2, 0)
            canvas.text(words, at.midleft, 21, theme.now.muted, room=column.w)
        self.note.draw_across(canvas, self._note_place)

    def draw_above(self, canvas: Canvas) -> None:
        draw_marks(canvas, self.table, self._marks)

    def _news(self) -> object:
        review = self.review
        return (
            len(review.findings),
            review.accuracy,
            review.is_done,
            self.graph.is_done,
            self._failure,
        )

    def _review(self, seat: Seat) -> None:
        self.review.stop()
        if self.review.is_done:
            self._finished[self.review.seat] = self.review
        self.review = self._finished.get(seat) or Review(self.match, seat, self.services.worker)
        if self._failure and not self.graph.is_done:
            self.graph = Graph(self.match, self.services.worker)
        self._failure, self._chosen, self._cards = "", None, []
        self._refresh()

    def _places(self) -> list[FRect]:
        return rows(self._list.move_to(h=_CARD), _CARDS, _GAP)

    def _refresh(self) -> None:
        findings = self.review.findings
        self._cards += [self._card(n, findings[n]) for n in range(len(self._cards), len(findings))]
        for card, rect in zip(self._cards, self._places(), strict=False):
            card.rect = rect
        if self._chosen:
            self._choose(self._chosen, self._shown.value)
        else:
            self._choose(next(iter(findings), None), _PLAYED)
        self._bake()

    def _card(self, index: int, finding: Finding) -> _Card:
        narrator, view = self._narrator, self.match.frame(finding.step, self.review.seat).view
        when = f"{narrator.round_noun} {narrator.round(view)}"
        cost = f"cost {narrator.loss(finding.verdict.cost)}" * finding.is_mistake
        return _Card(index + 1, finding, when, cost, partial(self._choose, finding, _PLAYED))

    def _choose(self, finding: Finding | None, shown: str) -> None:
        self._chosen, self._shown.value = finding, shown
        for card in self._cards:
            card.is_chosen = card.finding is finding
        self.table.viewer = self.review.seat if finding else None
        match = self.match.as_played() if finding else self.match
        step = match.last_move(finding.step if finding else match.step)
        self.table.show(match.frame(step, self.table.viewer))
        self._explain()
        is_coming = not (self.review.is_done or self._failure)
        why = "the review is not ready yet" if is_coming else "there is no decision to try again"
        self._again.refusal = None if finding else why
        widgets: list[Widget] = [self.table, *self.table.fittings(), self._player, *self._cards]
        widgets += [*[self._shown] * bool(finding and finding.is_mistake), self._back, self._again]
        self.form.fill(widgets, self._again)

    def _explain(self) -> None:
        """Draw the action that is asked for with its reason, and have Owl say it."""
        self.table.sketch, self._marks = None, ()
        if not (finding := self._chosen):
            self.note = self._summary()
            return
        verdict = finding.verdict
        title, action, why = _kind(finding), verdict.played, verdict.why
        if self._shown.value == _BETTER:
            title, action, why = _BETTER, verdict.better, verdict.why_better or NO_PLAIN_MERIT
        is_bad = finding.is_mistake and self._shown.value == _PLAYED
        self.table.suggest(Sketch(action, theme.DANGER if is_bad else theme.ADVICE))
        told = self._narrator.describe(self.table.frame.view, action)
        mood = Mood.THINKING if is_bad else Mood.PLEASED
        text = why.caption + _UNSEEN_CHANCE * (is_bad and self._cost_more_than_charted(finding))
        self.note, self._marks = OwlNote(f"{title}: {told}", text, mood), why.marks
        if self._failure:
            self.note = self._summary()

    def _cost_more_than_charted(self, finding: Finding) -> bool:
        """A cost is judged from the player's own seat, with good play to follow."""
        if self._narrator.loss_nouns or not (chances := self.graph.chances):
            return False
        own = [one[self.review.seat] for one in chances.values()]
        return bool(finding.verdict.cost > np.interp(finding.step, list(chances), own))

    def _summary(self) -> OwlNote:
        if self._failure:
            return OwlNote("Sorry", self._failure, Mood.GLUM)
        if not self.review.is_done:
            return OwlNote("One moment", "Owl is going over the game…", Mood.THINKING)
        if not self.review.has_decisions:
            text = "Owl reviews only the choices that a player has made without any help."
            return OwlNote("Nothing to review", text)
        return OwlNote("Steady play", "Owl found no real mistake in this game.", Mood.PLEASED)

    def _try_again(self) -> None:
        from scenes.study.try_again import TryAgainScene

        assert self._chosen
        self.nav.push(
            TryAgainScene(self.services, self.nav, self.match, self.review.seat, self._chosen)
        )

    def _bake(self) -> None:
        """The backdrop, the title and the chart, which is too slow to draw on every frame."""
        self._picture = shapes.opaque(self.canvas.size)
        canvas = Canvas(self._picture)
        canvas.felt()
        seat, face = self.review.seat, FRect(self._player.rect.x - 76, self._column.y - 2, 64, 64)
        at = (self._column.x, self._column.y + 28)
        canvas.heading("Review", at, 48, face.x - self._column.x - 12)
        draw_face(canvas, face, face_of(self.match.setup, seat), seat=self._narrator.styles[seat])
        canvas.panel(self._plot)
        if self.graph.chances:
            draw_chart(canvas, self._chart(), self._plot.inflate(-40, -28))
        else:
            words = "Owl is working out who stood better…"
            canvas.paragraph(words, self._plot.inflate(-40, -28), 21, is_centred=True)

    def _chart(self) -> Chart:
        narrator, chances, seats = self._narrator, self.graph.chances, self.match.setup.seats
        steps, shares = list(chances), 100 * np.array(list(chances.values()))
        rounds = [narrator.round(self.match.frame(step, None).view) for step in steps]
        numbers, firsts = np.unique(rounds, return_index=True)
        if (window := len(steps) // len(numbers)) >= _BUSY_ROUND:
            shares[:-1] = _averaged(shares[:-1], window)
        # A round's points are spread out between its number and the next.
        xs = np.interp(steps, [*np.take(steps, firsts), steps[-1] + 1], [*numbers, numbers[-1] + 1])
        lines = {
            narrator.styles[seat]: list(zip(xs.tolist(), shares[:, seat].tolist(), strict=True))
            for seat in seats
        }
        own = shares[:, self.review.seat]
        marks = {
            str(number): (np.interp(one.step, steps, xs), np.interp(one.step, steps, own))
            for number, one in enumerate(self.review.findings, 1)
        }
        title = "The chance to win, as an onlooker saw it" if len(seats) > 1 else "How far across"
        return Chart(title, narrator.round_noun, lines, "%", marks)
