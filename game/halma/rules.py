"""The rules of Halma.

Each turn one piece steps to a neighbouring square or makes a chain of jumps. Nothing is captured.
Whoever first fills the opposite camp wins, and the others rank by the distance that they have left.

A piece left at home could block that camp for ever. So under `blocking=fair` a target also counts
as filled, from round 40, when it has no empty square and holds a piece of yours; and whoever is
still in their own camp after their 80th move is out. Every game ends after round 300.
"""

from functools import cached_property

import numpy as np
from msgspec.structs import replace

from game.core import codec
from game.core.bounds import Bounds, check_array, require
from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.rolloff import roll_off
from game.core.rules import Events, Result, Rules, ranked
from game.core.setup import Seat, Setup
from game.core.words import counted
from game.halma.board import board_of
from game.halma.moves import (
    PASS,
    Path,
    checked_path,
    jump_count,
    legal_moves,
    move_text,
    parse_move,
)
from game.halma.position import LAST_ROUND, Position, opening_cells
from game.halma.state import EMPTY, HalmaState, Left, Moved, Passed

BLOCKED_WIN_ROUND = 40
LEAVE_CAMP_ROUND = 80


class Halma(Rules[HalmaState, HalmaState]):
    """Halma's rules on any board, for one to six players."""

    version = 1
    view_type = HalmaState

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.players = len(setup.players)
        self.board = board_of(setup.board, self.players)
        self.fair = setup.options["blocking"] == "fair"

    def start(self, dice: Dice) -> tuple[HalmaState, Events]:
        if self.setup.position is not None:
            position = codec.convert(self.setup.position, Position, "the position")
            return position.state(self.board), ()
        rolled = roll_off(self.setup.seats, dice)
        state = HalmaState(codec.frozen(opening_cells(self.board)), rolled.starter, rolled.starter)
        return state, (rolled,) if rolled.throws else ()

    def waiting(self, state: HalmaState) -> tuple[Seat, ...]:
        over = self._deserted(state) or state.round > LAST_ROUND or self._winner(state) is not None
        return () if over else (state.turn,)

    def view(self, state: HalmaState, seat: Seat | None) -> HalmaState:
        return state

    def options(self, view: HalmaState, seat: Seat) -> list[str]:
        if seat not in self.waiting(view):
            return []
        paths = legal_moves(self.board, view.cells, seat)
        return [move_text(self.board, (path[0], path[-1])) for path in paths] or [PASS]

    def apply(
        self, state: HalmaState, seat: Seat, action: str, dice: Dice
    ) -> tuple[HalmaState, Events]:
        events: Events
        if action.strip().lower() == PASS:
            if any(legal_moves(self.board, state.cells, seat)):
                raise IllegalAction("only a player who has no move may pass")
            events = (Passed(seat, state.round),)
        else:
            path = checked_path(self.board, state.cells, seat, parse_move(self.board, action))
            state = moved(state, path)
            events = (Moved(seat, state.round, path, jump_count(self.board, path)),)
        if self.moves_to_leave_camp(state, seat) == 1 and not self.has_won(state, seat):
            state = _without(state, seat)
            events += (Left(seat, state.round, resigned=False),)
        return self._next_turn(state), events

    def resign(self, state: HalmaState, seat: Seat, dice: Dice) -> tuple[HalmaState, Events]:
        if seat in state.out:
            raise IllegalAction(f"{self.setup.name(seat)} has already left the game")
        events = (Left(seat, state.round, resigned=True),)
        state = _without(state, seat)
        return self._next_turn(state) if seat == state.turn else state, events

    def result(self, state: HalmaState) -> Result | None:
        if self.waiting(state):
            return None
        winner, rounds = self._winner(state), self.rounds_played(state)
        racing = [seat for seat in self.playing(state) if seat != winner]
        nearest = ranked({seat: (-self.distance_left(state, seat),) for seat in racing})
        ranks = (*nearest, *((seat,) for seat in reversed(state.out)))
        if winner is not None:
            return Result(((winner,), *ranks), self._how_won(state, winner), rounds)
        if not racing:
            return Result((), "the crossing was not finished", rounds)
        if self._deserted(state):
            return Result(ranks, "everyone else is out of the game", rounds)
        reason = f"after round {LAST_ROUND}, the shortest distance left decides"
        return Result(ranks, reason, rounds, capped=True)

    def out(self, state: HalmaState) -> tuple[Seat, ...]:
        return state.out

    @cached_property
    def bounds(self) -> Bounds:
        return {"seat": self.setup.seats, "square": range(self.board.size)}

    def check_frame(self, view: HalmaState, events: Events, waiting: tuple[Seat, ...]) -> None:
        check_array(view.cells, (self.board.size,), np.int8, range(self.players + 1))
        pieces = [self.board.pieces * (seat not in view.out) for seat in self.setup.seats]
        found = [view.pieces(seat).sum() for seat in self.setup.seats]
        require(found == pieces, "a seat has the wrong number of pieces")
        require(1 <= view.round <= LAST_ROUND + 1, "there is no such round")
        is_playing = waiting == self.waiting(view) and set(waiting).isdisjoint(view.out)
        require(is_playing, "it waits for the wrong seat")

    def playing(self, state: HalmaState) -> list[Seat]:
        return [seat for seat in self.setup.seats if seat not in state.out]

    def order_from(self, state: HalmaState, seat: Seat) -> list[Seat]:
        """The seats that play, in turn from one."""
        return sorted(self.playing(state), key=lambda one: (one - seat) % self.players)

    def arrived(self, state: HalmaState, seat: Seat) -> int:
        """How many of a seat's pieces are in its target."""
        return int(state.pieces(seat)[self.board.targets[seat]].sum())

    def distance_left(self, state: HalmaState, seat: Seat) -> int:
        """The steps that a seat's pieces would each need to reach its target, added up."""
        return int(self.board.distance[seat, state.pieces(seat)].sum())

    def has_won(self, state: HalmaState, seat: Seat) -> bool:
        target: list[int] = state.cells[self.board.targets[seat]].tolist()
        if self.blockers_count(state):
            return EMPTY not in target and seat + 1 in target
        return target.count(seat + 1) == len(target)

    def blockers_count(self, state: HalmaState) -> bool:
        """Whether other players' pieces now help to fill a target."""
        return self.fair and state.round >= BLOCKED_WIN_ROUND

    def moves_to_leave_camp(self, state: HalmaState, seat: Seat) -> int | None:
        """How many moves a seat has, its next included, to empty its camp. None if it need not."""
        if not self.fair or not (state.pieces(seat) & self.board.camps[seat]).any():
            return None
        return max(1, LEAVE_CAMP_ROUND - self.moves_made(state, seat))

    def moves_made(self, state: HalmaState, seat: Seat) -> int:
        has_moved = self._place(state, seat) < self._place(state, state.turn)
        return state.round - 1 + has_moved

    def rounds_played(self, state: HalmaState) -> int:
        return max(self.moves_made(state, seat) for seat in self.playing(state) or [state.turn])

    def _place(self, state: HalmaState, seat: Seat) -> int:
        """How far into a round a seat's turn comes."""
        return (seat - state.first) % self.players

    def _next_turn(self, state: HalmaState) -> HalmaState:
        turn = min(
            self.playing(state) or [state.turn],
            key=lambda seat: (seat - state.turn - 1) % self.players,
        )
        new_round = self._place(state, turn) <= self._place(state, state.turn)
        return replace(state, turn=turn, round=state.round + new_round)

    def _deserted(self, state: HalmaState) -> bool:
        return self.players - len(state.out) < min(2, self.players)

    def _winner(self, state: HalmaState) -> Seat | None:
        """Should two targets count as filled at once, whoever moved last wins."""
        winners = [seat for seat in self.playing(state) if self.has_won(state, seat)]
        return min(winners, key=lambda seat: (state.turn - 1 - seat) % self.players, default=None)

    def _how_won(self, state: HalmaState, winner: Seat) -> str:
        moves = counted(self.moves_made(state, winner), "move")
        if self.arrived(state, winner) == self.board.pieces:
            return f"every piece came home in {moves}"
        return f"every free square of the target was filled in {moves}"


def moved(state: HalmaState, path: Path) -> HalmaState:
    """The state with one piece moved, and nothing else changed."""
    cells = state.cells.copy()
    cells[path[-1]], cells[path[0]] = cells[path[0]], EMPTY
    return replace(state, cells=codec.frozen(cells))


def _without(state: HalmaState, seat: Seat) -> HalmaState:
    cells = state.cells.copy()
    cells[state.pieces(seat)] = EMPTY
    return replace(state, cells=codec.frozen(cells), out=(*state.out, seat))
