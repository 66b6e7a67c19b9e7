"""Where pieces and names go at one zoom, so that none overlaps another.

Everything is first placed at the usual size. With large text each label then grows as far as its
neighbours let it, so no name is lost to the setting.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain
from typing import NamedTuple

import numpy as np
from pygame import Rect, Vector2

from game.boards import spreading
from game.boards.atlas import SEA, Point
from scenes.tables.atlas import curves
from scenes.tables.atlas.geography import SEA_COLOUR, Geography
from scenes.tables.atlas.signs import Sign, signs_of
from scenes.ui import device, lettering, shapes, theme
from scenes.ui.canvas import Stroke
from scenes.ui.fonts import Weight
from scenes.ui.motion import clamp
from scenes.ui.theme import Colour

_PIECE = 18
_ROOMY, _ROOMY_FROM_AFAR = 6, 3.6
"""With large text pieces grow too, for as long as most of them are so many radii apart."""
_NAME, _SIGN = 14.5, 18
_SMALLEST_TEXT = 10
_MINIATURE = 720
"""A map whose longer side is shorter than this many units goes without names."""
_MOST_LANES_AVOIDED = 60
_LEAST_NAMED = 0.85
"""If fewer names fit, nobody could tell which piece each is for, so none is shown."""
_LATER, _LANE = 0.02, 0.5
"""What it costs a place to be one further down its list, and to cover a lane, where lying wholly on
others' land costs 1."""
_NOBODY = -1


