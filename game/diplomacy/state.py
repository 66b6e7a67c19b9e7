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


class Status(StrEnum):
    """How a deal stands."""

    OFFERED = "offered"
    AGREED = "agreed"
    DECLINED = "declined"
    BROKEN = "broken"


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
    """The proposer's move, which the partner is asked to support."""
    status: Status = Status.OFFERED
    traitor: Seat | None = None

    @property
    def is_whole(self) -> bool:
        """Whether it has just the parts that its terms and its status call for."""
        wanted = (
            self.terms is Terms.ALLIANCE,
            self.terms is Terms.SUPPORT,
            self.status is Status.BROKEN,
        )
        return wanted == tuple(part is not None for part in (self.enemy, self.move, self.traitor))

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.proposer, self.partner

    def other(self, race: Seat) -> Seat:
        return self.partner if race == self.proposer else self.proposer


class DiplomacyState(msgspec.Struct, frozen=True):
    """The position, with every race's secret orders and deals."""

    position: Position
    orders: tuple[Orders, ...]
    """Each race's orders for the round in hand."""
    deals: tuple[Deal, ...] = ()


class DiplomacyView(msgspec.Struct, frozen=True):
    """The position, with one race's own orders and deals."""

    position: Position
    seat: Seat | None
    orders: Orders
    deals: tuple[Deal, ...]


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
