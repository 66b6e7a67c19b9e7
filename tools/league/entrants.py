"""The entrants of a league: a game's own machines, its styles and the released master."""

from collections.abc import Sequence
from random import Random

from game.catalog import game_named
from game.core.errors import BadInput
from game.core.game import Game
from game.core.machine import AnyMachine
from game.core.rules import AnyRules
from game.core.setup import Seat, Setup
from game.core.words import one_of, quoted
from tools.league.styles import styles_of

RELEASED = "release"
"""The entrant that is a released commit's master."""


class StyledGame(Game):
    """A catalog's game whose machines include the league's styles."""

    @classmethod
    def named(cls, name: str) -> "StyledGame":
        return cls(**vars(game_named(name)))

    def machine(
        self, level: str, rules: AnyRules, seat: Seat, seed: int | str | None = None
    ) -> AnyMachine:
        if style := styles_of(self.name).get(level):
            return style.machine(rules, seat, Random(None if seed is None else f"{seed}/{seat}"))
        return super().machine(level, rules, seat, seed)

    @property
    def held_out(self) -> list[str]:
        return [name for name, style in styles_of(self.name).items() if style.is_held_out]

    def entrants(self, setup: Setup, named: Sequence[str], *, is_tuning: bool) -> list[str]:
        """The named entrants, checked. With no names, all who can play at this table."""
        known = [*self.machine_kinds, *styles_of(self.name), RELEASED]
        refusals = {name: self._refusal(name, setup, is_tuning) for name in known}
        for name in named:
            if name not in known:
                raise BadInput(f"{self.title} has no entrant {quoted(name)}: try {one_of(known)}")
            if refusal := refusals[name]:
                raise BadInput(refusal)
        return list(dict.fromkeys(named)) or [name for name in known if not refusals[name]]

    def _refusal(self, name: str, setup: Setup, is_tuning: bool) -> str | None:
        if is_tuning and name in self.held_out:
            return f"{name} is held out of tuning"
        try:
            if name != RELEASED:
                self.machine(name, self.rules(setup), 0)
        except BadInput as error:
            return error.cause
        return None
