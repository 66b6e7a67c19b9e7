"""The board: provinces, their borders, and their supply depots."""

from functools import lru_cache
from typing import Annotated

import msgspec

from game.boards.atlas import Atlas
from game.boards.naming import keys_for
from game.boards.reach import steps_from
from game.core import codec
from game.core.bounds import Index
from game.core.errors import BadInput
from game.core.limits import TERRITORIES
from game.core.setup import Setup
from game.core.words import quoted

Province = Annotated[int, Index("province")]
"""An index into the map's provinces."""

RACES = ("Hobbits", "Elves", "Dwarves", "Humans", "Orcs")
NOBODY = -1


class ProvincePlan(msgspec.Struct, frozen=True, omit_defaults=True):
    """A province as a record holds it."""

    name: str
    borders: tuple[Province, ...]
    depot: bool = False
    home: Annotated[int, msgspec.Meta(ge=NOBODY, lt=len(RACES))] = NOBODY
    """The race that holds it at the start. If it has a depot, that is one of their home depots."""


class Plan(msgspec.Struct, frozen=True):
    """A map as a record holds it."""

    provinces: Annotated[tuple[ProvincePlan, ...], msgspec.Meta(max_length=TERRITORIES)]
    atlas: Atlas


class Realm:
    """A Diplomacy map that has been checked, in the forms that the rules need."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.size = len(plan.provinces)
        self.names = [province.name for province in plan.provinces]
        self.keys = keys_for(self.names)
        self.by_key = {key: province for province, key in enumerate(self.keys)}
        self.borders = [sorted(set(one.borders) - {n}) for n, one in enumerate(plan.provinces)]
        self.depots = [province for province, one in enumerate(plan.provinces) if one.depot]
        self.homes = [
            [depot for depot in self.depots if plan.provinces[depot].home == race]
            for race in range(len(RACES))
        ]
        self._check()

    def counts(self) -> dict[str, int]:
        borders = sum(map(len, self.borders)) // 2
        return {"territories": self.size, "depots": len(self.depots), "borders": borders}

    def _check(self) -> None:
        for race, homes in zip(RACES, self.homes, strict=True):
            if not homes:
                raise BadInput(f"the {race} have no home depot")
        for province, name in enumerate(self.names):
            for other in self.borders[province]:
                if not 0 <= other < self.size:
                    raise BadInput(f"{quoted(name)} has an unknown neighbour")
                if province not in self.borders[other]:
                    raise BadInput(f"{quoted(name)} has a one-way border, which this game has not")
        if lost := set(range(self.size)) - steps_from(self.homes[0][:1], self.borders).keys():
            here, there = (quoted(self.names[n]) for n in (min(lost), self.homes[0][0]))
            raise BadInput(f"{here} cannot be reached from {there}")
        self.plan.atlas.check(self.size)


def realm_in(setup: Setup) -> Realm:
    """Setup asks for it once for every choice that it offers, so it is checked only once."""
    return _checked(codec.convert(setup.board, Plan, "the board"))


_checked = lru_cache(maxsize=4)(Realm)
