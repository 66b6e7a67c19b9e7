"""The league's command line: python -m tools.league GAME"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from game.core.arguments import whole_number
from game.core.errors import BadInput
from game.core.words import counted, quoted
from tools.league.entrants import RELEASED, StyledGame
from tools.league.games import League
from tools.league.report import head_to_head_table, rating_table
from tools.release import RELEASE, unpack
from tools.series import chosen_setup, run, series_parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    with TemporaryDirectory() as folder:
        return run("league", lambda: _run(_league(args, Path(folder)), args.jobs))


def _parser() -> ArgumentParser:
    parser = series_parser("league", "Rate a game’s machines.", 12, "for each pair")
    add = parser.add_argument
    add("--focus", type=str.lower, metavar="A", help="only A, alone against a table of each rival")
    add("--tuning", action="store_true", help="leave out the styles that are held out")
    add("--opening", type=whole_number(0, 1000), metavar="N", help="random first actions")
    add("--jobs", type=whole_number(1, 1024), default=1, metavar="N")
    add("--release", default=RELEASE, metavar="COMMIT", help=f"whose master plays as {RELEASED}")
    add("--save", type=Path, metavar="DIR", help="write one record a game")
    return parser


def _league(args: Namespace, folder: Path) -> League:
    game = StyledGame.named(args.game)
    setup, seats = chosen_setup(game, args), args.seats or game.usual_seats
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
