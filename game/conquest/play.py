"""The consequences of a legal action: armies move, dice fall and turns pass."""

from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.conquest.cards import LAND_BONUS, OVERFULL_HAND, Cards, without
from game.conquest.goals import Goals
from game.conquest.holdings import income
from game.conquest.odds import MOST_RED, MOST_WHITE, losses
from game.conquest.sides import sides_left
from game.conquest.state import (
    NEUTRAL,
    OPENING,
    UNCLAIMED,
    Battle,
    Claimed,
    ConquestState,
    Drew,
    Fought,
    Left,
    Marched,
    MissionsDealt,
    NamedCapital,
    Phase,
    Placed,
    Placings,
    Roll,
    Seized,
    Traded,
    TurnBegan,
    Won,
)
from game.conquest.trading import Trade
from game.conquest.variants import Goal, Variants
from game.conquest.world import Territory, World
from game.core import codec
from game.core.dice import Dice
from game.core.rules import Event, Events, Sides
from game.core.setup import Seat

T = TypeVar("T")


class Terms(NamedTuple):
    """What stays the same through a game."""

    world: World
    variants: Variants
    sides: Sides
    goals: Goals
    last_round: int


class Play:
    """One action being carried out. It starts from a state, and leaves that one as it was."""

    def __init__(self, terms: Terms, state: ConquestState, dice: Dice) -> None:
        self.state = replace(state, owners=state.owners.copy(), armies=state.armies.copy())
        self.events: list[Event] = []
        self._terms, self._dice = terms, dice
        self._owners, self._armies = self.state.owners, self.state.armies

    def done(self) -> tuple[ConquestState, Events]:
        codec.frozen(self._owners)
        codec.frozen(self._armies)
        return self.state, tuple(self.events)

    def change(self, **fields: Any) -> None:  # noqa: ANN401 (any field of the state)
        self.state = replace(self.state, **fields)

    def claim(self, land: Territory) -> None:
        seat = self.state.turn
        self._owners[land], self._armies[land] = seat, 1
        self._add_reserve(seat, -min(1, self.state.reserves[seat]))
        self.events.append(Claimed(seat, self.state.round, land))
        self.go_on_setting_up()

    def name_capital(self, land: Territory) -> None:
        seat = self.state.turn
        self.change(capitals=_with(self.state.capitals, seat, land))
        self.events.append(NamedCapital(seat, self.state.round, land))
        self.go_on_setting_up()

    def trade(self, trade: Trade) -> None:
        """The cards are shown sorted, as the order in which they were named may tell of land."""
        state, shown = self.state, tuple(sorted(trade.cards))
        self._set_hand(state.turn, without(state.hand(state.turn), shown))
        self._add_reserve(state.turn, trade.worth)
        self.change(trades=state.trades + 1, discards=state.discards + shown)
        if trade.bonus is not None:
            self._armies[trade.bonus] += LAND_BONUS
            self.change(has_bonus=True)
        self.events.append(Traded(state.turn, state.round, shown, trade.worth, trade.bonus))

    def place(self, placings: Placings) -> None:
        """Put new armies down or, with negative counts, take them back."""
        seat = self.state.turn
        placed = dict(self.state.placed)
        for land, count in placings:
            self._armies[land] += count
            placed[land] = placed.pop(land, 0) + count
        self._add_reserve(seat, -sum(count for _, count in placings))
        self.events.append(Placed(seat, self.state.round, placings))
        if self.state.phase is Phase.DEPLOY:
            self.go_on_setting_up()
        else:
            phase = Phase.REINFORCE if self.state.reserves[seat] else Phase.ATTACK
            self.change(phase=phase, placed=tuple(item for item in placed.items() if item[1]))

    def go_on_setting_up(self, *, from_the_first: bool = False) -> None:
        """Give the next seat its claim, its placing or its capital, or begin the first turn."""
        state = self.state
        if (self._owners == UNCLAIMED).any():
            self.change(turn=self._seats_after(state.turn)[0])
            return
        if self._terms.variants.goal is Goal.MISSIONS and not state.missions:
            self.change(missions=self._terms.goals.deal(state, self._dice))
            self.events.append(MissionsDealt())
        restart = from_the_first or state.phase is Phase.CLAIM
        seats = self._seats_after(state.order[-1] if restart else state.turn)
        playing = self._seats_after(state.order[-1])
        if placing := [seat for seat in seats if state.reserves[seat]]:
            self.change(phase=Phase.DEPLOY, turn=placing[0])
        elif naming := [one for one in playing if state.capitals and state.capitals[one] is None]:
            self.change(phase=Phase.CAPITAL, turn=naming[0])
        else:
            self._begin_turn(playing[0])

    def attack(self, battle: Battle) -> None:
        """The attacker has chosen. The defender is asked only if there is a choice to make."""
        self.change(battle=battle, placed=(), phase=Phase.DEFEND)
        defender, state = self._owners[battle.target], self.state
        silent = defender in (NEUTRAL, *state.out, *state.always_most)
        if silent or self._armies[battle.target] == 1:
            self.fight(MOST_WHITE)

    def fight(self, white: int) -> None:
        """Roll once, or for the whole of a blitz, with up to `white` dice for the defender."""
        state, battle = self.state, self.state.battle
        assert battle
        source, target, red = battle.source, battle.target, battle.dice
        stack, defence = int(self._armies[source]), int(self._armies[target])
        rolls = []
        while True:
            rolls.append(Roll(self._throw(red), self._throw(min(white, defence))))
            lost, won = losses(rolls[-1].red, rolls[-1].white)
            stack, defence = stack - lost, defence - won
            if battle.keep is None or stack <= battle.keep or not defence:
                break
            red = min(MOST_RED, stack - battle.keep)
        self._armies[source], self._armies[target] = stack, defence
        defender = int(self._owners[target])
        fought = Fought(
            state.turn, state.round, defender, source, target, tuple(rolls), not defence
        )
        self.events.append(fought)
        self.change(phase=Phase.ATTACK, battle=Battle(source, target, red) if stack > 1 else None)
        if not defence:
            self._conquer(target, defender, choice=stack - 1 > red)

    def occupy(self, count: int) -> None:
        self._move_in(count)
        self._fight_on()

    def fortify(self, source: Territory, target: Territory, count: int) -> None:
        self._march(source, target, count, fortifies=True)
        self.end_turn()

    def end_turn(self) -> None:
        self.check_goal()
        if self.state.phase is not Phase.OVER:
            self._pass_turn()

    def check_goal(self) -> None:
        """End the game if the seat in turn has won, unless a battle has yet to be settled."""
        is_settled = self.state.phase in (Phase.REINFORCE, Phase.ATTACK)
        if is_settled and self._is_reached(self.state, None):
            self._win(None)

    def resign(self, seat: Seat) -> None:
        """The seat's land stays. A roll that it was party to is settled or called off first."""
        state, battle = self.state, self.state.battle
        if seat == state.turn and battle and state.phase is Phase.OCCUPY:
            self._move_in(battle.dice)
        self._add_reserve(seat, -state.reserves[seat])
        if hand := state.hand(seat):
            self._set_hand(seat, ())
            self.change(discards=state.discards + hand)
        self._leave(seat, resigned=True)
        if len(sides_left(self._terms.sides, self.state.out)) == 1:
            if self.state.phase is Phase.OCCUPY and battle:
                self._move_in(battle.dice)
            self._end_game()
        elif seat == state.turn and state.phase in OPENING:
            self.go_on_setting_up()
        elif seat == state.turn:
            self._pass_turn()
        elif battle and state.phase is Phase.DEFEND and self._owners[battle.target] == seat:
            self.fight(MOST_WHITE)

    def _conquer(self, target: Territory, defender: Seat, *, choice: bool) -> None:
        """Nobody is asked how many move in if the fewest would win the game."""
        self._owners[target] = self.state.turn
        self.change(phase=Phase.OCCUPY, has_conquered=True)
        state, battle = self.state, self.state.battle
        assert battle
        falls = defender not in (NEUTRAL, *state.out) and defender not in self._owners
        fallen, out = (defender, (*state.out, defender)) if falls else (None, state.out)
        is_last = len(sides_left(self._terms.sides, out)) == 1
        moved = self._armies.copy()
        moved[battle.source], moved[target] = moved[battle.source] - battle.dice, battle.dice
        wins = not is_last and self._is_reached(replace(state, armies=moved, out=out), fallen)
        if is_last or wins or not choice:
            self._move_in(battle.dice)
        if falls:
            self._leave(defender, resigned=False)
            self._seize(defender)
        if wins:
            self._win(fallen)
        elif is_last:
            self._end_game()
        elif not choice:
            self._fight_on()

    def _move_in(self, count: int) -> None:
        assert self.state.battle
        self._march(self.state.battle.source, self.state.battle.target, count, fortifies=False)
        self.change(phase=Phase.ATTACK, battle=None)

    def _fight_on(self) -> None:
        if len(self.state.hand(self.state.turn)) >= OVERFULL_HAND:
            self.change(phase=Phase.REINFORCE)

    def _march(self, source: Territory, target: Territory, count: int, *, fortifies: bool) -> None:
        self._armies[source] -= count
        self._armies[target] += count
        seat, number = self.state.turn, self.state.round
        self.events.append(Marched(seat, number, source, target, count, fortifies))

    def _pass_turn(self) -> None:
        state = self.state
        if state.has_conquered and state.turn not in state.out:
            self._draw()
        following = self._seats_after(state.turn)[0]
        if state.order.index(following) <= state.order.index(state.turn):
            if state.round == self._terms.last_round:
                self._end_game()
                return
            self.change(round=state.round + 1)
        self._begin_turn(following)

    def _draw(self) -> None:
        """The traded cards are the new deck once the old one has run out."""
        state = self.state
        deck, discards = (state.deck, state.discards) if state.deck else (state.discards, ())
        if pile := list(deck):
            card = self._dice.draw(pile)
            self._set_hand(state.turn, (*state.hand(state.turn), card))
            self.change(deck=tuple(pile), discards=discards)
            self.events.append(Drew(state.turn, state.round, card))

    def _seize(self, victim: Seat) -> None:
        state = self.state
        if taken := state.hand(victim):
            self._set_hand(state.turn, state.hand(state.turn) + taken)
            self._set_hand(victim, ())
            self.events.append(Seized(state.turn, state.round, victim, len(taken)))

    def _is_reached(self, state: ConquestState, fallen: Seat | None) -> bool:
        return self._terms.goals.is_reached(state, state.mission_of(state.turn), fallen)

    def _win(self, fallen: Seat | None) -> None:
        self.change(victor=self.state.turn, fallen=fallen)
        self.events.append(Won(self.state.turn, self.state.round))
        self._end_game()

    def _begin_turn(self, seat: Seat) -> None:
        due = income(self._terms.world, self._owners, seat)
        self._add_reserve(seat, due.total)
        self.change(turn=seat, phase=Phase.REINFORCE, placed=(), battle=None)
        self.change(has_conquered=False, has_bonus=False)
        self.events.append(TurnBegan(seat, self.state.round, due))

    def _leave(self, seat: Seat, *, resigned: bool) -> None:
        self.change(out=(*self.state.out, seat))
        self.events.append(Left(seat, self.state.round, resigned))

    def _end_game(self) -> None:
        self.change(phase=Phase.OVER, placed=(), battle=None)

    def _seats_after(self, seat: Seat) -> list[Seat]:
        """Those still playing, in order, from the next one round to `seat` itself."""
        order, after = self.state.order, self.state.order.index(seat) + 1
        return [other for other in order[after:] + order[:after] if other not in self.state.out]

    def _add_reserve(self, seat: Seat, count: int) -> None:
        self.change(reserves=_with(self.state.reserves, seat, self.state.reserves[seat] + count))

    def _set_hand(self, seat: Seat, hand: Cards) -> None:
        self.change(hands=_with(self.state.hands, seat, hand))

    def _throw(self, count: int) -> tuple[int, ...]:
        return tuple(sorted([self._dice.roll() for _ in range(count)], reverse=True))


def _with(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
