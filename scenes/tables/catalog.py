"""The look of each game in `game.catalog`."""

from collections.abc import Sequence

from game.core.setup import Setup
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
    return LOOKS[setup.game].narrator.styles
