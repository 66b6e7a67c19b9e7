"""Whether a machine wants a deal, and if not, the true reason."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.core.setup import Seat
from game.diplomacy import deals
from game.diplomacy.machines.appraisal import Appraiser
from game.diplomacy.machines.ideas import Ideas
from game.diplomacy.machines.manners import Manners
from game.diplomacy.machines.promises import can_keep
from game.diplomacy.machines.standings import Standings
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Act, Deal, DiplomacyView, Reason, Status
from game.diplomacy.trust import Feeling, Trust, trust_in

_RAW_TURNS = 2
"""For so long after a depot is taken from it, a wary machine will not deal with the taker."""
_DISTRUST = 0.6
"""What it charges a race that it trusts not at all."""
_COMMON_CAUSE = 0.3
"""What it is worth to have another race turn on its foe."""
_GOODWILL = 0.7
"""For how many armies a pact counts, even with a race that has none near."""
_HOPELESS = 0.2


class Verdict(NamedTuple):
    """A machine's opinion of a deal."""

    surplus: float
    """What the deal gives it over what it asks, in depots."""
    objection: Reason | None
    """The weightiest thing against it, if it is not wanted."""


class Judge:
    """The part of a machine that weighs deals, for one view."""

    def __init__(
        self, rules: Diplomacy, view: DiplomacyView, manners: Manners, appraiser: Appraiser
    ) -> None:
        assert view.seat is not None
        self._realm, self._race, self._view = rules.realm, view.seat, view
        self._manners, self._appraiser = manners, appraiser
        self.standings = Standings(rules, view.position)
        self.ideas = Ideas(rules.realm, view.seat, view, self.standings)

    def verdict(self, deal: Deal) -> Verdict:
        if reason := self.veto(deal):
            return Verdict(-math.inf, reason)
        if not self._manners.is_choosy:
            return Verdict(0, None)
        gain, success = self._appraiser.appraise(deal, self._view.deals)
        if success < _HOPELESS:
            return Verdict(-math.inf, Reason.FUTILE)
        costs = dict(self._costs(deal, gain))
        surplus = max(gain, 0) + self._prospects(deal) * success - sum(costs.values())
        return Verdict(surplus, max(costs, key=costs.__getitem__) if surplus < 0 else None)

    def veto(self, deal: Deal) -> Reason | None:
        """What rules a deal out, whatever it would gain."""
        other, position, manners = deal.other(self._race), self._view.position, self._manners
        if self._is_sore(other):
            return self._grievance(other)
        if (
            deal.move
            and deals.owner(self._realm, position, deal.move[1]) == self._race != deal.mover
        ):
            return Reason.AMBITION
        if not can_keep(self._realm, position, self._race, [*self._commitments(deal), deal]):
            return Reason.PROMISED
        if not manners.is_choosy or (deal.move and deal.mover == self._race):
            return None
        if other == self.standings.runaway:
            return Reason.LEADER
        is_ending = self.standings.turns_left < deals.PACT_TURNS and not deal.move
        if manners.is_shrewd and is_ending and self.standings.could_win(other, deals.PACT_TURNS):
            return Reason.LATE
        return None

    def _commitments(self, new: Deal) -> Iterator[Deal]:
        """Its agreements, and its own offers that may yet be taken up."""
        for deal in self._view.deals:
            is_open = deal.status is Status.OFFERED and deal.proposer == self._race
            if (is_open or deal.status is Status.AGREED) and not new.renews(deal):
                yield deal

    def _costs(self, deal: Deal, gain: float) -> Iterator[tuple[Reason, float]]:
        other, depots = deal.other(self._race), self.standings.depots
        yield Reason.POINTLESS, self._manners.price
        yield Reason.BUSY if deal.move else Reason.AMBITION, max(-gain, 0)
        if self._wrongs(other):
            yield self._grievance(other), _DISTRUST * max(-self._trust(other).score, 0)
        if not (deal.move and deal.mover == self._race):
            yield Reason.LEADER, self._manners.envy * max(depots[other] - depots[self._race], 0)

    def _prospects(self, deal: Deal) -> float:
        """What a search of one turn cannot see: quiet borders, goodwill, and a foe kept busy."""
        other, manners = deal.other(self._race), self._manners
        victim = deals.victim(self._realm, self._view.position, deal)
        cause = _COMMON_CAUSE * (victim is not None and self._is_foe(victim))
        warmth = max(1 + self._trust(other).score, 0)
        if not deal.move:
            armies = min(self.ideas.pressure[other], 3) + _GOODWILL if deal.is_pact else 1
            return cause + manners.calm * armies * warmth
        if deal.mover == self._race:
            return 0
        is_friend = any(other in pact.parties for pact in deals.pacts(self._view.deals))
        return cause + manners.generosity * (warmth + is_friend / 2)

    def _is_foe(self, race: Seat) -> bool:
        sworn = (pact.enemy for pact in deals.pacts(self._view.deals))
        return race in (self.standings.runaway, *sworn) or self._is_sore(race)

    def _is_sore(self, other: Seat) -> bool:
        """Whether it will have nothing to do with a race."""
        trust, turn = self._trust(other), self._view.position.turn
        is_raw = any(d.act is Act.ROBBED and turn - d.turn <= _RAW_TURNS for d in trust.deeds)
        return trust.feeling is Feeling.HOSTILE or (trust.feeling is Feeling.WARY and is_raw)

    def _grievance(self, other: Seat) -> Reason:
        return Reason.BETRAYED if Act.BETRAYED in self._wrongs(other) else Reason.ATTACKED

    def _wrongs(self, other: Seat) -> set[Act]:
        return {deed.act for deed in self._trust(other).deeds} - {Act.HELPED, Act.KEPT}

    def _trust(self, other: Seat) -> Trust:
        return trust_in(self._view, other, of=self._race, nature=self._manners.nature)
