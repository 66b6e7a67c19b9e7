"""The pictures of a map's tiles, and of the other art in `maps/`."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.boards.tmx import Tile
from game.core.errors import BadInput


@lru_cache(maxsize=8)
def image(source: Path | bytes) -> pygame.Surface | None:
    """An image in the pixel format that blends fastest, or None if it cannot be read."""
    try:
        loaded = pygame.image.load(source) if isinstance(source, Path) else _unpacked(source)
    except (pygame.error, OSError, BadInput):
        return None
    converted = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    converted.blit(loaded)
    return converted


def _unpacked(data: bytes) -> pygame.Surface:
    from game.boards.pictures import unpacked  # Pillow is slow to import

    picture = unpacked(data).convert("RGBA")
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")


def tile_picture(tile: Tile, size: tuple[int, int]) -> pygame.Surface | None:
    """A tile at a size, turned and flipped as the map has it."""
    sheet = image(tile.image) if tile.image else None
    if sheet is None or not (area := sheet.get_rect().clip(tile.area or sheet.get_rect())):
        return None
    picture = sheet.subsurface(area)
    horizontal, vertical, diagonal = tile.flips
    if diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    return pygame.transform.smoothscale(pygame.transform.flip(picture, horizontal, vertical), size)
