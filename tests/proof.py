"""Proofreading a scene: what is cut short, off the screen, on top of something, or too small."""

from functools import partial
from itertools import chain, combinations

import pygame

from scenes.menus.editor.workbench import Workbench
from scenes.tables.table import Table
from scenes.ui import device, lettering, shapes
from scenes.ui.canvas import Canvas

PHONES = [(360, 640), (390, 844), (640, 360)]
LEAST_BUTTON = 44
"""In points, on a phone."""

pairs = partial(combinations, r=2)


class Proof(Canvas):
    """Notes where the ink of each line of text falls."""

    def __init__(self, size):
        super().__init__(shapes.opaque(size), device.now.scale_for(size))
        self.lines, self._text = [], None

    def text(self, text, *arguments, **options):
        self._text = text
        return super().text(text, *arguments, **options)

    def blit(self, sprite, at):
        if self._text:
            self.lines.append((self._text, sprite.get_bounding_rect(100).move(at)))
        self._text = None

    def blits(self, strokes):
        pass


def proofreader(user, monkeypatch):
    """A function that looks at the scene on top, and returns all that it has found wrong so far."""
    found, fitting, font = set(), lettering._fitting, lettering.font

    def noting_cuts(text, pixels, weight, room, tail=""):
        found.update([f"cut short: {text}"] * bool(tail))
        return fitting(text, pixels, weight, room, tail)

    def noting_sizes(file, pixels, script):
        found.update([f"text of {pixels} pixels"] * (pixels < device.now.least_text))
        return font(file, pixels, script)

    def look():
        user.tick()
        user.scene.paint(proof := Proof(user.scene.canvas.size), keyboard=False)
        getattr(user.scene, "draw_page", lambda _: None)(proof)
        for text, box in proof.lines:
            if not pygame.Rect((0, 0), proof.size).contains(box):
                found.add(f"off the screen: {text}")
        widgets = [one for one in user.scene.form.widgets if not isinstance(one, Table | Workbench)]
        places = [(getattr(one, "label", one), one.rect.inflate(-1, -1)) for one in widgets]
        for (one, here), (other, there) in chain(*map(pairs, (proof.lines, places))):
            if here.colliderect(there):
                found.add(f"overlap: {one} / {other}")
        if device.now.is_phone:
            found.update(_hard_to_press(widgets, proof))
        return found

    monkeypatch.setattr(lettering, "_fitting", noting_cuts)
    monkeypatch.setattr(lettering, "font", noting_sizes)
    lettering._line.cache_clear()
    lettering._pieces.cache_clear()
    return look


def _hard_to_press(widgets, canvas):
    """A table's own places are left out, as a finger snaps to the nearest of them."""
    for part in (part for one in widgets for part in one.parts() if part.role != "note"):
        points = min(part.rect.size) * canvas.scale / device.now.density
        if round(points) < LEAST_BUTTON:
            yield f"{points:.0f} points across: {part.label}"
        if not canvas.area.inflate(1, 1).contains(part.rect):
            yield f"off the screen: {part.label}"
