"""A die as a solid: it tumbles in three dimensions and comes to rest on the face decided for it."""

import math
from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.ui import device, marbles, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.motion import arc, ease_out
from scenes.ui.shapes import Point
from scenes.ui.theme import Colour

Vectors = NDArray[np.float64]

SHORT_ROLL_SECONDS = 0.7
"""For dice that are thrown again and again. The sound “roll” lasts as long."""
BOUNCES = (0.0, 0.34, 0.62, 0.82, 0.94)
"""When in its roll a die is on the table."""

_STOCK_POSES = 7
_SLOW, _STILL = 0.04, 0.002
"""With so many turns left, the eye can follow a die; and it no longer sees it turn."""
_ROUNDING = 0.24
_LONGEST_REACH = math.sqrt(3) * (1 - _ROUNDING) + _ROUNDING
_LIGHT = np.array([-0.35, -0.5, 0.79])
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def _rotation(axis: tuple[float, float, float], angle: float) -> Vectors:
    (x, y, z), cos = pygame.Vector3(axis).normalize(), math.cos(angle)
    sin, rest = math.sin(angle), 1 - cos
    return np.array(
        [
            [cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin],
            [x * y * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin],
            [x * z * rest - y * sin, y * z * rest + x * sin, cos + z * z * rest],
        ]
    )


_FACES = {  # each turns the face that looks at the viewer to its place; opposites add up to 7
    1: np.eye(3),
    6: _rotation((1, 0, 0), math.pi),
    2: _rotation((1, 0, 0), math.pi / 2),
    5: _rotation((1, 0, 0), -math.pi / 2),
    3: _rotation((0, 1, 0), math.pi / 2),
    4: _rotation((0, 1, 0), -math.pi / 2),
}
_NORMALS = np.array([turn[:, 2] for turn in _FACES.values()])
_CIRCLE = np.array(shapes.regular(32, turn=0.1))
_CORE = (1 - _ROUNDING) * np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


def _on_face(face: int, points: Vectors) -> Vectors:
    return np.concatenate([points, np.ones_like(points[..., :1])], axis=-1) @ _FACES[face].T


_PLATES = {face: _on_face(face, 0.62 * np.sign(_CIRCLE) + 0.24 * _CIRCLE) for face in _FACES}
_SPOTS = {
    face: _on_face(face, 0.47 * np.array(pips)[:, None] + 0.175 * _CIRCLE[::2])
    for face, pips in _PIPS.items()
}


class Die:
    """One die's roll. How it flies is chance; what it shows is not."""

    def __init__(self, face: int, colour: Colour, random: Random) -> None:
        self.face = face
        self.colour = colour
        self._axis = (random.uniform(0.6, 1), random.uniform(-1, 1), random.uniform(-0.4, 0.4))
        self._turns = random.uniform(2.2, 3.2)
        self._stops = random.uniform(0.78, 1)
        """When it has done turning. As dice differ in this, few are smoothed in any one frame."""
        self._thrown_from = pygame.Vector2(random.uniform(-0.9, 0.9), random.uniform(0.7, 1.0))
        flat = _rotation((0, 0, 1), random.uniform(-0.3, 0.3)) @ _FACES[face].T
        self._rest = _rotation((1, 0, 0), 0.3) @ flat
        self._still: dict[tuple[float, bool], pygame.Surface] = {}

    def pose(self, progress: float) -> Vectors:
        """The rotation of the die, part of the way through its roll."""
        return _rotation(self._axis, math.tau * self._turns_left(progress)) @ self._rest

    def showing(self, progress: float) -> int:
        """The face most squarely toward the viewer."""
        pose = self.pose(progress)
        return max(_FACES, key=lambda face: (pose @ _FACES[face])[2, 2])

    def draw(
        self, canvas: Canvas, rest: Point, size: float, progress: float, *, faded: bool = False
    ) -> None:
        height = _height(progress)
        ground = rest + self._thrown_from * size * (1 - ease_out(progress))
        drop = size * (0.1 + 0.2 * height)
        canvas.sprite(marbles.shadow(canvas.px(1.25 * size), 0.45), ground + (drop / 2, drop))
        picture = self._sprite(canvas.scale * size / 2, progress, faded)
        canvas.sprite(picture, ground - (0, 0.75 * size * height))

    def _sprite(self, unit: float, progress: float, faded: bool) -> pygame.Surface:
        """A browser is sent every new picture, so its dice all tumble through the same few."""
        if device.now.is_browser and (step := round(_STOCK_POSES * self._turns_left(progress))):
            return _stock_picture(self.colour, step % _STOCK_POSES, unit)
        if (left := self._turns_left(progress)) > _STILL and not device.now.is_browser:
            half = unit * (1 + 0.2 * _height(progress))
            return _picture(self.colour, self.pose(progress), half, is_fast=left > _SLOW)
        if (unit, faded) not in self._still:
            self._still[unit, faded] = (
                _faded(self._sprite(unit, 1, faded=False))
                if faded
                else _picture(self.colour, self._rest, unit)
            )
        return self._still[unit, faded]

    def _turns_left(self, progress: float) -> float:
        return self._turns * math.pow(max(0, 1 - progress / self._stops), 2.2)


@lru_cache(maxsize=64)
def _stock_picture(colour: Colour, number: int, half: float) -> pygame.Surface:
    pose = _rotation((0.8, 0.5, 0.2), math.tau * (number + 0.5) / _STOCK_POSES)
    return _picture(colour, pose, half)


def _faded(picture: pygame.Surface) -> pygame.Surface:
    """Three fifths of the way to the colour of the felt."""
    faded = shapes.tinted(picture, theme.mix(theme.WHITE, theme.BLACK, 0.6))
    faded.fill(theme.mix(theme.BLACK, theme.FELT, 0.6), special_flags=pygame.BLEND_RGB_ADD)
    return faded


def _picture(
    colour: Colour, pose: Vectors, half: float, *, is_fast: bool = False
) -> pygame.Surface:
    """Half of the time goes on smoothing edges, which nobody can see while it spins fast."""
    body, pip = colour, theme.NIGHT if theme.is_light(colour) else theme.WHITE
    edge = theme.mix(body, theme.BLACK, 0.24)
    centre = math.ceil(_LONGEST_REACH * half) + 1
    picture = pygame.Surface((2 * centre, 2 * centre), pygame.SRCALPHA)
    picture.fill((*edge, 0))

    def fill(outlines: Vectors, colour: Colour) -> None:
        for points in (outlines + centre).tolist():
            pygame.draw.polygon(picture, colour, points)
            if not is_fast:
                pygame.draw.aalines(picture, colour, True, points)

    # The outline of a rounded cube: in each direction, its furthest corner plus the rounding.
    corners = _CORE @ (flatten := half * pose[:2].T)
    outline = corners[(_CIRCLE @ corners.T).argmax(axis=1)] + half * _ROUNDING * _CIRCLE
    fill(outline[None], edge)
    normals = _NORMALS @ pose.T
    facings, lights = normals[:, 2].tolist(), (normals @ _LIGHT).tolist()
    for face, facing, light in zip(_FACES, facings, lights, strict=True):
        if facing > 0.12:
            shade = 0.5 * max(0.0, 0.88 - light)
            fill(_PLATES[face][None] @ flatten, theme.mix(body, theme.BLACK, shade))
            fill(_SPOTS[face] @ flatten, theme.mix(pip, theme.BLACK, shade))
    return picture


def _height(progress: float) -> float:
    for bounce, (start, end) in enumerate(pairwise(BOUNCES)):
        if progress < end:
            return 0.42**bounce * arc((progress - start) / (end - start))
    return 0.0
