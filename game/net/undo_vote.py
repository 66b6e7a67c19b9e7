"""A guest's request to take back a move, which the other people must allow."""

import time
from collections.abc import Callable, Collection

from game.core.errors import IllegalAction
from game.core.match import is_resignation
from game.core.setup import Seat
from game.net.hosted_match import HostedMatch
from game.net.protocol import UndoRequest
from game.net.seating import Holder, Seating

_CONSENT_SECONDS = 30


class UndoVote:
    """The request for an undo in one hosted match, if there is one, and who has yet to answer."""

    def __init__(
        self,
        hosted: HostedMatch,
        seating: Seating,
        present: Collection[Holder],
        changed: Callable[[str | None], object],
    ) -> None:
        """`changed` is called whenever the request is, with anything that all should be told."""
        self.request: UndoRequest | None = None
        self._hosted, self._seating, self._present, self._changed = (
            hosted,
            seating,
            present,
            changed,
        )
        self._asked = (0, 0.0)
        """The move and the time at which it was asked for."""

    def ask(self, seat: Seat) -> None:
        match, chairs = self._hosted.match, self._seating.chairs
        if not (match.waiting and match.can_undo([seat])):
            raise IllegalAction("you have no move to undo")
        if self.request:
            raise IllegalAction(f"{chairs[self.request.seat].name} has already asked for an undo")
        self._asked = self._hosted.moves, time.monotonic()
        self.request = UndoRequest(seat, match.setup.people)
        self.answer(
            (*self._seating.held_by(chairs[seat].holder or ""), *self._voiceless()), yes=True
        )

    def answer(self, seats: Collection[Seat], *, yes: bool) -> None:
        self.drop_if_stale()
        request, chairs = self.request, self._seating.chairs
        if not request or not (asked := [seat for seat in seats if seat in request.awaited]):
            return
        awaited = tuple(seat for seat in request.awaited if seat not in seats)
        self.request = UndoRequest(request.seat, awaited) if yes and awaited else None
        if not yes:
            self._changed(f"{chairs[asked[0]].name} said no to the undo")
        elif awaited:
            self._changed(None)
        else:
            self._hosted.undo(request.seat)
            self._changed(f"{chairs[request.seat].name} took back a move")

    def excuse_those_who_left(self) -> None:
        if self.request:
            self.answer(self._voiceless(), yes=True)

    def drop_if_stale(self) -> None:
        moves, since = self._asked
        has_lapsed = time.monotonic() - since > _CONSENT_SECONDS
        if self.request and (has_lapsed or self._hosted.moves != moves):
            self.request = None
            why = "not everybody answered" if has_lapsed else "the game has moved on"
            self._changed(f"There is no undo: {why}")

    def _voiceless(self) -> list[Seat]:
        """The seats that are not asked. Whoever was knocked out is, for as long as they stay."""
        match = self._hosted.match
        resigned = {one.seat for one in match.record().entries if is_resignation(one.action)}
        out = match.rules.out(match.state)
        return [
            seat
            for seat, chair in enumerate(self._seating.chairs)
            if chair.stand_in
            or seat in resigned
            or (seat in out and chair.holder not in self._present)
        ]
