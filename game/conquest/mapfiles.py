"""The reader of `.map` files, which the programs Domination and Conquest use."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.conquest.world import MOST_BONUS, ContinentPlan, Plan, TerritoryPlan, World
from game.core.errors import BadInput, located
from game.core.limits import TERRITORIES
from game.core.text import numbered_lines
from game.core.words import plain_text, quoted

Lines = list[tuple[int, str]]

_LONGEST_NAME = 80
_HEADING = re.compile(r'"?\[\s*(\w+)\s*\]"?[\s,]*(;.*)?')
_PLURALS = {
    "continent": "continents",
    "country": "countries",
    "territory": "territories",
    "border": "borders",
    "card": "cards",
    "mission": "missions",
}
_TELLTALE = re.compile(
    rf'^[ \t"]*\[[ \t]*({"|".join([*_PLURALS, *_PLURALS.values()])})[ \t]*\]', re.I | re.M
)
_DECIMAL = re.compile(r"[-+]?([0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+)(e[-+]?[0-9]{1,2})?", re.I)
_NUMBERED = re.compile(r"[-+]?[0-9]+\s+[^\s,]")
_SETTING = re.compile(r'"?(\w+)[\s=:]+(.*)')
_FILE_KEYS = ("pic", "map", "crd", "image")
_FARTHEST = 1e9


class Sections(NamedTuple):
    """A file's lines by their headings, with those before any under "". Comments are left out."""

    lines: dict[str, Lines]
    starts: dict[str, int]
    last: int


class MapFile(NamedTuple):
    """What a `.map` file says."""

    world: World
    ids: Sequence[int]
    """The number by which its pictures and its card file know each territory."""
    title: str
    files: dict[str, str]
    """The names of those files, by their keys: `pic`, `map` and `crd`, or `image`."""


def is_map_file(text: str) -> bool:
    """Whether a text is from one of these programs, though it may be a file of cards."""
    return bool(_TELLTALE.search(text))


def sections_of(text: str) -> Sections:
    lines: Lines = []
    sections, starts, last = {"": lines}, {}, 1
    for last, line in numbered_lines(text.rstrip("\0\x1a")):
        if heading := _HEADING.fullmatch(line):
            name = _PLURALS.get(heading[1].lower(), heading[1].lower())
            starts[name] = last
            lines = sections.setdefault(name, [])
        elif not line.startswith(";") and line.strip(","):
            lines.append((last, line))
    return Sections(sections, starts, last)


def read_map_file(text: str) -> MapFile:
    """Either format. A fault is refused with its line."""
    sections, starts, last = sections_of(text)
    kind = "countries" if sections.get("countries") else "territories"
    listed, continents = sections.get(kind), sections.get("continents", [])
    if not listed:
        raise _without_territories(starts, last)
    if not continents:
        cause = "the map has no continents: none is listed under [continents]"
        raise BadInput(cause, line=starts.get("continents", starts[kind]))
    for noun, rows in (("territories", listed), ("continents", continents)):
        if len(rows) > TERRITORIES:
            raise BadInput(f"a map has at most {TERRITORIES:,} {noun}", line=rows[TERRITORIES][0])
    if _has_ids(listed, kind):
        plan, ids = _domination(continents, listed, sections.get("borders", []))
        if not sections.get("borders"):
            cause = "the map has no borders: none is listed under [borders]"
            raise BadInput(cause, line=starts.get("borders", last))
    else:
        plan, ids = _conquest(continents, listed), list(range(1, len(listed) + 1))
    with located(line=starts[kind]):
        world = World(plan, [number for number, _ in listed])
    told = _settings(
        [line for name in ("", "map", "files", "file") for line in sections.get(name, [])]
    )
    files = {key: told[key] for key in _FILE_KEYS if key in told}
    return MapFile(world, ids, _name(told.get("name") or told.get("title", "")), files)


def _settings(lines: Lines) -> dict[str, str]:
    """From Domination's “key value” and Conquest's “key=value”. An empty value is left out."""
    found = (_SETTING.match(line.rstrip(", ")) for _, line in lines)
    return {one[1].lower(): value for one in found if one and (value := one[2].strip('" \t'))}


def _without_territories(starts: dict[str, int], last: int) -> BadInput:
    line = starts.get("countries") or starts.get("territories")
    if not line and (cards := starts.get("cards") or starts.get("missions")):
        cause = "this is a file of cards, not a map: open the .map file that it goes with"
        return BadInput(cause, line=cards)
    cause = "the map has no territories: none is listed under [countries] or [Territories]"
    return BadInput(cause, line=line or last)


def _has_ids(listed: Lines, heading: str) -> bool:
    """Whether these are Domination's lines. People swap the headings, so those come second."""
    if all(_NUMBERED.match(line) and not re.search(r"\D,|,\D", line) for _, line in listed):
        return True
    return heading == "countries" and not all(line.count(",") >= 2 for _, line in listed)


