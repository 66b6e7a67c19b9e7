"""Fortify's animations: the die, the crosshair, and the piece."""

from functools import lru_cache
from random import Random

from pygame import Vector2

from game.fortify.field import KINDS, Attempt, Fate, kind_for
from scenes.tables.table import Animation
from scenes.ui.die import SHORT_ROLL_SECONDS
from scenes.ui.motion import clamp, ease_in_out
from scenes.ui.theme import Colour
from scenes.ui.tray import Throw, Thrown, Tray

_DROP = 0.22


@lru_cache(maxsize=4)
def tray_for(step: int, colour: Colour, die: int) -> Tray:
    """The same tray for as long as a step is on show, so that its die lies where it fell."""
    return Tray(Throw([Thrown(colour, die, wins=True)], KINDS[kind_for(die)].capitalize()))


class Rolling(Animation):
    """The die tumbles."""

    def __init__(self) -> None:
        super().__init__(SHORT_ROLL_SECONDS, [(0, "roll")])


class Seeking(Animation):
    """The crosshair wanders, and then settles on the square that chance has picked."""

    def __init__(self, attempt: Attempt, shape: tuple[int, ...]) -> None:
        super().__init__(0.55, [(0.5, "click")])
        self.attempt, random = attempt, Random()
        self._stops = [Vector2(*(random.randrange(n) for n in shape[::-1])) for _ in range(2)]
        self._stops.append(Vector2(attempt.y, attempt.x))

    @property
    def place(self) -> Vector2:
        leg, share = divmod(1.999 * self.progress, 1)
        return self._stops[int(leg)].lerp(self._stops[int(leg) + 1], ease_in_out(share))


class Landing(Animation):
    """The piece drops in. If it may not stay, it lies a moment and is then thrown back."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self.stays = attempt, attempt.fate is Fate.PLACED
        lying = {Fate.PLACED: 0.1, Fate.NO_STOCK: 0.3}.get(attempt.fate, 0.9)
        super().__init__(_DROP + lying, [(_DROP, "step" if self.stays else "refuse")])

    @property
    def falling(self) -> float:
        return 1 - clamp(self.time / _DROP) ** 2

    @property
    def thrown(self) -> float:
        return 0 if self.stays else clamp((self.time - _DROP - 0.45) / 0.45)
