"""A referee for programs. The rules and the record are a `Match`'s; this only does the asking."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from operator import methodcaller
from threading import Thread

from game.core.errors import IllegalAction
from game.core.match import EJECT
from game.core.observer import Observer, ObserverQueue
from game.core.setup import Player as Seated
from game.core.setup import Seat
from game.tsuro.board import COLORS, Placement
from game.tsuro.definition import TSURO
from game.tsuro.players import Player
from game.tsuro.rules import write

__all__ = ["Observer", "Outcome", "Referee"]

_OBSERVERS_SECONDS = 30.0


@dataclass(frozen=True)
class Outcome:
    """Who won, and who was ejected. Each list of names is sorted."""

    winners: list[list[str]]
    """Rank by rank, best first."""
    losers: list[str]
    """The ejected."""


class Referee:
    """The referee of one game for three to five players, oldest first.

    A player that answers illegally, raises, or takes more than `seconds` is ejected. A thread
    cannot be stopped, so one that hangs is only abandoned: this is no sandbox.
    """

    def __init__(
        self,
        players: Sequence[Player],
        observers: Iterable[Observer] = (),
        *,
        deal: str = "ordered",
        seed: int | None = None,
        seconds: float = 5.0,
    ) -> None:
        self._players, self._observers, self._seconds = list(players), list(observers), seconds
        seated = [Seated(player.name) for player in players]
        self.match = TSURO.start(
            TSURO.setup(seated, TSURO.open_map("course"), {"deal": deal}), seed
        )

    def run(self, patience: float = _OBSERVERS_SECONDS) -> Outcome:
        """Play the game. Observers that are behind then get `patience` seconds to catch up."""
        match, players = self.match, self._players
        self._queue = ObserverQueue(self._observers)
        self._show_state()
        for seat, player in enumerate(players):
            self._attempt(seat, partial(self._ask, player, "playing_as", COLORS[seat]))
        for seat in match.state.position.playing():
            others = [COLORS[other] for other in match.state.position.playing() if other != seat]
            self._attempt(seat, partial(self._ask, players[seat], "other_players", others))
        while match.waiting:
            self._attempt(match.waiting[0], self._take_turn)
        assert match.result
        self._tell("result", match.result)
        self._queue.close(patience)
        names = match.setup.name
        winners = [sorted(map(names, rank)) for rank in match.result.ranks]
        return Outcome(winners, sorted(map(names, match.state.position.ejected)))

    def _take_turn(self) -> None:
        seat = self.match.waiting[0]
        view = self.match.view(seat)
        question = "initial_placement" if view.position.round == 1 else "take_turn"
        self._tell("hand", seat, view.hand)
        # A board of the player's own, so that scribbling on it changes nothing.
        answer = self._ask(self._players[seat], question, deepcopy(view.position.board), view.hand)
        self._tell("request", seat, answer)
        if not (isinstance(answer, Placement) and all(map(_is_plain, answer))):
            raise IllegalAction("its answer is not a Placement of whole numbers and a port")
        self.match.submit(seat, write(answer))
        self._tell("verdict", seat, None)
        self._show_state()

    def _attempt(self, seat: Seat, exchange: Callable[[], object]) -> None:
        if self.match.waiting:
            try:
                exchange()
            except IllegalAction as error:
                self.match.submit(seat, EJECT)
                self._tell("verdict", seat, error.cause)
                self._show_state()

    def _ask(self, player: object, method: str, *arguments: object) -> object:
        answer: Future[object] = Future()

        def call() -> None:
            try:
                answer.set_result(getattr(player, method)(*arguments))
            except BaseException as error:  # even an attempt to exit
                answer.set_exception(IllegalAction(f"it raised {type(error).__name__}"))

        Thread(target=call, daemon=True).start()
        try:
            return answer.result(self._seconds)
        except TimeoutError:
            raise IllegalAction(f"it took more than {self._seconds:g} seconds") from None

    def _tell(self, method: str, *arguments: object) -> None:
        self._queue.tell(lambda: methodcaller(method, *arguments))

    def _show_state(self) -> None:
        self._queue.tell(lambda: methodcaller("state", self.match.branch(self.match.step)))


def _is_plain(part: object) -> bool:
    return part is None or isinstance(part, str | Integral)
