"""The dice scene. The dice were rolled by the match already; here they are only seen to fall."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.rolloff import RollOff, highest
from game.core.setup import Setup
from scenes.scene import Scene
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns
from scenes.ui.die import Die
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, Key, Press
from scenes.ui.motion import clamp
from scenes.ui.theme import SEATS, Colour

if TYPE_CHECKING:
    from scenes.arcade import Arcade

ROLL_SECONDS = 1.3
_WIND_UP_SECONDS = 0.25
_READING_SECONDS = 1.5
_DIE = 120
_LANE = 196


@dataclass(frozen=True)
class Thrown:
    """One die of a throw."""

    label: str
    colour: Colour
    face: int
    wins: bool


@dataclass(frozen=True)
class Throw:
    """Dice that fall together, and what to say once they lie still."""

    dice: Sequence[Thrown]
    verdict: str


def roll_off_throws(setup: Setup, rolled: RollOff) -> list[Throw]:
    throws = []
    for faces in rolled.throws:
        best = highest(faces)
        dice = [
            Thrown(setup.name(s), SEATS[s].colour, face, s in best) for s, face in faces.items()
        ]
        tied = len(best) > 1
        throws.append(Throw(dice, "A tie: roll again" if tied else f"{setup.name(best[0])} starts"))
    return throws


class DiceScene(Scene):
    """Plays its throws and closes. A click or key shows the outcome, and another closes it."""

    overlay = True

    def __init__(self, arcade: Arcade, title: str, throws: Sequence[Throw]) -> None:
        super().__init__(arcade)
        self._title = title
        self._throws = throws
        self._begin(0)
        self._button = Button("Skip", self._hurry, "Space")
        self.form.fill([self._button], self._button)

    @property
    def throw(self) -> Throw:
        return self._throws[self._index]

    @property
    def settled(self) -> bool:
        return self._time >= ROLL_SECONDS

    def layout(self) -> None:
        width = max(4, len(self._throws[0].dice) + 0.4) * _LANE
        self._sheet = sheet = centred((width + 48, 590), self.canvas.area)
        self._tray = FRect(sheet.x + 24, sheet.y + 96, width, 380)
        self._button.rect = FRect(0, 0, 190, 52).move_to(
            bottomright=sheet.inflate(-48, -60).bottomright
        )

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press):
            self._hurry()

    def update(self, seconds: float) -> bool:
        rolling = not self.settled
        if self._time < 0 <= self._time + seconds:
            self.arcade.audio.play("dice")
        self._time += seconds
        if self._time >= ROLL_SECONDS + _READING_SECONDS:
            if self.throw is self._throws[-1]:
                self.back()
            else:
                self._begin(self._index + 1)
            return True
        return rolling and self._time >= 0

    def draw(self, canvas: Canvas) -> None:
        sheet, tray, settled = self._sheet, self._tray, self.settled
        done = settled and self.throw is self._throws[-1]
        self._button.label, self._button.primary = "Play" if done else "Skip", done
        canvas.panel(sheet, line=theme.BUTTON_LINE, radius=22)
        canvas.text(self._title, (tray.x + 8, sheet.y + 50), 32, weight=Weight.BOLD)
        canvas.panel(tray, theme.FELT, (104, 68, 40), 18, 7)
        lanes = columns(centred((len(self._dice) * _LANE, tray.h), tray), len(self._dice), 0)
        for thrown, lane in zip(self.throw.dice, lanes, strict=True):
            ink = theme.MUTED if settled and not thrown.wins else theme.TEXT
            at = (lane.centerx, tray.bottom - 44)
            canvas.text(thrown.label, at, 21, ink, Weight.SEMIBOLD, align="centre", room=_LANE - 12)
        for thrown, die, lane in zip(self.throw.dice, self._dice, lanes, strict=True):
            rest, progress = (lane.centerx, tray.y + 164), clamp(self._time / ROLL_SECONDS)
            if self._time >= 0:
                die.draw(canvas, rest, _DIE, progress, faded=settled and not thrown.wins)
        at, room = (tray.x + 8, self._button.rect.centery), self._button.rect.x - tray.x - 24
        if settled:
            canvas.text(self.throw.verdict, at, 28, theme.GOLD, Weight.SEMIBOLD, room=room)
        else:
            canvas.text("Rolling…", at, 24, theme.MUTED)

    def _begin(self, index: int) -> None:
        self._index, self._time = index, -_WIND_UP_SECONDS
        self._dice = [Die(thrown.face, thrown.colour, Random()) for thrown in self.throw.dice]

    def _hurry(self) -> None:
        if self.settled and self.throw is self._throws[-1]:
            self.back()
        else:
            self._begin(len(self._throws) - 1)
            self._time = ROLL_SECONDS
