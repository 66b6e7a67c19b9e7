"""The status line's words: what to do next, what is happening, and a line of advice."""

from contextlib import suppress

from game.conquest.cards import ALIKE, LAND_BONUS, ONE_OF_EACH
from game.conquest.holdings import income
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Phase
from game.conquest.variants import Goal
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import armies_text
from scenes.tables.conquest import words
from scenes.tables.conquest.animations import (
    Announcement,
    ConquestAnimation,
    Crowning,
    Fight,
    Flood,
    Lift,
    March,
)
from scenes.tables.conquest.card_animations import Deal, Pass, Reveal, ShowSet
from scenes.tables.conquest.controls import Controls
from scenes.tables.conquest.hand import Hand
from scenes.ui.device import worded
from scenes.ui.widget import Refused

_OPENING_ADVICE = {
    Phase.CLAIM: "A whole continent brings extra armies every turn",
    Phase.DEPLOY: "Click your own land, or Auto places the rest",
    Phase.CAPITAL: "Click a land that you can defend. Whoever holds every capital wins",
}


def prompt(rules: Conquest, panel: Controls, hand: Hand) -> str:
    orders, state = panel.orders, panel.orders.state
    if state.phase is Phase.CLAIM:
        return "claim a free territory"
    if state.phase is Phase.CAPITAL:
        return "name your capital"
    if rules.market.is_forced(state, state.hand):
        return "trade a set of cards"
    if state.phase is Phase.DEPLOY and not panel.piles_up and panel.batch.value < orders.reserve:
        return f"place {panel.batch.value} of your {armies_text(orders.reserve)}"
    if state.phase in (Phase.DEPLOY, Phase.REINFORCE):
        placing = f"place {armies_text(orders.reserve)}"
        return f"trade a set or {placing}" if hand.offers and hand.is_face_up else placing
    verb = "move armies" if orders.fortifying else "attack"
    if orders.source is not None:
        return f"{verb} from {rules.world.names[orders.source]} to where?"
    if orders.fortifying:
        return "choose where to move armies from"
    return "choose where to attack from" if orders.sources() else "you have no attack left"


def on_the_move(rules: Conquest, state: ConquestView, playing: ConquestAnimation) -> str:
    names, name = rules.world.names, rules.setup.name
    match playing:
        case Fight(fought=fought) | Flood(fought=fought):
            return words.clash(rules.world, state, fought.source, fought.target)
        case March(marched=marched):
            return f"{names[marched.source]} sends {marched.count} to {names[marched.target]}"
        case Announcement(words=(title, _)):
            return title if playing.grave else f"Next: {title}"
        case Crowning(named=named):
            return f"{name(named.seat)} makes {names[named.territory]} a capital"
        case ShowSet(traded=traded):
            told = f"{name(traded.seat)} trades a set for {armies_text(traded.worth)}"
            if traded.bonus is None:
                return told
            return f"{told}, and {LAND_BONUS} more on {names[traded.bonus]}"
        case Pass():
            return playing.words
    told_of = {
        Deal: "You took land, so you draw a card",
        Lift: "The fog lifts",
        Reveal: "The missions are turned over",
    }
    return told_of.get(type(playing), "")


def awaited(rules: Conquest, panel: Controls, frame: Frame[ConquestView]) -> str:
    """For those who look on: the person on whom a battle waits, if it does."""
    if not (panel.orders.way and frame.waiting and frame.waiting[0] in rules.setup.people):
        return ""
    name, target = rules.setup.name(frame.waiting[0]), rules.world.names[panel.orders.way[1]]
    if frame.view.phase is Phase.DEFEND:
        return f"Waiting for {name} to choose dice for {target}"
    return f"Waiting for {name} to move armies into {target}" if panel.moving else ""


def in_hand(rules: Conquest, panel: Controls) -> str:
    """The attack or the move that has been chosen, if one has."""
    orders, names = panel.orders, rules.world.names
    if not orders.way:
        return ""
    source, target = orders.way
    if panel.moving:
        return f"Move armies from {names[source]} to {names[target]}"
    if orders.onward:
        return f"{names[source]} {orders.state.armies[source]} sweeps to {names[orders.onward[-1]]}"
    return words.clash(rules.world, orders.state, source, target)


