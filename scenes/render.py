"""A game as a picture, with no window: for `parlour render`, and for an observer."""

import io
from collections.abc import Iterator
from pathlib import Path
from threading import Lock

import pygame
from tqdm import tqdm

from game.core.errors import BadInput
from game.core.match import AnyMatch
from game.core.observer import Observer
from game.core.setup import Seat
from game.core.words import counted
from game.documents import Document
from game.storage.writing import write_file
from scenes.files import gif_maker
from scenes.tabletop.highlights import highlights
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

_USUAL_SIZE = (1920, 1080)
_ONE_AT_A_TIME = Lock()
"""Observers have threads of their own, but share the fonts."""


def render(document: Document, out: Path, step: int | None, size: tuple[int, int] | None) -> None:
    """Write the table and its panels after `step` actions or all; for a GIF, until then."""
    match = document.match.in_hindsight()
    if out.suffix.lower() not in (".png", ".gif"):
        raise BadInput("the picture’s name must end in .png or .gif", file=out)
    if step is not None and step > match.step:
        cause = f"there is no step {step}: it holds {counted(match.step, 'action')}"
        raise BadInput(cause, file=document.path)
    step = match.step if step is None else step
    if out.suffix.lower() == ".png":
        write_picture(match, step, out, size or _USUAL_SIZE)
        return
    shot = gif_maker.GifMaker(size or gif_maker.USUAL_SIZE)
    _follow(shot.shoot(match, 0, step), step, "action")
    write_file(out, shot.data())


def render_highlights(document: Document, out: Path, size: tuple[int, int] | None) -> None:
    """Write a GIF of a game's best 20 to 30 seconds."""
    if out.suffix.lower() != ".gif":
        raise BadInput("highlights are a moving picture, so the name must end in .gif", file=out)
    match = document.match.in_hindsight()
    if not (clips := highlights(match)):
        raise BadInput("it holds no moves, so it has no highlights", file=document.path)
    shot = gif_maker.GifMaker(size or gif_maker.USUAL_SIZE)
    _follow(shot.shoot_clips(match, clips), len(clips), "clip")
    write_file(out, shot.data())


def _follow(shooting: Iterator[float], total: int, unit: str) -> None:
    with tqdm(total=total, unit=unit, disable=None, leave=False) as bar:
        for progress in shooting:
            bar.update(round(progress * total) - bar.n)


def write_picture(
    match: AnyMatch, step: int, out: Path, size: tuple[int, int], viewer: Seat | None = None
) -> None:
    with _ONE_AT_A_TIME:
        canvas, tabletop = (
            Canvas(shapes.opaque(size)),
            Tabletop(match, step, lambda _: None, viewer),
        )
        tabletop.place(canvas)
        tabletop.draw_alone(canvas)
    picture = io.BytesIO()
    pygame.image.save(canvas.surface, picture, "png")
    write_file(out, picture.getvalue())


class PictureObserver(Observer):
    """An observer that writes `turn-000.png`, `turn-001.png` and so on.

    Each shows the hand of the player who is next.
    """

    def __init__(self, folder: Path | str, size: tuple[int, int] = (1280, 800)) -> None:
        self._folder, self._size = Path(folder), size

    def state(self, match: AnyMatch) -> None:
        out = self._folder / f"turn-{match.step:03}.png"
        write_picture(match, match.step, out, self._size, next(iter(match.waiting), None))
