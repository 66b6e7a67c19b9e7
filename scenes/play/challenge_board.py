"""The board of a challenge, with its goals pinned up beside it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.catalog import GAMES
from game.challenges.book import Challenge
from game.challenges.scoring import Mark, Outcome, Scorecard
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.storage import progress
from scenes.play.local import LocalBoard
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.tables.moment import BIG, Moment
from scenes.tabletop.celebration import Celebration
from scenes.tabletop.goals import draw_goals
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.free_place import Obstacle

_GOAL, _TITLE, _ROW = 19, 42, 50


class ChallengeBoard(LocalBoard):
    """A star is kept as soon as the picture shows it won, so that leaving early loses none."""

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        match: AnyMatch,
        challenge: Challenge,
        opened_from: Path | None = None,
    ) -> None:
        super().__init__(services, nav, match, opened_from)
        self.challenge = challenge
        self._card = Scorecard(GAMES[match.setup.game], match, challenge.seat, challenge.stars)
        self._marked = match.step, match.practice
        self.marks = self._card.marks(match.step)
        self.hints.also_costs = self._star_at_stake
        if self.game not in services.settings.introduced:  # it has been met, so is new no more
            services.settings.introduced.append(match.setup.game)
            services.save_settings()

    def own_menu(self) -> list[Button]:
        told = f"{self.challenge.story}\n\nOwl’s tip: {self.challenge.tip}"
        about = partial(self.nav.show_dialog, self.challenge.title, told)
        return [Button("This challenge", about), *super().own_menu()]

    @property
    def why_no_coach(self) -> str:
        return "Owl does not coach in a challenge"

    def layout(self) -> None:
        rows = len(self.challenge.stars) * _ROW * theme.now.text_size**0.5
        self.tabletop.pinned_height = enlarged(_TITLE) + rows + 8
        super().layout()

    def obstacles(self) -> list[Obstacle]:
        return [*super().obstacles(), Obstacle(self.tabletop.layout.pinned, 3)]

    def closed(self) -> None:
        self._keep(self._card.won(self.match.step))
        super().closed()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if (now := (min(self.tabletop.step, self.match.step), self.match.practice)) != self._marked:
            self._marked, before, self.marks = now, self.marks, self._card.marks(now[0])
            if fresh := _won(self.marks) - _won(before):
                self._keep(fresh)
                self._cheer(len(fresh))
            changed |= self.marks != before
        return changed

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rect = self.tabletop.layout.pinned
        if not self.note_place.colliderect(rect):  # or half would show
            canvas.part((self, *rect, *self.marks), partial(self._draw_goals, canvas, rect))

    def _star_at_stake(self) -> str:
        """What to say before help that would cost a star, if there is such a star still to win."""
        goals = zip(self.challenge.stars, self.marks, strict=True)
        texts = (goal.text for goal, mark in goals if goal.unaided and mark.outcome is Outcome.OPEN)
        return next((f"It gives up the star “{text}” for this game." for text in texts), "")

    def _with_consent(self, movers: Iterable[Seat], undo: Callable[[], object]) -> None:
        if cost := self._star_at_stake():
            self.nav.show_dialog("Undo?", cost, ("Undo", undo))
        else:
            undo()

    def _draw_goals(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, (*theme.now.well, 190))
        inner, head = rect.inflate(-28, -8), enlarged(_TITLE)
        at, look = (inner.x + 2, inner.y + head / 2), (21, theme.now.accent, Weight.DISPLAY)
        canvas.text(self.challenge.title, at, *look, room=inner.w)
        body = FRect(inner.x, inner.y + head - 4, inner.w + 6, inner.h - head + 2)
        draw_goals(canvas, body, self.challenge.stars, self.marks, _GOAL)

    def _keep(self, stars: set[int]) -> None:
        setup, challenge = self.match.setup, self.challenge
        if stars:
            with self.services.reporting("Your stars were not saved"):
                progress.add_stars(setup.name(challenge.seat), setup.game, challenge.name, stars)

    def _cheer(self, count: int) -> None:
        """At the end of the game, that is left to the podium."""
        if self.table.frame.waiting:
            shout = "A star!" if count == 1 else f"{count} stars!"
            moment = Moment("star", self.challenge.seat, BIG + 0.2, shout)
            self.tabletop.company.celebration = Celebration(moment)
            self.services.audio.play("conquer")


def _won(marks: list[Mark]) -> set[int]:
    return {number for number, mark in enumerate(marks) if mark.outcome is Outcome.WON}
