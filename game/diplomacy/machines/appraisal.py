"""What a deal is worth: the best turn that can be found with it, less the best without."""

from collections.abc import Sequence
from dataclasses import replace as with_fields
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.jit import seed_kernels
from game.core.setup import Seat
from game.diplomacy.deals import standing
from game.diplomacy.machines import search_kernels
from game.diplomacy.machines.kernels import TO, Ints
from game.diplomacy.machines.search_kernels import Field
from game.diplomacy.machines.tactics import Skill, Tactician
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, DiplomacyView, Status

_GUESSES, _DEPTH, _TRIES, _RIVALS_TRIES = 6, 2, 12, 3


class Prospect(NamedTuple):
    """How a turn is expected to go under some deals."""

    field: Field
    guesses: Ints
    best: Ints
    """A profile with the machine's own orders."""
    value: float

    def holders(self, race: Seat, own: Ints | None = None) -> Ints:
        """`[guess, province]`: who would hold it afterward, perhaps after other orders."""
        profiles, armies = self.guesses.copy(), self.field.races == race
        profiles[:, armies] = (self.best if own is None else own)[armies]
        return search_kernels.holders_after(self.field, profiles)


class Appraisal(NamedTuple):
    """What a deal would do for a machine in this turn."""

    gain: float
    """In depots, or thereabouts."""
    success: float
    """The chance that the move which it supports, if any, takes its province."""


class Appraiser:
    """A machine's quick searches of one turn. All start from the same guesses and the same luck."""

    def __init__(self, rules: Diplomacy, view: DiplomacyView, skill: Skill, seed: int) -> None:
        assert view.seat is not None
        older = tuple(deal for deal in standing(view.deals) if deal.turn < view.position.turn)
        self._view, self._race, self._seed = replace(view, deals=older), view.seat, seed
        skill = with_fields(skill, guesses=_GUESSES, tries=_TRIES)
        self.tactician = Tactician(rules, view.seat, skill, Random(seed))
        self._prospects: dict[tuple[Deal, ...], Prospect] = {}

    def appraise(self, deal: Deal, others: Sequence[Deal]) -> Appraisal:
        """Of one more deal. A renewal is set against letting the old one lapse."""
        deal = replace(deal, status=Status.AGREED, is_counter=False)
        others = [old for old in standing(others) if not deal.renews(old)]
        with_it = self.prospect([*others, deal])
        ends = with_it.holders(self._race)[:, deal.move[1]] if deal.move else None
        success = 1.0 if ends is None else float(np.mean(ends == deal.mover))
        return Appraisal(with_it.value - self.prospect(others).value, success)

    def prospect(self, deals: Sequence[Deal]) -> Prospect:
        if (key := tuple(deals)) not in self._prospects:
            self._prospects[key] = self._search(key)
        return self._prospects[key]

    @cached_property
    def _first(self) -> Prospect:
        """Under the deals with which the turn began."""
        field = self.tactician.field(self._view)
        guesses = self.tactician.guess(self._view, field, _DEPTH, _RIVALS_TRIES)
        best = guesses[0].copy()
        return Prospect(
            field, guesses, best, self.tactician.reply(field, guesses, best, 2 * _TRIES)
        )

    def _search(self, deals: tuple[Deal, ...]) -> Prospect:
        """Those whose deals have changed think again, and then it does."""
        first, tactician = self._first, self.tactician
        field, guesses = tactician.field(self._view, deals), first.guesses.copy()
        seed_kernels(self._seed)
        for other in sorted({deal.other(self._race) for deal in {*deals} ^ {*self._view.deals}}):
            doubt = field.threats[self._race, other]
            loyal = guesses[round(doubt * len(guesses)) if doubt < 1 else 0 :]
            _conform(field, other, loyal)
            tactician.imagine(field, [other], loyal, 1, _RIVALS_TRIES)
        _conform(field, self._race, best := first.best.copy())
        _conform(field, self._race, guesses)
        return Prospect(field, guesses, best, tactician.reply(field, guesses, best))


def _conform(field: Field, race: Seat, profiles: Ints) -> None:
    """Have a race's armies do as it has promised, and hold if they would trespass."""
    is_wrong = (field.races == race) & (field.bound | field.barred[race, profiles[..., TO]])
    np.copyto(profiles, field.promised, where=is_wrong[..., None])
