"""Pig on screen: a die and two buttons, the words around them, and a lesson."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from docs.pig.entry import PIG
from docs.pig.rules import HOLD, ROLL, Held, Pig, PigState, Rolled
from game.core.frame_source import Frame
from game.core.match import Match
from game.core.setup import Seat
from game.core.words import counted
from scenes.tables.layouts import Square
from scenes.tables.lesson import LEARNER, Lesson, classroom
from scenes.tables.look import Look
from scenes.tables.narrator import Caption, Feat, Narrator, Standing
from scenes.tables.table import Animation, Table
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.chart import Chart
from scenes.ui.die import Die
from scenes.ui.widget import Widget

PigFrame = Frame[PigState]


class PigTable(Table[Pig, PigState, Animation]):
    """Pig's board: the die, the pot, and the buttons to roll and hold."""

    rest = 0.6

    def __init__(self, rules: Pig, frame: PigFrame) -> None:
        super().__init__(rules, frame)
        self._die = _die_in(frame)
        self._roll = Button("Roll", lambda: self.submit(ROLL), "Space", primary=True)
        self._hold = Button("Hold", lambda: self.submit(HOLD), "B")

    def animate(self, frame: PigFrame) -> Iterator[Animation]:
        self._die = _die_in(frame)
        if self._die:
            yield Animation(0.7, [(0, "dice")])

    def arrived(self) -> None:
        self._die = _die_in(self.frame)

    def prompt(self) -> str:
        return "roll again, or hold" if self.frame.view.pot else "roll the die"

    def controls(self) -> list[Widget]:
        self._hold.refusal = None if self.frame.view.pot else "there is nothing to hold yet"
        return [] if self.seat is None else [self._hold, self._roll]

    def draw(self, canvas: Canvas) -> None:
        (x, y), unit = self.rect.center, self.rect.w / 10
        canvas.panel(self.rect, theme.FELT, radius=unit / 2)
        pot = f"{self.frame.view.pot} at stake"
        canvas.text(pot, (x, y - 3 * unit), 0.7 * unit, theme.WHITE, align="centre")
        if self._die:
            progress = self.animations[0].progress if self.animations else 1
            self._die.draw(canvas, (x, y), 2 * unit, progress)
        if self.sketch:
            at = (x, y + 3 * unit)
            canvas.text(self.sketch.action, at, 0.7 * unit, self.sketch.colour, align="centre")


def _die_in(frame: PigFrame) -> Die | None:
    match frame.events:
        case (Rolled(seat=seat, face=face),):
            return Die(face, theme.SEATS[seat].colour, Random(frame.step))
    return None


class PigNarrator(Narrator[Pig, PigState]):
    """What the panels say about a game of Pig."""

    def mode(self) -> str:
        return f"To {self.rules.goal}"

    def progress_text(self, frame: PigFrame) -> str:
        return f"round {self.round(frame.view)}"

    def round(self, view: PigState) -> int:
        return view.turns // 2 + 1

    def describe(self, view: PigState, action: str) -> str:
        return f"{action} at {view.pot}"

    def standing(self, frame: PigFrame, seat: Seat) -> Standing:
        score = frame.view.scores[seat]
        return Standing(counted(score, "point"), score / self.rules.goal)

    def warning(self, frame: PigFrame) -> str | None:
        return None

    def captions(self, frame: PigFrame) -> list[Caption]:
        number = (frame.view.turns + 1) // 2
        match frame.events:
            case (Rolled(seat=seat, face=1),):
                return [Caption(number, seat, "rolls a 1")]
            case (Held(seat=seat, points=points),):
                return [Caption(number, seat, f"banks {points}")]
        return []

    def charts(self, frames: Sequence[PigFrame]) -> list[Chart]:
        def line(seat: Seat) -> list[tuple[float, float]]:
            return [(frame.view.turns, frame.view.scores[seat]) for frame in frames]

        return [Chart("Points", "turn", {self.styles[s]: line(s) for s in self.rules.setup.seats})]

    def feats(self, frames: Sequence[PigFrame]) -> list[Feat]:
        holds = [event for frame in frames for event in frame.events if isinstance(event, Held)]
        best = max(holds, key=lambda held: held.points, default=None)
        return [Feat("Biggest pot", best.seat, str(best.points))] if best else []

    def how_to_play(self) -> str:
        return (
            f"Be first to bank {self.rules.goal} points. Each roll adds to your pot, and holding "
            "banks it. A 1 loses the pot and ends your turn."
        )


_HOLDING = Lesson(
    "Hold",
    "Points are safe only once you have banked them.",
    "You have 22 at stake. Bank them.",
    "No roll can take those away.",
    partial(Match.staged, Pig(classroom(PIG, 2, "felt")), PigState((0, 0), LEARNER, pot=22)),
    lambda state: state.scores[LEARNER],
    [HOLD],
)

PIG_LOOK = Look(PigTable, PigNarrator, Square, [_HOLDING])
