"""Fortify's scripted tricks, and a searching rival that plays no game out."""

from collections.abc import Iterator

import numpy as np

from game.core.jit import kernel
from game.fortify.field import LAST_TURN
from game.fortify.machines import kernels
from game.fortify.machines.kernels import (
    ARTILLERY,
    CAVALRY,
    FOOT,
    GUNS,
    INFANTRY,
    OPEN,
    REGION,
    REGIONS,
    ROOM,
    SIZE,
    STOCK,
    Ints,
)
from game.fortify.machines.levels import Hard, Placer
from game.fortify.rules import FortifyState
from tools.league.styles import Style


class Trickster(Hard):
    """A `hard` that can send a piece to shut as many squares of a region as it can."""

    def shutting(self, view: FortifyState, field: Ints, squares: list[int], region: int) -> int:
        inside = [at for at in squares if field[REGION, at] == region]
        if not inside:
            return Hard.pick(self, view, field, squares)
        return max(inside, key=lambda at: kernels.appeal(field, self.around, INFANTRY, at, True))


class Wrecker(Trickster):
    """A player whose infantry wrecks any region that its rival is on the way to filling."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        theirs = field[FOOT + 1, :REGIONS]
        threats = theirs * (2 * (theirs + field[ROOM, :REGIONS]) > field[SIZE, :REGIONS])
        if self.kind(view) == INFANTRY and threats.max() >= 3:
            return self.shutting(view, field, squares, int(threats.argmax()))
        return super().pick(view, field, squares)


class Locker(Trickster):
    """A player whose infantry shuts the regions where it leads in artillery, to keep them."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        led = [n for n in range(REGIONS) if field[GUNS, n] > field[GUNS + 1, n] and field[ROOM, n]]
        if self.kind(view) == INFANTRY and led:
            return self.shutting(view, field, squares, min(led, key=lambda n: field[ROOM, n]))
        return super().pick(view, field, squares)


class Shadow(Trickster):
    """A player who sends all its foot after its rival's, to the region where that has most."""

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        if self.kind(view) == ARTILLERY:
            return super().pick(view, field, squares)
        region = max(range(REGIONS), key=lambda n: field[FOOT + 1, n] * (field[ROOM, n] > 0))
        return self.shutting(view, field, squares, region)


class Expectimax(Placer):
    """A search of three turns and their dice, which scores each region's likely holder."""

    _TURNS = 3

    def pick(self, view: FortifyState, field: Ints, squares: list[int]) -> int:
        left = LAST_TURN - view.turns - 1
        tried = self._children(field, 0, self.kind(view))
        return max(tried, key=lambda one: self._value(one[1], 1, self._TURNS - 1, left))[0]

    def _children(self, field: Ints, player: int, kind: int) -> Iterator[tuple[int, Ints]]:
        for square in _squares(field, self.around, kind).tolist():
            kernels.place(child := field.copy(), self.around, player, kind, square)
            yield square, child

    def _value(self, field: Ints, player: int, depth: int, left: int) -> float:
        """For player 0, before a player's die is rolled with so many turns left in the game."""
        if not (depth and left):
            return _score(field, left)
        total = 0.0
        for kind in (INFANTRY, ARTILLERY, CAVALRY):
            children = [child for _, child in self._children(field, player, kind)] or [field]
            values = (self._value(child, 1 - player, depth - 1, left - 1) for child in children)
            total += min(values) if player else max(values)
        return total / 3


@kernel
def _squares(field: Ints, around: Ints, kind: int) -> Ints:
    """In each region, the best square for filling it and, for infantry, for spoiling it."""
    found, likings = np.full(2 * REGIONS, -1), np.full(2 * REGIONS, -99)
    for square in range(len(around) if field[STOCK, kind] else 0):
        for spoils in range(field[OPEN, square] * (1 + (kind == INFANTRY))):
            liking = kernels.appeal(field, around, kind, square, spoils == 1)
            place = 2 * field[REGION, square] + spoils
            if liking > likings[place]:
                found[place], likings[place] = square, liking
    return found[found >= 0]


@kernel
def _squashed(lead: float) -> float:
    return float(lead / np.sqrt(1 + lead * lead))


@kernel
def _filling(field: Ints, player: int, region: int, left: int) -> float:
    """About the chance that a player fills a region. Infantry uses up more room than cavalry."""
    short, room = field[SIZE, region] // 2 + 1 - field[FOOT + player, region], field[ROOM, region]
    if short <= 0 or short > min(room, (left + 1) // 2):
        return 1.0 if short <= 0 else 0.0
    horses = min(field[STOCK, CAVALRY] / 2, left / 6, room)
    fits = min(horses + 0.55 * (room - horses), horses + left / 6)
    return float((1 + _squashed((fits - short) / 1.5)) / 2 / (1 + short * short / 40))


@kernel
def _score(field: Ints, left: int) -> float:
    """Player 0's likely regions less the other's."""
    total = 0.0
    for region in range(REGIONS):
        doubt = min(field[STOCK, ARTILLERY], field[ROOM, region], left / 3)
        lead = field[GUNS, region] - field[GUNS + 1, region]
        guns = _squashed(lead / (0.05 + 0.4 * np.sqrt(doubt)))
        own, other = _filling(field, 0, region, left), _filling(field, 1, region, left)
        total += own - other + max(0, 1 - own - other) * guns
    return total


STYLES = {
    "wrecker": Style(Wrecker),
    "locker": Style(Locker, is_held_out=True),
    "shadow": Style(Shadow, is_held_out=True),
    "expectimax": Style(Expectimax),
}
