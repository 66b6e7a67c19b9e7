"""Where pieces and names go at one zoom, so that none overlaps another."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface, Vector2

from game.boards.atlas import SEA, Point
from game.boards.smoothing import blurred
from scenes.tables.atlas import curves
from scenes.tables.atlas.geography import Geography
from scenes.ui import lettering, theme
from scenes.ui.canvas import Stroke
from scenes.ui.fonts import Weight
from scenes.ui.theme import Colour

_PIECE = 18
_NAME, _SIGN = 14.5, 18
_SMALLEST_TEXT = 10
_MINIATURE = 720
"""A map that is narrower than this many units goes without names."""
_MOST_LANES_AVOIDED = 60
_LEAST_NAMED = 0.85
"""If fewer names fit, nobody could tell which piece each is for, so none is shown."""
_SEA_INK: Colour = (150, 184, 214)


class Labels(NamedTuple):
    """The places of a map's names and pieces at one zoom.

    Pixels here count from the map's upper left corner.
    """

    radii: list[int]
    """How much room each territory's piece has."""
    names: dict[int, Stroke]
    """Those that fit. Zooming in makes room for the rest."""
    signs: list[Stroke]


def name_size(unit: float) -> int:
    return max(_SMALLEST_TEXT, round(_NAME * unit))


@lru_cache(maxsize=24)
def labels_for(geography: Geography, scale: float, unit: float) -> Labels:
    """`scale` is pixels to a tile, and `unit` is pixels to a layout unit."""
    atlas = geography.atlas
    spots = [Vector2(spot) * scale for spot in atlas.spots]
    piece = _PIECE * unit * geography.piece_size
    largest = min(piece, max(0.72 * piece, 1.85 * scale * geography.piece_size**2))
    radii = np.clip(_elbow_room(geography) * scale / 2.3, 4, largest).astype(int).tolist()
    taken = [
        Rect(0, 0, 2 * r, 2 * r).move_to(center=at) for at, r in zip(spots, radii, strict=True)
    ]
    page = Rect(0, 0, atlas.width * scale, atlas.height * scale)

    def claim(boxes: Iterator[Rect]) -> Rect | None:
        free = next((box for box in boxes if box.collidelist(taken) < 0), None)
        taken.extend([free] if free else [])
        return free

    names, size = {}, name_size(unit)
    lanes = [Rect(x * scale - 2, y * scale - 2, 4, 4) for x, y in _lane_dots(geography)]
    is_miniature = page.w < _MINIATURE * unit
    for land in () if is_miniature else np.argsort(_elbow_room(geography)).tolist():
        texts = _breaks(geography.names[land], size, 15 * scale)
        for avoided, text in product((lanes, []), texts):
            boxes = _around(taken[land], lettering.outlined_size(text, size, Weight.SEMIBOLD), page)
            clear = (box for box in islice(boxes, 8) if box.collidelist(avoided) < 0)
            if box := claim(clear if avoided else boxes):
                names[land] = lettering.outlined(text, size, Weight.SEMIBOLD), box.topleft
                break
    if len(names) < _LEAST_NAMED * len(spots):
        names.clear()
        del taken[len(spots) :]
    signs = []
    for sprite, places in _signs(geography, unit):
        boxes = (sprite.get_rect(center=Vector2(at) * scale).clamp(page) for at in places)
        if box := claim(boxes):
            signs.append((sprite, box.topleft))
    return Labels(radii, names, signs)


def _breaks(name: str, size: int, room: float) -> list[str]:
    """A name on one line and on two, whichever suits it first."""
    spaces = [index for index, char in enumerate(name) if char == " "]
    if not spaces:
        return [name]
    cut = min(spaces, key=lambda index: abs(2 * index - len(name)))
    ways = [name, f"{name[:cut]}\n{name[cut + 1 :]}"]
    return ways[::-1] if lettering.width(name, size, Weight.SEMIBOLD) > 0.72 * room else ways


