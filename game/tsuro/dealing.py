"""Where hands come from: afresh for each turn, or from a pile that runs out."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from game.core.dice import Dice
from game.core.setup import Seat
from game.tsuro.state import TsuroState
from game.tsuro.tiles import TILES

KEPT_HAND = 3


class Dealer(ABC):
    """A way of dealing hands."""

    @abstractmethod
    def after(self, state: TsuroState, seat: Seat, dice: Dice) -> TsuroState:
        """Deal as the game starts, or after a seat's action. The turn has not passed yet."""

    def before(self, state: TsuroState, seat: Seat, dice: Dice) -> TsuroState:
        """Deal as a seat's turn starts."""
        return state


class FreshHands(Dealer):
    """A dealer that gives three tiles for the first placement, and two for each turn after it."""

    def __init__(self, *, ordered: bool) -> None:
        self._ordered = ordered

    def after(self, state: TsuroState, seat: Seat, dice: Dice) -> TsuroState:
        kept = (() if one == seat else hand for one, hand in enumerate(state.hands))
        return replace(state, hands=tuple(kept))

    def before(self, state: TsuroState, seat: Seat, dice: Dice) -> TsuroState:
        count, pile = 3 if state.position.round == 1 else 2, list(range(len(TILES)))
        if self._ordered:
            hand = tuple((state.dealt + n) % len(TILES) for n in range(count))
        else:
            hand = tuple(dice.draw(pile) for _ in range(count))
        hands = tuple(hand if one == seat else () for one in range(len(state.hands)))
        return replace(state, hands=hands, dealt=state.dealt + count * self._ordered)


class KeptHands(Dealer):
    """A dealer for the classic game.

    Each tile is used once. A leaver's go back, and whoever first found none is first in line.
    """

    def after(self, state: TsuroState, seat: Seat, dice: Dice) -> TsuroState:
        position, playing = state.position, state.position.playing()
        hands = [list(hand) if one in playing else [] for one, hand in enumerate(state.hands)]
        returned = (
            tile for one, hand in enumerate(state.hands) if one not in playing for tile in hand
        )
        pile = sorted([*state.pile, *returned])
        first = seat if position.first_in_line is None else position.first_in_line
        line = sorted(playing, key=lambda one: (one - first) % len(hands))
        while (line := [one for one in line if len(hands[one]) < KEPT_HAND]) and pile:
            hands[line[0]].append(dice.draw(pile))
            line.append(line.pop(0))
        position = replace(position, first_in_line=line[0] if line else None)
        return replace(state, position=position, hands=tuple(map(tuple, hands)), pile=tuple(pile))
