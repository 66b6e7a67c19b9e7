"""Actions as text: "attack brazil north-africa 3"."""

from collections.abc import Iterable
from typing import NamedTuple

from game.conquest.world import Territory, World
from game.core.errors import MalformedAction
from game.core.words import one_of, quoted

AUTO, STOP, END = "auto", "stop", "end"
ALWAYS, ASK = "always", "ask"
TRADE, CAPITAL = "trade", "capital"

_FORMS = {
    "claim": "LAND",
    CAPITAL: "LAND",
    TRADE: "CARD CARD CARD",
    "place": "LAND ARMIES",
    "take": "LAND ARMIES",
    "attack": "FROM TO DICE",
    "blitz": "FROM TO KEEP",
    "defend": "DICE",
    "occupy": "ARMIES",
    "fortify": "FROM TO ARMIES",
    **dict.fromkeys((AUTO, STOP, END, ALWAYS, ASK), ""),
}
_LANDS = ("LAND", "FROM", "TO")


class Action(NamedTuple):
    """An action's text taken apart: its verb, its territories, its numbers and its cards' names."""

    verb: str
    lands: list[Territory]
    numbers: list[int]
    cards: list[str]


def parse(world: World, text: str) -> Action:
    """Read an action. Only `place` may have more after it: "place peru 2, brazil 1"."""
    verb, *words = text.casefold().replace(",", " ").split() or [""]
    if verb not in _FORMS:
        raise MalformedAction(f"an action starts with {one_of(_FORMS)}, not {quoted(verb)}")
    parts = _FORMS[verb].split() * (max(1, len(words) // 2) if verb == "place" else 1)
    if len(words) != len(parts):
        form = f"{verb} {_FORMS[verb]}".strip()
        raise MalformedAction(f"expected “{form}”, not {quoted(text)}")
    action = Action(verb, [], [], [])
    for part, word in zip(parts, words, strict=True):
        if part == "CARD":
            action.cards.append(word)
        elif part not in _LANDS:
            if not (word.isdecimal() and len(word) < 10):
                raise MalformedAction(f"expected a number, not {quoted(word)}")
            action.numbers.append(int(word))
        elif word in world.by_key:
            action.lands.append(world.by_key[word])
        else:
            raise MalformedAction(f"there is no territory {quoted(word)}")
    return action


def write(world: World, verb: str, *lands: Territory, number: int | None = None) -> str:
    words = [verb, *(world.keys[land] for land in lands)]
    return " ".join(words if number is None else [*words, str(number)])


def write_placings(world: World, placings: Iterable[tuple[Territory, int]]) -> str:
    return "place " + ", ".join(f"{world.keys[land]} {count}" for land, count in placings)
