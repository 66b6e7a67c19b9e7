"""The schedule of a league, and the playing of its games."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from game.commands.simulate import play_out
from game.core.game import RANDOM
from game.core.match import AnyMatch
from game.core.record import SUFFIX
from game.core.setup import REMOTE, Player, Setup
from game.storage.writing import write_file
from tools.league.entrants import RELEASED, StyledGame
from tools.league.hosted import play_hosted


class Fixture(NamedTuple):
    """One game of the schedule."""

    pair: tuple[str, str]
    number: int
    """It counts from 0 for each pair."""


class Outcome(NamedTuple):
    """Who sat in each seat of a finished game, and who came first."""

    pair: tuple[str, str]
    seated: tuple[str, ...]
    firsts: tuple[str, ...]
    """An entrant for each seat in the first rank."""
    side: int = 1
    """How many seats win together."""

    @property
    def winner(self) -> str | None:
        """The entrant that has every seat of the one side in first place, if there is one."""
        is_alone = len(self.firsts) == self.side and len(set(self.firsts)) == 1
        return self.firsts[0] if is_alone else None


@dataclass(frozen=True)
class League:
    """A series of games for each pair of entrants, all from the same random openings."""

    setup: Setup
    seats: int
    """How many the entrants fill. In a game with a filler, it takes the rest."""
    entrants: Sequence[str]
    games: int
    seed: int
    opening: int
    think: float | None = None
    focus: str | None = None
    """The entrant, if any, that plays every game, alone against a table of one rival."""
    release: Path | None = None
    """The `main.py` of the released master."""
    save: Path | None = None

    def fixtures(self) -> list[Fixture]:
        pairs = list(combinations(self.entrants, 2))
        if self.focus:
            pairs = [(self.focus, rival) for rival in self.entrants if rival != self.focus]
        return [Fixture(pair, number) for pair in pairs for number in range(self.games)]

    def seating(self, fixture: Fixture) -> tuple[list[str], int]:
        """Who sits where, and which opening they get. It is kept until they have been all round."""
        first, second = fixture.pair
        if self.focus:
            opening, turn = divmod(fixture.number, self.seats)
            return [first if seat == turn else second for seat in range(self.seats)], opening
        opening, turn = divmod(fixture.number, 2)
        return [fixture.pair[(seat + turn) % 2] for seat in range(self.seats)], opening

    def start(self, fixture: Fixture) -> AnyMatch:
        """A game with its opening played and its entrants seated."""
        game, (kinds, opening) = StyledGame.named(self.setup.game), self.seating(fixture)
        by_chance = self.setup.with_kinds(dict.fromkeys(self.setup.seats, RANDOM))
        match = game.start(by_chance, f"{self.seed}/{opening}")
        play_out(game, match, until=self.opening)
        return match.under(game.rules(replace(self.setup, players=game.players(kinds))))

    def play(self, fixture: Fixture) -> Outcome:
        game, match = StyledGame.named(self.setup.game), self.start(fixture)
        seated = tuple(player.kind for player in match.setup.players)
        if self.think:
            game.warm_up()
        if RELEASED in seated and match.waiting:
            assert self.release
            match = play_hosted(game, match, self.release, self.think)
        else:
            play_out(game, match, self.think)
        if self.save:
            self._keep(game, match, fixture, seated)
        assert match.result
        firsts = match.result.ranks[0] if match.result.ranks else ()
        side = len(match.result.winners) or 1
        return Outcome(fixture.pair, seated, tuple(seated[seat] for seat in firsts), side)

    def outcomes(self, jobs: int) -> Iterator[Outcome]:
        if (jobs := min(jobs, os.cpu_count() or 1)) == 1:
            yield from map(self.play, self.fixtures())
            return
        ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_ctrl_c) as pool:
            yield from pool.imap(self.play, self.fixtures())

    def _keep(
        self, game: StyledGame, match: AnyMatch, fixture: Fixture, seated: Sequence[str]
    ) -> None:
        """A record knows no styles, so the entrants go into it as the names of remote players."""
        assert self.save
        players = [Player(f"{kind} {seat}", REMOTE) for seat, kind in enumerate(seated, 1)]
        named = match.under(game.rules(replace(match.setup, players=tuple(players))))
        name = f"{game.name}-{'-'.join(fixture.pair)}-{fixture.number + 1:04}{SUFFIX}"
        write_file(self.save / name, named.record().encode())
