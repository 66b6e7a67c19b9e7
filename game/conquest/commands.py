"""`parlour conquest odds`."""

from argparse import ArgumentParser, Namespace

from game.conquest.odds import chance
from game.core.arguments import whole_number
from game.core.game import Game
from game.core.limits import ODDS_ARMIES


def add_commands(game: Game, parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    odds = commands.add_parser("odds", help="the exact chance of conquest")
    armies = whole_number(1, ODDS_ARMIES)
    odds.add_argument("attackers", type=armies, metavar="ATTACKERS", help="less the one that stays")
    odds.add_argument("defenders", type=armies, metavar="DEFENDERS")
    odds.set_defaults(run=_odds)


def _odds(args: Namespace) -> None:
    print(f"{chance(args.attackers, args.defenders):.6f}")