def _around(piece: Rect, size: tuple[int, int], page: Rect) -> Iterator[Rect]:
    box = Rect((0, 0), size)
    for side in (box.move_to(midtop=piece.midbottom), box.move_to(midbottom=piece.midtop)):
        for shift in (0, -0.2, 0.2, -0.36, 0.36):
            yield side.move(shift * box.w, 0).clamp(page)
    yield box.move_to(midright=piece.midleft).clamp(page)
    yield box.move_to(midleft=piece.midright).move(piece.w // 6, 0).clamp(page)


@lru_cache(maxsize=4)
def _elbow_room(geography: Geography) -> np.ndarray:
    """For each piece, how many tiles away the nearest other one is."""
    spots = np.array(geography.atlas.spots)
    distances = np.linalg.norm(spots[:, None] - spots, axis=2)
    np.fill_diagonal(distances, np.inf)
    nearest: np.ndarray = distances.min(axis=1)
    return nearest


@lru_cache(maxsize=4)
def _lane_dots(geography: Geography) -> list[Point]:
    """Places that a name should leave uncovered, if it can."""
    lanes = geography.atlas.lanes if len(geography.atlas.lanes) <= _MOST_LANES_AVOIDED else ()
    lines = (curves.evenly(curves.smoothed(lane.points), 1.2) for lane in lanes)
    return [(x, y) for line in lines for x, y in line.tolist()]


def _signs(geography: Geography, unit: float) -> Iterator[tuple[Surface, list[Point]]]:
    """Each sign with the places where it might go, best first."""
    atlas, size = geography.atlas, max(_SMALLEST_TEXT, round(_SIGN * unit))
    placed = {sign.name: sign.at for sign in atlas.signs}
    for number, region in enumerate(geography.regions):
        if region.sign and not geography.tracing:  # artwork has its own
            at = placed.pop(region.name, None)
            ink = theme.mix(region.colour, theme.WHITE, 0.25)
            sprite = lettering.outlined(region.sign, size, Weight.BOLD, ink)
            yield sprite, _near(at) if at else _offshore(geography)[number]
    for name, at in placed.items():
        yield lettering.outlined(name, size, Weight.MEDIUM, _SEA_INK), _near(at)
    for lane in atlas.lanes:
        ends = [x // atlas.width for x, _ in (lane.points[0], lane.points[-1])]
        if ends[0] != ends[1]:
            left, right = (lane.end, lane.start) if ends[0] < ends[1] else (lane.start, lane.end)
            y = min(lane.points, key=lambda at: min(at[0] % atlas.width, -at[0] % atlas.width))[1]
            for text, x in (("← {}", 0), ("{} →", atlas.width)):
                words = text.format(geography.names[left if x else right])
                sprite = lettering.outlined(words, name_size(unit), Weight.MEDIUM, _SEA_INK)
                yield sprite, [(x, y + shift) for shift in (-6.5, -8, 8)]


def _near(at: Point) -> list[Point]:
    return [(at[0], at[1] + shift) for shift in (0, -2, 2, -4, 4)]


@lru_cache(maxsize=4)
def _offshore(geography: Geography) -> list[list[Point]]:
    """For each region, places in open water that are nearer to it than to any other."""
    grid = geography.atlas.grid[::3, ::3]
    regions = np.array([-1, *geography.region_of, -1])[grid]
    crowd, shore = blurred(grid != SEA, 2.5), blurred(grid != SEA, 1.1)
    found = []
    for number in range(len(geography.regions)):
        own = blurred(regions == number, 2.5)
        appeal = (2 * own - crowd) * np.where(shore < 0.25, 1, 0.01) * (own > 0.02)
        best = np.argsort(-appeal, axis=None)[:24]
        ys, xs = np.unravel_index(best[appeal.flat[best] > 0], grid.shape)
        found.append([(3.0 * x, 3.0 * y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)])
    return found
