"""The scene in which a decision from a review is played again, and Owl says how that went."""

from game.core.errors import IllegalAction, ParlourError
from game.core.master import SOUND, Verdict
from game.core.match import AnyMatch
from game.core.reason import NO_PLAIN_MERIT, Mark
from game.core.setup import Seat
from game.core.words import sentence
from game.machines.review import Finding, SecondTry
from scenes.cast.mood import Mood
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.study.tabletop_scene import TabletopScene
from scenes.tables.table import Sketch
from scenes.tabletop.control_row import ControlRow
from scenes.tabletop.marks import draw_marks
from scenes.tabletop.owl_note import OwlNote
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Refused, Widget

_THINKING = OwlNote(
    "Let me see…", "Owl is comparing that with your move in the game.", Mood.THINKING
)
_NO_DECISION = OwlNote("Hmm", "There was nothing in that for Owl to judge. Try it another way.")


def comparison(first: Verdict, second: Verdict) -> OwlNote:
    """What Owl says of a second try."""
    if second.gravity <= SOUND:
        return OwlNote("As good as Owl’s!", second.why.caption, Mood.PLEASED)
    if second.gravity < first.gravity - SOUND:
        return OwlNote("Better!", f"But there is better still. {second.why.caption}", Mood.PLEASED)
    is_worse = second.gravity > first.gravity + SOUND
    return OwlNote("That is worse" if is_worse else "No better", second.why.caption, Mood.GLUM)


class TryAgainScene(TabletopScene):
    """One decision on its own table, as often as anybody likes. The game itself is not changed."""

    def __init__(
        self, services: Services, nav: Navigator, match: AnyMatch, seat: Seat, finding: Finding
    ) -> None:
        super().__init__(services, nav)
        self.game, self._played = match.setup.game, match.as_played()
        self._seat, self._finding = seat, finding
        self._show = Button("Show me", self._show_the_better, "H")
        self._again = Button("Try again", self._start_again, "Enter", primary=True)
        self._play_on = Button("Play on", self._go_on, "P")
        self._back = Button("Back to the review", lambda: nav.close(self), "Esc")
        self._row = ControlRow(self.form)
        self._set_out()

    def layout(self) -> None:
        self.tabletop.place(self.canvas, [[self._show, self._play_on], [self._back]])
        self._refresh()

    def closed(self) -> None:
        if self._trial:
            self._trial.stop()

    def update(self, seconds: float) -> bool:
        changed = self.tabletop.update(seconds * self.services.settings.animation_speed)
        if self._trial and self.note is _THINKING:
            changed |= self._hear(self._trial)
        if changed:
            self._refresh()
        return changed

    def draw(self, canvas: Canvas) -> None:
        prompt = self.table.prompt() if self.table.seat is not None else self.note.title
        status = self.table.commentary() or sentence(prompt).removesuffix(".")
        self.tabletop.draw(canvas, status, {self._seat: "Trying again"}, self._taken)
        self.note.draw_down_from(canvas, self.tabletop.layout.history)

    def draw_above(self, canvas: Canvas) -> None:
        draw_marks(canvas, self.table, self._marks if self.table.sketch else ())

    def _set_out(self) -> None:
        step, verdict = self._finding
        self.match = self._played.branch(step)
        self.tabletop = Tabletop(self.match, step, lambda _: None, self._seat)
        self.tabletop.has_history = False
        self.table = table = self.tabletop.table
        table.face(self._seat)
        table.submit, table.play_sound = self._submit, self.services.audio.play
        table.confirm, table.why_idle = self.nav.show_dialog, "choose Try again for another go"
        if self.tabletop.chat:
            self.tabletop.chat.submit = self._refuse_talk
        self._decision = self.tabletop.narrator.decision(table.frame.view)
        self._trial: SecondTry | None = None
        self._marks: tuple[Mark, ...] = ()
        played = self.tabletop.narrator.describe(table.frame.view, verdict.played)
        task = "Can you find something better?" if self._finding.is_mistake else "Can you match it?"
        self.note = OwlNote("Try again", f"In the game: {played}. {task}")

    def _start_again(self) -> None:
        self.closed()
        self._set_out()
        self.layout()

    def _show_the_better(self) -> None:
        self._start_again()
        verdict = self._finding.verdict
        action, why = verdict.better, verdict.why_better or NO_PLAIN_MERIT
        if not self._finding.is_mistake:
            action, why = verdict.played, verdict.why
        self.table.suggest(Sketch(action, theme.ADVICE))
        told = sentence(self.tabletop.narrator.describe(self.table.frame.view, action))
        self.note, self._marks = OwlNote("Owl’s choice", f"{told} {why.caption}"), why.marks

    def _go_on(self) -> None:
        self.nav.play_on(self.match, self.match.step, self._seat)

    def _refuse_talk(self, _: str) -> None:
        raise Refused("nobody is listening here: choose Play on to talk")

    def _submit(self, action: str) -> None:
        if self._trial:
            raise Refused(self.table.why_idle)
        try:
            self.match.submit(self._seat, action)
        except IllegalAction as error:
            raise Refused(error.cause) from None
        decision = self.tabletop.narrator.decision(self.match.view(self._seat))
        if decision is None or decision != self._decision or self._seat not in self.match.waiting:
            self._trial = SecondTry(
                self.match, self._seat, self._finding.step, self.services.worker
            )
            self.note, self.table.sketch = _THINKING, None
        self.tabletop.advance()
        self._refresh()

    def _hear(self, trial: SecondTry) -> bool:
        """True once Owl speaks. A move that falls short is put back, and drawn with its fault."""
        try:
            trial.update()
        except ParlourError as error:
            self.note = OwlNote("Sorry", sentence(f"Owl could not judge that: {error.cause}"))
            return True
        if not trial.is_done or self.table.animations:
            return False
        if not trial.finding:
            self.note = _NO_DECISION
            return True
        step, verdict = trial.finding
        self.note = comparison(self._finding.verdict, verdict)
        self.services.audio.play("conquer" if self.note.mood is Mood.PLEASED else "turn")
        if verdict.gravity > SOUND:
            self.match = self.match.branch(self._finding.step)
            self.tabletop.seek(step)
            self.table.suggest(Sketch(verdict.played, theme.DANGER))
            self._marks = verdict.why.marks
        return True

    def _refresh(self) -> None:
        table, is_trying = self.table, self._trial is None
        is_settled = self.tabletop.step == self.match.step
        table.seat = self._seat if is_trying and is_settled else None
        table.focusable = is_trying
        self._play_on.refusal = None if self.match.waiting else "that ended the game"
        controls: list[Widget] = table.controls() if is_trying else [self._again]
        self._taken = self._row.line_up(controls, self.canvas, self.tabletop.control_strip)
        beside = [*table.fittings(), *self.tabletop.panels, self._show, self._play_on, self._back]
        self.form.fill([table, *controls, *beside], table if is_trying else self._again)
        if not is_trying and self.form.focus is table:
            self.form.move_focus(self._again)
