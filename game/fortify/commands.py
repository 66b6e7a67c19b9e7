"""`parlour fortify`: two computer players' game, as text."""

from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import groupby

from game.core.game import RANDOM, Game
from game.fortify.field import EMPTY, KINDS, Fate, Letters, Regions, computeWinner
from game.fortify.rules import ROLL, Tried

_LEGEND = "E empty, I infantry, A artillery, C cavalry; the digit is the owner."


def add_commands(game: Game, parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same game")
    parser.set_defaults(run=partial(_narrate, game))


def _narrate(game: Game, args: Namespace) -> None:
    match = game.start(game.setup(game.players([RANDOM] * 2)), args.seed)
    regions = match.rules.regions  # type: ignore[attr-defined]
    print(f"{_LEGEND}\nPlayer {match.state.turn + 1} goes first.")
    while match.waiting:
        match.submit(match.waiting[0], ROLL)
        [tried] = [one for one in match.frame(match.step, None).events if isinstance(one, Tried)]
        player, die, x, y, fate = tried.attempt
        returned = fate in (Fate.BESIDE_INFANTRY, Fate.BESIDE_ARTILLERY)
        end = fate if fate is Fate.PLACED else f"{'returned' if returned else 'skipped'}, as {fate}"
        piece = f"{KINDS[tried.attempt.kind]} at [{x}][{y}]"
        print(f"\nTurn {tried.number}: player {player} rolls {die}, {piece}: {end}")
        print(drawn(match.state.board, regions))
    print()
    computeWinner(match.state.board, regions)


def drawn(board: Letters, regions: Regions) -> str:
    """The board, with a headed rule above each band of regions and a bar between neighbours."""

    def row_of(cells: list[str], row: list[int], bar: str) -> str:
        parts = groupby(zip(row, cells, strict=True), lambda pair: pair[0])
        return bar + bar.join(f" {''.join(cell for _, cell in part)}" for _, part in parts) + bar

    rows = regions.tolist()
    lines = ["   " + row_of([f"{y:<3}" for y in range(len(rows[0]))], rows[0], " ")]
    for x, row in enumerate(rows):
        widths = [(region, 3 * len(list(part)) + 1) for region, part in groupby(row)]
        if x == 0 or row != rows[x - 1]:
            lines.append(
                "   +" + "+".join(f" Region {n + 1} ".center(w, "-") for n, w in widths) + "+"
            )
        cells = [
            f"{c}  " if c == EMPTY else f"{c.upper()}{1 + c.islower()} " for c in board[x].tolist()
        ]
        lines.append(f"{x:>2} {row_of(cells, row, '|')}")
    lines.append("   +" + "+".join("-" * width for _, width in widths) + "+")
    return "\n".join(line.rstrip() for line in lines)
