"""Conquest's state, and the events that lead from one to the next. Nothing in either is secret."""

from enum import StrEnum
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.conquest.world import Territory
from game.core.bounds import Index
from game.core.dice import Face
from game.core.rules import Event
from game.core.setup import Seat

UNCLAIMED = -1
NEUTRAL = 6
"""The owner of the land that is dealt to nobody in a game for two. No seat has this number."""

Owners = NDArray[np.int8]
Placings = tuple[tuple[Territory, int], ...]


class Phase(StrEnum):
    """The stage of the opening, or of a turn, that a game is in."""

    CLAIM = "claim"
    DEPLOY = "deploy"
    """Placing the rest of the opening armies."""
    REINFORCE = "reinforce"
    ATTACK = "attack"
    """Attacking, until the turn ends with or without fortifying."""
    DEFEND = "defend"
    """The attacker has chosen dice, and the defender has yet to."""
    OCCUPY = "occupy"
    OVER = "over"


class Battle(msgspec.Struct, frozen=True):
    """An attack that has started, and so may go on without outnumbering the defender."""

    source: Territory
    target: Territory
    dice: Annotated[int, msgspec.Meta(ge=1, le=3)]
    """How many the attacker has chosen, or rolled last."""
    keep: int | None = None
    """In a blitz, the armies that stay out of it."""


class ConquestState(msgspec.Struct, frozen=True):
    """How a game of Conquest stands, which is also everybody's view."""

    owners: np.ndarray
    armies: np.ndarray
    order: tuple[Seat, ...]
    turn: Seat
    phase: Phase
    reserves: tuple[Annotated[int, msgspec.Meta(ge=0)], ...]
    """Each seat's armies that are still to be placed."""
    round: int = 1
    placed: Placings = ()
    """This turn's new armies, oldest first, for as long as they can be taken back."""
    battle: Battle | None = None
    always_most: tuple[Seat, ...] = ()
    """The seats that are not asked for their dice when they defend."""
    out: tuple[Seat, ...] = ()
    """The seats that have lost or resigned, earliest first."""


class Income(msgspec.Struct, frozen=True):
    """The parts of a turn's reinforcements."""

    lands: int
    for_lands: int
    bonuses: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        """At least one, whatever a map's negative bonuses come to."""
        return max(1, self.for_lands + sum(bonus for _, bonus in self.bonuses))


class Deed(Event, frozen=True):
    """The base of the events that are about one seat."""

    seat: Seat
    round: int


class TurnBegan(Deed, frozen=True):
    """A seat's turn began, with its reinforcements."""

    income: Income


class Claimed(Deed, frozen=True):
    """A seat claimed a free territory."""

    territory: Territory


class Placed(Deed, frozen=True):
    """A seat put armies on its land. A negative count is armies taken back."""

    placings: Placings


class Roll(msgspec.Struct, frozen=True):
    """Both sides' dice, highest first."""

    red: Annotated[tuple[Face, ...], msgspec.Meta(min_length=1, max_length=3)]
    white: Annotated[tuple[Face, ...], msgspec.Meta(min_length=1, max_length=2)]


class Fought(Deed, frozen=True):
    """A battle was fought: one roll, or all those of a blitz."""

    defender: Annotated[int, Index("owner")]
    source: Territory
    target: Territory
    rolls: Annotated[tuple[Roll, ...], msgspec.Meta(min_length=1)]
    conquered: bool


class Marched(Deed, frozen=True):
    """Armies moved into conquered land, or to fortify."""

    source: Territory
    target: Territory
    count: int
    fortifies: bool


class Left(Deed, frozen=True):
    """A seat was knocked out, or resigned."""

    resigned: bool
