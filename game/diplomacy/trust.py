"""Trust: what races have done to each other, and how that leaves them feeling.

A deed is known to the two races that it concerns, so each can tell how the other feels about it.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.core.setup import Seat
from game.diplomacy import deals
from game.diplomacy.adjudicator import Cause, Outcome
from game.diplomacy.orders import Order
from game.diplomacy.realm import NOBODY, Realm
from game.diplomacy.state import Act, Deal, Deed, DiplomacyView, Position

MEMORY_TURNS = 8
"""In so many turns a deed fades to nothing, unless it is a betrayal."""

_WEIGHTS = {
    Act.BETRAYED: -1.0,
    Act.ROBBED: -0.4,
    Act.ATTACKED: -0.1,
    Act.KEPT: 0.2,
    Act.HELPED: 0.3,
}


class Nature(NamedTuple):
    """How a player takes what is done to it."""

    faith: float = 0.0
    """Its trust in a stranger."""
    hurt: float = 1.0
    """How much it minds a wrong."""
    grudge: int | None = None
    """In how many turns a betrayal fades. With None it never does, and nothing makes up for it."""


_NATURES = {
    "mouse": Nature(faith=0.6, hurt=0.0, grudge=1),
    "rabbit": Nature(faith=0.25, hurt=0.4, grudge=3),
    "toad": Nature(grudge=12),
    "bear": Nature(faith=0.15, hurt=1.2),
    "cat": Nature(hurt=0.8, grudge=6),
    "slug": Nature(faith=-0.1, grudge=12),
    "fox": Nature(grudge=8),
}


def nature_of(kind: str) -> Nature:
    """A regular's own nature, or that which all other players share."""
    return _NATURES.get(kind, Nature())


class Feeling(StrEnum):
    """Trust in a word, from the least to the most."""

    HOSTILE = "hostile"
    WARY = "wary"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"
    DEVOTED = "devoted"


class Trust(NamedTuple):
    """One race's trust in another."""

    score: float
    """From −1 to 1."""
    deeds: tuple[Deed, ...]
    """Those that still count, the weightiest first."""

    @property
    def feeling(self) -> Feeling:
        """
        >>> [Trust(score, ()).feeling.value for score in (-1, -0.4, 0, 0.3, 1)]
        ['hostile', 'wary', 'neutral', 'friendly', 'devoted']
        """
        return list(Feeling)[sum(self.score > bound for bound in (-0.6, -0.2, 0.2, 0.65))]


def trust_in(view: DiplomacyView, other: Seat, *, of: Seat, nature: Nature) -> Trust:
    """How far one race trusts another. The view must be that of one of the two."""
    known = (deed for deed in view.deeds or () if (deed.by, deed.to) == (other, of))
    weights = {deed: w for deed in known if (w := _weight(deed, view.position.turn, nature))}
    score = nature.faith + sum(weights.values())
    if nature.grudge is None and any(deed.act is Act.BETRAYED for deed in weights):
        score = -1
    deeds = sorted(weights, key=lambda deed: (abs(weights[deed]), deed.turn), reverse=True)
    return Trust(max(-1, min(1, score)), tuple(deeds))


def _weight(deed: Deed, turn: int, nature: Nature) -> float:
    """A deed counts in full until the end of the turn after it."""
    memory = nature.grudge if deed.act is Act.BETRAYED else MEMORY_TURNS
    left = 1 if memory is None else max(0, 1 - max(0, turn - deed.turn - 1) / memory)
    weight = _WEIGHTS[deed.act] * left
    return weight * nature.hurt if weight < 0 else weight


def attacks_and_help(realm: Realm, before: Position, outcomes: Sequence[Outcome]) -> Iterator[Deed]:
    for one in outcomes:
        owner, invader = deals.owner(realm, before, one.order.to), deals.invader(before, one.order)
        if owner is not None and invader is not None and owner not in (one.race, invader):
            yield Deed(before.turn, one.race, owner, Act.ATTACKED, one.order.to)
    for one, friend in help_in(outcomes):
        yield Deed(before.turn, one.race, friend, Act.HELPED, one.order.to)


def help_in(outcomes: Sequence[Outcome]) -> Iterator[tuple[Outcome, Seat]]:
    """Each support that matched the order of another race's army, with that race."""
    races = {one.order.at: one.race for one in outcomes}
    for one in outcomes:
        is_void = one.failure and one.failure.cause is Cause.VOID
        if one.order.helped is not None and not is_void and races[one.order.helped] != one.race:
            yield one, races[one.order.helped]


def betrayals(
    realm: Realm, before: Position, agreed: Iterable[Deal], orders: Sequence[Sequence[Order]]
) -> Iterator[Deed]:
    for deal in agreed:
        for race in deals.traitors(realm, before, deal, orders):
            yield Deed(before.turn, race, deal.other(race), Act.BETRAYED)


def robberies(realm: Realm, before: Position, after: Position) -> Iterator[Deed]:
    for depot in realm.depots:
        loser, taker = int(before.holders[depot]), int(after.holders[depot])
        if loser not in (NOBODY, taker):
            yield Deed(before.turn, taker, loser, Act.ROBBED, depot)


def words_kept(agreed: Iterable[Deal], turn: int) -> Iterator[Deed]:
    """Of the lasting deals that end unbroken with this turn."""
    for deal in deals.standing(agreed):
        if not deal.move and deals.last_turn(deal) == turn:
            yield from (Deed(turn, race, deal.other(race), Act.KEPT) for race in deal.parties)


def with_deeds(old: Iterable[Deed], new: Iterable[Deed], turn: int) -> tuple[Deed, ...]:
    """The deeds still remembered in a turn. Each race does each kind to another once a turn at
    most, but every depot taken counts, and takes the place of the attack."""
    kept = {
        (one.turn, one.by, one.to, one.act, one.place if one.act is Act.ROBBED else None): one
        for one in (*old, *new)
        if one.act is Act.BETRAYED or turn - one.turn <= MEMORY_TURNS
    }
    robbed = {key[:3] for key, one in kept.items() if one.act is Act.ROBBED}
    return tuple(
        one for key, one in kept.items() if not (one.act is Act.ATTACKED and key[:3] in robbed)
    )
