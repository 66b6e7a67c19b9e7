"""`parlour join --bot`: a machine as a guest."""

import sys
import time
from contextlib import closing

from game.catalog import GAMES
from game.core.errors import BadInput
from game.core.machine import WAIT, AnyMachine
from game.core.setup import Seat
from game.core.words import all_of, one_of, quoted
from game.net.addresses import Address
from game.net.guest import Guest
from game.net.mirror import Mirror
from game.net.protocol import Consent, NetworkError, Rematch
from game.storage.autosave import keep_finished

_PATIENCE_SECONDS = 120
"""How long it tries to get back to a host."""


def play_as_bot(
    address: Address, code: str, name: str, level: str, think: float | None, *, stays: bool
) -> None:
    known = dict.fromkeys(kind for game in GAMES.values() for kind in game.machine_kinds)
    if level not in known:
        raise BadInput(f"there is no machine {quoted(level)}: choose {one_of(known)}")
    with closing(Guest(address, code, name)) as guest:
        bot = Bot(guest, level, think)
        _report(bot.play())
        while stays and bot.rematch():
            _report(bot.play())


def _report(mirror: Mirror) -> None:
    assert mirror.result
    ranks = mirror.result.ranks
    first = all_of(map(mirror.setup.name, ranks[0])) if ranks else "nobody"
    print(f"{first} came first: {mirror.result.reason}", flush=True)


class Bot:
    """A machine that plays through a guest's connection. It agrees to every undo."""

    def __init__(self, guest: Guest, level: str, think: float | None = None) -> None:
        self._guest, self._level, self._think = guest, level, think
        self._machine: tuple[Mirror, AnyMachine] | None = None

    def play(self) -> Mirror:
        """Play until the game ends, and keep its record."""
        guest = self._guest
        self.respond()
        while not (guest.finished and guest.mirror):
            if guest.farewell:
                raise NetworkError(guest.farewell)
            if guest.lost_since and time.monotonic() - guest.lost_since > _PATIENCE_SECONDS:
                raise NetworkError(f"the host at {guest.address} has gone, and did not come back")
            if guest.poll(0.5):
                self.respond()
        if problem := keep_finished(guest.finished):
            print(f"parlour: the replay was not kept: {problem}", file=sys.stderr)
        return guest.mirror

    def rematch(self) -> bool:
        """Ask for another game, and wait for it. False if the host leaves instead."""
        guest = self._guest
        while guest.finished and not guest.farewell and not guest.lost_since:
            if guest.lobby and not any(guest.lobby.seats[n].rematch for n in guest.seats):
                guest.send(Rematch())
            guest.poll(0.5)
        return not guest.finished

    def respond(self) -> None:
        guest, mirror, lobby = self._guest, self._guest.mirror, self._guest.lobby
        if not (lobby and lobby.yours):
            return
        seat, game = lobby.yours[0], GAMES[lobby.game]
        if self._level not in game.machine_kinds:
            kinds = one_of(game.machine_kinds)
            raise BadInput(f"{game.title} has no machine {quoted(self._level)}: choose {kinds}")
        if lobby.undo and seat in lobby.undo.awaited:
            guest.send(Consent(yes=True))
        if not (mirror and seat in mirror.waiting and guest.is_settled(seat)):
            return
        try:
            action = self._choose(mirror, seat)
        except Exception as error:  # a position can pass every check, and yet be no game's
            raise NetworkError(f"the machine cannot play the host’s position: {error!r}") from None
        if action != WAIT:
            guest.act(seat, action)

    def _choose(self, mirror: Mirror, seat: Seat) -> str:
        game = GAMES[mirror.setup.game]
        if not self._machine or self._machine[0] is not mirror:
            # Machines let people speak first, so bots must not take each other for people.
            setup = mirror.setup.with_kinds(dict.fromkeys(mirror.setup.seats, self._level))
            if self._think:
                game.warm_up()
            self._machine = mirror, game.machine(self._level, game.rules(setup), seat)
        return self._machine[1].choose(mirror.frame(mirror.step, seat).view, self._think)
