"""The start of a game: the order of play, the allotment and the deal."""

import math

import numpy as np

from game.conquest.holdings import lands, spread
from game.conquest.state import NEUTRAL, UNCLAIMED, ConquestState, Phase
from game.conquest.world import World
from game.core import codec
from game.core.dice import Dice
from game.core.setup import Seat

_ARMIES = {2: 40, 3: 35, 4: 30, 5: 25, 6: 20}
_CLASSIC_SIZE = 42


def allotment(territories: int, players: int) -> int:
    """Each player's opening armies, in proportion to the map and never fewer than the deal needs.

    >>> allotment(42, 3), allotment(21, 4)
    (35, 15)
    """
    scaled = round(_ARMIES[players] * territories / _CLASSIC_SIZE)
    return max(scaled, math.ceil(territories / players))


def opening(world: World, order: tuple[Seat, ...], dice: Dice, *, draft: bool) -> ConquestState:
    """The neutral's third, if two play, and then the players' deal, unless they draft."""
    each = allotment(world.size, len(order))
    pile = list(range(world.size))
    owners, armies = np.full(world.size, UNCLAIMED, np.int8), np.zeros(world.size, np.int32)
    if len(order) == 2:
        for land, count in spread(each, [dice.draw(pile) for _ in range(world.size // 3)]):
            owners[land], armies[land] = NEUTRAL, count
    if not draft:
        for number in range(len(pile)):
            land = dice.draw(pile)
            owners[land], armies[land] = order[-1 - number % len(order)], 1
    reserves = tuple(each - len(lands(owners, seat)) for seat in sorted(order))
    phase = Phase.CLAIM if draft else Phase.DEPLOY
    return ConquestState(
        codec.frozen(owners), codec.frozen(armies), order, order[0], phase, reserves
    )
