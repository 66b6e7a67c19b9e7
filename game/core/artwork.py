"""The pictures of a player's map."""

from typing import Annotated

import msgspec

from game.core.limits import ARTWORK_BYTES, IMAGE_PIXELS_A_SIDE

Picture = Annotated[bytes, msgspec.Meta(max_length=ARTWORK_BYTES)]
"""A PNG or JPEG file."""
_Side = Annotated[int, msgspec.Meta(ge=1, le=IMAGE_PIXELS_A_SIDE)]


class Artwork(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a player's map looks like. It decides nothing, but records hold it and guests are sent
    it, so that a game looks the same on a computer that lacks the map."""

    picture: Picture
    """A whole map of territories, or the tiles of a board of squares in rows."""
    size: tuple[_Side, _Side]
    """That of the author's picture, in which the territories' points lie; or that of a tile."""
    shapes: Picture = b""
    """In grey: each pixel is 1 + the index of its territory, or 0."""
    squares: tuple[Annotated[int, msgspec.Meta(ge=0, le=2**20)], ...] = ()
    """For each square in reading order, 8 times the number of its tile, plus its flips as bits."""
