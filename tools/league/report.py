"""The tables that a league prints."""

from collections.abc import Collection, Iterator, Sequence

from game.commands.simulate import wilson_interval
from tools.league.games import Outcome
from tools.league.ratings import ratings


def rating_table(outcomes: Sequence[Outcome], held_out: Collection[str]) -> Iterator[str]:
    yield f"{'entrant':<12}{'games':>6}{'rating':>8}   95% interval"
    for name, (points, margin) in ratings(outcomes).items():
        games = sum(name in outcome.seated for outcome in outcomes)
        interval = f"{points - margin:>+5.0f} to {points + margin:>+5.0f}"
        remark = "   held out" if name in held_out else ""
        yield f"{name:<12}{games:>6}{points:>+8.0f}   {interval}{remark}"


def head_to_head_table(outcomes: Sequence[Outcome]) -> Iterator[str]:
    yield "entrant     against       won  lost  other   of all               of decided"
    for first, second in dict.fromkeys(outcome.pair for outcome in outcomes):
        winners = [outcome.winner for outcome in outcomes if outcome.pair == (first, second)]
        won, lost = winners.count(first), winners.count(second)
        score = f"{won:>5}{lost:>6}{len(winners) - won - lost:>7}"
        shares = f"{_share(won, len(winners)):<21}{_share(won, won + lost)}"
        yield f"{first:<12}{second:<12}{score}   {shares}"


def _share(wins: int, games: int) -> str:
    if not games:
        return "-"
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.0f}-{100 * high:.0f})"
