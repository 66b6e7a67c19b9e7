"""How a machine makes deals. It remembers a race that has betrayed it."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.boards.reach import steps_from
from game.core.setup import Seat
from game.diplomacy.deals import ground_of, helpers, last_turn, pacts
from game.diplomacy.legal import depots_of, survivors
from game.diplomacy.orders import Order, move, support
from game.diplomacy.realm import NOBODY, Realm
from game.diplomacy.state import Deal, DiplomacyView, Status, Terms

_EARLIEST_DRAW = 6


class Manners(NamedTuple):
    """How readily a machine deals. The defaults are those of the levels."""

    talk: float = 0.4
    """The chance that it makes a proposal in a turn, if it has one to make."""
    peace: float = 0.8
    alliance: float = 1
    support: float = 0.6
    """The chances that it accepts each of these, where it suits, from one who is not a friend."""
    is_choosy: bool = True
    """Whether a deal must suit it: it leaves itself an enemy, and helps no runaway leader."""
    offers: tuple[Terms, ...] = (Terms.ALLIANCE, Terms.PEACE)
    """Given both kinds of pact, it offers an alliance when afraid, and otherwise peace."""
    grudge: float = math.inf
    """For how many turns it minds a betrayal, from when the broken deal would have ended."""

    def traitors(self, view: DiplomacyView) -> set[Seat]:
        """Those that it has not forgiven."""
        fresh = (deal for deal in view.deals if view.position.turn <= last_turn(deal) + self.grudge)
        return {deal.traitor for deal in fresh if deal.traitor is not None}


class Negotiator:
    """The part of a machine that makes and answers deals, for one view.

    Its random choices are fixed for a turn, so asking twice gives the same answer.
    """

    def __init__(
        self, realm: Realm, race: Seat, view: DiplomacyView, mood: int, manners: Manners
    ) -> None:
        self._manners = manners
        self._realm, self._race, self._view, self._mood = realm, race, view, mood
        self._position = position = view.position
        self._others = [other for other in survivors(position) if other != race]
        self._depots = {one: len(depots_of(realm, position, one)) for one in survivors(position)}
        self._traitors = manners.traitors(view) - {race}
        self._live = [
            deal
            for deal in view.deals
            if deal.status is Status.AGREED
            or (deal.status is Status.OFFERED and deal.proposer == race)
        ]
        self._friends = {deal.other(race) for deal in self._live if deal.is_pact}
        steps = steps_from(position.armies_of(race), realm.borders)
        self._neighbours = [
            other
            for other in self._others
            if any(steps.get(place, 9) <= 2 for place in ground_of(realm, position, other))
        ]

    def promised(self) -> list[Order]:
        """The orders that this turn's agreed supports call for, on both sides."""
        orders: list[Order] = []
        for deal in self._live:
            if deal.move and deal.status is Status.AGREED:
                backer = self._free_helper(deal, orders)
                orders += [move(*deal.move), *(support(at, *deal.move) for at in backer)]
        return orders

    def accepts(self, offer: Deal) -> bool:
        other, manners = offer.proposer, self._manners
        if other in self._traitors or (manners.is_choosy and self._is_running_away(other)):
            return False
        if offer.terms in (Terms.HELP, Terms.EMPTY):
            return False
        if offer.move:
            grounds = (ground_of(self._realm, self._position, r) for r in self._friends - {other})
            sacred = ground_of(self._realm, self._position, self._race).union(*grounds)
            willing = self._is_willing(offer, manners.support)
            can = offer.move[1] not in sacred and self._free_helper(offer, self.promised())
            return willing and bool(can) and not any(deal.move for deal in self._live)
        theirs = ground_of(self._realm, self._position, other)
        if any(deal.move and deal.move[1] in theirs for deal in self._live):
            return False
        if offer.enemy is not None:
            is_a_threat = offer.enemy in self._neighbours or offer.enemy == self._leader()
            suits = (is_a_threat or not manners.is_choosy) and offer.enemy not in self._friends
            return suits and self._is_willing(offer, manners.alliance)
        room = set(self._neighbours or self._others) - self._friends - {other}
        return (bool(room) or not manners.is_choosy) and self._is_willing(offer, manners.peace)

    def proposal(self) -> Deal | None:
        """At most one a turn, and only to a race that has not ended its turn."""
        race, turn = self._race, self._position.turn
        if any(deal.proposer == race and deal.turn == turn for deal in self._view.deals):
            return None
        if self._whim("talk", race) > self._manners.talk:
            return None
        ideas = [idea for idea in self._ideas() if idea.partner not in self._position.ready]
        return min(ideas, key=lambda d: (not d.move, self._whim(d.terms, d.partner)), default=None)

    def would_draw(self) -> bool:
        """It agrees to a draw that another has called for, once it has tried and is not ahead."""
        votes, turn = self._position.votes, self._position.turn
        is_asked = bool(votes) and self._race not in votes
        return is_asked and turn >= _EARLIEST_DRAW and self._leader() != self._race

    def _is_willing(self, offer: Deal, chance: float) -> bool:
        return offer.proposer in self._friends or self._whim(offer.terms, offer.proposer) < chance

    def _ideas(self) -> Iterator[Deal]:
        realm, position, race, turn = self._realm, self._position, self._race, self._position.turn
        busy = any(deal.move for deal in self._live)
        spared = set().union(*(ground_of(realm, position, one) for one in (race, *self._friends)))
        prizes = [at for at in realm.depots if position.armies[at] != NOBODY and at not in spared]
        for pact in () if busy else pacts(self._view.deals):
            for way in ((at, to) for to in prizes for at in realm.borders[to]):
                if position.armies[way[0]] == race and helpers(
                    realm, position, pact.other(race), way
                ):
                    yield Deal(race, pact.other(race), Terms.SUPPORT, turn, move=way)
        rivals = [other for other in self._neighbours if other not in self._friends]
        if len(rivals) > 1 and not busy:
            foe = max(rivals, key=lambda other: (other in self._traitors, self._depots[other]))
            fears = foe in self._traitors or self._depots[foe] > self._depots[race]
            for other in set(rivals) - self._traitors - {foe}:
                if self._manners.offers[0 if fears else -1] is Terms.ALLIANCE:
                    yield Deal(race, other, Terms.ALLIANCE, turn, enemy=foe)
                else:
                    yield Deal(race, other, Terms.PEACE, turn)

    def _free_helper(self, deal: Deal, taken: list[Order]) -> list[int]:
        """One of the partner's armies that can give a support, or none."""
        assert deal.move
        able = helpers(self._realm, self._position, deal.backer, deal.move)
        return [at for at in able if at not in {order.at for order in taken}][:1]

    def _leader(self) -> Seat | None:
        first, *rest = sorted(self._depots, key=self._depots.__getitem__, reverse=True)
        return first if all(self._depots[other] < self._depots[first] for other in rest) else None

    def _is_running_away(self, other: Seat) -> bool:
        return other == self._leader() and 3 * self._depots[other] > len(self._realm.depots)

    def _whim(self, topic: str, other: Seat) -> float:
        return Random(f"{self._mood}/{self._position.turn}/{topic}/{other}").random()
