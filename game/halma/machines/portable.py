"""Arithmetic that gives the same bits on every processor, so that a seeded game repeats.

Elementwise +, −, ×, ÷ and square roots do. Powers, exponentials and matrix products do not: numpy,
BLAS and the C library each pick their code by the processor.
"""

from decimal import Context, Decimal
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_DIGITS = Context(prec=17)


def power(bases: Floats, exponent: float) -> Floats:
    """
    >>> power(np.array([0.0, 4.0]), 1.5).tolist()
    [0.0, 8.0]
    """
    return np.array([_power(base, exponent) for base in bases.tolist()])


@lru_cache(maxsize=1 << 14)
def _power(base: float, exponent: float) -> float:
    return float(_DIGITS.power(_DIGITS.create_decimal(base), Decimal(str(exponent))))


def turned(points: Floats, origin: Floats, towards: Floats) -> tuple[Floats, Floats]:
    """Each point's distance along the line from `origin` to `towards`, and to one side of it."""
    (x, y), (dx, dy) = (points - origin).T, towards - origin
    length = np.sqrt(dx * dx + dy * dy)
    return (x * dx + y * dy) / length, (y * dx - x * dy) / length
