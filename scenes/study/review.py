"""The review scene: who stood better, and where a player could have done better."""

from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import FRect

from game.core.errors import ParlourError
from game.core.faces import face_of, machine_face
from game.core.match import AnyMatch
from game.core.regulars import TEACHER
from game.core.setup import Seat
from game.core.words import possessive, sentence
from game.machines.review import MOMENTS, Moment, Review, open_to_review
from scenes.cast.drawing import draw_face
from scenes.cast.mood import Mood
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tables.table import Sketch
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged, rows
from scenes.ui.chart import Chart, draw_badge, draw_chart
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.fonts import Weight
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.widget import Widget

_BETTER, _PLAYED = "Better", "Played"
_COLUMN, _CARD, _GAP = 600, 120, 10


def review_button(nav: Navigator, match: AnyMatch) -> Button:
    button = Button("Review", lambda: nav.review(match), "V")
    if not match.step:
        button.refusal = "there are no moves to review"
    elif not open_to_review(match):
        button.refusal = "a review would show secrets, so it must wait for the end of the game"
    return button


class _Card(Button):
    """One decision: when it was and what it cost, what was played, and what was better."""

    def __init__(self, number: int, lines: tuple[str, ...], choose: Callable[[], object]) -> None:
        super().__init__(lines[0], choose, str(number))
        self.lines, self.is_chosen = lines, False

    def draw(self, canvas: Canvas) -> None:
        (when, cost, played, better), rect = self.lines, self.rect
        fill = theme.now.hover if self.hovered or self.is_chosen else theme.now.panel
        canvas.panel(
            rect, fill, theme.now.text if self.is_chosen else theme.now.line, 14, 1 + self.is_chosen
        )
        first, second, third = (rect.y + share * rect.h for share in (0.22, 0.53, 0.79))
        draw_badge(canvas, str(self.key), (rect.x + 32, first))
        x, right = rect.x + 60, rect.right - 18
        taken = canvas.text(cost, (right, first), 19, theme.now.text, align="right", room=260)
        canvas.text(when, (x, first), 21, weight=Weight.DISPLAY, room=right - x - taken - 12)
        indent = x + 4 * enlarged(18)
        for y, label, text, ink in (
            (second, _PLAYED, played, theme.now.danger),
            (third, _BETTER, better, theme.now.good),
        ):
            canvas.text(label, (x, y), 18, ink, Weight.SEMIBOLD)
            canvas.text(text, (indent, y), 18, theme.now.muted, room=right - indent)


