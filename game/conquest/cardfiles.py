"""The reader of the card files that go with Domination's maps.

One file often serves several maps, so whatever does not fit this one is left out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.conquest.mapfiles import Lines, MapFile, sections_of, whole_number
from game.conquest.world import MOST_BONUS, MOST_CARDS, CardPlan, Mission, Symbol, fits
from game.core.errors import BadInput, located
from game.core.game import COLOUR_NAMES
from game.core.words import quoted

_SYMBOLS = {one.value: one for one in Symbol} | {
    "cannon": Symbol.ARTILLERY,
    "wildcard": Symbol.WILD,
}
_ANY = "*"


class CardFile(NamedTuple):
    """A map's own deck and missions."""

    cards: tuple[CardPlan, ...]
    missions: tuple[Mission, ...]


def read_card_file(text: str, map_file: MapFile) -> CardFile:
    """A fault is refused with its line."""
    sections = sections_of(text).lines
    if not sections.keys() & {"cards", "missions"}:
        raise BadInput("it has neither [cards] nor [missions]")
    cards, missions = sections.get("cards", []), sections.get("missions", [])
    if max(len(cards), len(missions)) > MOST_CARDS:
        raise BadInput(f"it has more than {MOST_CARDS:,} cards or missions")
    deck, plan = tuple(_cards(cards, map_file)), map_file.world.plan
    return CardFile(
        deck if any(card.symbol is not Symbol.WILD for card in deck) else (),
        tuple(one for one in _missions(missions) if fits(one, plan)),
    )


def _cards(lines: Lines, map_file: MapFile) -> Iterator[CardPlan]:
    indexes = {key: index for index, key in enumerate(map_file.ids)}
    for number, line in lines:
        with located(line=number):
            kind, *rest = _fields(line) or [""]
            symbol = _SYMBOLS.get(kind.lower())
            if symbol is Symbol.WILD:
                yield CardPlan(symbol)
            elif not (symbol and rest):
                form = "“Infantry”, “Cavalry” or “Cannon” with an id, or “wildcard”"
                raise BadInput(f"expected {form}, not {quoted(line)}")
            elif (key := whole_number(rest[0], "an id")) in indexes:
                yield CardPlan(symbol, indexes[key])


def _missions(lines: Lines) -> Iterator[Mission]:
    for number, line in lines:
        with located(line=number):
            if len(fields := _fields(line)[:6]) < 6:
                raise BadInput(f"expected a mission’s six numbers, not {quoted(line)}")
            victim, territories, armies = (whole_number(one, "each field") for one in fields[:3])
            named = [whole_number(one, "a continent") for one in fields[3:] if one != _ANY]
        if 0 <= victim <= len(COLOUR_NAMES) and territories >= 0 and armies <= MOST_BONUS:
            yield Mission(
                victim=victim - 1 if victim else None,
                territories=territories,
                armies=max(1, armies),
                continents=tuple(dict.fromkeys(one - 1 for one in named if one)),
                others=fields[3:].count(_ANY),
            )


def _fields(line: str) -> list[str]:
    return line.replace(",", " ").replace(";", " ").replace('"', " ").split()
