"""`parlour render`: one step of a file as a picture, with no window."""

import io
from pathlib import Path

import pygame

from game.core.errors import BadInput
from game.core.words import counted
from game.documents import Document
from game.storage.writing import write_file
from scenes.tabletop import Tabletop
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

_USUAL_SIZE = (1920, 1080)


def render(document: Document, out: Path, step: int | None, size: tuple[int, int] | None) -> None:
    """Write the table and its panels as they stand after `step` actions, or at the end."""
    match = document.match
    if out.suffix.lower() != ".png":
        raise BadInput("the picture’s name must end in .png", file=out)
    if step is not None and step > match.step:
        cause = f"there is no step {step}: it holds {counted(match.step, 'action')}"
        raise BadInput(cause, file=document.path)
    canvas = Canvas(shapes.opaque(size or _USUAL_SIZE))
    top = Tabletop(match, match.step if step is None else step, go_to=lambda _: None)
    top.place(canvas)
    top.draw(canvas, top.whose_turn())
    for widget in (top.table, *top.panels):
        widget.draw(canvas)
    top.draw_warning(canvas)
    picture = io.BytesIO()
    pygame.image.save(canvas.surface, picture, "png")
    write_file(out, picture.getvalue())
