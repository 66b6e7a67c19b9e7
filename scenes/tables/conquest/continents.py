"""The view by continent: each one's bonus, and who is closest to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import hypot
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.conquest.rules import Conquest
from game.conquest.state import HIDDEN, ConquestView
from game.conquest.world import Continent
from game.core.setup import Seat
from scenes.tables.atlas.labels import labels_for
from scenes.tables.atlas.view import MapView
from scenes.tables.conquest.painter import Painter
from scenes.ui import theme
from scenes.ui.canvas import enlarged
from scenes.ui.fonts import Weight

_TITLE, _LINE = 20, 17
_UNDER_A_WARNING = 26
_NUDGES = sorted(
    product((0, -0.2, 0.2, -0.4, 0.4), (0, -0.5, 0.5, -1, 1)), key=lambda by: hypot(*by)
)
"""In plates, the least first."""


class Race(NamedTuple):
    """Who holds the most of a continent, and what to say of that."""

    leaders: list[Seat]
    words: str


def race_for(rules: Conquest, view: ConquestView, continent: Continent) -> Race:
    owners = Counter(view.owners[continent.territories].tolist())
    held = {seat: owners[seat] for seat in view.order if owners[seat] and seat not in view.out}
    if not held:
        return Race([], "In the fog" if owners[HIDDEN] else "Nobody is close")
    most, size = max(held.values()), len(continent.territories)
    leaders = [seat for seat, count in held.items() if count == most]
    if most == size:
        return Race(leaders, f"{rules.setup.name(leaders[0])} holds it all")
    if owners[HIDDEN]:
        return Race(leaders, f"{most} of {size} in sight")
    if len(leaders) > 1:
        return Race(leaders, f"{most} of {size} each")
    return Race(leaders, f"{rules.setup.name(leaders[0])} needs {size - most} more")


def sign_boxes(shown: MapView) -> dict[str, Rect]:
    """Where the continents' names are written, in the map's pixels."""
    signs = labels_for(shown.geography, shown.camera.scale, shown.unit).signs
    return {sign.text: Rect(sign.box).move(shown.camera.origin) for sign in signs}


def draw_races(
    painter: Painter, rules: Conquest, view: ConquestView, armies: Sequence[FRect]
) -> None:
    """A plate by each continent's name, where it hides least. With no room it waits for a zoom."""
    canvas, shown, board = painter.canvas, painter.map, painter.rect.inflate(-12, -12)
    board = board.move_to(h=board.h - enlarged(_UNDER_A_WARNING)).move_to(bottom=board.bottom)
    signs = sign_boxes(shown)
    taken = list(painter.kept_clear)
    for continent, region in zip(rules.world.continents, shown.geography.regions, strict=True):
        spots = [shown.spot(land) for land in continent.territories]
        if not spots:
            continue
        sign = signs.get(region.sign) or Rect(sum(spots, Vector2()) / len(spots), (0, 0))
        at = Vector2(sign.center)
        if not shown.camera.rect.collidepoint(at):
            continue
        race = race_for(rules, view, continent)
        marbles = 24 * len(race.leaders)
        line = marbles + canvas.measure(race.words, _LINE, Weight.SEMIBOLD)
        width = 26 + max(canvas.measure(region.sign, _TITLE, Weight.BOLD), line)
        plate = FRect(0, 0, width, 22 + enlarged(_TITLE) + enlarged(_LINE))
        plate = plate.move_to(center=(at + shown.frame.topleft) / shown.unit)
        near = (plate.move(x * plate.w, y * plate.h).clamp(board) for x, y in _NUDGES)
        if not (free := [one for one in near if one.collidelist(taken) < 0]):
            continue
        name = FRect((0, 0), Vector2(sign.size) / shown.unit).move_to(center=plate.center)
        hidden = [len(one.collidelistall(armies)) + _cuts(one, name) for one in free]
        plate = free[hidden.index(min(hidden))]
        taken.append(plate)
        canvas.panel(plate, theme.NIGHT, region.colour, 12, 2)
        top = plate.centerx, plate.y + 7 + enlarged(_TITLE) / 2
        canvas.text(region.sign, top, _TITLE, region.colour, Weight.BOLD, align="centre")
        x, y = plate.centerx - line / 2, plate.bottom - 9 - enlarged(_LINE) / 2
        for number, seat in enumerate(race.leaders):
            canvas.marble(painter.styles[seat], (x + 10 + 24 * number, y), 20)
        canvas.text(race.words, (x + marbles, y), _LINE, theme.WHITE, Weight.SEMIBOLD)


def _cuts(plate: FRect, name: FRect) -> bool:
    return plate.colliderect(name) and not plate.contains(name)
