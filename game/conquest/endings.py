"""A finished game's ranking, and the sentence that says how it was won."""

from game.conquest.holdings import strength
from game.conquest.play import Terms
from game.conquest.sides import friends, sides_left
from game.conquest.state import ConquestState
from game.conquest.variants import Goal
from game.core.rules import Result, ranked
from game.core.setup import Seat, Setup
from game.core.words import all_of, counted


def result_of(setup: Setup, terms: Terms, state: ConquestState) -> Result:
    """The victor's side, the others by land and then armies, and those that are out."""
    left = sides_left(terms.sides, state.out)
    scores = {
        number: (state.victor in side, *strength(state, set(side) - set(state.out)))
        for number, side in enumerate(left)
    }
    gone = [side for side in terms.sides if side not in left]
    gone.sort(key=lambda side: max(map(state.out.index, side)), reverse=True)
    ranks = [tuple(seat for number in tied for seat in left[number]) for tied in ranked(scores)]
    is_capped = len(left) > 1 and state.victor is None
    rounds = counted(state.round, "round")
    reason = (
        f"the most land, then armies, after {rounds}"
        if is_capped
        else _feat(terms, state, ranks[0]).format(all_of(map(setup.name, ranks[0])), rounds)
    )
    teams = terms.sides if terms.variants.teams else ()
    return Result((*ranks, *gone), reason, state.round, is_capped, teams)


def _feat(terms: Terms, state: ConquestState, winners: tuple[Seat, ...]) -> str:
    """With places for the winners' names and the rounds."""
    if state.victor is not None:
        held = strength(state, friends(terms.sides, state, state.victor))[0]
        return {
            Goal.SHARE: f"{{}} took {held} of the {terms.world.size} territories in {{}}",
            Goal.CAPITALS: "{} took every capital in {}",
            Goal.MISSIONS: "{} completed a secret mission in {}",
        }[terms.variants.goal]
    if strength(state, winners)[0] == terms.world.size:
        return "{} conquered every territory in {}"
    if len(winners) > 1:
        return "{} are the last team left, after {}"
    return "{} is the last player left, after {}"
