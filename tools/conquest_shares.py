"""How the wins on a map are shared out: python -m tools.conquest_shares conquest --map europe

It plays the games that `simulate` would with the same seed. Dice settle the order of play, so it
counts the wins both by seat and by place in that order.
"""

import sys
from argparse import Namespace
from collections import Counter
from dataclasses import replace

from game.commands.simulate import play_out
from game.conquest.entry import CONQUEST
from tools.series import chosen_setup, run, series_parser


def measure(args: Namespace) -> None:
    setup = chosen_setup(CONQUEST, args)
    setup = replace(setup, players=CONQUEST.players(["medium"] * len(setup.players)))
    by_seat, by_place, rounds, capped = Counter[int](), Counter[int](), 0, 0
    for number in range(args.games):
        play_out(CONQUEST, match := CONQUEST.start(setup, f"{args.seed}/{number}"))
        assert match.result
        by_seat.update(match.result.winners)
        by_place.update(map(match.state.order.index, match.result.winners))
        rounds, capped = rounds + match.result.rounds, capped + match.result.capped
    for noun, wins in (("seat", by_seat), ("place", by_place)):
        most = max(wins.values(), default=0) * len(setup.players) / args.games
        print(f"by {noun}:", *(wins[one] for one in setup.seats), f"(at most {most:.2f} shares)")
    print(f"{rounds / args.games:.1f} rounds, {capped} at the limit; seed {args.seed}")


if __name__ == "__main__":
    parser = series_parser("conquest_shares", __doc__, 200, "in all")
    sys.exit(run("conquest_shares", lambda: measure(parser.parse_args())))
