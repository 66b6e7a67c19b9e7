"""Draw the README's pictures and its GIF: python -m tools.make_pictures"""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.match import AnyMatch
from scenes.app import App
from scenes.files.gif_maker import GifMaker
from scenes.tabletop.highlights import Clip, highlights
from scenes.tabletop.reel import Reel
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_SIZE, _GIF_SIZE = (1280, 720), (800, 450)
_TABLES = {
    "halma": ("square", "fox cat"),
    "conquest": ("world", "bear toad cat fox"),
    "diplomacy": ("middle-earth", "slug rabbit bear cat toad"),
    "tsuro": ("classic", "fox mouse bear toad"),
    "fortify": ("quarters", "toad cat"),
}
_FRAME, _SHOUTED = 0.05, 0.4


def among_regulars(name: str) -> AnyMatch:
    """A whole game, the same every time."""
    game, (board, seats) = GAMES[name], _TABLES[name]
    options = {"placement": "choose"} if name == "fortify" else {}
    match = game.start(game.setup(game.players(seats.split()), game.open_map(board), options), 1)
    play_out(game, match)
    return match


def write_still(match: AnyMatch, clip: Clip) -> None:
    """A clip while its lettering is up, or else at its end."""
    canvas, reel = Canvas(shapes.opaque(_SIZE)), Reel(match, [clip])
    reel.place(canvas, moves=False)
    while not (reel.is_over or reel.company.celebration):
        reel.run(_FRAME)
    reel.run(_SHOUTED)
    reel.draw_alone(canvas)
    pygame.image.save(canvas.surface, PICTURES / f"{match.setup.game}.png")


def write_title() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARLOUR_HOME"] = home
        with App(_SIZE) as app:
            app.arcade.show_title()
            app.step(0)
            pygame.image.save(app.window.surface, PICTURES / "title.png")


def main() -> None:
    gif = GifMaker(_GIF_SIZE)
    for match in map(among_regulars, _TABLES):
        clip = max(highlights(match)[:-1], key=lambda one: one.moment.size)
        write_still(match, clip)
        list(gif.shoot_clips(match, [clip]))
    (PICTURES / "parlour.gif").write_bytes(gif.data())
    write_title()


if __name__ == "__main__":
    main()
