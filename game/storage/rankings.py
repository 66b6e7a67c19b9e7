"""Who has played what, and how well: `rankings.sqlite`, and the ratings worked out in it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Annotated

import msgspec
from numpy import mean

from game.core.errors import BadInput
from game.core.frame_source import AnyFrameSource
from game.core.game import Game
from game.core.limits import NAME_CHARACTERS
from game.core.match import AnyMatch
from game.core.regulars import GENTLEST, REGULARS
from game.core.rules import Result
from game.core.setup import Player, Seat, Setup
from game.core.words import quoted
from game.storage.database import Database, sound_rows

FORMAT = 1
_POINTS = 50
"""A rating, as people see it, is this many times openskill's mu."""
_NEWCOMER = 20.0, 7.0
_LEVELS = {level: (15.0 + 7 * n, 2.0) for n, level in enumerate(Game.levels)}
_MACHINES = _LEVELS | {one.name: _LEVELS[one.level] for one in REGULARS.values()}
_MACHINES[GENTLEST] = 8.0, 2.0
"""Where a machine starts. Its sigma is small, as it is the yardstick that people are held to."""

_SCHEMA = (
    "CREATE TABLE matches (id TEXT PRIMARY KEY)",
    """CREATE TABLE ratings (
        game TEXT, key TEXT, name TEXT, is_machine INTEGER, mu REAL, sigma REAL, played INTEGER,
        wins INTEGER, streak INTEGER, best_streak INTEGER, PRIMARY KEY (game, key, is_machine))""",
    """CREATE TABLE crossings (
        game TEXT, key TEXT, name TEXT, map TEXT, moves INTEGER, PRIMARY KEY (game, key, map))""",
)
_FILE = Database("rankings", FORMAT, _SCHEMA)
_RATINGS = "SELECT name, is_machine, mu, sigma, played, wins, streak, best_streak FROM ratings"
_CROSSINGS = "SELECT name, map, moves FROM crossings"

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=NAME_CHARACTERS)]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


@dataclass(frozen=True)
class Rating:
    """How a person, a regular or a plain machine has done in one game."""

    name: Name
    is_machine: bool
    mu: Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
    sigma: Annotated[float, msgspec.Meta(ge=0.001, le=1000)]
    played: Count = 0
    wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0

    @property
    def rating(self) -> int:
        return round(_POINTS * self.mu)


@dataclass(frozen=True)
class Crossing:
    """Somebody's best solo game on a map."""

    name: Name
    map: str
    moves: Count


def why_unrated(match: AnyFrameSource) -> str | None:
    if match.practice:
        return "practice games are not rated"
    if match.setup.position is not None:
        return "games from a set position are not rated"
    if not (match.setup.people and match.rules.has_choices):
        return "games that are only watched are not rated"
    return None


def count(match: AnyMatch) -> dict[Seat, str]:
    """Enter a finished game, unless it is unrated or is in already. Says what it did for whom."""
    result, setup = match.result, match.setup
    if result is None or why_unrated(match):
        return {}
    from hashlib import sha256  # which the first frame need not wait for

    identity = match.id or sha256(match.record().encode()).hexdigest()
    with _FILE.opened(writing=True) as db:
        if not db.execute("INSERT OR IGNORE INTO matches VALUES (?)", (identity,)).rowcount:
            return {}
        return (_rate if len(setup.players) > 1 else _time)(db, setup, result)


def table(game: str) -> list[Rating]:
    """Everybody who has played a game, and every regular, the best first."""
    with _FILE.opened() as db:
        known = sound_rows(Rating, db.execute(f"{_RATINGS} WHERE game = ?", (game,)))
    unplayed = REGULARS.keys() - {one.name for one in known if one.is_machine}
    fresh = (Rating(name, True, *_MACHINES[name]) for name in unplayed)
    return sorted((*known, *fresh), key=lambda one: (-one.mu, one.name))


def crossings(game: str) -> list[Crossing]:
    with _FILE.opened() as db:
        query = f"{_CROSSINGS} WHERE game = ? ORDER BY map, moves, name"
        return sound_rows(Crossing, db.execute(query, (game,)))


def damaged_rows() -> int:
    """How many rows cannot be read, and so are left out of everything here."""
    with _FILE.opened() as db:
        rated, timed = db.execute(_RATINGS).fetchall(), db.execute(_CROSSINGS).fetchall()
    return len(rated + timed) - len(sound_rows(Rating, rated)) - len(sound_rows(Crossing, timed))


