"""What a machine says: its answers, counter-offers, proposals and warnings."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from game.core.setup import Seat
from game.diplomacy import actions, first_release
from game.diplomacy.deals import PACT_TURNS, offers_to
from game.diplomacy.machines.appraisal import Appraiser
from game.diplomacy.machines.judgement import Judge
from game.diplomacy.machines.manners import Manners
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, DiplomacyView, Reason, Status, Terms
from game.diplomacy.trust import Feeling, Nature, trust_in

_EARLIEST_DRAW = 6
_SEARCHES = 3
"""How many deals it searches before it settles on one to offer."""
_ROUNDS = {
    (Terms.SUPPORT,): 2,
    (Terms.ALLIANCE, Terms.PEACE, Terms.EMPTY): 1,
    (Terms.HELP,): 1,
}
"""The kinds of offer in the order in which it thinks of them, and how many it makes in a turn."""
_NEGOTIABLE = (Reason.PROMISED, Reason.BUSY, Reason.AMBITION, Reason.FUTILE, Reason.POINTLESS)


class Negotiator:
    """The part of a machine that talks, for one view.

    Its random choices are fixed for a turn, so asking twice gives the same answer.
    """

    def __init__(
        self,
        rules: Diplomacy,
        view: DiplomacyView,
        manners: Manners,
        appraiser: Appraiser,
        mood: int,
    ) -> None:
        assert view.seat is not None
        self._rules, self._race, self._view = rules, view.seat, view
        self._manners, self._mood, self._turn = manners, mood, view.position.turn
        self._judge = Judge(rules, view, manners, appraiser)
        self._standings = self._judge.standings

    def answer(self) -> str | None:
        """To an offer, if one is waiting. It does not counter a counter-offer."""
        for offer in offers_to(self._view.deals, self._race):
            reason = self._judge.verdict(offer).objection
            if not reason or not self._view.has_all_talk:
                return actions.write_answer(offer, yes=not reason)
            is_open = reason in _NEGOTIABLE and not offer.is_counter and self._is_talkative
            if is_open and (instead := self._best(self._alternatives(offer))):
                return actions.write_counter(self._rules.realm, offer, instead, reason)
            return actions.write_answer(offer, yes=False, reason=reason)
        return None

    def warning(self) -> str | None:
        """Of a runaway, to a person. It falls to the strongest other machine, so one is enough."""
        runaway, depots, people = self._standings.runaway, self._standings.depots, self._people
        chasers = (race for race in depots if race != runaway and race not in people)
        if runaway is None or max(chasers, key=depots.__getitem__, default=None) != self._race:
            return None
        fresh = (one for one in self._view.warnings if self._turn - one.turn < 2 * PACT_TURNS)
        told = {one.listener for one in fresh if one.leader == runaway}
        untold = sorted(people & depots.keys() - {runaway, *told, *self._view.position.ready})
        is_able = untold and self._view.has_all_talk
        return actions.write_warning(untold[0], runaway) if is_able else None

    def proposal(self, spurned: Iterable[tuple[Seat, Terms]] = ()) -> str | None:
        """Its next offer in this turn, if any, leaving out what a race has lately not wanted."""
        if not self._is_talkative:
            return None
        made = [deal for deal in self._this_turn if deal.proposer == self._race]
        for kinds, most in _ROUNDS.items():
            if sum(deal.terms in kinds and not deal.is_counter for deal in made) >= most:
                continue
            ideas = (
                idea
                for other in self._listeners()
                for idea in self._ideas(kinds, other)
                if (other, idea.terms) not in spurned
            )
            if best := self._best(ideas):
                return actions.write_offer(self._rules.realm, best)
        return None

    def would_draw(self) -> bool:
        """It agrees to a draw that another has called for, once it has tried and is not ahead."""
        votes = self._view.position.votes
        is_asked = bool(votes) and self._race not in votes
        return is_asked and self._turn >= _EARLIEST_DRAW and self._standings.leader != self._race

    @property
    def _is_talkative(self) -> bool:
        return self._whim("talk") < self._manners.talk

    @property
    def _people(self) -> set[Seat]:
        return set(self._rules.setup.people) - {self._race}

    @property
    def _this_turn(self) -> list[Deal]:
        return [deal for deal in self._view.deals if deal.turn == self._turn]

    def _listeners(self) -> list[Seat]:
        """The races that might hear it out, with those that press it hardest first."""
        pressure = self._judge.ideas.pressure
        found = [other for other in pressure if self._may_approach(other)]
        return sorted(found, key=lambda other: -pressure[other] - 2 * self._whim(other))

    def _may_approach(self, other: Seat) -> bool:
        """The machines take turns with a person, and each then makes one offer at most."""
        if other in self._view.position.ready:
            return False
        talks = [deal for deal in self._this_turn if other in deal.parties]
        if other in self._people:
            place = self._race - (self._race > other)
            return (self._turn + place) % 2 == 0 and not talks
        feeling = trust_in(self._view, self._race, of=other, nature=Nature(grudge=8)).feeling
        return feeling is not Feeling.HOSTILE and all(d.status is Status.AGREED for d in talks)

    def _ideas(self, kinds: Iterable[Terms], other: Seat) -> Iterator[Deal]:
        """For each kind of deal that it makes, the likeliest that nothing rules out."""
        known = tuple(Terms) if self._view.has_all_talk else first_release.TERMS
        for terms in (one for one in kinds if one in self._manners.offers and one in known):
            ideas = self._judge.ideas.offers(terms, other)
            yield from islice((idea for idea in ideas if not self._judge.veto(idea)), 1)

    def _alternatives(self, offer: Deal) -> Iterator[Deal]:
        """Less than was asked for, or a favour in the other direction."""
        other = offer.proposer
        if any(deal.proposer == self._race for deal in offers_to(self._view.deals, other)):
            return
        kinds = (Terms.SUPPORT, Terms.HELP) if offer.move else (Terms.PEACE, Terms.EMPTY)
        for idea in self._ideas(dict.fromkeys((*kinds, Terms.SUPPORT)), other):
            is_same = (idea.move, idea.place) == (offer.move, offer.place)
            if not is_same or (offer.enemy is not None and idea.terms is Terms.PEACE):
                yield idea

    def _best(self, ideas: Iterable[Deal]) -> Deal | None:
        verdicts = {idea: self._judge.verdict(idea) for idea in islice(ideas, _SEARCHES)}
        wanted = (idea for idea, verdict in verdicts.items() if not verdict.objection)
        return max(wanted, key=lambda idea: verdicts[idea].surplus, default=None)

    def _whim(self, topic: object) -> float:
        return Random(f"{self._mood}/{self._turn}/{topic}").random()
