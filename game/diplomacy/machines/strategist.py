"""The machine behind Slug Diplomacy's levels and regulars.

The levels deal alike, and differ in how hard they think about orders.
"""

from collections.abc import Sequence
from random import Random

from game.core.machine import WAIT
from game.core.setup import Seat
from game.diplomacy import rounds
from game.diplomacy.actions import DRAW, write_answer, write_offer, write_turn
from game.diplomacy.deals import offers_to
from game.diplomacy.machines.machine import DiplomacyMachine
from game.diplomacy.machines.negotiator import Negotiator
from game.diplomacy.machines.tactics import Skill, Tactician
from game.diplomacy.orders import Order
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Status


class Strategist(DiplomacyMachine):
    """A machine that negotiates and then searches for orders.

    It gives its orders last, so that they can take in whatever is agreed in the round.
    """

    def __init__(self, skill: Skill, rules: Diplomacy, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self.tactician = Tactician(rules.realm, seat, skill, random)
        self.mood = random.getrandbits(32)

    def values(self, view: DiplomacyView) -> list[float]:
        return self.tactician.values(view)

    def negotiator(self, view: DiplomacyView) -> Negotiator:
        manners = self.tactician.skill.manners
        return Negotiator(self.rules.realm, self.seat, view, self.mood, manners)

    def negotiate_or_order(self, view: DiplomacyView) -> str:
        realm, negotiator = self.rules.realm, self.negotiator(view)
        if offers := offers_to(view.deals, self.seat):
            return write_answer(offers[0], yes=negotiator.accepts(offers[0]))
        if negotiator.would_draw():
            return DRAW
        if self.rules.has_chat and (proposal := negotiator.proposal()):
            return write_offer(realm, proposal)
        if self._is_early(view):
            self.bide(view, negotiator.promised())
            return WAIT
        return write_turn(realm, self.orders(view, negotiator.promised()))

    def orders(self, view: DiplomacyView, promised: Sequence[Order]) -> list[Order]:
        return self.tactician.orders(view, promised)

    def bide(self, view: DiplomacyView, promised: Sequence[Order]) -> None:
        """It has time on its hands."""

    def _is_early(self, view: DiplomacyView) -> bool:
        """Whether a person may yet speak, or a race has yet to answer."""
        asked = {deal.partner for deal in view.deals if deal.status is Status.OFFERED}
        awaited = {*self.rules.setup.people, *asked} - {self.seat}
        return not awaited.isdisjoint(rounds.waiting(self.rules.realm, view.position))
