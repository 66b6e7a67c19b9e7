"""Ways to set up games of Tsuro for tests."""

from msgspec.structs import replace

from game.tsuro.entry import TSURO


def tsuro(*kinds, board="course", seed=1, **options):
    players = TSURO.players(kinds or ["human"] * 3)
    return TSURO.start(TSURO.setup(players, TSURO.open_map(board), options), seed)


def holding(match, *hand):
    """Put tiles into the hand of the seat in turn."""
    state, events = match._steps[-1]
    hands = tuple(hand if seat in match.waiting else old for seat, old in enumerate(state.hands))
    match._steps[-1] = replace(state, hands=hands), events
    return match


def lay(match, *actions):
    """Play some placements, each from a hand that has only that tile."""
    for action in actions:
        holding(match, int(action.split()[0])).submit(match.waiting[0], f"lay {action}")
    return match


def facing_off(*kinds):
    """White and Black both face (1, 0), and Red is far away. It is White's turn."""
    return lay(tsuro(*kinds), "4 0 0 0 B", "4 0 2 0 A", "2 0 5 9 A")
