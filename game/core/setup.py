"""What is agreed before a game starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

import msgspec

from game.core.artwork import Artwork
from game.core.bounds import Index
from game.core.time_control import OFF, OPTION, TimeControl

Seat = Annotated[int, Index("seat")]
"""A place at the table. Code counts from 0; files and messages count from 1."""

HUMAN, REMOTE = "human", "remote"
"""A person at this screen, and somebody who plays over the network."""


class Player(msgspec.Struct, frozen=True):
    """Who sits in a seat. `kind` is "human", "remote", a regular or a plain machine."""

    name: str
    kind: str = HUMAN

    @property
    def is_machine(self) -> bool:
        return self.kind not in (HUMAN, REMOTE)


@dataclass(frozen=True)
class Setup:
    """A game's players, options and board.

    It has all that the rules need, so that a game outlives a changed or missing map.
    """

    game: str
    players: tuple[Player, ...]
    options: Mapping[str, str]
    map: str
    board: object
    """The map's rule data, as plain JSON values in a shape of the game's choosing."""
    position: object = None
    """Where play starts, likewise, if not at the opening."""
    version: int = 1
    """Of the game's rules. An old record keeps its own, so rules that change must branch on it."""
    artwork: Artwork | None = field(default=None, compare=False, repr=False)
    """The pictures of a player's own map."""
    implied: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The defaults that go without saying: those of the options added since the first release."""
    faces: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The portraits that people have chosen, by their names."""
    challenge: str = ""
    """The name of the challenge that this table was set for, if any."""

    @property
    def stated_options(self) -> dict[str, str]:
        """The options as records and messages give them."""
        return {name: one for name, one in self.options.items() if one != self.implied.get(name)}

    @property
    def clock(self) -> TimeControl | None:
        return TimeControl.read(self.options.get(OPTION, OFF))

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not self.players[seat].is_machine)

    @cached_property
    def here(self) -> tuple[Seat, ...]:
        """The people at this screen."""
        return tuple(seat for seat in self.seats if self.players[seat].kind == HUMAN)

    @cached_property
    def alone(self) -> Seat | None:
        """The person who has this screen to themselves, if there is one."""
        return self.here[0] if len(self.here) == 1 else None

    @property
    def has_remote(self) -> bool:
        return self.here != self.people

    def with_kinds(self, kinds: Mapping[Seat, str]) -> "Setup":
        """With other kinds of player in some seats."""
        players = (Player(one.name, kinds.get(n, one.kind)) for n, one in enumerate(self.players))
        return replace(self, players=tuple(players))

    def on_one_screen(self) -> "Setup":
        """With people here in the seats of those who play over the network."""
        return self.with_kinds(dict.fromkeys(self.people, HUMAN))

    def name(self, seat: Seat) -> str:
        return self.players[seat].name