def people() -> list[str]:
    """Everybody with a profile in any game."""
    with _FILE.opened() as db:
        rated = sound_rows(Rating, db.execute(f"{_RATINGS} WHERE NOT is_machine"))
        timed = sound_rows(Crossing, db.execute(_CROSSINGS))
    names = {
        name.casefold(): name for name in [one.name for one in rated] + [t.name for t in timed]
    }
    return [names[key] for key in sorted(names)]


def suited_regular(profiles: Sequence[Rating], names: Sequence[str]) -> str | None:
    """The regular in a game's table that is the nearest match for these people, if any is known."""
    keys = {name.casefold() for name in names}
    known = [one.mu for one in profiles if not one.is_machine and one.name.casefold() in keys]
    regulars = [one for one in profiles if one.is_machine and one.name in REGULARS]
    return min(regulars, key=lambda one: abs(one.mu - mean(known))).name if known else None


def rename(old: str, new: str) -> None:
    """In every game."""
    if new.casefold() != old.casefold() and new.casefold() in map(str.casefold, people()):
        raise BadInput(f"somebody is called {quoted(new)} already")
    with _FILE.opened(writing=True) as db:
        change, values = (
            "SET key = ?, name = ? WHERE key = ?",
            (new.casefold(), new, old.casefold()),
        )
        db.execute(f"UPDATE ratings {change} AND NOT is_machine", values)
        db.execute(f"UPDATE crossings {change}", values)


def forget(name: str) -> None:
    """In every game."""
    with _FILE.opened(writing=True) as db:
        db.execute("DELETE FROM ratings WHERE key = ? AND NOT is_machine", (name.casefold(),))
        db.execute("DELETE FROM crossings WHERE key = ?", (name.casefold(),))


def _rate(db: sqlite3.Connection, setup: Setup, result: Result) -> dict[Seat, str]:
    """A machine that has several seats plays one game, and takes the mean of their outcomes."""
    from game.storage.rating import rated  # openskill takes longer to import than this to run

    before = [_profile(db, setup.game, one) for one in setup.players]
    unranked = [seat for seat in setup.seats if all(seat not in tied for tied in result.ranks)]
    ranks = [tied for tied in (*result.ranks, unranked) if tied]
    after = rated([(one.mu, one.sigma) for one in before], ranks, result.sides)
    news = {}
    for old in dict.fromkeys(before):
        seats = [seat for seat in setup.seats if before[seat] == old]
        streak = old.streak + 1 if set(result.winners) & set(seats) else 0
        new = replace(
            old,
            mu=float(mean([after[seat][0] for seat in seats])),
            sigma=float(mean([after[seat][1] for seat in seats])),
            played=old.played + 1,
            wins=old.wins + bool(streak),
            streak=streak,
            best_streak=max(streak, old.best_streak),
        )
        row = (setup.game, new.name.casefold(), *astuple(new))
        db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        if not new.is_machine:
            news[seats[0]] = _news(old, new)
    return news


def _news(old: Rating, new: Rating) -> str:
    """A first game has nothing to lose."""
    if not old.played and new.rating < old.rating:
        return f"Rating {new.rating}  (first game)"
    return f"Rating {new.rating}  ({new.rating - old.rating:+})".replace("-", "−")


def _time(db: sqlite3.Connection, setup: Setup, result: Result) -> dict[Seat, str]:
    if result.winner is None or result.capped:
        return {}
    name, where = setup.name(0), "WHERE game = ? AND key = ? AND map = ?"
    found = db.execute(f"{_CROSSINGS} {where}", (setup.game, name.casefold(), setup.map))
    if (best := sound_rows(Crossing, found)) and best[0].moves <= result.rounds:
        return {0: f"Your best is {best[0].moves}"}
    row = (setup.game, name.casefold(), name, setup.map, result.rounds)
    db.execute("INSERT OR REPLACE INTO crossings VALUES (?, ?, ?, ?, ?)", row)
    return {0: "Your best so far"}


def _profile(db: sqlite3.Connection, game: str, player: Player) -> Rating:
    name = player.kind if player.is_machine else player.name
    query = f"{_RATINGS} WHERE game = ? AND key = ? AND is_machine = ?"
    if known := sound_rows(Rating, db.execute(query, (game, name.casefold(), player.is_machine))):
        return known[0]
    start = _MACHINES.get(name, _NEWCOMER) if player.is_machine else _NEWCOMER
    return Rating(name, player.is_machine, *start)
