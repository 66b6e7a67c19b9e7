"""The command line: python -m tools.styles GAME"""

import sys
from argparse import Namespace
from collections.abc import Sequence

from tqdm import tqdm

from game.catalog import game_named
from game.core.master import MASTER
from game.core.regulars import REGULARS
from game.core.words import counted
from tools.series import chosen_setup, run, series_parser
from tools.styles.tables import Figure, figures, matches

_USUAL = [one.name for one in REGULARS.values() if one.level != MASTER]


def main(argv: Sequence[str] | None = None) -> int:
    parser = series_parser("styles", "Measure how the regulars play.", 70, "in all")
    return run("styles", lambda: _measure(parser.parse_args(argv)))


def _measure(args: Namespace) -> None:
    game, entrants = game_named(args.game), list(dict.fromkeys(args.entrants)) or _USUAL
    setup = chosen_setup(game, args)
    for kind in entrants:
        game.machine(kind, game.rules(setup), 0)
    games = matches(setup, entrants, args.games, args.seed, args.think)
    played = list(tqdm(games, total=args.games, unit="game", leave=False, disable=None))
    found = figures(played)
    print(f"{'entrant':<10}{'games':>6}", *(f"{name:>15}" for name in found))
    for kind in entrants:
        count = sum(any(one.kind == kind for one in match.setup.players) for match in played)
        print(f"{kind:<10}{count:>6}", *(f"{_text(row.get(kind)):>15}" for row in found.values()))
    results = [match.result for match in played if match.result]
    print(
        f"\n{counted(args.games, 'game')} on {setup.map} for {len(setup.players)}, "
        f"seed {args.seed}: {sum(one.capped for one in results)} ended by the round limit, and the "
        f"longest had {counted(max(one.rounds for one in results), 'round')}. ± is a 95% interval"
    )


def _text(figure: Figure | None) -> str:
    if not figure:
        return "-"
    digits = 2 if figure.mean < 10 else 1
    return f"{figure.mean:.{digits}f} ± {figure.margin:.{digits}f}"


if __name__ == "__main__":
    sys.exit(main())
