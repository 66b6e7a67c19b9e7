"""What the command lines of the tools that play a series of games have in common."""

import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.catalog import GAMES
from game.core.arguments import seconds, whole_number
from game.core.errors import BadInput, ParlourError
from game.core.game import RANDOM, Game
from game.core.setup import Setup


def series_parser(tool: str, description: str, games: int, counted: str) -> ArgumentParser:
    """`games` is the usual number, and `counted` says how it is counted."""
    parser = ArgumentParser(f"python -m tools.{tool}", description=description)
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAMES))
    add("--entrants", type=_names, default=[], metavar="A,B,...", help="who plays")
    add("--map", metavar="NAME_OR_FILE")
    add("--set", action="append", default=[], dest="options", metavar="OPTION=VALUE")
    add("--seats", type=whole_number(2, 8), metavar="N")
    add("--games", type=whole_number(1, 10**6), default=games, metavar="N", help=counted)
    add("--think", type=seconds, metavar="SECONDS", help="a master’s time for a decision")
    add("--seed", type=int, default=random.randrange(10**6), metavar="N")
    return parser


def _names(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def chosen_setup(game: Game, args: Namespace) -> Setup:
    """With random players in its seats, and choices for them to make."""
    pairs = (option.lower().partition("=") for option in args.options)
    options = {name.strip(): value.strip() for name, _, value in pairs}
    game_map = game.open_map(args.map) if args.map else None
    setup = game.setup(game.players([RANDOM] * (args.seats or game.usual_seats)), game_map, options)
    if not game.rules(setup).has_choices:
        rule = "; ".join(f"{one.name}={'|'.join(one.values)}" for one in game.options)
        raise BadInput(f"chance alone decides this game of {game.title}: use --set {rule}")
    return setup


def run(tool: str, work: Callable[[], None]) -> int:
    """The exit status of some work."""
    try:
        work()
    except ParlourError as error:
        print(f"{tool}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
