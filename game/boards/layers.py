"""A Tiled map's layers, as the editor shows them: moved by their offsets, and joined by name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.boards.named import Named, key_of
from game.boards.objects import Pixel, measure
from game.core.errors import BadInput
from game.core.words import quoted

T = TypeVar("T")
Keys = NDArray[np.int32]

BOARD_LAYER = "board"
TERRITORIES_LAYER = "territories"
WOODS_LAYER = "woods"
_NEAR_ENOUGH = 0.45
"""How far, in tiles, a layer may lie from the grid and still be taken to mean the nearest tiles."""


@dataclass(frozen=True)
class Placed:
    """A layer's element, with what its groups add to it."""

    element: Element
    offset: Pixel
    is_shown: bool

    @property
    def name(self) -> str:
        return self.element.get("name", "")


def placed_layers(root: Element) -> list[Placed]:
    """Every layer from the bottom up. Offsets count from the layer that is played on."""
    layers = list(_within_groups(root))
    grounds = (
        layer.offset
        for layer in layers
        if layer.element.tag == "layer" and key_of(layer.name) in (BOARD_LAYER, TERRITORIES_LAYER)
    )
    x, y = next(grounds, (0, 0))
    return [replace(one, offset=(one.offset[0] - x, one.offset[1] - y)) for one in layers]


def _within_groups(root: Element) -> Iterator[Placed]:
    waiting = [Placed(root, (0, 0), is_shown=True)]
    while waiting:
        one = waiting.pop()
        if one.element.tag in ("layer", "objectgroup"):
            yield one
            continue
        for child in reversed(one.element):
            if child.tag in ("layer", "objectgroup", "group"):
                owner = f"the layer {quoted(child.get('name', ''))}"
                x, y = (measure(child.attrib, f"offset{axis}", owner) for axis in "xy")
                is_shown = one.is_shown and child.get("visible") != "0"
                waiting.append(Placed(child, (one.offset[0] + x, one.offset[1] + y), is_shown))


def joined(layers: Sequence[Placed], join: Callable[[list[Placed]], T]) -> Named[T]:
    """For each name, what `join` makes of the layers that have it."""
    namesakes: dict[str, list[Placed]] = {}
    for layer in layers:
        namesakes.setdefault(key_of(layer.name), []).append(layer)

    def outcome(parts: list[Placed]) -> T | BadInput:
        if len({part.is_shown for part in parts}) > 1:  # a rough copy, or put out of the way?
            return BadInput(
                f"two layers have the same name, {quoted(parts[0].name)}, and one is hidden: "
                "show it to use both, or rename it"
            )
        try:
            return join(parts)
        except BadInput as fault:
            return fault

    return Named((name, outcome(parts)) for name, parts in namesakes.items())


def moved(grid: Keys, layer: Placed, root: Element) -> Keys:
    """A tile layer's grid, with each tile where the layer's offset puts it."""
    if layer.offset == (0, 0) or not grid.any():
        return grid
    width, height = (float(root.attrib[f"tile{side}"]) for side in ("width", "height"))
    indents = np.zeros(2)
    if root.get("orientation", "").lower() == "hexagonal":
        height = (height + abs(measure(root.attrib, "hexsidelength", "the map"))) / 2
        indents[int(root.get("staggerindex") != "even")] = 0.5
    ys, xs = np.nonzero(grid)
    down = layer.offset[1] / height
    rows = ys + round(down)
    across = xs + indents[ys % 2] + layer.offset[0] / width - indents[rows % 2]
    columns = across.round().astype(int)
    inside = (rows >= 0) & (rows < grid.shape[0]) & (columns >= 0) & (columns < grid.shape[1])
    if key_of(layer.name) != WOODS_LAYER:  # which is only scenery
        about = f"the offset of the layer {quoted(layer.name)}"
        if max(abs(down - round(down)), abs(across - columns).max()) > _NEAR_ENOUGH:
            raise BadInput(f"{about} puts its tiles halfway between those of the map")
        if not inside.all():
            raise BadInput(f"{about} puts some of its tiles off the map")
    result = np.zeros_like(grid)
    result[rows[inside], columns[inside]] = grid[ys[inside], xs[inside]]
    return result