class ReviewScene(Scene):
    """The screen of a master's review.

    Each player's review is worked out when it is first shown, and then kept.
    """

    def __init__(self, services: Services, nav: Navigator, match: AnyMatch) -> None:
        super().__init__(services, nav)
        self.match, self.game, self._look = match, match.setup.game, LOOKS[match.setup.game]
        self._narrator = self._look.narrator(match.rules)
        self.table = self._look.table(match.rules, match.frame(match.last_move(match.step), None))
        self.table.face(match.setup.alone)
        self.table.focusable = False
        self.table.why_idle = "this is a review: choose “Try again from here” to make a move"
        seats = open_to_review(match)
        seat = next((one for one in match.setup.people if one in seats), seats[0])
        self._player = Dropdown({one: match.setup.name(one) for one in seats}, seat, self._review)
        self._shown = Segments(
            {_BETTER: _BETTER, _PLAYED: _PLAYED}, _BETTER, lambda _: self._sketch()
        )
        self._again = Button("Try again from here", self._try_again, "Enter", primary=True)
        self._back = Button("Back", self.back, "Esc")
        self.review = Review(match, seat, services.worker)
        self._finished: dict[Seat, Review] = {}
        self.moments: list[Moment] = []
        self._cards: list[_Card] = []
        self._chosen: Moment | None = None
        self._failure = ""

    def layout(self) -> None:
        area = self.canvas.area.inflate(-48, -48)
        board = self._look.fitted(area.move_to(size=(area.w - _COLUMN - 28, area.h - 70)))
        page = centred((board.w + 28 + _COLUMN, area.h), area)
        board.midleft = page.x, page.centery - 35
        self.table.place(self.canvas, board)
        self._caption = FRect(board.x, board.bottom + _GAP, board.w - 250, 60)
        self._shown.rect = self._caption.move_to(w=240).move_to(right=board.right)
        self._column = column = page.move_to(w=_COLUMN).move_to(right=page.right)
        self._player.rect = FRect(column.right - 260, column.y + 6, 260, 48)
        strip = column.move_to(h=60).move_to(bottom=column.bottom)
        self._back.rect = columns(strip, 3, _GAP)[0]
        self._again.rect = strip.move_to(w=strip.right - self._back.rect.right - _GAP)
        self._again.rect.right = strip.right
        height = MOMENTS * (_CARD + _GAP) - _GAP
        self._list = FRect(column.x, strip.y - 2 * _GAP - height, column.w, height)
        self._plot = FRect(column.x, column.y + 74, column.w, self._list.y - column.y - 124)
        self._refresh()

    def obstacles(self) -> list[Obstacle]:
        return [*super().obstacles(), Obstacle(self._caption, NEVER)]

    def closed(self) -> None:
        self.review.stop()

    def update(self, seconds: float) -> bool:
        changed, review = self.table.update(seconds), self.review
        if review.is_done or self._failure:
            return changed
        before = review.progress, bool(review.chances)
        try:
            review.update()
        except ParlourError as error:
            review.stop()
            self._failure = sentence(f"Owl could not review this game: {error.cause}")
        if review.is_done or self._failure or before[1] != bool(review.chances):
            self._refresh()
            return True
        return changed or before[0] != review.progress

    def draw(self, canvas: Canvas) -> None:
        column, review, name = self._column, self.review, self.match.setup.name(self.review.seat)
        canvas.blit(self._picture, (0, 0))
        heading = (column.x + 2, self._list.y - 24)
        title = f"{possessive(name)} costliest decisions"
        canvas.heading(title, heading, 26, column.w)
        if not self._cards:
            canvas.panel(self._list)
            words = self._failure or "Owl is going over the game…"
            words = "Owl would have done no better." if review.is_done else words
            inner = centred((column.w - 80, 90), self._list).move(0, 76)
            owl = FRect(0, 0, 150, 150).move_to(midbottom=inner.midtop)
            mood = Mood.PLEASED if review.is_done else Mood.THINKING
            draw_face(canvas, owl, machine_face(TEACHER), mood)
            canvas.paragraph(
                words,
                inner,
                21,
                theme.now.danger if self._failure else theme.now.text,
                is_centred=True,
            )
            if not (review.is_done or self._failure):
                canvas.bar(inner.move(0, 88).move_to(h=16), review.progress, theme.GOLD)
        canvas.panel(self._caption, theme.NIGHT, radius=12)  # the sketches' inks are pale
        caption, ink = self._caption_text(), self.table.sketch.colour if self.table.sketch else None
        at, room = self._caption.move(18, 0).midleft, self._caption.w - 36
        canvas.text(caption, at, 21, ink or theme.CREAM, Weight.SEMIBOLD, room=room)

    def _caption_text(self) -> str:
        if not self.table.sketch:
            return "The last position"
        described = self._narrator.describe(self.table.frame.view, self.table.sketch.action)
        return f"{self._shown.value}: {described}"

    def _review(self, seat: Seat) -> None:
        self.review.stop()
        if self.review.is_done:
            self._finished[self.review.seat] = self.review
        self.review = self._finished.get(seat) or Review(self.match, seat, self.services.worker)
        self._failure = ""
        self._refresh()

    def _refresh(self) -> None:
        self.moments = [one for one in self.review.moments if self._narrator.loss(one.cost)]
        self._cards = [self._card(number, one) for number, one in enumerate(self.moments, 1)]
        places = rows(self._list.move_to(h=_CARD), MOMENTS, _GAP)
        for card, rect in zip(self._cards, places, strict=False):
            card.rect = rect
        if self._chosen not in self.moments:
            self._chosen = next(iter(self.moments), None)
        self._choose(self._chosen, self._shown.value)
        self._bake()

    def _card(self, number: int, moment: Moment) -> _Card:
        narrator, view = self._narrator, self.match.frame(moment.step, self.review.seat).view
        when = f"{narrator.round_noun} {narrator.round(view)}"
        actions = (narrator.describe(view, one) for one in (moment.played, moment.better))
        lines = when, f"cost {narrator.loss(moment.cost)}", *actions
        return _Card(number, lines, partial(self._choose, moment, _BETTER))

    def _choose(self, moment: Moment | None, shown: str) -> None:
        self._chosen, self._shown.value = moment, shown
        for card, one in zip(self._cards, self.moments, strict=True):
            card.is_chosen = one is moment
        step = self.match.last_move(moment.step if moment else self.match.step)
        self.table.viewer = self.review.seat if moment else None
        self.table.show(self.match.frame(step, self.table.viewer))
        self._sketch()
        is_coming = not (self.review.is_done or self._failure)
        why = "the review is not ready yet" if is_coming else "there is no decision to try again"
        self._again.refusal = None if moment else why
        widgets: list[Widget] = [self.table, *self.table.fittings(), self._player, *self._cards]
        widgets += [*[self._shown] * bool(moment), self._back, self._again]
        self.form.fill(widgets, self._again)

    def _sketch(self) -> None:
        self.table.sketch = None
        if moment := self._chosen:
            better, played = (
                Sketch(moment.better, theme.ADVICE),
                Sketch(moment.played, theme.DANGER),
            )
            self.table.suggest(better if self._shown.value == _BETTER else played)

    def _try_again(self) -> None:
        assert self._chosen
        self.nav.play_on(self.match, self._chosen.step, self.review.seat)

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
        if self.review.chances:
            draw_chart(canvas, self._chart(), self._plot.inflate(-40, -28))

    def _chart(self) -> Chart:
        narrator, chances, seats = self._narrator, self.review.chances, self.match.setup.seats
        steps, shares = list(chances), 100 * np.array(list(chances.values()))
        rounds = [narrator.round(self.match.frame(step, None).view) for step in steps]
        numbers, firsts = np.unique(rounds, return_index=True)
        # A round's points are spread out between its number and the next.
        xs = np.interp(steps, [*np.take(steps, firsts), steps[-1] + 1], [*numbers, numbers[-1] + 1])
        if len(seats) > 1:  # whoever has just moved looks better than they are, for one round
            weights = np.maximum(0, 1 - abs(xs[:, None] - xs))
            shares[1:-1] = (weights @ shares / weights.sum(axis=1, keepdims=True))[1:-1]
        lines = {
            narrator.styles[seat]: list(zip(xs.tolist(), shares[:, seat].tolist(), strict=True))
            for seat in seats
        }
        own = shares[:, self.review.seat]
        marks = {
            str(number): (np.interp(one.step, steps, xs), np.interp(one.step, steps, own))
            for number, one in enumerate(self.moments, 1)
        }
        title = "Who stood better: the chance to win" if len(seats) > 1 else "How far across"
        return Chart(title, narrator.round_noun, lines, "%", marks)