class Label(NamedTuple):
    """Some words in their place. They are made into a picture only when they come into view."""

    text: str
    size: int
    box: Rect
    weight: Weight = Weight.SEMIBOLD
    ink: Colour = theme.WHITE
    has_plate: bool = False
    """Coloured words need one, to be read over land."""

    @property
    def stroke(self) -> Stroke:
        words = lettering.outlined(self.text, self.size, self.weight, self.ink)
        if not self.has_plate:
            return words, self.box.topleft
        plate = shapes.rounded(self.box.inflate(8, 2).size, self.size // 2, SEA_COLOUR).copy()
        shapes.blit_centred(plate, words, plate.get_rect().center)
        return plate, shapes.corner_for(plate, self.box.center)


class Labels(NamedTuple):
    """The places of a map's names and pieces at one zoom.

    Pixels here count from the map's upper left corner.
    """

    radii: list[int]
    """How much room each territory's piece has."""
    names: dict[int, Label]
    """Those that fit. Zooming in makes room for the rest."""
    signs: list[Label]


def name_size(unit: float) -> int:
    return _sizes(_NAME, unit, theme.now.text_size)[0]


def labels_for(geography: Geography, scale: float, unit: float) -> Labels:
    """`scale` is pixels to a tile, and `unit` is pixels to a layout unit."""
    return _labels(geography, scale, unit, theme.now.text_size, theme.now.is_afar)


def usual_spacing(geography: Geography) -> float:
    """How many tiles it is from a piece to the next, as a rule."""
    return float(np.median(np.minimum(_elbow_room(geography), geography.atlas.width)))


def _sizes(units: float, unit: float, text_size: float) -> range:
    """In pixels, from what the player wants down to the usual."""
    usual = lettering.legible(max(_SMALLEST_TEXT, round(units * unit)))
    return range(max(usual, round(usual * text_size)), usual - 1, -1)


@lru_cache(maxsize=24)
def _labels(
    geography: Geography, scale: float, unit: float, text_size: float, is_afar: bool
) -> Labels:
    piece = _PIECE * unit * geography.piece_size
    largest = min(
        piece,
        max(
            (0.86 if device.now.is_phone else 0.72) * piece, 1.85 * scale * geography.piece_size**2
        ),
    )
    roomy = usual_spacing(geography) * scale / (_ROOMY_FROM_AFAR if is_afar else _ROOMY)
    largest = clamp(roomy, largest, largest * text_size**2)
    radii = np.clip(_elbow_room(geography) * scale / 2.3, 4, largest).astype(int).tolist()
    page = _Page(geography, scale, radii)
    *larger, usual = _sizes(_NAME, unit, text_size)
    is_miniature = max(page.rect.size) < _MINIATURE * unit * (0.7 if device.now.is_phone else 1)
    names = {} if is_miniature else page.all_names(usual)
    signs = []
    for sign in signs_of(geography):
        sizes = range(_sizes(_NAME if sign.is_small else _SIGN, unit, text_size)[0], usual - 1, -1)
        if label := page.claim(one for size in sizes for one in page.round_sign(sign, size)):
            signs.append(label)
    for size in () if is_afar else reversed(larger):
        for land, label in names.items():
            page.taken.remove(label.box)
            names[land] = page.claim(chain(page.round_piece(land, size), [label])) or label
    return Labels(radii, names, signs)


class _Page:
    """A map at one zoom, and the room on it that has been taken."""

    def __init__(self, geography: Geography, scale: float, radii: list[int]) -> None:
        self._geography, self._scale, atlas = geography, scale, geography.atlas
        self.rect = Rect(0, 0, atlas.width * scale, atlas.height * scale)
        self._pieces = [
            Rect(0, 0, 2 * radius, 2 * radius).move_to(center=Vector2(spot) * scale)
            for spot, radius in zip(atlas.spots, radii, strict=True)
        ]
        self._lanes = [Rect(x * scale - 2, y * scale - 2, 4, 4) for x, y in _lane_dots(geography)]
        self.taken = list(self._pieces)

    def claim(self, labels: Iterable[Label]) -> Label | None:
        """The first that has room."""
        free = next((one for one in labels if one.box.collidelist(self.taken) < 0), None)
        self.taken += [free.box] if free else []
        return free

    def all_names(self, size: int) -> dict[int, Label]:
        """The most hemmed in choose first."""
        names, count = {}, len(self._pieces)
        for tried, land in enumerate(np.argsort(_elbow_room(self._geography)).tolist(), 1):
            if label := self.claim(self.round_piece(land, size)):
                names[land] = label
            elif tried - len(names) > (1 - _LEAST_NAMED) * count:
                del self.taken[count:]
                return {}
        return names

    def round_piece(self, land: int, size: int) -> Iterator[Label]:
        """The places for a name, best first: below its piece, and off lanes and others' land."""
        texts = _breaks(self._geography.names[land], size, 15 * self._scale)
        labels = (
            Label(text, size, box.clamp(self.rect))
            for text in texts
            for box in _around(
                self._pieces[land], lettering.outlined_size(text, size, Weight.SEMIBOLD)
            )
        )
        return self._best_first(labels, land)

    def round_sign(self, sign: Sign, size: int) -> Iterable[Label]:
        box = Rect((0, 0), lettering.outlined_size(sign.text, size, sign.weight))
        boxes = (
            box.move_to(center=Vector2(at) * self._scale).clamp(self.rect) for at in sign.places
        )
        labels = (Label(sign.text, size, one, sign.weight, sign.ink) for one in boxes)
        if not sign.at_sea:
            return labels
        ranked = self._best_first(labels, _NOBODY)
        return (one._replace(has_plate=self._foreign(one.box, _NOBODY) > 0.3) for one in ranked)

    def _best_first(self, labels: Iterable[Label], home: int) -> Iterator[Label]:
        """Those that are free, in their order but for what they would cover.

        One of the first few is mostly taken, so no more are costed than could come before it.
        """
        costed: list[tuple[float, int, Label]] = []
        for number, label in enumerate(labels):
            if (box := label.box).collidelist(self.taken) < 0:
                cost = self._foreign(box, home) + _LANE * (box.collidelist(self._lanes) >= 0)
                heappush(costed, (_LATER * number + cost, number, label))
            while costed and costed[0][0] <= _LATER * (number + 1):
                yield heappop(costed)[2]
        yield from (label for *_, label in sorted(costed))

    def _foreign(self, box: Rect, home: int) -> float:
        """The share of a box that lies on land other than one territory's."""
        left, top, right, bottom = (
            int(side / self._scale) for side in (*box.topleft, *box.bottomright)
        )
        under = self._geography.atlas.grid[max(0, top) : bottom + 1, max(0, left) : right + 1]
        return np.count_nonzero((under != SEA) & (under != home + 1)) / max(1, under.size)


def _breaks(name: str, size: int, room: float) -> list[str]:
    """A name on one line and on two, whichever suits it first."""
    gaps = [index for index, char in enumerate(name[:-1]) if index and char in " -"]
    if not gaps:
        return [name]
    cut = min(gaps, key=lambda index: abs(2 * index - len(name))) + 1
    ways = [name, f"{name[:cut].rstrip()}\n{name[cut:]}"]
    return ways[::-1] if lettering.width(name, size, Weight.SEMIBOLD) > 0.72 * room else ways


def _around(piece: Rect, size: tuple[int, int]) -> Iterator[Rect]:
    box = Rect((0, 0), size)
    for side in (box.move_to(midtop=piece.midbottom), box.move_to(midbottom=piece.midtop)):
        for shift in (0, -0.2, 0.2, -0.36, 0.36):
            yield side.move(shift * box.w, 0)
    yield box.move_to(midright=piece.midleft)
    yield box.move_to(midleft=piece.midright).move(piece.w // 6, 0)


@lru_cache(maxsize=4)
def _elbow_room(geography: Geography) -> spreading.Points:
    return spreading.elbow_room(np.array(geography.atlas.spots, float))


@lru_cache(maxsize=4)
def _lane_dots(geography: Geography) -> list[Point]:
    """Places that a name should leave uncovered, if it can."""
    lanes = geography.atlas.lanes if len(geography.atlas.lanes) <= _MOST_LANES_AVOIDED else ()
    lines = (curves.evenly(curves.smoothed(lane.points), 1.2) for lane in lanes)
    return [(x, y) for line in lines for x, y in line.tolist()]