def _domination(
    continent_lines: Lines, country_lines: Lines, border_lines: Lines
) -> tuple[Plan, list[int]]:
    continents = _continents(continent_lines, _domination_continent, "Name bonus colour")
    indexes: dict[int, int] = {}
    countries: list[tuple[str, int, tuple[float, float] | None]] = []
    for number, line in country_lines:
        with located(line=number):
            words = _with_name_joined(line.split(), 1)
            if len(words) < 3:
                raise BadInput(f"expected “id Name continent x y”, not {quoted(line)}")
            key, continent = whole_number(words[0], "an id"), whole_number(words[2], "a continent")
            if key in indexes:
                raise BadInput(f"two territories have the id {key}")
            if not 1 <= continent <= len(continents):
                raise BadInput(f"{quoted(words[1])} is in continent {continent}, which is unknown")
            indexes[key] = len(countries)
            countries.append((_name(words[1]), continent - 1, _place(words[3:5])))
    borders: list[set[int]] = [set() for _ in countries]
    for number, line in border_lines:
        with located(line=number):
            keys = [whole_number(word, "an id") for word in line.split()]
            if unknown := [key for key in keys if key not in indexes]:
                what = "territory" if unknown[0] == keys[0] else "neighbour"
                raise BadInput(f"unknown {what}: no territory has the id {unknown[0]}")
            borders[indexes[keys[0]]].update(indexes[key] for key in keys[1:])
    territories = (
        TerritoryPlan(name, continent, tuple(sorted(others)), at)
        for (name, continent, at), others in zip(countries, borders, strict=True)
    )
    return Plan(continents, tuple(territories)), list(indexes)


def _domination_continent(line: str) -> list[str]:
    words = _with_name_joined(line.split(), 0)
    return line.rsplit("=", 1) if len(words) < 2 or words[0].endswith("=") else words


def _with_name_joined(words: list[str], start: int) -> list[str]:
    """A name should have underscores for its spaces. If not, it runs up to the next number."""
    numbers = (at for at in range(start + 1, len(words)) if _DECIMAL.fullmatch(words[at]))
    end = next(numbers, start + 1)
    return [*words[:start], " ".join(words[start:end]), *words[end:]]


def _conquest(continent_lines: Lines, territory_lines: Lines) -> Plan:
    continents = _continents(continent_lines, _conquest_continent, "Name=bonus")
    continent_indexes = {_spelling(one.name): index for index, one in enumerate(continents)}
    rows = [(number, line.split(",")) for number, line in territory_lines]
    indexes: dict[str, int] = {}
    for number, fields in rows:
        if _lacks_a_point(fields, continent_indexes):
            fields[1:1] = ["", ""]
        if len(fields) < 4 or not fields[0].strip():
            cause = f"expected “Name,x,y,Continent,Neighbour,…”, not {quoted(','.join(fields))}"
            raise BadInput(cause, line=number)
        if _spelling(fields[0]) in indexes:
            raise BadInput(f"two territories are called {quoted(fields[0].strip())}", line=number)
        indexes[_spelling(fields[0])] = len(indexes)
    territories = []
    for number, (spelt, x, y, continent, *others) in rows:
        with located(line=number):
            name, at = _name(spelt), _place([x, y])
            within = _look_up(continent_indexes, continent, f"{quoted(name)} is in the continent")
            fault = f"{quoted(name)} has the neighbour"
            borders = {_look_up(indexes, other, fault) for other in others if other.strip()}
            territories.append(TerritoryPlan(name, within, tuple(sorted(borders)), at))
    return Plan(continents, tuple(territories))


def _conquest_continent(line: str) -> list[str]:
    line = line.rstrip(", ")
    return line.rsplit("=", 1) if "=" in line else _with_name_joined(line.split(), 0)


def _lacks_a_point(fields: list[str], continents: dict[str, int]) -> bool:
    """Whether a line is “Name,Continent,Neighbour,…”. Names may be numbers, as coordinates are."""
    if len(fields) < 2:
        return False
    numeric = [not text.strip() or bool(_DECIMAL.fullmatch(text.strip())) for text in fields[1:3]]
    fourth_fits = len(fields) > 3 and _spelling(fields[3]) in continents
    if _spelling(fields[1]) in continents:
        return not (fourth_fits and all(numeric))
    return not (fourth_fits or any(numeric))


def _continents(
    lines: Lines, split: Callable[[str], list[str]], form: str
) -> tuple[ContinentPlan, ...]:
    continents = []
    for number, line in lines:
        with located(line=number):
            if len(fields := split(line)) < 2:
                raise BadInput(f"expected “{form}”, not {quoted(line)}")
            if abs(bonus := whole_number(fields[1], "a bonus")) > MOST_BONUS:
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


def whole_number(text: str, what: str) -> int:
    if not (whole := re.fullmatch(r"([-+]?[0-9]{1,9})(\.0*)?", text.strip())):
        raise BadInput(f"{what} must be a whole number, not {quoted(text.strip())}")
    return int(whole[1])


def _place(fields: list[str]) -> tuple[float, float] | None:
    if len(fields) < 2 or not all(field.strip() for field in fields):
        return None
    return _coordinate(fields[0].strip()), _coordinate(fields[1].strip())


def _coordinate(text: str) -> float:
    if not _DECIMAL.fullmatch(text) or abs(value := float(text.replace(",", "."))) > _FARTHEST:
        raise BadInput(f"a coordinate must be a number, not {quoted(text)}")
    return int(value) if value.is_integer() else value
