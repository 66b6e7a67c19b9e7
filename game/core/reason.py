"""Why an action is good or bad: a sentence, and what to draw on the board to show it."""

import tomllib
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec

Place = tuple[int | float | str, ...]
"""A place on a board, as the arguments of its table's `centre`."""


class Shape(StrEnum):
    """How a mark's places are drawn."""

    RINGS = "rings"
    DOTS = "dots"
    ARROW = "arrow"
    """From the first to the last, by way of the others."""


class Mark(msgspec.Struct, frozen=True):
    """Something to draw. It is a chance for the seat that decides, or else a danger."""

    shape: Shape
    places: tuple[Place, ...]
    is_danger: bool = False


class Reason(msgspec.Struct, frozen=True):
    """A fact about an action, which holds for all that its seat knows."""

    topic: str
    """The name of its sentence."""
    text: str
    weight: float = 0
    """Of several, the weightiest is told. From 1, a good action is worth a word of praise."""
    marks: tuple[Mark, ...] = ()

    @property
    def caption(self) -> str:
        """The text, for beside a board that shows the marks."""
        is_dotted = any(mark.shape is Shape.DOTS and mark.places for mark in self.marks)
        return self.text + " The dots mark the squares." * is_dotted


NO_PLAIN_FAULT = Reason("", "Owl looked further ahead, and found that this loses ground.")
NO_PLAIN_MERIT = Reason("", "Owl looked ahead, and found nothing better than this.")


class Reasons:
    """All that can be said about the actions of one seat, in one position."""

    def merits(self, action: str) -> Iterable[Reason]:
        """Whatever can be said for an action."""
        return ()

    def faults(self, played: str, better: str) -> Iterable[Reason]:
        """Whatever can be said against an action, and not against a better one."""
        return ()

    def say(self, topic: str, weight: float, *marks: Mark, **facts: object) -> Reason:
        """One of the sentences of the `reasons.toml` beside this class's file, filled in."""
        sentence = sentences_in(type(self).__module__.rpartition(".")[0])[topic]
        drawn = tuple(mark for mark in marks if mark.places)
        return Reason(topic, sentence.format_map(facts), float(weight), drawn)

    def chief_merit(self, action: str) -> Reason:
        return max(self.merits(action), key=lambda one: one.weight, default=NO_PLAIN_MERIT)

    def chief_fault(self, played: str, better: str) -> Reason:
        return max(self.faults(played, better), key=lambda one: one.weight, default=NO_PLAIN_FAULT)


@cache
def sentences_in(package: str) -> dict[str, str]:
    return tomllib.loads((files(package) / "reasons.toml").read_text("utf-8"))


def _placed(places: tuple[int | Place, ...]) -> tuple[Place, ...]:
    return tuple(one if isinstance(one, tuple) else (int(one),) for one in places)


def rings(*places: int | Place, danger: bool = False) -> Mark:
    return Mark(Shape.RINGS, _placed(places), danger)


def dots(*places: int | Place, danger: bool = False) -> Mark:
    return Mark(Shape.DOTS, _placed(places), danger)


def arrow(*places: int | Place, danger: bool = False) -> Mark:
    return Mark(Shape.ARROW, _placed(places), danger)
