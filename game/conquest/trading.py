"""Trading cards: when a player may or must, which set their words mean, and which is best."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from game.conquest import cards
from game.conquest.actions import TRADE
from game.conquest.cards import FULL_HAND, LAND_BONUS, SET, Card, Cards
from game.conquest.holdings import front
from game.conquest.state import ConquestView, Phase, Position
from game.conquest.variants import Trading
from game.conquest.world import Territory, World
from game.core.errors import IllegalAction
from game.core.words import quoted


class Trade(NamedTuple):
    """A set, and what the seat in turn would get for it."""

    cards: Cards
    worth: int
    bonus: Territory | None
    """Where two more armies would go: the first of the cards' territories that is the seat's."""

    @property
    def action(self) -> str:
        return " ".join([TRADE, *(card.name for card in self.cards)])

    @property
    def armies(self) -> int:
        return self.worth + LAND_BONUS * (self.bonus is not None)


class Market:
    """The trading of cards on one map, by one of the two scales."""

    def __init__(self, world: World, trading: Trading) -> None:
        self._world, self._trading = world, trading
        self.deck = () if trading is Trading.OFF else cards.deck_of(world)

    def next_worth(self, position: Position) -> int | None:
        """Of the next set that anybody trades, or None if that depends on its symbols."""
        return cards.rising_worth(position.trades) if self._trading is Trading.RISING else None

    def is_forced(self, position: Position, hand: Cards) -> bool:
        """Whether the seat in turn, which holds this hand, must trade before anything else."""
        return position.phase is Phase.REINFORCE and len(hand) >= FULL_HAND

    def why_closed(self, position: Position, hand: Cards) -> str | None:
        """Why the seat in turn may not trade just now, whatever sets it has."""
        if self._trading is Trading.OFF:
            return "this game has no cards"
        if position.phase is not Phase.REINFORCE:
            return "sets are traded while you reinforce, before your last army is placed"
        if position.has_conquered and not self.is_forced(position, hand):
            return "after a knockout you trade only until you hold four cards or fewer"
        return None

    def offers(self, view: ConquestView) -> list[Trade]:
        """The trades that the viewer could make now, best first.

        That is the most armies, and then the fewest wild cards. A bonus goes to the front.
        """
        if view.viewer != view.turn or self.why_closed(view, view.hand):
            return []
        line = {self._world.keys[land] for land in front(self._world, view.owners, view.turn)}
        sets = (sorted(one, key=lambda c: c.name not in line) for one in cards.sets_in(view.hand))
        names = dict.fromkeys(tuple(card.name for card in one) for one in sets)
        return self._best_first(self.named(view, view.hand, one) for one in names)

    def named(self, position: Position, hand: Cards, names: Sequence[str]) -> Trade:
        """The trade that some names mean. A map's own deck may have several cards of one name."""
        held = [card.name for card in hand]
        for name in names:
            if name not in held:
                raise IllegalAction(f"you hold no card {quoted(name)}")
            if names.count(name) > held.count(name):
                raise IllegalAction(f"you do not hold so many of the card {quoted(name)}")
        meant = (
            self._trade(position, one)
            for one in permutations([card for card in hand if card.name in names], SET)
            if [card.name for card in one] == list(names) and cards.fixed_worth(one)
        )
        if not (found := self._best_first(meant)):
            raise IllegalAction("a set is three cards alike, or one of each")
        return found[0]

    def _trade(self, position: Position, chosen: Sequence[Card]) -> Trade:
        shown = () if position.has_bonus else (cards.land_of(self._world, one) for one in chosen)
        own = (at for at in shown if at is not None and position.owners[at] == position.turn)
        worth = cards.worth(self._trading, position.trades, chosen)
        return Trade(tuple(chosen), worth, next(own, None))

    @staticmethod
    def _best_first(trades: Iterable[Trade]) -> list[Trade]:
        return sorted(trades, key=lambda trade: (-trade.armies, cards.wilds_in(trade.cards)))
