"""The consequences of a legal action: armies move, dice fall and turns pass."""

from typing import Any

from msgspec.structs import replace

from game.conquest.holdings import income
from game.conquest.odds import MOST_RED, MOST_WHITE, losses
from game.conquest.state import (
    NEUTRAL,
    UNCLAIMED,
    Battle,
    Claimed,
    ConquestState,
    Fought,
    Left,
    Marched,
    Phase,
    Placed,
    Placings,
    Roll,
    TurnBegan,
)
from game.conquest.world import Territory, World
from game.core import codec
from game.core.dice import Dice
from game.core.rules import Event, Events
from game.core.setup import Seat


class Play:
    """One action being carried out. It starts from a state, and leaves that one as it was."""

    def __init__(self, world: World, last_round: int, state: ConquestState, dice: Dice) -> None:
        self.state = replace(state, owners=state.owners.copy(), armies=state.armies.copy())
        self.events: list[Event] = []
        self._world, self._last_round, self._dice = world, last_round, dice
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
        """Give the next seat its claim or its placing, or else begin the first turn."""
        state = self.state
        if (self._owners == UNCLAIMED).any():
            self.change(turn=self._seats_after(state.turn)[0])
            return
        restart = from_the_first or state.phase is Phase.CLAIM
        seats = self._seats_after(state.order[-1] if restart else state.turn)
        if placing := [seat for seat in seats if state.reserves[seat]]:
            self.change(phase=Phase.DEPLOY, turn=placing[0])
        else:
            self._begin_turn(self._seats_after(state.order[-1])[0])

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
        assert self.state.battle
        self.march(self.state.battle.source, self.state.battle.target, count, fortifies=False)
        self.change(phase=Phase.ATTACK, battle=None)

    def march(self, source: Territory, target: Territory, count: int, *, fortifies: bool) -> None:
        self._armies[source] -= count
        self._armies[target] += count
        seat, number = self.state.turn, self.state.round
        self.events.append(Marched(seat, number, source, target, count, fortifies))

    def end_turn(self) -> None:
        state = self.state
        following = self._seats_after(state.turn)[0]
        if state.order.index(following) <= state.order.index(state.turn):
            if state.round == self._last_round:
                self._end_game()
                return
            self.change(round=state.round + 1)
        self._begin_turn(following)

    def resign(self, seat: Seat) -> None:
        """The seat's land stays. A roll that it was party to is settled or called off first."""
        state, battle = self.state, self.state.battle
        if seat == state.turn and battle and state.phase is Phase.OCCUPY:
            self.occupy(battle.dice)
        self._add_reserve(seat, -state.reserves[seat])
        self._leave(seat, resigned=True)
        if self._one_is_left():
            if self.state.phase is Phase.OCCUPY and battle:
                self.occupy(battle.dice)
            self._end_game()
        elif seat == state.turn and state.phase in (Phase.CLAIM, Phase.DEPLOY):
            self.go_on_setting_up()
        elif seat == state.turn:
            self.end_turn()
        elif battle and state.phase is Phase.DEFEND and self._owners[battle.target] == seat:
            self.fight(MOST_WHITE)

    def _conquer(self, target: Territory, defender: Seat, *, choice: bool) -> None:
        self._owners[target] = self.state.turn
        falls = defender not in (NEUTRAL, *self.state.out) and defender not in self._owners
        wins = falls and len(self.state.out) + 2 == len(self.state.order)
        self.change(phase=Phase.OCCUPY)
        if wins or not choice:
            assert self.state.battle
            self.occupy(self.state.battle.dice)
        if falls:
            self._leave(defender, resigned=False)
        if wins:
            self._end_game()

    def _begin_turn(self, seat: Seat) -> None:
        due = income(self._world, self._owners, seat)
        self._add_reserve(seat, due.total)
        self.change(turn=seat, phase=Phase.REINFORCE, placed=(), battle=None)
        self.events.append(TurnBegan(seat, self.state.round, due))

    def _leave(self, seat: Seat, *, resigned: bool) -> None:
        self.change(out=(*self.state.out, seat))
        self.events.append(Left(seat, self.state.round, resigned))

    def _one_is_left(self) -> bool:
        return len(self.state.out) + 1 == len(self.state.order)

    def _end_game(self) -> None:
        self.change(phase=Phase.OVER, placed=(), battle=None)

    def _seats_after(self, seat: Seat) -> list[Seat]:
        """Those still playing, in order, from the next one round to `seat` itself."""
        order, after = self.state.order, self.state.order.index(seat) + 1
        return [other for other in order[after:] + order[:after] if other not in self.state.out]

    def _add_reserve(self, seat: Seat, count: int) -> None:
        reserves = list(self.state.reserves)
        reserves[seat] += count
        self.change(reserves=tuple(reserves))

    def _throw(self, count: int) -> tuple[int, ...]:
        return tuple(sorted([self._dice.roll() for _ in range(count)], reverse=True))
