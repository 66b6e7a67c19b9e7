"""Turning SVG into small PNG files."""

from io import BytesIO
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

SCENES = Path(__file__).parent.parent.parent / "scenes"


def rendered(drawing: str, size: tuple[float, float], pixels: int) -> Image.Image:
    """A drawing of this size in its own units, as a picture so many pixels wide."""
    wide, tall = size
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {tall}" '
        f'width="{pixels}" height="{round(pixels * tall / wide)}">{drawing}</svg>'
    )
    font = SCENES / "ui/fraunces/Fraunces-ExtraBold.ttf"
    data = resvg_py.svg_to_bytes(document, font_files=[str(font)], skip_system_fonts=True)
    return Image.open(BytesIO(bytes(data))).convert("RGBA")


def with_edge(image: Image.Image, colour: str) -> Image.Image:
    """The picture with its clear pixels in this colour, so that scaling leaves no dark fringe."""
    pixels = np.array(image)
    pixels[pixels[..., 3] == 0, :3] = list(bytes.fromhex(colour[1:]))
    return Image.fromarray(pixels)


def with_palette(image: Image.Image, colours: int) -> Image.Image:
    """The picture in a few colours. Unlike Pillow's own choice, flat areas keep theirs exactly."""
    packed, where, counts = np.unique(
        np.asarray(image).view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    found = packed.view(np.uint8).reshape(-1, 4)
    seen = found.astype(float)
    seen[:, :3] *= seen[:, 3:] / 255
    error, nearest = np.full(len(found), 1e9), np.zeros(len(found), np.uint8)
    palette: list[int] = []
    while len(palette) < colours and error.any():
        worst = int(np.argmax(error * counts))
        distance = ((seen - seen[worst]) ** 2).sum(axis=1)
        nearest[distance < error] = len(palette)
        error = np.minimum(error, distance)
        palette.append(worst)
    result = Image.frombytes("P", image.size, nearest[where].tobytes())
    result.putpalette(found[palette].tobytes(), "RGBA")
    return result


def save(image: Image.Image, path: str) -> None:
    (SCENES / path).parent.mkdir(parents=True, exist_ok=True)
    image.save(SCENES / path, optimize=True)
