"""Battles and reinforcements, put into words and dice."""

from collections.abc import Sequence

from game.conquest.actions import AUTO, END, Action, parse
from game.conquest.holdings import income, spread
from game.conquest.odds import chance, losses, sweep_chance
from game.conquest.rules import Conquest, dice_text
from game.conquest.state import HIDDEN, ConquestView, Fought, Placings
from game.conquest.world import Territory, World
from game.core.setup import Seat
from game.core.words import all_of, armies_text, counted
from scenes.ui.theme import Colour
from scenes.ui.tray import Throw, Thrown

_MOST_NAMED = 3


def percent(share: float) -> str:
    """Never 0% or 100%, because the dice can always do it.

    >>> percent(0.916), percent(0.9999), percent(0.001)
    ('92%', '>99%', '<1%')
    """
    return ">99%" if share > 0.99 else "<1%" if share < 0.01 else f"{share:.0%}"


def odds(state: ConquestView, source: Territory, target: Territory) -> str:
    return percent(chance(int(state.armies[source]) - 1, int(state.armies[target])))


def sweep_odds(rules: Conquest, state: ConquestView, route: Sequence[Territory]) -> str:
    stack, *defenders = state.armies[list(route)].tolist()
    return percent(sweep_chance(stack - 1, tuple(defenders), must_outnumber=rules.must_outnumber))


def losses_text(rules: Conquest, lost: Sequence[Fought]) -> str:
    takers = all_of(map(rules.setup.name, dict.fromkeys(one.seat for one in lost)))
    names = [rules.world.names[one.target] for one in lost]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f"While you were away, {takers} took {all_of(names)}"


def clash(world: World, state: ConquestView, source: Territory, target: Territory) -> str:
    names, armies = world.names, state.armies
    return f"{names[source]} {armies[source]} attacks {names[target]} {armies[target]}"


def placings(rules: Conquest, state: ConquestView, action: Action) -> Placings:
    """The new armies that an action puts down, if any."""
    if action.verb == AUTO:
        return spread(state.reserves[state.turn], rules.front(state, state.turn))
    return tuple(zip(action.lands, action.numbers, strict=True)) if action.verb == "place" else ()


def proposal(rules: Conquest, state: ConquestView, text: str) -> str:
    """An action that has yet to be played."""
    world, action = rules.world, parse(rules.world, text)
    if piles := placings(rules, state, action):
        return "place " + all_of(f"{count} on {world.names[land]}" for land, count in piles)
    match action.verb, [world.names[land] for land in action.lands], action.numbers:
        case "claim", [land], _:
            return f"claim {land}"
        case "capital", [land], _:
            return f"make {land} your capital"
        case "trade", _, _ if state.viewer == state.turn:
            worth = rules.market.named(state, state.hand, action.cards).armies
            return f"trade a set for {armies_text(worth)}"
        case "trade", _, _:
            return "trade a set"
        case "attack" | "blitz", [source, target], _:
            return f"attack {target} from {source}"
        case "fortify", [source, target], [count]:
            return f"end the turn by moving {count} from {source} to {target}"
        case "occupy", _, [count]:
            return f"move {count} in"
        case "defend", _, [count]:
            return f"defend with {dice_text(count)}"
    return "end the turn" if action.verb == END else text


def is_in_sight(rules: Conquest, state: ConquestView, seat: Seat) -> bool:
    """Whether a view shows all of a seat's land, so that its totals are true."""
    return HIDDEN not in state.owners or (
        state.viewer is not None and seat in rules.friends(state, state.viewer)
    )


def income_sum(world: World, state: ConquestView) -> str:
    """The parts of the reinforcements for the seat in turn."""
    due = income(world, state.owners, state.turn)
    parts = [f"{armies_text(due.for_lands)} for {counted(due.lands, 'territory', 'territories')}"]
    bonuses = [(name, bonus) for name, bonus in due.bonuses if bonus]
    if len(bonuses) > 3:
        bonuses = [(counted(len(bonuses), "continent"), sum(bonus for _, bonus in bonuses))]
    parts += [f"{'+' if bonus > 0 else '−'} {abs(bonus)} for {name}" for name, bonus in bonuses]
    return " ".join(parts) + (f" = {due.total}" if bonuses else "")


def toll(fought: Fought, rolls: int | None = None) -> tuple[int, int]:
    """What the attacker and the defender lost, in the whole fight or in its first rolls."""
    lost = [losses(roll.red, roll.white) for roll in fought.rolls[:rolls]]
    return sum(red for red, _ in lost), sum(white for _, white in lost)


def last_throw(world: World, fought: Fought, colours: tuple[Colour, Colour]) -> Throw:
    """The last roll in its pairs and its two sides' colours, with the losses of them all."""
    attacker, defender = colours
    red, white = fought.rolls[-1].red, fought.rolls[-1].white
    dice = []
    for attack, defence in zip(red, white, strict=False):
        dice.append(Thrown(attacker, attack, attack > defence, against_next=True))
        dice.append(Thrown(defender, defence, attack <= defence))
    dice += [Thrown(attacker, face, False) for face in red[len(white) :]]
    dice += [Thrown(defender, face, False) for face in white[len(red) :]]
    sides = zip((fought.source, fought.target), toll(fought), strict=True)
    verdict = ", ".join(f"{world.names[land]} loses {lost}" for land, lost in sides if lost)
    rolls = len(fought.rolls)
    return Throw(dice, f"{rolls} rolls: {verdict}" if rolls > 1 else verdict)
