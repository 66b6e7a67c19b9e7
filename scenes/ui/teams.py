"""How partners are marked: a pennant in their team's colour, with its letter."""

from collections.abc import Mapping
from functools import lru_cache

from pygame import Surface

from game.core.rules import Sides
from game.core.setup import Seat
from scenes.ui import lettering, shapes, theme
from scenes.ui.canvas import Canvas
from scenes.ui.fonts import Weight
from scenes.ui.shapes import Place
from scenes.ui.theme import Colour

COLOURS: tuple[Colour, ...] = ((255, 226, 96), (110, 236, 255), (255, 150, 226))
_LETTERS = "ABC"
_PENNANT = shapes.drawn("-74,-92 74,-92 74,40 0,96 -74,40")


def team_of(sides: Sides, seat: Seat) -> int | None:
    """None for a seat that plays alone."""
    return next((n for n, side in enumerate(sides) if seat in side and len(side) > 1), None)


def team_to_be(options: Mapping[str, str], seat: Seat) -> int | None:
    """For a table that is still being filled. Seats join the teams in turn."""
    count = {"2": 2, "3": 3}.get(options.get("teams", ""))
    return seat % count if count else None


def draw_pennant(canvas: Canvas, team: int | None, centre: Place, size: float) -> None:
    if team is not None:
        canvas.sprite(_pennant(team, canvas.px(size)), centre)


@lru_cache(maxsize=24)
def _pennant(team: int, side: int) -> Surface:
    sprite = shapes.edged(
        shapes.polygons([_PENNANT], side, COLOURS[team]), theme.NIGHT, 1 + side // 24
    )
    letter = lettering.render(_LETTERS[team], round(0.62 * side), Weight.BOLD, theme.NIGHT)
    shapes.blit_centred(sprite, letter, (sprite.width / 2, 0.43 * sprite.height))
    return sprite
