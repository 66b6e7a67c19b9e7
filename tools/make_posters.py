"""Draw the pictures on the title's boxes: python -m tools.make_posters

Each is a moment of a real game, drawn by its own table. They are files, so the title shows at once.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.conquest.state import Fought
from game.core.frame_source import AnyFrame
from game.core.match import AnyMatch
from game.diplomacy.state import Resolved
from game.halma import textfile
from scenes.tables.catalog import LOOKS
from scenes.ui import shapes
from scenes.ui.canvas import Canvas

POSTERS = Path(__file__).parent.parent / "scenes" / "posters"
SIZE = (720, 540)
_HALMA = """
    .1111...........
    1.11............
    11.1..1..2......
    1.1..1.2........
    11..1.1...2.....
    ...1..2.........
    ........2.......
    ................
    ................
    ................
    ................
    ..............22
    .............222
    ..............22
    .............222
    ............2222
    c2-e4-g4-i4
"""


def poster(match: AnyMatch, step: int, progress: float, board: FRect, scale: float) -> None:
    """Part of a board, part of the way through the first animation of a step."""
    canvas = Canvas(shapes.opaque(SIZE), scale)
    table = LOOKS[match.setup.game].table(match.rules, match.frame(step - 1, None))
    table.place(canvas, board)
    table.play(match.frame(step, None))
    table.update(progress * table.animations[0].duration)
    table.draw(canvas)
    pygame.image.save(canvas.surface, POSTERS / f"{match.setup.game}.png")


def among_machines(name: str, seats: int, board: str = "") -> AnyMatch:
    """A whole game, the same every time."""
    game = GAMES[name]
    match = game.start(
        game.setup(game.players(["medium"] * seats), game.open_map(board or game.maps[0])), seed=3
    )
    play_out(game, match)
    return match


def moment(
    name: str, seats: int, wanted: Callable[[AnyFrame], bool], board: str = ""
) -> tuple[AnyMatch, int]:
    """A game among machines, and the first step in it that is as wanted."""
    match = among_machines(name, seats, board)
    return match, next(n for n in range(1, match.step) if wanted(match.frame(n, None)))


def eventful(frame: AnyFrame) -> bool:
    """In Slug Diplomacy, a resolution once the races have met."""
    return frame.view.position.turn == 7 and any(isinstance(e, Resolved) for e in frame.events)


def main() -> None:
    POSTERS.mkdir(exist_ok=True)
    poster(textfile.read(GAMES["halma"], _HALMA, Path()), 1, 0.78, FRect(-36, -36, 1000, 1000), 1.3)

    def in_africa(frame: AnyFrame) -> bool:
        names = {"North Africa", "Egypt", "Southern Europe", "Middle East", "Western Europe"}
        lands = {n for n, one in enumerate(world["territories"]) if one["name"] in names}
        fights = (event for event in frame.events if isinstance(event, Fought))
        return any({fight.source, fight.target} <= lands and fight.round > 1 for fight in fights)

    world: Any = GAMES["conquest"].open_map("world").board
    poster(*moment("conquest", 5, in_africa), 0.9, FRect(-400, -75, 1200, 675), 1.5)

    poster(*moment("diplomacy", 5, eventful), 0.45, FRect(-330, -330, 945, 787), 1.5)
    poster(
        *moment("tsuro", 5, lambda frame: frame.step == 26, "classic"),
        0.6,
        FRect(-40, -140, 760, 760),
        1.06,
    )
    fortify = moment("fortify", 2, lambda frame: frame.step == 70)
    poster(*fortify, 0.5, FRect(-160, -240, 900, 900), 1.2)


if __name__ == "__main__":
    main()
