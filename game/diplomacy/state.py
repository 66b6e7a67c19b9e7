"""A position, what each race keeps secret, and the events that lead from one to the next."""

from enum import StrEnum

import msgspec
import numpy as np

from game.core.rules import Event
from game.core.setup import Seat
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.orders import Order
from game.diplomacy.realm import Province

Orders = tuple[Order, ...]


class Phase(StrEnum):
    """The round of a turn that a game is in."""

    ORDERS = "orders"
    """The Diplomacy round."""
    RESULTS = "results"
    """The resolution is on show, and dislodged armies choose their retreats."""
    ADJUST = "adjust"
    OVER = "over"


class Position(msgspec.Struct, frozen=True):
    """The part of the state that everybody knows."""

    armies: np.ndarray
    """The race whose army is in each province, or `NOBODY`. A dislodged army is in none."""
    holders: np.ndarray
    """Each province's last occupier."""
    turn: int = 1
    phase: Phase = Phase.ORDERS
    outcomes: tuple[Outcome, ...] = ()
    """Of the last resolution."""
    ready: tuple[Seat, ...] = ()
    votes: tuple[Seat, ...] = ()
    """The races that would agree to a draw this turn."""
    lost: tuple[Seat, ...] = ()
    quit: tuple[Seat, ...] = ()
    """The races in civil disorder. Like `lost`, the earliest is first."""

    def armies_of(self, race: Seat) -> list[Province]:
        found: list[Province] = np.flatnonzero(self.armies == race).tolist()
        return found


class Terms(StrEnum):
    """The kinds of deal."""

    PEACE = "peace"
    ALLIANCE = "alliance"
    SUPPORT = "support"
    """The partner supports a move of the proposer's."""
    HELP = "help"
    """The proposer supports a move of the partner's."""
    EMPTY = "empty"
    """Both keep out of a province."""


class Status(StrEnum):
    """How a deal stands."""

    OFFERED = "offered"
    AGREED = "agreed"
    DECLINED = "declined"
    BROKEN = "broken"


class Reason(StrEnum):
    """Why an offer was declined."""

    BETRAYED = "betrayed"
    """The proposer has broken its word to us."""
    ATTACKED = "attacked"
    """The proposer has attacked us, or taken our depots."""
    LEADER = "leader"
    """The proposer is too far ahead."""
    PROMISED = "promised"
    """It goes against a deal that we have."""
    BUSY = "busy"
    """The army is needed elsewhere."""
    AMBITION = "ambition"
    """We want the land that it would deny us."""
    FUTILE = "futile"
    """The move would fail even so."""
    POINTLESS = "pointless"
    """There is too little in it for us."""
    LATE = "late"
    """The game is about to be decided, and nobody's word is safe."""


class Deal(msgspec.Struct, frozen=True, omit_defaults=True):
    """An offer or an agreement between two races.

    They alone know of it. Nothing enforces it, but a breach is noticed.
    """

    proposer: Seat
    partner: Seat
    terms: Terms
    turn: int
    enemy: Seat | None = None
    """Whom an alliance is against."""
    move: tuple[Province, Province] | None = None
    """The move that is to be supported."""
    status: Status = Status.OFFERED
    traitor: Seat | None = None
    place: Province | None = None
    """The province that is to be left empty."""
    reason: Reason | None = None
    """Why it was declined, if the partner has said."""
    is_counter: bool = False
    """Whether it was offered in place of one that the proposer declined."""

    @property
    def is_whole(self) -> bool:
        """Whether it has just the parts that its terms and its status call for."""
        wanted = (
            self.terms is Terms.ALLIANCE,
            self.terms in (Terms.SUPPORT, Terms.HELP),
            self.terms is Terms.EMPTY,
            self.status is Status.BROKEN,
        )
        parts = self.enemy, self.move, self.place, self.traitor
        return wanted == tuple(part is not None for part in parts)

    @property
    def is_pact(self) -> bool:
        """Whether it would keep the two at peace."""
        return self.terms in (Terms.PEACE, Terms.ALLIANCE)

    @property
    def mover(self) -> Seat:
        """The race that makes the `move`."""
        return self.partner if self.terms is Terms.HELP else self.proposer

    @property
    def backer(self) -> Seat:
        """The race that supports the `move`."""
        return self.other(self.mover)

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.proposer, self.partner

    def renews(self, old: "Deal") -> bool:
        """Whether it is a lasting deal that, once agreed, takes the place of an older one."""
        is_lasting = not (self.move or old.move)
        return is_lasting and {*self.parties} == {*old.parties} and self.place == old.place

    def other(self, race: Seat) -> Seat:
        return self.partner if race == self.proposer else self.proposer


class Act(StrEnum):
    """The kinds of deed."""

    ATTACKED = "attacked"
    """Moved on the other's army or depot, or supported such a move."""
    ROBBED = "robbed"
    """Took a depot."""
    BETRAYED = "betrayed"
    HELPED = "helped"
    """Gave a support."""
    KEPT = "kept"
    """Kept a lasting deal to its end."""


class Deed(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that one race has done to another, which trust is built on."""

    turn: int
    by: Seat
    to: Seat
    act: Act
    place: Province | None = None
    """Of an attack, a robbery or a support."""


class Warned(Event, frozen=True):
    """One race told another to beware of a third."""

    turn: int
    seat: Seat
    listener: Seat
    leader: Seat


class DiplomacyState(msgspec.Struct, frozen=True):
    """The position, with every race's secret orders and deals."""

    position: Position
    orders: tuple[Orders, ...]
    """Each race's orders for the round in hand."""
    deals: tuple[Deal, ...] = ()
    deeds: tuple[Deed, ...] = ()
    warnings: tuple[Warned, ...] = ()
    """The latest from each race to each other."""


class DiplomacyView(msgspec.Struct, frozen=True, omit_defaults=True):
    """The position, with one race's own orders and deals."""

    position: Position
    seat: Seat | None
    orders: Orders
    deals: tuple[Deal, ...]
    deeds: tuple[Deed, ...] | None = None
    """Those done by it or to it. A spectator has None, as has the guest of a first release."""
    warnings: tuple[Warned, ...] = ()
    """Those that it gave or was given."""

    @property
    def has_all_talk(self) -> bool:
        """Whether the referee takes more than the first release's deals and bare answers."""
        return self.deeds is not None


class Resolved(Event, frozen=True):
    """A turn's orders were revealed and carried out."""

    turn: int
    outcomes: tuple[Outcome, ...]


class Regrouped(Event, frozen=True):
    """Retreats, disbands or builds, each with its race, and a reason if it was not as ordered."""

    turn: int
    changes: tuple[tuple[Seat, Order, str], ...]


class Dealt(Event, frozen=True):
    """A deal has been offered, answered or broken."""

    deal: Deal


class Voted(Event, frozen=True):
    """A race voted for a draw, or took its vote back."""

    seat: Seat
    for_a_draw: bool


class Left(Event, frozen=True):
    """A race was wiped out, or quit."""

    turn: int
    seat: Seat
    quit: bool
