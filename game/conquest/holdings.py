"""What a seat's land is worth, and where it meets the enemy."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.boards.reach import steps_from
from game.conquest.state import Income, Mask, Owners, Placings, Position
from game.conquest.world import Territory, World
from game.core.setup import Seat


def lands(owners: Owners, seat: Seat) -> list[Territory]:
    held: list[Territory] = np.flatnonzero(owners == seat).tolist()
    return held


def held_by(owners: Owners, holders: Iterable[int]) -> Mask:
    held = np.zeros(len(owners), np.bool_)
    for holder in holders:
        held |= owners == holder
    return held


def strength(position: Position, seats: Iterable[Seat]) -> tuple[int, int]:
    """Some seats' territories, and their armies on them."""
    held = held_by(position.owners, seats)
    return int(held.sum()), int(position.armies[held].sum())


def income(world: World, owners: Owners, seat: Seat) -> Income:
    """One army for three territories, at least three, plus each whole continent's bonus."""
    held = set(lands(owners, seat))
    whole = (c for c in world.continents if c.territories and held.issuperset(c.territories))
    return Income(len(held), max(3, len(held) // 3), tuple((c.name, c.bonus) for c in whole))


def front(world: World, owners: Owners, seat: Seat, side: Iterable[Seat] = ()) -> list[Territory]:
    """A seat's territories that border on another side's, or else those next to its partners'."""
    sources, targets = world.ways
    own = owners[sources] == seat
    facing = own & ~held_by(owners, (seat, *side))[targets]
    facing = facing if facing.any() else own & (owners[targets] != seat)
    return list(dict.fromkeys(sources[facing].tolist()))


def steps_to_front(
    world: World, owners: Owners, seat: Seat, side: Iterable[Seat] = ()
) -> list[int]:
    """For each of a seat's territories, how many borders it is from the front."""
    own = [[behind for behind in ways if owners[behind] == seat] for ways in world.approaches]
    steps = steps_from(front(world, owners, seat, side), own)
    return [steps.get(land, 0) for land in range(world.size)]


def spread(count: int, territories: Sequence[Territory]) -> Placings:
    """Armies shared out evenly, with the spare ones going to the first territories.

    >>> spread(5, [7, 8, 9])
    ((7, 2), (8, 2), (9, 1))
    """
    each, spare = divmod(count, len(territories))
    return tuple((land, each + (n < spare)) for n, land in enumerate(territories[:count]))
