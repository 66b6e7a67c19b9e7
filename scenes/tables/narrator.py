"""What the shared panels say about a game. A narrator only reads frames."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.core.machine import R
from game.core.match import Frame
from game.core.rules import View
from game.core.setup import Seat
from scenes.ui.chart import Chart


@dataclass(frozen=True)
class Standing:
    """How one seat is doing."""

    score: str
    progress: float
    """From 0 to 1, for a bar."""
    detail: str = ""
    """More, for the final ranking."""
    alarm: str = ""
    out: bool = False


@dataclass(frozen=True)
class Caption:
    """One row of the move list."""

    round: int
    seat: Seat
    text: str
    detail: str = ""


@dataclass(frozen=True)
class Feat:
    """The best that anybody did at something."""

    title: str
    seat: Seat
    figure: str


class Narrator(ABC, Generic[R, View]):
    """The words and numbers around one match's table."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @abstractmethod
    def mode(self) -> str:
        """The kind of game: "Two players"."""

    @abstractmethod
    def clock(self, frame: Frame[View]) -> str:
        """How far the game has come: "move 21"."""

    @abstractmethod
    def standing(self, frame: Frame[View], seat: Seat) -> Standing: ...

    @abstractmethod
    def warning(self, frame: Frame[View]) -> str | None:
        """What everybody ought to know now, such as that someone is about to win."""

    @abstractmethod
    def caption(self, frame: Frame[View]) -> Caption | None:
        """The row for the action that led to a frame, if it deserves one."""

    @abstractmethod
    def chart(self, frames: Sequence[Frame[View]]) -> Chart:
        """The story of a whole game."""

    @abstractmethod
    def feats(self, frames: Sequence[Frame[View]]) -> list[Feat]:
        """A few things from a whole game that are worth a boast."""

    @abstractmethod
    def how_to_play(self) -> str:
        """The rules in a few short paragraphs."""


AnyNarrator = Narrator[Any, Any]
