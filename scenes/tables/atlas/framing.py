"""Keeping what a finger may choose in view, on a map that is larger than its screen."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from scenes.tables.atlas.camera import Camera
from scenes.ui.shapes import Place

_CLEAR = 0.75
"""The share of a view, about its middle, that counts as well in sight."""


def on_all(
    camera: Camera, places: Sequence[Place], least_level: int, *, gently: bool = False
) -> Camera | None:
    """A camera that has every place well in sight: in its middle or, `gently`, only just."""
    if len(_in_sight(camera, places)) == len(places):
        return camera
    first, *rest = (FRect(place, (1e-3, 1e-3)) for place in places)
    box = first.unionall(rest)
    shown = FRect(camera.pixel(box.topleft), Vector2(box.size) * camera.scale)
    clear = FRect(camera.rect).scale_by(_CLEAR).inflate(-4, -4)
    nudged = camera.panned(Vector2(shown.clamp(clear).topleft) - shown.topleft)
    levels = range(camera.level, least_level - 1, -1)
    tried = (*[nudged] * gently, *(camera.centred(box.center, level) for level in levels))
    return next((one for one in tried if len(_in_sight(one, places)) == len(places)), None)


def on_most(camera: Camera, places: Sequence[Place]) -> Camera:
    """One at the same zoom, on the thickest cluster of places."""
    tried = (camera.centred(place, camera.level) for place in places[:: 1 + len(places) // 40])
    seen = max((_in_sight(one, places) for one in tried), key=len)
    return (seen and on_all(camera, seen, camera.level)) or camera.showing(places[0])


def _in_sight(camera: Camera, places: Sequence[Place]) -> list[Place]:
    """The whole map has everything in sight."""
    clear = camera.rect.scale_by(_CLEAR)
    return [
        place for place in places if not camera.level or clear.collidepoint(camera.pixel(place))
    ]
