"""The cards: a map's deck, what makes a set, and what a set is worth."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import msgspec

from game.conquest.variants import Trading
from game.conquest.world import CardPlan, Symbol, Territory, World

SET = 3
FULL_HAND = 5
"""Nobody may place an army while holding so many. They always contain a set."""
OVERFULL_HAND = 6
"""Whoever has so many after a knockout trades at once."""
LAND_BONUS = 2
"""The armies that go onto a territory of one's own that a traded card shows."""
ALIKE = {Symbol.INFANTRY: 4, Symbol.CAVALRY: 6, Symbol.ARTILLERY: 8}
ONE_OF_EACH = 10
_RISING, _RISE = (4, 6, 8, 10, 12, 15), 5
_WILDS = 2


class Card(msgspec.Struct, frozen=True, order=True):
    """A card. Its name is its territory's, as actions write it, or "wild"."""

    name: str
    symbol: Symbol


Cards = tuple[Card, ...]


def deck_of(world: World) -> Cards:
    """The map's own cards, or else one for each territory, a third of each symbol, and two wild."""
    symbols = list(ALIKE)
    plans = world.plan.cards or (
        *(CardPlan(symbols[land % len(symbols)], land) for land in range(world.size)),
        *[CardPlan(Symbol.WILD)] * _WILDS,
    )
    return tuple(
        Card(Symbol.WILD.value if one.territory is None else world.keys[one.territory], one.symbol)
        for one in plans
    )


def land_of(world: World, card: Card) -> Territory | None:
    return None if card.symbol is Symbol.WILD else world.by_key[card.name]


def fixed_worth(cards: Sequence[Card]) -> int:
    """Of three cards, or 0 if they are no set. A wild card counts as whatever pays most."""
    shown = [card.symbol for card in cards if card.symbol is not Symbol.WILD]
    if len(set(shown)) == len(shown):
        return ONE_OF_EACH
    return ALIKE[shown[0]] if len(set(shown)) == 1 else 0


def rising_worth(trades: int) -> int:
    """Of the set that is traded after so many others.

    >>> [rising_worth(trades) for trades in range(8)]
    [4, 6, 8, 10, 12, 15, 20, 25]
    """
    last = len(_RISING) - 1
    return _RISING[min(trades, last)] + _RISE * max(0, trades - last)


def worth(trading: Trading, trades: int, cards: Sequence[Card]) -> int:
    return rising_worth(trades) if trading is Trading.RISING else fixed_worth(cards)


def sets_in(hand: Sequence[Card]) -> Iterator[Cards]:
    return (cards for cards in combinations(hand, SET) if fixed_worth(cards))


def wilds_in(cards: Sequence[Card]) -> int:
    return sum(card.symbol is Symbol.WILD for card in cards)


def without(hand: Sequence[Card], cards: Sequence[Card]) -> Cards:
    """A hand less some cards. Of two that are alike, one may stay."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)
