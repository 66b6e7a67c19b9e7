"""The 35 tiles. Ports run clockwise: A and B north, C and D east, E and F south, G and H west."""

from functools import cache
from typing import Annotated

import msgspec

PORTS = "ABCDEFGH"
ROTATIONS = (0, 90, 180, 270)

TILES = (
    *("AE BF CH DG", "AE BF CG DH", "AF BE CH DG", "AE BD CG FH", "AH BC DE FG"),
    *("AE BC DH FG", "AE BC DG FH", "AD BG CF EH", "AD BF CG EH", "AD BE CH FG"),
    *("AD BE CG FH", "AD BC EH FG", "AC BH DF EG", "AC BH DE FG", "AC BG DF EH"),
    *("AC BG DE FH", "AC BF DH EG", "AC BF DG EH", "AC BE DH FG", "AC BE DG FH"),
    *("AC BD EH FG", "AC BD EG FH", "AB CH DG EF", "AB CH DF EG", "AB CH DE FG"),
    *("AB CG DH EF", "AB CG DF EH", "AB CG DE FH", "AB CF DH EG", "AB CF DG EH"),
    *("AB CE DH FG", "AB CE DG FH", "AB CD EH FG", "AB CD EG FH", "AB CD EF GH"),
)

Tile = Annotated[int, msgspec.Meta(ge=0, le=34)]
Port = Annotated[int, msgspec.Meta(ge=0, le=7)]
"""An index into `PORTS`."""


@cache
def exits(tile: int, rotation: int) -> tuple[Port, ...]:
    """For each port of a tile that has been turned clockwise, the other end of its path.

    >>> "".join(PORTS[port] for port in exits(34, 0)), PORTS[exits(32, 90)[0]]
    ('BADCFEHG', 'H')
    """
    ends: dict[Port, Port] = {}
    for path in TILES[tile].split():
        one, other = ((PORTS.index(port) + rotation // 45) % 8 for port in path)
        ends |= {one: other, other: one}
    return tuple(ends[port] for port in range(8))


@cache
def distinct_rotations(tile: int) -> tuple[int, ...]:
    """Those that look different.

    >>> distinct_rotations(34), distinct_rotations(0)
    ((0,), (0, 90))
    """
    return tuple(sorted({exits(tile, turn): turn for turn in ROTATIONS[::-1]}.values()))
