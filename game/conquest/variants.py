"""The variants that a setup asks for, and why some of them cannot be played together."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.errors import BadInput
from game.core.setup import Setup

_LEAST_FOR_MISSIONS = 3
_NOT_TOGETHER = "missions are each player’s own, so they cannot be played in teams"


class Trading(StrEnum):
    """Whether there are cards, and how their sets are valued."""

    OFF = "off"
    FIXED = "fixed"
    RISING = "rising"


class Goal(StrEnum):
    """What wins, besides being the last one left."""

    WORLD = "world"
    SHARE = "share"
    CAPITALS = "capitals"
    MISSIONS = "missions"


@dataclass(frozen=True)
class Variants:
    """A setup's variants, which have been checked against each other and its players."""

    trading: Trading
    goal: Goal
    has_fog: bool
    is_connected: bool
    """Whether the fortifying move may pass through a chain of territories."""
    teams: int
    """How many sides there are, or 0 if everybody plays alone."""

    @classmethod
    def of(cls, setup: Setup) -> "Variants":
        options = setup.options
        teams = 0 if options["teams"] == "off" else int(options["teams"])
        goal, is_connected = Goal(options["goal"]), options["fortify"] == "connected"
        if why := (goal is Goal.MISSIONS and why_no_missions(setup)) or (
            teams and why_no_teams(teams, setup)
        ):
            raise BadInput(why)
        return cls(Trading(options["cards"]), goal, options["fog"] == "on", is_connected, teams)

    @property
    def has_cards(self) -> bool:
        return self.trading is not Trading.OFF

    @property
    def has_secrets(self) -> bool:
        return self.has_cards or self.has_fog or self.goal is Goal.MISSIONS


def why_no_missions(setup: Setup) -> str | None:
    if len(setup.players) < _LEAST_FOR_MISSIONS:
        return "missions need three players or more"
    return None if setup.options["teams"] == "off" else _NOT_TOGETHER


def why_no_teams(teams: int, setup: Setup) -> str | None:
    """The sides must be equal, to take turns about, and each must have partners."""
    each, spare = divmod(len(setup.players), teams)
    if spare or each < 2:
        return {2: "two teams need four or six players", 3: "three teams need six players"}[teams]
    return _NOT_TOGETHER if setup.options["goal"] == Goal.MISSIONS else None
