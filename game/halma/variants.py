"""Halma's options as values, and which setups they fit."""

from typing import NamedTuple, Self

from game.core.errors import BadInput
from game.core.rules import Sides, in_rotation
from game.core.setup import Setup
from game.core.words import counted, spelled
from game.halma.board import board_of

MOST_EXTRA_MOVES = 20


class Variants(NamedTuple):
    """The ways in which a game differs from a plain race."""

    sides: Sides
    has_teams: bool
    is_for_places: bool
    head_start: tuple[int, ...]
    """Each seat's extra moves."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        options, players = setup.options, len(setup.players)
        teams = 0 if options["teams"] == "off" else int(options["teams"])
        if why := (teams and why_no_teams(teams, setup)) or why_no_start(options["start"], setup):
            raise BadInput(why)
        extra = (*_moves_in(options["start"]), *[0] * players)[:players]
        sides = in_rotation(setup.seats, teams or players)
        return cls(sides, bool(teams), options["finish"] == "all" and len(sides) > 2, extra)

    @property
    def plays_on(self) -> bool:
        """Whether the game goes on after one seat has come home."""
        return self.has_teams or self.is_for_places


def why_no_teams(teams: int, setup: Setup) -> str | None:
    if len(setup.players) != 2 * teams:
        return f"{spelled(teams)} teams need {spelled(2 * teams)} players".lower()
    board = board_of(setup.board, 2 * teams)
    if (board.targets[:teams] != board.camps[teams:]).any():
        return "on this board, partners would not sit opposite"
    return None


def why_no_start(value: str, setup: Setup) -> str | None:
    moves, players = _moves_in(value), len(setup.players)
    if max(moves) > MOST_EXTRA_MOVES:
        return f"a head start is at most {MOST_EXTRA_MOVES} moves"
    if players == 1 and any(moves):
        return "a head start needs a rival"
    if any(moves[players:]):
        return f"a head start is for a seat, and this game has {counted(players, 'seat')}"
    return None


def _moves_in(value: str) -> list[int]:
    return [int(part) for part in value.split(",")]
