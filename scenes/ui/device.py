"""The kind of screen that this process draws for.

`now` is a window's, unless a browser has said otherwise. Each browser has a process of its own.
"""

from dataclasses import dataclass
from functools import cached_property

from scenes.ui.motion import clamp

_LEAST_TABLET = (740, 500)
_PHONE_AREA = (424, 753)
_PHONE_UNIT = (0.85, 1.1)
"""At the least of these points to a unit, a button is 44 points high."""
_LEAST_TEXT = 14


@dataclass(frozen=True)
class Device:
    """What sort of screen it is. Its size is the canvas's."""

    is_browser: bool = False
    is_touched: bool = False
    """Whether it is worked by a finger, which cannot hover or right-click, and has no keys."""
    is_phone: bool = False
    density: float = 1.0
    """Pixels to a point, which a browser calls a CSS pixel."""

    def scale_for(self, pixels: tuple[int, int]) -> float | None:
        """A phone's pixels to a layout unit. Any other screen fits the full layout in."""
        if not self.is_phone:
            return None
        short, long = sorted(side / self.density for side in pixels)
        fitting = min(short / _PHONE_AREA[0], long / _PHONE_AREA[1])
        return self.density * clamp(fitting, *_PHONE_UNIT)

    @cached_property
    def least_text(self) -> int:
        """In pixels."""
        return round(_LEAST_TEXT * self.density) if self.is_phone else 0


now = Device()


def use(device: Device) -> None:
    global now
    now = device


def worded(text: str) -> str:
    """Our own words about clicking, as they are said to a finger if that is what there is."""
    return text.replace("Click", "Tap").replace("click", "tap") if now.is_touched else text


def is_phone_sized(points: tuple[float, float]) -> bool:
    """Whether a screen is too small for the full layout.

    >>> [is_phone_sized(size) for size in ((390, 844), (932, 430), (768, 1024), (1024, 640))]
    [True, True, False, False]
    """
    return any(side < least for side, least in zip(points, _LEAST_TABLET, strict=True))
