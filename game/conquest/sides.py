"""Who plays with whom, and the order in which the sides take their turns."""

from collections.abc import Sequence

from game.conquest.state import Position
from game.core.rules import Sides, side_of
from game.core.setup import Seat


def friends(sides: Sides, position: Position, seat: Seat) -> tuple[Seat, ...]:
    """A seat and its partners. One who has resigned is nobody's partner, and may be attacked."""
    return tuple(one for one in side_of(sides, seat) if one == seat or one not in position.out)


def sides_left(sides: Sides, out: Sequence[Seat]) -> list[tuple[Seat, ...]]:
    return [side for side in sides if any(seat not in out for seat in side)]


def alternating(sides: Sides, order: Sequence[Seat]) -> tuple[Seat, ...]:
    """An order of play that keeps as near to another as it can while the sides alternate.

    >>> alternating(((0, 2), (1, 3)), (3, 1, 0, 2))
    (3, 0, 1, 2)
    """
    lines = [sorted(side, key=order.index) for side in sides]
    lines.sort(key=lambda line: order.index(line[0]))
    return tuple(seat for lap in zip(*lines, strict=True) for seat in lap)
