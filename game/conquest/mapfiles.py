"""Reading the `.map` files of the programs Domination and Conquest."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from game.conquest.world import MOST_BONUS, ContinentPlan, Plan, TerritoryPlan, World
from game.core.errors import BadInput, located
from game.core.limits import TERRITORIES
from game.core.text import numbered_lines
from game.core.words import plain_text, quoted

Lines = list[tuple[int, str]]

_LONGEST_NAME = 80
_HEADING = re.compile(r"\[\s*(\w+)\s*\]")
_TELLTALE = re.compile(r"^[ \t]*\[(countries|territories|continents)\]", re.I | re.M)


def is_map_file(path: Path, text: str) -> bool:
    return path.suffix.lower() == ".map" or bool(_TELLTALE.search(text))


def read_map_file(text: str) -> World:
    """Either format. A fault is refused with its line."""
    sections: dict[str, Lines] = {}
    starts: dict[str, int] = {}
    lines: Lines = []
    last = 1
    for last, line in numbered_lines(text.rstrip("\0\x1a")):
        if heading := _HEADING.fullmatch(line):
            starts[heading[1].lower()] = last
            lines = sections.setdefault(heading[1].lower(), [])
        elif not line.startswith(";"):
            lines.append((last, line))
    kind = "countries" if "countries" in sections else "territories"
    listed, continents = sections.get(kind), sections.get("continents", [])
    if not listed:
        cause = "the map has no territories: none is listed under [countries] or [Territories]"
        raise BadInput(cause, line=starts.get(kind, last))
    for noun, rows in (("territories", listed), ("continents", continents)):
        if len(rows) > TERRITORIES:
            raise BadInput(f"a map has at most {TERRITORIES:,} {noun}", line=rows[TERRITORIES][0])
    if kind == "countries":
        plan = _domination(continents, listed, sections.get("borders", []))
    else:
        plan = _conquest(continents, listed)
    with located(line=starts[kind]):
        return World(plan, [number for number, _ in listed])


def _domination(continent_lines: Lines, country_lines: Lines, border_lines: Lines) -> Plan:
    continents = _continents(continent_lines, str.split, "Name bonus colour")
    indexes: dict[int, int] = {}
    countries: list[tuple[str, int, tuple[float, float] | None]] = []
    for number, line in country_lines:
        with located(line=number):
            words = line.split()
            if len(words) < 3:
                raise BadInput(f"expected “id Name continent x y”, not {quoted(line)}")
            key, continent = _number(words[0], "an id"), _number(words[2], "a continent")
            if key in indexes:
                raise BadInput(f"two territories have the id {key}")
            if not 1 <= continent <= len(continents):
                raise BadInput(f"{quoted(words[1])} is in continent {continent}, which is unknown")
            indexes[key] = len(countries)
            countries.append((_name(words[1]), continent - 1, _place(words[3:5])))
    borders: list[set[int]] = [set() for _ in countries]
    for number, line in border_lines:
        with located(line=number):
            keys = [_number(word, "an id") for word in line.split()]
            if unknown := [key for key in keys if key not in indexes]:
                what = "territory" if unknown[0] == keys[0] else "neighbour"
                raise BadInput(f"unknown {what}: no territory has the id {unknown[0]}")
            borders[indexes[keys[0]]].update(indexes[key] for key in keys[1:])
    territories = (
        TerritoryPlan(name, continent, tuple(sorted(others)), at)
        for (name, continent, at), others in zip(countries, borders, strict=True)
    )
    return Plan(continents, tuple(territories))


def _conquest(continent_lines: Lines, territory_lines: Lines) -> Plan:
    continents = _continents(continent_lines, lambda line: line.rsplit("=", 1), "Name=bonus")
    continent_indexes = {_spelling(one.name): index for index, one in enumerate(continents)}
    rows = [(number, line.split(",")) for number, line in territory_lines]
    indexes: dict[str, int] = {}
    for number, fields in rows:
        if len(fields) < 4 or not fields[0].strip():
            cause = f"expected “Name,x,y,Continent,Neighbour,…”, not {quoted(','.join(fields))}"
            raise BadInput(cause, line=number)
        if _spelling(fields[0]) in indexes:
            raise BadInput(f"two territories are called {quoted(fields[0].strip())}", line=number)
        indexes[_spelling(fields[0])] = len(indexes)
    territories = []
    for number, (spelt, x, y, continent, *others) in rows:
        with located(line=number):
            name = _name(spelt)
            within = _look_up(continent_indexes, continent, f"{quoted(name)} is in the continent")
            fault = f"{quoted(name)} has the neighbour"
            borders = {_look_up(indexes, other, fault) for other in others if other.strip()}
            at = _place([x, y])
            territories.append(TerritoryPlan(name, within, tuple(sorted(borders)), at))
    return Plan(continents, tuple(territories))


def _continents(
    lines: Lines, split: Callable[[str], list[str]], form: str
) -> tuple[ContinentPlan, ...]:
    continents = []
    for number, line in lines:
        with located(line=number):
            if len(fields := split(line)) < 2:
                raise BadInput(f"expected “{form}”, not {quoted(line)}")
            if abs(bonus := _number(fields[1], "a bonus")) > MOST_BONUS:
                raise BadInput(f"a bonus is at most {MOST_BONUS}, not {bonus}")
            continents.append(ContinentPlan(_name(fields[0]), bonus))
    return tuple(continents)


def _look_up(indexes: dict[str, int], name: str, fault: str) -> int:
    if (index := indexes.get(_spelling(name))) is None:
        raise BadInput(f"{fault} {quoted(name.strip())}, which is unknown")
    return index


def _name(text: str) -> str:
    return plain_text(" ".join(text.replace("_", " ").split()))[:_LONGEST_NAME]


def _spelling(text: str) -> str:
    return unicodedata.normalize("NFC", _name(text)).casefold()


def _number(text: str, what: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text.strip()):
        raise BadInput(f"{what} must be a whole number, not {quoted(text.strip())}")
    return int(text)


def _place(fields: list[str]) -> tuple[float, float] | None:
    if len(fields) < 2 or not all(field.strip() for field in fields):
        return None
    return _number(fields[0], "a coordinate"), _number(fields[1], "a coordinate")
