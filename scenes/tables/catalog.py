"""The look of each game in `game.catalog`."""

from collections.abc import Sequence

from game.core.faces import Face
from game.core.setup import Setup
from scenes.tables.colours import styles_among, styles_in
from scenes.tables.conquest.entry import CONQUEST
from scenes.tables.diplomacy.entry import DIPLOMACY
from scenes.tables.fortify.entry import FORTIFY
from scenes.tables.halma.entry import HALMA
from scenes.tables.tsuro.entry import TSURO
from scenes.ui.theme import SeatStyle

LOOKS = {
    "halma": HALMA,
    "conquest": CONQUEST,
    "diplomacy": DIPLOMACY,
    "tsuro": TSURO,
    "fortify": FORTIFY,
}


def styles_of(setup: Setup) -> Sequence[SeatStyle]:
    narrator = LOOKS[setup.game].narrator
    return styles_in(setup) if narrator.has_free_colours else narrator.styles


def styles_to_be(
    game: str, names: Sequence[str], faces: Sequence[Face | None]
) -> Sequence[SeatStyle]:
    """For a table that is still being filled."""
    narrator = LOOKS[game].narrator
    return styles_among(names, faces) if narrator.has_free_colours else narrator.styles
