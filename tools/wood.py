"""Wood grain from noise."""

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.float64]
"""`[x, y, channel]`, from 0 to 255."""


def noise(random: np.random.Generator, size: tuple[int, int], blur: tuple[float, float]) -> Picture:
    """Smooth noise of unit spread that repeats at its edges. `blur` is in pixels along x and y."""
    fx, fy = np.fft.fftfreq(size[0])[:, None], np.fft.fftfreq(size[1])[None, :]
    lowpass = np.exp(-2 * np.pi**2 * ((fx * blur[0]) ** 2 + (fy * blur[1]) ** 2))
    field = np.fft.ifft2(np.fft.fft2(random.normal(size=size)) * lowpass).real
    scaled: Picture = (field - field.mean()) / field.std()
    return scaled


def wood(
    random: np.random.Generator,
    size: tuple[int, int],
    colour: tuple[int, int, int],
    contrast: float,
) -> Picture:
    """A plank whose grain runs along x."""
    rings = np.sin(3.0 * noise(random, size, (110, 9)) + 0.3 * noise(random, size, (14, 4)))
    grain = 0.5 * rings + 0.5 * noise(random, size, (30, 1.0)) + 0.3 * noise(random, size, (4, 0.5))
    warmth = np.array([0.85, 1.0, 1.25])  # dark grain is also redder
    plank: Picture = np.array(colour) * (1 + contrast * grain[..., None] * warmth)
    return plank
