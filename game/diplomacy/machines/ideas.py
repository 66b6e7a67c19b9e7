"""The deals that might suit a machine, found by a glance at the map. A search then judges them."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from game.core.setup import Seat
from game.diplomacy.deals import helpers, last_turn, owner, pacts, standing
from game.diplomacy.legal import depots_of
from game.diplomacy.machines.standings import Standings
from game.diplomacy.machines.survey import steps_between
from game.diplomacy.realm import NOBODY, Province, Realm
from game.diplomacy.state import Deal, DiplomacyView, Terms


class Ideas:
    """One race's possible offers in one view. Each kind comes with the likeliest first."""

    def __init__(self, realm: Realm, race: Seat, view: DiplomacyView, standings: Standings) -> None:
        self._realm, self._race, self._view, self._standings = realm, race, view, standings
        self._position, self._turn = view.position, view.position.turn
        self._pacts = {pact.other(race): pact for pact in pacts(view.deals)}

    @cached_property
    def pressure(self) -> dict[Seat, int]:
        """How many armies each other race has within two steps of its depots."""
        depots = depots_of(self._realm, self._position, self._race)
        near = self._position.armies[(steps_between(self._realm)[depots] <= 2).any(axis=0)].tolist()
        return {other: near.count(other) for other in self._standings.depots if other != self._race}

    def offers(self, terms: Terms, other: Seat) -> Iterator[Deal]:
        race, turn = self._race, self._turn
        if terms in (Terms.SUPPORT, Terms.HELP):
            sides = (race, other) if terms is Terms.SUPPORT else (other, race)
            yield from (Deal(race, other, terms, turn, move=way) for way in self._attacks(*sides))
        elif terms is Terms.EMPTY:
            yield from (Deal(race, other, terms, turn, place=at) for at in self._buffers(other))
        elif not self._wants_pact(terms, other):
            return
        elif terms is Terms.PEACE:
            yield Deal(race, other, terms, turn)
        elif (enemy := self._common_enemy(other)) is not None:
            yield Deal(race, other, terms, turn, enemy=enemy)

    def _wants_pact(self, terms: Terms, other: Seat) -> bool:
        """With a neighbour, unless one has long to run; or with anybody against a runaway."""
        pact, runaway = self._pacts.get(other), self._standings.runaway
        if terms is Terms.ALLIANCE and runaway not in (None, self._race, other):
            return not pact or pact.enemy != runaway
        return self.pressure[other] > 0 and (not pact or last_turn(pact) == self._turn)

    def _common_enemy(self, ally: Seat) -> Seat | None:
        """A runaway, or else the strongest race whose ground both have armies near."""
        if (runaway := self._standings.runaway) not in (None, self._race, ally):
            return runaway
        shared = (self._neighbours(self._race) & self._neighbours(ally)) - self._pacts.keys()
        return max(sorted(shared), key=self._standings.depots.__getitem__, default=None)

    def _neighbours(self, race: Seat) -> set[Seat]:
        steps = steps_between(self._realm)[self._position.armies_of(race)]
        near = set(np.flatnonzero((steps <= 2).any(axis=0)))
        holders = {int(self._position.holders[at]) for at in self._realm.depots if at in near}
        return (holders & self._standings.depots.keys()) - {race}

    def _attacks(self, mover: Seat, backer: Seat) -> list[tuple[Province, Province]]:
        """Moves on a third race's ground that one race could make with the other's support."""
        realm, position, odds = self._realm, self._position, {}
        for start in position.armies_of(mover):
            for end in realm.borders[start]:
                victim = owner(realm, position, end)
                if victim in (None, mover, backer) or not helpers(
                    realm, position, backer, (start, end)
                ):
                    continue
                near = position.armies[[end, *realm.borders[end]]].tolist()
                prize = 2 * (end in realm.depots) - (start in realm.depots) / 2
                odds[start, end] = prize - abs(near.count(mover) - near.count(victim))
        return sorted(odds, key=odds.__getitem__, reverse=True)

    def _buffers(self, other: Seat) -> list[Province]:
        """Empty provinces beside its depots that the other could enter, with no deal about them."""
        realm, armies = self._realm, self._position.armies
        settled = {deal.place for deal in standing(self._view.deals)} | {*realm.depots}
        own = depots_of(realm, self._position, self._race)
        doors = [at for depot in own for at in realm.borders[depot] if at not in settled]
        found = {at for at in doors if armies[at] == NOBODY and other in armies[realm.borders[at]]}
        return sorted(found, key=lambda at: (-doors.count(at), at))