def advice(rules: Conquest, panel: Controls, hand: Hand, seat: Seat | None) -> str:
    state = panel.orders.state
    if hand.is_open:
        return _on_the_hand(rules, hand)
    if state.phase is Phase.REINFORCE:
        return _on_reinforcing(rules, state)
    if seat is None:
        return ""
    if state.phase is Phase.DEFEND and state.battle:
        attacker, defender = map(rules.setup.name, (state.turn, seat))
        attack = "blitzes" if state.battle.keep else f"rolls {state.battle.dice}"
        if hand.is_private and rules.variants.has_fog:
            return f"{attacker} {attack}. “Always the most” saves passing the screen"
        return f"{attacker} {attack}. {defender}, choose your dice"
    if state.phase is Phase.DEPLOY and hand.is_private and hand.has_mission:
        return worded("Click your mission to read it, while the others look away")
    if state.phase is Phase.DEPLOY and rules.variants.goal is Goal.CAPITALS:
        return worded("Click your own land. Then you will name a capital, so make one strong")
    if state.phase is Phase.DEPLOY and not panel.piles_up:
        by_turns = "Players take turns. " * all(state.reserves)  # unless some have used Auto
        return by_turns + worded("Click your own land, or Auto places the rest")
    return worded(_OPENING_ADVICE.get(state.phase, "")) or _on_attacking(rules, panel)


def _on_the_hand(rules: Conquest, hand: Hand) -> str:
    if hand.shows_only_mission:
        return "Keep it secret. Complete it, and you win at once"
    with suppress(Refused):
        if (trade := hand.trade()).bonus is not None:
            land = rules.world.names[trade.bonus]
            return f"{trade.worth} for this set, and {LAND_BONUS} more on {land}, which is yours"
    if worth := rules.market.next_worth(hand.view):
        return f"Three alike, or one of each, bring {armies_text(worth)}"
    alike = ", ".join(f"{symbol} {worth}" for symbol, worth in ALIKE.items())
    return f"Three {alike}; one of each {ONE_OF_EACH}"


def _on_reinforcing(rules: Conquest, state: ConquestView) -> str:
    """After a knockout there is no income to add up, and under fog only one's own is known."""
    if rules.market.is_forced(state, state.hand) and state.viewer == state.turn:
        return f"With {len(state.hand)} cards you must trade before you go on"
    if state.has_conquered:
        return "The knockout’s cards bring new armies, and the turn goes on"
    if not words.is_in_sight(rules, state, state.turn):
        return ""
    told = words.income_sum(rules.world, state)
    placed = sum(count for _, count in state.placed)
    traded = (
        state.reserves[state.turn] + placed - income(rules.world, state.owners, state.turn).total
    )
    return f"{told}, and {traded} for cards" if traded > 0 and rules.variants.has_cards else told


def _on_attacking(rules: Conquest, panel: Controls) -> str:
    orders, state = panel.orders, panel.orders.state
    if orders.way and panel.moving:
        return f"{state.armies[orders.way[0]] - panel.count.value} will stay behind"
    if orders.onward:
        in_the_way = armies_text(int(state.armies[orders.route[1:]].sum()))
        odds = words.sweep_odds(rules, state, orders.route)
        return f"{odds} to get all the way, through {in_the_way}"
    if orders.way:
        return f"{words.odds(state, *orders.way)} to conquer if you fight on, as Blitz does"
    if orders.fortifying:
        way = "through your own land" if rules.variants.is_connected else "to a neighbour"
        return f"One move {way}, which ends your turn"
    if orders.source is not None:
        return worded("Click a neighbour, or a land further on to sweep all the way there")
    if not orders.sources():
        return _why_no_attack(rules, state)
    if rules.variants.has_cards and not state.has_conquered:
        return "Take a territory, and you get a card as your turn ends"
    return "Attack as often as you like, then fortify or end your turn"


def _why_no_attack(rules: Conquest, state: ConquestView) -> str:
    side, owners = rules.friends(state, state.turn), state.owners
    front = [
        land
        for land in rules.front(state, state.turn)
        if any(owners[near] not in side for near in rules.world.borders[land])
    ]
    if not front:
        return "None of your land borders on a rival’s"
    if state.armies[front].max() < 2:
        return "An attack needs two armies, and your border lands have one each"
    return "An attack must start with more armies than its target, and none would"
