"""The source of one game's pictures of cards and missions."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Surface

from game.conquest.cards import Card, land_of
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Phase
from game.core.setup import Seat
from game.core.words import possessive
from scenes.tables.atlas.geography import Geography
from scenes.tables.conquest import aims, card_art
from scenes.ui.theme import SeatStyle


class Dealer(NamedTuple):
    """What it takes to picture a card. Widths are in pixels."""

    rules: Conquest
    geography: Geography
    styles: Mapping[int, SeatStyle]

    def card(self, card: Card | None, width: int) -> Surface:
        """Its face, or the back of one that is not shown."""
        if card is None:
            return card_art.back(width)
        return card_art.face(self.geography, land_of(self.rules.world, card), card.symbol, width)

    def mission(self, view: ConquestView, seat: Seat, width: int) -> Surface:
        meter = aims.meter(self.rules, view, seat) or aims.Meter("")
        progress = f"So far: {meter.figure}"
        if view.phase is Phase.OVER:
            progress = (
                "Done!" if view.victor == seat else "Out" if seat in view.out else meter.figure
            )
        title = f"{possessive(self.rules.setup.name(seat))} mission"
        return card_art.mission(title, meter.task, progress, self.styles[seat], width)
