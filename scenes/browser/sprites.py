"""The sprites that a page holds, each sent once as an image with a number."""

from collections import OrderedDict
from collections.abc import Collection, Iterator
from io import BytesIO
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from PIL import Image
from pygame import Surface

_MOST_PIXELS = 12_000_000
"""What a page is asked to keep besides its picture: about 50 MB of a phone's memory."""
_SMALL = 64 * 64
_FEW_COLOURS = 512
_LOW, _PALETTE = 100, 48
"""Lettering and counters are low, with clear corners. So few colours make them half the size."""
_SHARP, _ROUGH = 78, 55
_LARGE_SIDE, _BLUR = 120, 3
_PIXELS_AT_ONCE = 250_000
"""More than this in large sprites would keep a picture waiting, so they go blurred at first."""


class _Content(NamedTuple):
    """What tells one picture from another, whichever surface it is on."""

    size: tuple[int, int]
    digest: int


class Delivery(NamedTuple):
    """An image file for a sprite. It is to be drawn at `size`, though it may be smaller."""

    number: int
    size: tuple[int, int]
    file: bytes


class Sprites:
    """A page's stock of images. A surface with the same pixels as another is not sent again."""

    def __init__(self) -> None:
        self._contents = WeakKeyDictionary[Surface, _Content]()
        self._held = OrderedDict[_Content, int]()
        """The least lately used first."""
        self._pixels, self._numbers = 0, count()
        self._unsent: dict[_Content, Image.Image] = {}
        self._blurred: dict[_Content, Image.Image] = {}

    @property
    def are_sharp(self) -> bool:
        return not self._blurred

    def number(self, sprite: Surface) -> int:
        pixels = b""
        if not (content := self._contents.get(sprite)):
            pixels = pygame.image.tobytes(sprite, "RGBA")
            content = self._contents[sprite] = _Content(sprite.size, hash(pixels))
        if content in self._held:
            self._held.move_to_end(content)
        else:
            pixels = pixels or pygame.image.tobytes(sprite, "RGBA")
            self._held[content] = next(self._numbers)
            self._unsent[content] = Image.frombuffer("RGBA", sprite.size, pixels)
            self._pixels += _area(content.size)
        return self._held[content]

    def take_unsent(self) -> Iterator[Delivery]:
        """Each is made as it is asked for."""
        unsent, self._unsent = self._unsent, {}
        large = {one: image for one, image in unsent.items() if min(one.size) >= _LARGE_SIDE}
        if sum(_area(one.size) for one in large) > _PIXELS_AT_ONCE:
            self._blurred |= large
        for one, image in unsent.items():
            yield self._delivery(one, image.reduce(_BLUR) if one in self._blurred else image)

    def take_sharp(self) -> list[Delivery]:
        """Some of those that went blurred: few enough not to hold up the answer to a touch."""
        taken: list[Delivery] = []
        while self._blurred and sum(_area(one.size) for one in taken) < _PIXELS_AT_ONCE:
            first = next(iter(self._blurred))
            taken.append(self._delivery(first, self._blurred.pop(first)))
        return taken

    def drop_unwanted(self, in_use: Collection[int]) -> list[int]:
        """The numbers that the page is to forget: to make room, or as not worth sharpening."""
        dropped = [self._drop(one) for one in list(self._blurred) if self._held[one] not in in_use]
        while self._pixels > _MOST_PIXELS and next(iter(self._held.values())) not in in_use:
            dropped.append(self._drop(next(iter(self._held))))
        return dropped

    def _delivery(self, content: _Content, image: Image.Image) -> Delivery:
        is_sharp = image.size == content.size
        return Delivery(
            self._held[content], content.size, _encoded(image, _SHARP if is_sharp else _ROUGH)
        )

    def _drop(self, content: _Content) -> int:
        self._blurred.pop(content, None)
        self._pixels -= _area(content.size)
        return self._held.pop(content)


def _area(size: tuple[int, int]) -> int:
    return size[0] * size[1]


def _encoded(image: Image.Image, quality: int) -> bytes:
    """Flat shapes and glows keep every pixel, as they are laid edge to edge. The rest need not."""
    file, area = BytesIO(), _area(image.size)
    clear, *partly, solid = image.getchannel("A").histogram()
    if solid == area and (area > _SMALL or quality == _ROUGH):
        image.convert("RGB").save(file, "jpeg", quality=quality, optimize=True)
    elif image.height <= _LOW and solid and clear > max(area / 4, sum(partly)):
        image.quantize(_PALETTE).save(file, "png", compress_level=3)
    elif area <= _SMALL or image.convert("RGB").getcolors(_FEW_COLOURS):
        image.save(file, "webp", lossless=True, method=1, quality=0)
    else:
        image.save(file, "webp", method=0, quality=85)
    return file.getvalue()
