"""Conquest's state, a seat's view of it, and the events that lead from one state to the next."""

from enum import StrEnum
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.conquest.cards import Card, Cards
from game.conquest.world import Mission, Territory
from game.core.bounds import Index
from game.core.dice import Face
from game.core.rules import Event
from game.core.setup import Seat

UNCLAIMED = -1
NEUTRAL = 6
"""The owner of the land that is dealt to nobody in a game for two. No seat has this number."""
HIDDEN, UNCOUNTED = -2, -1
"""In a view, the owner and the armies of a territory that is under fog."""

Owners = NDArray[np.int8]
Mask = NDArray[np.bool_]
Count = Annotated[int, msgspec.Meta(ge=0)]
Placings = tuple[tuple[Territory, int], ...]


class Phase(StrEnum):
    """The stage of the opening, or of a turn, that a game is in."""

    CLAIM = "claim"
    DEPLOY = "deploy"
    """Placing the rest of the opening armies."""
    CAPITAL = "capital"
    REINFORCE = "reinforce"
    """Trading cards and placing armies: as a turn begins, and with six cards after a knockout."""
    ATTACK = "attack"
    """Attacking, until the turn ends with or without fortifying."""
    DEFEND = "defend"
    """The attacker has chosen dice, and the defender has yet to."""
    OCCUPY = "occupy"
    OVER = "over"


OPENING = (Phase.CLAIM, Phase.DEPLOY, Phase.CAPITAL)
"""The phases before the first turn."""


class Battle(msgspec.Struct, frozen=True):
    """An attack that has started, and so may go on without outnumbering the defender."""

    source: Territory
    target: Territory
    dice: Annotated[int, msgspec.Meta(ge=1, le=3)]
    """How many the attacker has chosen, or rolled last."""
    keep: int | None = None
    """In a blitz, the armies that stay out of it."""


class Position(msgspec.Struct, frozen=True):
    """The board and the turn, which a state and a view both have. Only fog hides any of it."""

    owners: np.ndarray
    armies: np.ndarray
    order: tuple[Seat, ...]
    turn: Seat
    phase: Phase
    reserves: tuple[Count, ...]
    """Each seat's armies that are still to be placed."""
    round: int = 1
    placed: Placings = ()
    """This turn's new armies, oldest first, for as long as they can be taken back."""
    battle: Battle | None = None
    always_most: tuple[Seat, ...] = ()
    """The seats that are not asked for their dice when they defend."""
    out: tuple[Seat, ...] = ()
    """The seats that have lost or resigned, earliest first."""
    trades: Count = 0
    """How many sets of cards have been traded, by everybody."""
    capitals: tuple[Territory | None, ...] = ()
    """If they are the goal, the one that each seat has named, whoever holds it now."""
    has_conquered: bool = False
    """Whether the seat in turn has taken a territory in this turn, and so earned a card."""
    has_bonus: bool = False
    """Whether it has had this turn's two armies for a card that shows its own land."""
    victor: Seat | None = None
    """The seat that has ended the game by reaching its goal."""
    fallen: Seat | None = None
    """The seat that it knocked out in doing so, if any."""


class ConquestState(Position, frozen=True):
    """The position, with every secret. No pile has an order: a draw picks any of its cards."""

    hands: tuple[Cards, ...] = ()
    missions: tuple[Mission | None, ...] = ()
    """These two are by seat, and empty in a game without them."""
    deck: Cards = ()
    discards: Cards = ()

    def hand(self, seat: Seat) -> Cards:
        return self.hands[seat] if self.hands else ()

    def mission_of(self, seat: Seat) -> Mission | None:
        return self.missions[seat] if self.missions else None


class ConquestView(Position, frozen=True):
    """What one seat, or a spectator, may know."""

    viewer: Seat | None = None
    """Whose view it is, in a game with secrets. In any other, all views are the same."""
    hand: Cards = ()
    hand_sizes: tuple[Count, ...] = ()
    """By seat. A host of the first release sends none."""
    mission: Mission | None = None
    missions: tuple[Mission | None, ...] = ()
    """Everybody's, once they have been turned over at the end."""

    def mission_of(self, seat: Seat) -> Mission | None:
        """A seat's mission, if this view shows it."""
        if self.missions:
            return self.missions[seat]
        return self.mission if seat == self.viewer else None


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

    income: Income | None
    """Under fog, only its own side is told."""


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


class Drew(Deed, frozen=True):
    """A seat drew a card for its turn's conquests. Only that seat is told which."""

    card: Card | None


class Traded(Deed, frozen=True):
    """A seat showed a set, and got so many armies to place."""

    cards: Annotated[Cards, msgspec.Meta(min_length=3, max_length=3)]
    worth: Count
    bonus: Territory | None
    """Where two more armies went at once, if they did and that is in sight."""


class Seized(Deed, frozen=True):
    """A seat took the cards of one that it had knocked out."""

    victim: Seat
    count: Count


class NamedCapital(Deed, frozen=True):
    """A seat named its capital, which even fog does not hide."""

    territory: Territory


class MissionsDealt(Event, frozen=True):
    """Every seat got its mission, which is in its view from now on."""


class Won(Deed, frozen=True):
    """A seat reached its goal: a share of the land, every capital or its mission."""
