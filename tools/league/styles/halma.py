"""Halma's scripted tricks, and a deeper `duelist`.

Each trick races as `planner` does whenever it has nothing to say.
"""

from abc import abstractmethod
from functools import partial
from random import Random

import numpy as np

from game.core.machine import Machine
from game.core.setup import Seat
from game.halma.board import Mask
from game.halma.entry import HALMA
from game.halma.machines.baselines.duelist import Duelist
from game.halma.moves import PASS, Path, legal_moves, move_text, parse_move
from game.halma.rules import Halma, moved
from game.halma.state import HalmaState
from tools.league.styles import Style


class Trickster(Machine[Halma, HalmaState]):
    """A planner whose move a trick may overrule."""

    def __init__(self, rules: Halma, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self.board = board = rules.board
        self._planner = HALMA.machine("planner", rules, seat, random.getrandbits(31))
        corners = board.points[board.far_corners]
        self.way = np.linalg.norm(board.points - corners[:, None], axis=2)
        """`[seat, square]`: how far it is to the seat's far corner."""

    def choose(self, view: HalmaState, seconds: float | None) -> str:
        if (action := self._planner.choose(view, None)) == PASS:
            return PASS
        paths = list(legal_moves(self.board, view.cells, self.seat))
        self.random.shuffle(paths)
        paths.sort(key=lambda path: -self.gain(self.seat, path))
        path = self.overrule(view, parse_move(self.board, action), paths)
        return move_text(self.board, (path[0], path[-1]))

    @abstractmethod
    def overrule(self, view: HalmaState, planned: Path, paths: list[Path]) -> Path:
        """The move to play. `paths` are the legal ones, longest first."""

    def gain(self, seat: Seat, path: Path) -> float:
        return float(self.way[seat, path[0]] - self.way[seat, path[-1]])

    def rival(self, view: HalmaState) -> Seat:
        """The one who is nearest to winning."""
        rivals = (seat for seat in self.rules.playing(view) if seat != self.seat)
        return min(rivals, key=lambda seat: self.rules.distance_left(view, seat))

    def keeping(self, held: Mask, planned: Path, paths: list[Path]) -> Path:
        """The plan, or else the longest move that leaves the held squares as they are."""
        return next((path for path in (planned, *paths) if not held[path[0]]), planned)


class Camper(Trickster):
    """A player who leaves three pieces deep in its camp, its rival's target, while it dares."""

    _PIECES, _MOVES_TO_LEAVE = 3, 20

    def overrule(self, view: HalmaState, planned: Path, paths: list[Path]) -> Path:
        camp = self.board.camps[self.seat]
        left = self.rules.moves_to_leave_camp(view, self.seat)
        if left is not None and left <= self._MOVES_TO_LEAVE:
            return next((path for path in paths if camp[path[0]]), planned)
        if self.rules.arrived(view, self.seat) >= self.board.pieces - self._PIECES:
            return planned
        deepest = np.argsort(-self.way[self.seat], kind="stable")[: self._PIECES]
        return self.keeping(camp & np.isin(np.arange(len(camp)), deepest), planned, paths)


class Blocker(Trickster):
    """A player who squats on its rival's ladders, and takes its own rungs out of them."""

    _SPITE, _PLAN_BONUS, _LONGEST, _LEAPS_WATCHED = 1.5, 1.5, 6, 3

    def overrule(self, view: HalmaState, planned: Path, paths: list[Path]) -> Path:
        rival = self.rival(view)
        leaps = self._leaps(view, rival)[: self._LEAPS_WATCHED]
        landings = {square for leap in leaps for square in leap[1:]}
        rungs = {over for square in landings for over in self.board.steps[square]}
        spoilers = [path for path in paths if path[-1] in landings]
        spoilers += [path for path in paths if path[0] in rungs][: self._LONGEST]

        def lead(path: Path) -> float:
            reply = self._leaps(moved(view, path), rival)[:1]
            return self.gain(self.seat, path) - self._SPITE * sum(
                self.gain(rival, leap) for leap in reply
            )

        best = max(spoilers, key=lead, default=planned)
        return best if lead(best) > lead(planned) + self._PLAN_BONUS else planned

    def _leaps(self, view: HalmaState, seat: Seat) -> list[Path]:
        paths = legal_moves(self.board, view.cells, seat)
        return sorted(paths, key=lambda path: -self.gain(seat, path))


class Doorman(Trickster):
    """A player who parks four pieces at the door of its rival's target until the rest are past."""

    _PIECES, _LAST_ROUND = 4, 60

    def overrule(self, view: HalmaState, planned: Path, paths: list[Path]) -> Path:
        to_go = self.board.pieces - self.rules.arrived(view, self.seat)
        if view.round > self._LAST_ROUND or to_go <= 2 * self._PIECES:
            return planned
        rival = self.rival(view)
        doorstep = np.flatnonzero(self.board.distance[rival] == 1)
        door = doorstep[np.argsort(self.way[rival, doorstep], kind="stable")[: self._PIECES]]
        held = np.isin(np.arange(self.board.size), door) & ~self.board.camps[self.seat]
        parks = (path for path in paths if held[path[-1]] and not held[path[0]])
        path = next(parks, planned)
        return (
            path
            if self.gain(self.seat, path) > 0 and held[path[-1]]
            else self.keeping(held, planned, paths)
        )


class Mirror(Trickster):
    """A player who copies its rival's moves, turned half round the board, where that is legal."""

    def overrule(self, view: HalmaState, planned: Path, paths: list[Path]) -> Path:
        targets, camp = self.board.targets, self.board.camps[self.seat]
        facing = (seat for seat in self.rules.playing(view) if (targets[seat] == camp).all())
        # Squares are in reading order, so on a symmetrical board half a turn reverses them.
        image = view.pieces(next(facing, self.seat))[::-1]
        copies = (path for path in paths if image[path[-1]] and not image[path[0]])
        return next((path for path in copies if self.gain(self.seat, path) > 0), planned)


STYLES = {
    "duelist7": Style(partial(Duelist, plies=7)),
    "camper": Style(Camper),
    "blocker": Style(Blocker),
    "doorman": Style(Doorman, is_held_out=True),
    "mirror": Style(Mirror, is_held_out=True),
}
