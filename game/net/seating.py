"""Who holds each seat of a hosted game."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from game.core.errors import IllegalAction
from game.core.game import unused_name
from game.core.limits import NAME_CHARACTERS
from game.core.setup import HUMAN, REMOTE, Player, Seat, Setup
from game.core.words import plain_text
from game.net.protocol import Place, Status

Holder = str
"""A guest, by the digest of its token. The token itself is kept only by the guest."""


def holder_of(token: str) -> Holder:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Chair:
    """One seat of a hosted game, and who holds it."""

    name: str
    kind: str
    holder: Holder | None = None
    stand_in: str | None = None
    wants_rematch: bool = False

    @property
    def is_open(self) -> bool:
        return self.kind == REMOTE and self.holder is None

    def place(self, present: Collection[Holder]) -> Place:
        if self.holder:
            status = Status.HERE if self.holder in present else Status.AWAY
        else:
            status = Status.OPEN if self.is_open else Status.MACHINE
        return Place(self.name, self.kind, status, self.stand_in, self.wants_rematch)


class Seating:
    """The seats of a hosted game.

    The host holds every seat of a person at its own screen, and a guest at most one.
    """

    def __init__(self, setup: Setup, host: Holder) -> None:
        self._host = host
        self._names = [player.name for player in setup.players]
        """What a seat is called until a guest brings a name."""
        self.chairs = [Chair(player.name, player.kind) for player in setup.players]
        for seat in setup.here:
            self.chairs[seat].holder = host

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(chair.name, chair.kind) for chair in self.chairs)

    @property
    def open(self) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_open]

    def held_by(self, holder: Holder) -> tuple[Seat, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder == holder)

    def take(self, holder: Holder, seat: Seat, name: str) -> None:
        """Move a guest to an open seat. A name that is in use gets a number."""
        if seat not in self.open and seat not in self.held_by(holder):
            raise IllegalAction("that seat is not open")
        if len(name := plain_text(name).strip()) > NAME_CHARACTERS:
            raise IllegalAction(f"a name has at most {NAME_CHARACTERS} characters")
        self.vacate(holder)
        chair = self.chairs[seat]
        chair.holder, chair.stand_in = holder, None
        others = [one.name for one in self.chairs if one is not chair]
        others += [default for other, default in enumerate(self._names) if other != seat]
        chair.name = unused_name(name, others) if name else chair.name

    def vacate(self, holder: Holder) -> None:
        for seat in self.held_by(holder):
            self.set_kind(seat, REMOTE)

    def set_kind(self, seat: Seat, kind: str) -> None:
        """Whoever had the seat loses it."""
        self.chairs[seat] = Chair(self._names[seat], kind, self._host if kind == HUMAN else None)

    def keep_names(self) -> None:
        """From now on a seat keeps its name when its guest goes."""
        self._names = [chair.name for chair in self.chairs]
