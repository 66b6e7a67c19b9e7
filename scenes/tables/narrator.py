"""What the shared panels say about a game. A narrator only reads frames."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import Surface

from game.core.chat import Said
from game.core.frame_source import Frame
from game.core.machine import R
from game.core.rules import View
from game.core.setup import Seat
from scenes.tables.colours import styles_in
from scenes.tables.moment import Moment, new_lead
from scenes.tables.talk import Remark
from scenes.ui.chart import Chart, Tally
from scenes.ui.theme import SEATS, Colour, SeatStyle

OUT_OF_TIME = "out of time"


class Privacy(Enum):
    """What a person's decision needs, on a screen that people share."""

    NONE = auto()
    """No more than a spectator's view."""
    OPEN = auto()
    """Their own view, which the others may as well see."""
    CURTAIN = auto()


@dataclass(frozen=True)
class Standing:
    """How one seat is doing."""

    score: str
    progress: float = 0
    """From 0 to 1, for a bar on a card that has room for one."""
    detail: str = ""
    """More, for a card that has no bar and for the final ranking."""
    alarm: str = ""
    out: bool = False
    has_finished: bool = False
    """Whether it has done all that it had to, while the others play on."""
    ready: bool = False
    """Whether it has made its choice, where several seats choose at once."""
    bar_label: str = ""
    """A word for what the bar measures, if that is not the score."""
    cards: int | None = None
    """How many it holds, in a game where that is no secret."""


class Caption(NamedTuple):
    """One row of the move list. In a log, one with no seat is a heading."""

    round: int
    seat: Seat | None
    text: str
    detail: str = ""
    topic: Hashable = None
    """A row takes the place of the one before it, if both have the same topic."""


@dataclass(frozen=True)
class Prize:
    """One row of a ledger: something that is worth holding, and who holds it."""

    colour: Colour
    name: str
    worth: str
    holder: Seat | None
    pictures: Sequence[Callable[[int], Surface]] = ()
    """Each makes a square sprite, given its side in pixels."""


@dataclass(frozen=True)
class Feat:
    """The best that anybody did at something."""

    title: str
    seat: Seat
    figure: str


class Narrator(ABC, Generic[R, View]):
    """The words and numbers around one match's table."""

    styles: Sequence[SeatStyle] = SEATS
    has_free_colours: ClassVar[bool] = False
    """Whether people play in their profiles' colours. Its table must then use `styles_in` too."""
    ledger_title = ""
    """The name of a list of prizes, which shares a panel with the moves, if the game has one."""
    ledger_row_height: ClassVar[float] = 36
    plural_names: ClassVar[Collection[str]] = ()
    """The seats' names that take a plural verb."""
    round_noun: ClassVar[str] = "Round"
    loss_nouns: ClassVar[tuple[str, str] | None] = None
    """What the master counts a mistake in, one and several, unless it is the chance to win."""
    after_resigning: ClassVar[str] = ""
    """What becomes of the pieces of somebody who resigns, if that is worth saying."""

    def __init__(self, rules: R) -> None:
        self.rules = rules
        if self.has_free_colours:
            self.styles = styles_in(rules.setup)

    @abstractmethod
    def mode(self) -> str:
        """The kind of game: "Two players"."""

    @abstractmethod
    def progress_text(self, frame: Frame[View]) -> str:
        """How far the game has come: "move 21"."""

    @abstractmethod
    def round(self, view: View) -> int:
        """As `progress_text` counts."""

    @abstractmethod
    def describe(self, view: View, action: str) -> str:
        """A legal action that has yet to be played, in a few words."""

    def decision(self, view: View) -> Hashable:
        """What stays the same while one decision is made in several actions, if it is."""
        return None

    def loss(self, cost: float) -> str:
        """What a mistake cost, or nothing if that is not worth saying."""
        if not self.loss_nouns:
            return f"{cost:.0%} of a win" if cost >= 0.01 else ""
        figure = f"{cost:.0f}" if cost >= 3 else f"{cost:.1f}".removesuffix(".0")
        return f"about {figure} {self.loss_nouns[figure != '1']}" if cost >= 0.15 else ""

    @abstractmethod
    def standing(self, frame: Frame[View], seat: Seat) -> Standing: ...

    def shown_standing(self, frame: Frame[View], seat: Seat) -> Standing:
        """A seat that has lost on time is said to have, and not to have resigned."""
        standing = self.standing(frame, seat)
        if frame.clocks and not frame.clocks[seat]:
            return replace(standing, score=OUT_OF_TIME, out=True)
        return standing

    def final_standing(self, frames: Sequence[Frame[View]], seat: Seat) -> Standing:
        return self.shown_standing(frames[-1], seat)

    def podium_notes(self, last: Frame[View]) -> dict[Seat, str]:
        """A few words for each seat's step: what it ended with, or was secretly playing for."""
        return {}

    def order(self, frame: Frame[View]) -> Sequence[Seat] | None:
        """The order of play, if it is not that of the seats."""
        return None

    def turn(self, frame: Frame[View]) -> Hashable:
        """Something that stays the same for as long as one turn lasts."""
        return self.rules.turn(frame.view) or frame.step

    def ledger(self, frame: Frame[View]) -> list[Prize]:
        return []

    @abstractmethod
    def warning(self, frame: Frame[View]) -> str | None:
        """What everybody ought to know now, such as that someone is about to win."""

    @abstractmethod
    def captions(self, frame: Frame[View]) -> list[Caption]:
        """The rows for the action that led to a frame, if it deserves any."""

    def rows(self, frame: Frame[View]) -> list[Caption]:
        """The captions. Where a seat has lost on time, they say so, and not that it resigned."""
        if (seat := frame.out_of_time) is None:
            return self.captions(frame)
        own = (one.round for one in self.captions(frame) if one.seat == seat)
        return [Caption(next(own, self.round(frame.view)), seat, OUT_OF_TIME)]

    def pending(self, frame: Frame[View]) -> list[Caption]:
        """Rows for what the viewer has decided, and has yet to take effect."""
        return []

    def moments(self, before: Frame[View], frame: Frame[View]) -> list[Moment]:
        """What is worth a reaction in the step between two of a spectator's frames.

        Unless a game says more, that is only a new leader, going by the standings' bars.
        """
        seats = self.rules.setup.seats
        return new_lead(*([self.standing(f, s).progress for s in seats] for f in (before, frame)))

    def awaits_answer(self, frame: Frame[View], seat: Seat) -> bool:
        """Whether it is still a seat's turn, though another must answer it first."""
        return False

    def privacy(self, frame: Frame[View], seat: Seat) -> Privacy:
        return Privacy.NONE

    def remarks(self, frame: Frame[View]) -> list[Remark]:
        """What the step that led to a frame adds to the chat, besides anything typed.

        Unless a game says more, a machine that is written to in private excuses itself.
        """
        pairs = (one.audience or () for one in frame.events if isinstance(one, Said))
        return [
            Remark(seat, pair, "not_chatting")
            for pair in pairs
            for seat in pair
            if len(pair) == 2 and self.rules.setup.players[seat].is_machine
        ]

    @abstractmethod
    def charts(self, frames: Sequence[Frame[View]]) -> Sequence[Chart | Tally]:
        """The story of a whole game, in up to three charts."""

    @abstractmethod
    def feats(self, frames: Sequence[Frame[View]]) -> list[Feat]:
        """A few things from a whole game that are worth a boast."""

    @abstractmethod
    def how_to_play(self) -> str:
        """The rules in a few short paragraphs."""


AnyNarrator = Narrator[Any, Any]
