"""A hosted game from its lobby to its rematches. It knows who is present, but has no sockets."""

import time
from collections.abc import Callable
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import IllegalAction
from game.core.match import EJECT, HINT, RESIGN, TIMEOUT, AnyMatch, is_resignation
from game.core.setup import REMOTE, Seat
from game.core.words import all_of
from game.machines.worker_client import WorkerClient
from game.net.host_settings import HostSettings, keep_host_settings
from game.net.hosted_match import HostedMatch
from game.net.protocol import NO_HINTS, Lobby, UndoRequest
from game.net.seating import Holder, Seating
from game.storage.autosave import Autosave

_CONSENT_SECONDS = 30
_NOT_FOR_GUESTS = {TIMEOUT: "only the host calls time", EJECT: "only a referee ejects a player"}


class Room:
    """A hosted game's lobby, seats and match.

    A request that cannot be granted raises `IllegalAction`, and changes nothing.
    """

    def __init__(
        self,
        match: AnyMatch,
        settings: HostSettings,
        worker: WorkerClient,
        host: Holder,
        opened_from: Path | None = None,
        folder: Path | None = None,
    ) -> None:
        self.settings = settings
        self.seating = Seating(match.setup, host)
        self.hosted: HostedMatch | None = None
        self.present: set[Holder] = set()
        self.edition = 0
        """Goes up whenever the lobby may have changed."""
        self.wake: Callable[[], object] = lambda: None
        self.announce: Callable[[str], object] = lambda _: None
        self.warn: Callable[[str], object] = lambda _: None
        """Is told, besides the guests, of what has gone wrong at the host."""
        self._is_practice = match.practice
        self._game, self._match = GAMES[match.setup.game], match
        self._worker, self._host = worker, host
        self._opened_from, self._folder = opened_from, folder
        self._kept_beside = opened_from if settings.holders else None
        self._undo: UndoRequest | None = None
        self._undo_asked = (0, 0.0)
        """The move and the time at which it was asked for."""

    @property
    def is_over(self) -> bool:
        return bool(self.hosted and not self.hosted.match.waiting)

    def lobby(self, holder: Holder) -> Lobby:
        setup, chairs = self._match.setup, self.seating.chairs
        return Lobby(
            game=setup.game,
            map=setup.map,
            options=dict(setup.options),
            seats=tuple(chair.place(self.present) for chair in chairs),
            yours=self.seating.held_by(holder),
            watchers=len(self.present - {self._host, *(chair.holder for chair in chairs)}),
            started=self.hosted is not None,
            timer=self.settings.timer,
            undo=self._undo,
            hints=self.settings.hints,
            practice=self._match.practice,
        )

    def copy_of_match(self) -> AnyMatch:
        return self._match.branch(self._match.step)

    def knows(self, holder: Holder) -> bool:
        return holder == self._host or bool(self.seating.held_by(holder))

    def restore(self) -> None:
        """Go on with the game of a host that was killed, keeping its guests' seats for them."""
        for seat, chair in enumerate(self.seating.chairs):
            if chair.kind == REMOTE:
                chair.holder, level = (
                    self.settings.holders.get(seat),
                    self.settings.stand_ins.get(seat),
                )
                chair.stand_in = level if level in self._game.machine_kinds else None
        self._begin()

    def arrive(self, holder: Holder) -> None:
        self.present.add(holder)
        for seat in self.seating.held_by(holder):
            self.seating.chairs[seat].stand_in = None
        self._seats_changed()

    def depart(self, holder: Holder) -> None:
        """Once the game has started, a seat is kept for whoever drops out of it."""
        self.present.discard(holder)
        if not self.hosted and holder != self._host:
            self.seating.vacate(holder)
        self._seats_changed()

    def sit(self, holder: Holder, seat: Seat | None, name: str) -> None:
        if holder == self._host:
            raise IllegalAction("the host plays the seats of the people at its screen")
        if self.hosted and (seat is None or self.seating.held_by(holder)):
            raise IllegalAction("seats cannot be changed once the game has started")
        if seat is None:
            self.seating.vacate(holder)
        else:
            self.seating.take(holder, seat, "" if self.hosted else name)
        self._seats_changed()

    def set_kind(self, seat: Seat, kind: str) -> None:
        if not self.hosted:
            self.seating.set_kind(seat, kind)
            self._seats_changed()

    def set_timer(self, seconds: int | None) -> None:
        self.settings.timer = seconds
        self.edition += 1

    def allow_hints(self, hints: bool) -> None:
        self.settings.hints = hints
        self.edition += 1

    def start(self) -> None:
        if missing := self.seating.open:
            names = all_of(self.seating.chairs[seat].name for seat in missing)
            raise IllegalAction(f"nobody has joined as {names} yet")
        if not self.hosted:
            self._begin()

    def act(self, seat: Seat, number: int, action: str) -> None:
        hosted = self._playing()
        if number != (count := hosted.match.actions_by(seat)):
            raise IllegalAction(f"the game has moved on: your next action is number {count}")
        word = action.strip().lower()
        if word in _NOT_FOR_GUESTS:
            raise IllegalAction(_NOT_FOR_GUESTS[word])
        if word == HINT and not self.settings.hints:
            raise IllegalAction(NO_HINTS)
        hosted.submit(seat, action)

    def stand_in(self, seat: Seat, level: str | None) -> None:
        """Have a machine play for somebody who is away, or with None wait for them again."""
        if self.seating.chairs[seat].holder not in self.present:
            self.seating.chairs[seat].stand_in = level
            self._seats_changed()

    def reopen(self, seat: Seat) -> None:
        """Let anybody with the code take over the seat of somebody who is away."""
        if self.seating.chairs[seat].holder not in self.present:
            self.seating.chairs[seat].holder = None
            self._seats_changed()

    def resign(self, seat: Seat) -> None:
        self._playing().submit(seat, RESIGN)

    def ask_to_undo(self, seat: Seat) -> None:
        hosted, chairs = self._playing(), self.seating.chairs
        if not (hosted.match.waiting and hosted.match.can_undo([seat])):
            raise IllegalAction("you have no move to undo")
        if self._undo:
            raise IllegalAction(f"{chairs[self._undo.seat].name} has already asked for an undo")
        self._undo_asked = hosted.moves, time.monotonic()
        self._undo = UndoRequest(
            seat,
            (seat, *(n for n in hosted.match.setup.people if n != seat and self._has_a_say(n))),
        )
        self.consent(self.seating.held_by(chairs[seat].holder or ""), yes=True)

    def consent(self, seats: tuple[Seat, ...], *, yes: bool) -> None:
        self._drop_stale_undo()
        if not (request := self._undo) or not (asked := [n for n in seats if n in request.awaited]):
            return
        awaited = tuple(seat for seat in request.awaited if seat not in seats)
        self._undo = UndoRequest(request.seat, awaited) if yes and awaited else None
        self.edition += 1
        if not yes:
            self.announce(f"{self.seating.chairs[asked[0]].name} said no to the undo")
        elif not awaited:
            self._playing().undo(request.seat)
            self.announce(f"{self.seating.chairs[request.seat].name} took back a move")

    def vote_for_rematch(self, holder: Holder) -> None:
        if not self.is_over:
            raise IllegalAction("the game is not over yet")
        for seat in self.seating.held_by(holder):
            self.seating.chairs[seat].wants_rematch = True
        self.edition += 1
        self._consider_rematch(asked=holder == self._host)

    def move_on(self) -> bool:
        """Do one thing that nobody has to ask for. True if there may be more."""
        if not self.hosted:
            return False
        moved = self.hosted.move_on()
        self.settle()
        return moved

    def settle(self) -> None:
        """Draw the consequences of the last action."""
        self._drop_stale_undo()
        if self.is_over:
            self._keep_settings()
        if self.hosted and (problem := self.hosted.autosave.problem()):
            self.announce(f"The host cannot save this game, but you can play on: {problem.cause}")
            self.warn(f"the game is not being saved: {problem}")
        while self.hosted and self.hosted.failures:
            self.announce(failure := self.hosted.failures.pop(0))
            self.warn(failure)
            self._tell_of_practice()
        if self._is_practice != self._match.practice:
            self._is_practice = self._match.practice
            self.edition += 1

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, the game can be taken up again with its guests in their seats."""
        if self.hosted:
            self.hosted.close()
        if self._kept_beside and for_good:
            keep_host_settings(self._kept_beside, None)

    def _playing(self) -> HostedMatch:
        if not self.hosted:
            raise IllegalAction("the game has not started yet")
        return self.hosted

    def _begin(self) -> None:
        self._match = self._game.reseat(self._match, self.seating.players)
        self._is_practice = self._match.practice
        self.seating.keep_names()
        autosave = Autosave(self._match, self._opened_from, self._folder)
        self.hosted = HostedMatch(autosave, self._worker, self.settings.timer, lambda: self.wake())
        self._seats_changed()

    def _consider_rematch(self, *, asked: bool = False) -> None:
        """It needs all the players who have stayed. The seats of the others are open again."""
        stayed = [chair for chair in self.seating.chairs if chair.holder in self.present]
        if not (self.is_over and (stayed or asked) and all(c.wants_rematch for c in stayed)):
            return
        self._playing().close()
        self.hosted, self._opened_from = None, None
        self._match = self._game.rematch(self._match)
        for chair in self.seating.chairs:
            chair.wants_rematch, chair.stand_in = False, None
            chair.holder = chair.holder if chair.holder in self.present else None
        self.edition += 1
        if not self.seating.open:
            self._begin()

    def _has_a_say(self, seat: Seat) -> bool:
        """In an undo. Somebody who was knocked out has one for as long as they stay."""
        match, chair = self._match, self.seating.chairs[seat]
        has_resigned = any(
            one.seat == seat and is_resignation(one.action) for one in match.record().entries
        )
        has_gone = seat in match.rules.out(match.state) and chair.holder not in self.present
        return not (chair.stand_in or has_resigned or has_gone)

    def _tell_of_practice(self) -> None:
        """Hints and undos speak for themselves, but nobody chose a machine's coming or failing."""
        if self._match.practice and not self._is_practice:
            self._is_practice = True
            self.edition += 1
            self.announce("This game is now practice, and will not be rated")

    def _drop_stale_undo(self) -> None:
        moves, since = self._undo_asked
        if self._undo and self.hosted:
            has_lapsed = time.monotonic() - since > _CONSENT_SECONDS
            if has_lapsed or self.hosted.moves != moves:
                self._undo = None
                self.edition += 1
                why = "not everybody answered" if has_lapsed else "the game has moved on"
                self.announce(f"There is no undo: {why}")

    def _seats_changed(self) -> None:
        self.edition += 1
        if self.hosted:
            self._keep_settings()
            self.hosted.set_stand_ins(self._stand_ins())
            self._tell_of_practice()
            if self._undo:
                self.consent(
                    tuple(n for n in self._undo.awaited if not self._has_a_say(n)), yes=True
                )
            self._consider_rematch()

    def _stand_ins(self) -> dict[Seat, str]:
        return {n: chair.stand_in for n, chair in enumerate(self.seating.chairs) if chair.stand_in}

    def _keep_settings(self) -> None:
        chairs, settings = enumerate(self.seating.chairs), self.settings
        holders = {n: chair.holder for n, chair in chairs if chair.holder and chair.kind == REMOTE}
        beside = None if self.is_over else self._playing().autosave.path
        wanted = beside, holders, self._stand_ins()
        if wanted != (self._kept_beside, settings.holders, settings.stand_ins):
            if self._kept_beside and self._kept_beside != beside:
                keep_host_settings(self._kept_beside, None)
            self._kept_beside, settings.holders, settings.stand_ins = wanted
            if beside:
                keep_host_settings(beside, settings)
