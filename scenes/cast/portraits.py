"""Portraits, put together from the layers that `tools.make_art` draws."""

from functools import lru_cache

import pygame

from game.core.faces import ANIMALS, AUTOMATON, Face
from game.core.regulars import REGULARS
from scenes.cast.mood import Mood
from scenes.ui import shapes
from scenes.ui.art import load_png
from scenes.ui.theme import COAT_COLOURS

LAYER_SIDES = (256, 704)
"""Every layer is kept at these sizes, because a small one is much quicker to load."""


@lru_cache(maxsize=192)
def portrait(face: Face, mood: Mood, side: int) -> pygame.Surface:
    """A face in its frame, `side` pixels square. It is shared, so copy it before changing it.

    A regular has a round gold frame and props. A person has a square frame and a jumper.
    """
    animals = ANIMALS if face.coat else (*REGULARS, AUTOMATON)
    if face.animal not in animals or face.coat not in ("", *COAT_COLOURS):
        raise ValueError(f"There is no portrait of {face!r}.")
    size = next((size for size in LAYER_SIDES if size >= side), LAYER_SIDES[-1])
    head = f"{face.animal}-{mood.value}"
    if face.coat:
        whole = shapes.tinted(_layer("person-dyed", size), COAT_COLOURS[face.coat])
        above = ["person-trim", head]
    else:
        whole = _layer(f"{face.animal}-frame", size)
        above = [head] if face.animal == AUTOMATON else [head, f"{head}-props"]
    for name in above:
        whole.blit(_layer(name, size))
    return pygame.transform.smoothscale(whole, (side, side))


def _layer(name: str, size: int) -> pygame.Surface:
    return load_png("scenes.cast", f"layers/{size}/{name}.png")
