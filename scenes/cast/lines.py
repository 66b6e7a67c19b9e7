"""What each regular may say, from its file in `remarks/`.

A file has a table for each topic, and in that a list of lines for each `Part`. A line may quote
`{name}`, whose moment it is, and the moment's `{victim}`, `{count}` and `{place}`.

What it says in a game's chat is in `remarks/talk/`, with one list of lines for each topic.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from game.core.regulars import REGULARS
from game.core.setup import Seat, Setup
from scenes.tables.moment import Moment

_FOLDER = Path(__file__).parent / "remarks"
PLAIN = "plain"


class Part(StrEnum):
    """What a speaker had to do with a moment."""

    DID = "did"
    SUFFERED = "suffered"
    """It was the victim, or the mishap was its own."""
    SAW = "saw"


def part_in(moment: Moment, seat: Seat) -> Part | None:
    """None for a seat that does not know of the moment."""
    if seat == moment.seat:
        return Part.SUFFERED if moment.is_mishap else Part.DID
    if seat == moment.victim:
        return Part.SUFFERED
    return None if moment.is_secret else Part.SAW


@cache
def script(regular: str) -> Mapping[str, Mapping[str, Sequence[str]]]:
    """A regular's lines, by topic and part."""
    return _read(regular)


@cache
def talk_script(voice: str) -> Mapping[str, Sequence[str]]:
    """The lines in chat of a regular or of the `PLAIN` voice, by topic."""
    return _read(f"talk/{voice}")


def talk_lines(kind: str, topic: str) -> Sequence[str]:
    """What any kind of player may say in chat."""
    return talk_script(kind if kind in REGULARS else PLAIN).get(topic) or talk_script(PLAIN)[topic]


def _read(name: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def placeholders(line: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


def lines_for(regular: str, part: Part, moment: Moment, setup: Setup) -> dict[str, str]:
    """The lines that fit a moment, each with its text once the placeholders are filled."""
    facts = {
        "name": setup.name(moment.seat),
        "victim": "" if moment.victim is None else setup.name(moment.victim),
        "count": str(moment.count or ""),
        "place": moment.place,
    }
    lines = script(regular).get(moment.topic, {}).get(part, ())
    fitting = (line for line in lines if all(facts[name] for name in placeholders(line)))
    return {line: line.format_map(facts) for line in fitting}
