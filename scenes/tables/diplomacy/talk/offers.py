"""The deals that a race could offer, and which of them a message or a click could mean."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.boards.reach import steps_from
from game.core.errors import IllegalAction
from game.core.game import Game
from game.core.regulars import level_of
from game.core.setup import Player, Seat
from game.diplomacy import deals
from game.diplomacy.legal import survivors
from game.diplomacy.realm import NOBODY, Province, Realm
from game.diplomacy.state import Deal, DiplomacyView, Terms
from scenes.tables.diplomacy.talk.reading import Meaning

_FIRST_RELEASE = (Terms.PEACE, Terms.ALLIANCE, Terms.SUPPORT)


class Snag(NamedTuple):
    """Why no deal fits, as the topic of the partner's answer."""

    topic: str
    place: Province | None = None


def makes_deals(player: Player) -> bool:
    """A baseline never answers an offer."""
    return not player.is_machine or level_of(player.kind) in Game.levels


def target(deal: Deal) -> Province | None:
    return deal.move[1] if deal.move else deal.place


class Offers:
    """What one race could offer in a position. It goes by nothing secret.

    A race is never asked to support a move on its own ground.
    """

    def __init__(self, realm: Realm, view: DiplomacyView, race: Seat) -> None:
        self._realm, self._position, self._race = realm, view.position, race
        self._kinds = tuple(Terms) if view.has_all_talk else _FIRST_RELEASE

    def to(self, partners: Collection[Seat], kinds: Iterable[Terms] = Terms) -> list[Deal]:
        """The likelier places come first."""
        playing = survivors(self._position)
        ideas = (one for partner in playing if partner in partners for one in self._ideas(partner))
        allowed = set(kinds).intersection(self._kinds)
        return [one for one in ideas if one.terms in allowed and self._is_allowed(one)]

    def meant(self, meaning: Meaning, partners: Collection[Seat]) -> list[Deal]:
        """Of several partners, those that a message names are the ones that it is for."""
        partners = set(partners) - meaning.enemies
        partners = partners & meaning.named or partners
        foes = meaning.enemies or meaning.named - partners - {self._race}
        named = frozenset[Province]().union(*meaning.places)
        own = deals.ground_of(self._realm, self._position, self._race)
        is_at_home = Terms.EMPTY in meaning.terms and named & own  # where only peace may serve
        found = self.to(partners, meaning.terms | {Terms.PEACE} if is_at_home else meaning.terms)
        if foes:
            found = [one for one in found if one.enemy is None or one.enemy in foes]
        if meaning.origins:
            found = [one for one in found if not one.move or one.move[0] in meaning.origins]
        if not meaning.places or meaning.terms <= {Terms.PEACE, Terms.ALLIANCE}:
            return found
        owners = {deals.owner(self._realm, self._position, at) for at in named} - {None}
        starts = named & {at for at in own if self._position.armies[at] != NOBODY}
        readings: tuple[Callable[[Deal], object], ...] = (
            lambda one: one.move and len(meaning.places) > 1 and named.issuperset(one.move),
            lambda one: target(one) in named - starts,
            lambda one: one.move and one.move[0] in starts and starts == named,
            lambda one: one.terms is Terms.PEACE and (named & own or self.concerns(one, *named)),
            lambda one: one.enemy in owners,
        )
        return next(filter(None, (list(filter(fits, found)) for fits in readings)), [])

    def concerns(self, deal: Deal, *lands: Province) -> bool:
        """Whether a deal is about any of some provinces, or the races whose ground they are."""
        if not deal.is_pact:
            return not {*(deal.move or ()), deal.place}.isdisjoint(lands)
        owners = (deals.owner(self._realm, self._position, land) for land in lands)
        return any(one in (deal.partner, deal.enemy) for one in owners if one is not None)

    def snag(self, kinds: Collection[Terms], places: Sequence[Province], partner: Seat) -> Snag:
        """What stands in the way, when no deal of these kinds fits."""
        realm, position = self._realm, self._position
        if partner not in survivors(position):
            return Snag("gone")
        if not places or self._race not in survivors(position):
            return Snag("out_of_reach" if set(kinds) <= {Terms.SUPPORT, Terms.HELP} else "no_deal")
        place = places[-1]
        beside = {int(position.armies[at]) for at in realm.borders[place]}
        if Terms.SUPPORT in kinds and deals.owner(realm, position, place) == partner:
            return Snag("mine", place)
        if Terms.EMPTY in kinds and position.armies[place] != NOBODY:
            return Snag("occupied", place)
        if partner not in beside:
            return Snag("too_far_for_me", place)
        return Snag("no_deal") if self._race in beside else Snag("too_far_for_you", place)

    def _ideas(self, partner: Seat) -> Iterator[Deal]:
        realm, position, race = self._realm, self._position, self._race
        turn = position.turn
        yield Deal(race, partner, Terms.PEACE, turn)
        for enemy in survivors(position):
            yield Deal(race, partner, Terms.ALLIANCE, turn, enemy)
        for terms, mover in ((Terms.SUPPORT, race), (Terms.HELP, partner)):
            prizes = {at for at in realm.depots if position.holders[at] != mover}
            ways = [(at, to) for at in position.armies_of(mover) for to in realm.borders[at]]
            for _, way in sorted((one[1] not in prizes, one) for one in ways):
                yield Deal(race, partner, terms, turn, move=way)
        ours, theirs = (steps_from(position.armies_of(n), realm.borders) for n in (race, partner))
        far = {at: ours.get(at, 0) ** 2 + theirs.get(at, 0) ** 2 for at in range(realm.size)}
        for place in sorted(far, key=far.__getitem__):
            yield Deal(race, partner, Terms.EMPTY, turn, place=place)

    def _is_allowed(self, deal: Deal) -> bool:
        if deal.move and deals.owner(self._realm, self._position, deal.move[1]) == deal.backer:
            return False
        try:
            deals.check_offer(self._realm, self._position, (), deal)
        except IllegalAction:
            return False
        return True
