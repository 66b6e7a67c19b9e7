"""Slug Diplomacy's scripted tricks: false friends, beggars, and players who never speak."""

from dataclasses import replace as with_fields
from functools import partial

from msgspec.structs import replace

from game.core.setup import Seat
from game.diplomacy.actions import write_answer, write_offer
from game.diplomacy.deals import offers_to, pacts
from game.diplomacy.machines.ideas import Ideas
from game.diplomacy.machines.levels import HARD
from game.diplomacy.machines.manners import Manners
from game.diplomacy.machines.standings import Standings
from game.diplomacy.machines.strategist import Strategist
from game.diplomacy.machines.treachery import Cat
from game.diplomacy.orders import Order
from game.diplomacy.state import Deal, DiplomacyView, Terms
from tools.league.styles import Style

_TRUSTING = with_fields(HARD, manners=Manners(suspicion=0.0, is_shrewd=False))
_BEGGING = with_fields(HARD, manners=Manners(offers=(Terms.SUPPORT,), generosity=-9))


class Silent(Strategist):
    """A player who proposes nothing and answers nothing."""

    def talk(self, view: DiplomacyView) -> None:
        return None


class Peacemonger(Strategist):
    """A player who offers peace in every turn to all but one neighbour, the weakest.

    It accepts any pact from those others, and declines all else.
    """

    def talk(self, view: DiplomacyView) -> str | None:
        position, prey = view.position, self._prey(view)
        for offer in offers_to(view.deals, self.seat):
            return write_answer(offer, yes=offer.is_pact and offer.proposer != prey)
        met = {deal.other(self.seat) for deal in view.deals if deal.turn == position.turn}
        for other in Standings(self.rules, position).depots if self.rules.has_chat else ():
            if other not in (self.seat, prey, *met, *position.ready):
                peace = Deal(self.seat, other, Terms.PEACE, position.turn)
                return write_offer(self.rules.realm, peace)
        return None

    def _prey(self, view: DiplomacyView) -> Seat:
        """If it can, one with whom it is not at peace already."""
        standings = Standings(self.rules, view.position)
        pressure = Ideas(self.rules.realm, self.seat, view, standings).pressure
        friends = {pact.other(self.seat) for pact in pacts(view.deals)}
        return min(pressure, key=lambda r: (not pressure[r], r in friends, standings.depots[r]))


class Stabber(Peacemonger):
    """A peacemonger who forgets every deal in the last turn, or when one turn could win."""

    def orders(self, view: DiplomacyView) -> list[Order]:
        standings = Standings(self.rules, view.position)
        if standings.turns_left and not standings.could_win(self.seat):
            return super().orders(view)
        guesses = self.tactician.guess(view, self.tactician.field(view), self.skill.depth)
        freed = self.tactician.field(replace(view, deals=()))
        self.tactician.reply(freed, guesses, best := guesses[0].copy())
        return self.tactician.orders_in(view, best)


class Viper(Peacemonger, Cat):
    """A peacemonger who betrays whenever that is likely to gain it a depot."""


STYLES = {
    "silent": Style(partial(Silent, HARD)),
    "stabber": Style(partial(Stabber, _TRUSTING)),
    "viper": Style(partial(Viper, _TRUSTING), is_held_out=True),
    "beggar": Style(partial(Strategist, _BEGGING), is_held_out=True),
}
