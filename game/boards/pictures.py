"""Other people's pictures: read within the limits, and packed small enough for a record."""

import io
import warnings

from PIL import Image

from game.core.errors import BadInput
from game.core.limits import ARTWORK_BYTES, ARTWORK_PIXELS_A_SIDE, IMAGE_PIXELS_A_SIDE

SHARPLY = Image.Resampling.LANCZOS

_READ, _PACKED = ("PNG", "JPEG", "GIF", "BMP"), ("PNG", "JPEG")
_COMFORTABLE_BYTES = ARTWORK_BYTES // 2


def read_picture(data: bytes) -> Image.Image:
    """The picture in an author's file."""
    return _decoded(data, _READ, IMAGE_PIXELS_A_SIDE)


def unpacked(data: bytes) -> Image.Image:
    """A picture from a record or a host."""
    return _decoded(data, _PACKED, ARTWORK_PIXELS_A_SIDE)


def _decoded(data: bytes, formats: tuple[str, ...], most: int) -> Image.Image:
    too_large = BadInput(f"it is more than {most:,} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(data), formats=formats)
        if max(picture.size) <= most:
            picture.load()
            return picture
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):
        kinds = f"{', '.join(formats[:-1])} or {formats[-1]}"
        raise BadInput(f"it is not a readable {kinds} picture") from None
    raise too_large


def within_limit(size: tuple[int, int]) -> tuple[int, int]:
    """A size, made no larger than a record's pictures may be.

    >>> within_limit((4096, 1000)), within_limit((600, 400))
    ((2048, 500), (600, 400))
    """
    scale = min(1, ARTWORK_PIXELS_A_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def opaque(picture: Image.Image) -> Image.Image:
    """In RGB, on white where it was transparent."""
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")


def as_png(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def packed(picture: Image.Image, original: bytes) -> bytes:
    """A backdrop as a record holds it: its own file if that is small, and else one that is."""
    size = within_limit(picture.size)
    if picture.format in _PACKED and size == picture.size and len(original) <= _COMFORTABLE_BYTES:
        return original
    picture = opaque(picture).resize(size, reducing_gap=2)
    data, quality = as_png(picture), 90
    while len(data) > _COMFORTABLE_BYTES:
        picture.save(file := io.BytesIO(), "JPEG", quality=quality)
        data, quality = file.getvalue(), quality - 15
        if quality < 50:
            picture, quality = picture.reduce(2), 90
    return data
