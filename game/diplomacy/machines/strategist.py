"""The machine behind Slug Diplomacy's levels and regulars.

The levels deal alike, and differ in how hard they think about orders.
"""

from collections.abc import Hashable
from random import Random

from game.core.machine import WAIT
from game.core.setup import Seat
from game.diplomacy import rounds
from game.diplomacy.actions import DRAW, write_turn
from game.diplomacy.deals import PACT_TURNS
from game.diplomacy.machines.appraisal import Appraiser
from game.diplomacy.machines.machine import DiplomacyMachine
from game.diplomacy.machines.negotiator import Negotiator
from game.diplomacy.machines.tactics import Skill, Tactician
from game.diplomacy.orders import Order, hold
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Status, Terms


class Strategist(DiplomacyMachine):
    """A machine that negotiates and then searches for orders.

    It gives its orders last, so that they can take in whatever is agreed in the round.
    """

    def __init__(self, skill: Skill, rules: Diplomacy, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self.skill = skill
        self.tactician = Tactician(rules, seat, skill, random)
        self.mood = random.getrandbits(30)
        self._appraiser: tuple[Hashable, Appraiser] | None = None
        self._spurned: dict[tuple[Seat, Terms], int] = {}
        """The turn in which a person last declined, or left unanswered, each kind of offer."""

    def values(self, view: DiplomacyView) -> list[float]:
        return self.tactician.values(view)

    def appraiser(self, view: DiplomacyView) -> Appraiser:
        """It is kept for a turn, with all that it has searched."""
        position = view.position
        key = position.turn, position.armies.tobytes(), position.quit, view.deeds
        if not self._appraiser or self._appraiser[0] != key:
            seed = self.mood + position.turn
            self._appraiser = key, Appraiser(self.rules, view, self.skill, seed)
        return self._appraiser[1]

    def negotiator(self, view: DiplomacyView) -> Negotiator:
        return Negotiator(self.rules, view, self.skill.manners, self.appraiser(view), self.mood)

    def negotiate_or_order(self, view: DiplomacyView) -> str:
        if words := self.talk(view):
            return words
        if self._is_early(view):
            self.bide(view)
            return WAIT
        if self._has_yet_to_listen(view):
            return hold(view.position.armies_of(self.seat)[0]).text(self.rules.realm.keys)
        return write_turn(self.rules.realm, self.orders(view))

    def talk(self, view: DiplomacyView) -> str | None:
        """The next thing that it has to say, if anything."""
        negotiator = self.negotiator(view)
        if answer := negotiator.answer():
            return answer
        if negotiator.would_draw():
            return DRAW
        if not self.rules.has_chat:
            return None
        return negotiator.warning() or negotiator.proposal(self._lately_spurned(view))

    def orders(self, view: DiplomacyView) -> list[Order]:
        return self.tactician.orders(view)

    def bide(self, view: DiplomacyView) -> None:
        """It has time on its hands."""

    def _lately_spurned(self, view: DiplomacyView) -> list[tuple[Seat, Terms]]:
        turn = view.position.turn
        for deal in (deal for deal in view.deals if deal.partner in self.rules.setup.people):
            if deal.status in (Status.OFFERED, Status.DECLINED):
                self._spurned[deal.partner, deal.terms] = turn
            elif deal.turn == turn:
                self._spurned.pop((deal.partner, deal.terms), None)
        return [what for what, when in self._spurned.items() if 0 < turn - when <= PACT_TURNS]

    def _is_early(self, view: DiplomacyView) -> bool:
        """Whether a person may yet speak, or a race has yet to answer."""
        asked = {deal.partner for deal in view.deals if deal.status is Status.OFFERED}
        awaited = {*self.rules.setup.people, *asked} - {self.seat}
        return not awaited.isdisjoint(rounds.waiting(self.rules.realm, view.position))

    def _has_yet_to_listen(self, view: DiplomacyView) -> bool:
        """With no person to wait for, it gives the others time to speak by one passing order."""
        position = view.position
        others = set(rounds.waiting(self.rules.realm, position)) - {self.seat}
        is_open = self.rules.has_chat and others and not self.rules.setup.people
        return bool(is_open and not view.orders and position.armies_of(self.seat))
