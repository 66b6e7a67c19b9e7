"""The league's command line: python -m tools.league GAME"""

import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from game.catalog import GAMES
from game.core.arguments import seconds, whole_number
from game.core.errors import BadInput, ParlourError
from game.core.game import RANDOM
from game.core.words import counted, quoted
from tools.league.entrants import RELEASED, StyledGame
from tools.league.games import League
from tools.league.report import head_to_head_table, rating_table
from tools.release import RELEASE, unpack


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        with TemporaryDirectory() as folder:
            _run(_league(args, Path(folder)), args.jobs)
    except ParlourError as error:
        print(f"league: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser("python -m tools.league", description="Rate a game’s machines.")
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAMES))
    add("--entrants", type=_names, default=[], metavar="A,B,...", help="all, unless named")
    add("--focus", type=str.lower, metavar="A", help="only A, alone against a table of each rival")
    add("--tuning", action="store_true", help="leave out the styles that are held out")
    add("--map", metavar="NAME_OR_FILE")
    add("--set", action="append", default=[], dest="options", metavar="OPTION=VALUE")
    add("--seats", type=whole_number(2, 8), metavar="N")
    add("--games", type=whole_number(1, 10**6), default=12, metavar="N", help="for each pair")
    add("--think", type=seconds, metavar="SECONDS", help="a master’s time for a decision")
    add("--opening", type=whole_number(0, 1000), metavar="N", help="random first actions")
    add("--seed", type=int, default=random.randrange(10**6), metavar="N")
    add("--jobs", type=whole_number(1, 1024), default=1, metavar="N")
    add("--release", default=RELEASE, metavar="COMMIT", help=f"whose master plays as {RELEASED}")
    add("--save", type=Path, metavar="DIR", help="write one record a game")
    return parser


def _names(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _league(args: Namespace, folder: Path) -> League:
    game = StyledGame.named(args.game)
    seats = args.seats or game.usual_seats
    pairs = (option.lower().partition("=") for option in args.options)
    options = {name.strip(): value.strip() for name, _, value in pairs}
    game_map = game.open_map(args.map) if args.map else None
    setup = game.setup(game.players([RANDOM] * seats), game_map, options)
    if not game.rules(setup).has_choices:
        rule = "; ".join(f"{one.name}={'|'.join(one.values)}" for one in game.options)
        raise BadInput(f"chance alone decides this game of {game.title}: use --set {rule}")
    focus = game.entrants(setup, [args.focus], is_tuning=args.tuning) if args.focus else []
    field = game.entrants(setup, args.entrants, is_tuning=args.tuning)
    entrants = list(dict.fromkeys([*focus, *field]))
    release = unpack(args.release, folder) if RELEASED in entrants else None
    if RELEASED in entrants and not release:
        missing = f"git’s history has no Parlour at {quoted(args.release)}"
        if RELEASED in (*focus, *args.entrants) or args.release != RELEASE:
            raise BadInput(missing)
        print(f"league: {missing}, so {RELEASED} does not play", file=sys.stderr)
        entrants.remove(RELEASED)
    if len(entrants) < 2:
        raise BadInput("a league needs two entrants or more")
    opening = 2 * seats if args.opening is None else args.opening
    how = (args.think, args.focus, release, args.save)
    return League(setup, seats, entrants, args.games, args.seed, opening, *how)


def _run(league: League, jobs: int) -> None:
    games = len(league.fixtures())
    progress = tqdm(league.outcomes(jobs), total=games, unit="game", leave=False, disable=None)
    outcomes = list(progress)
    held_out = StyledGame.named(league.setup.game).held_out
    print(*rating_table(outcomes, held_out), "", *head_to_head_table(outcomes), "", sep="\n")
    print(
        f"{counted(games, 'game')} on {league.setup.map} for {league.seats}, seed {league.seed}, "
        f"after {counted(league.opening, 'random action')}, "
        f"with {f'{league.think:g} s' if league.think else 'a fixed amount of work'} to think"
    )


if __name__ == "__main__":
    sys.exit(main())
