"""Easing: each function maps progress from 0 to 1 onto how far a thing has moved."""


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def arc(t: float) -> float:
    """The height of a throw: 0 at both ends, and 1 half way."""
    return 4 * t * (1 - t)
