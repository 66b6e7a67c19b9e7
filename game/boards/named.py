"""A table of a map's layers or properties, by name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from game.core.errors import BadInput
from game.core.words import quoted

T = TypeVar("T")
_YES, _NO = ("true", "yes", "y", "on", "1"), ("false", "no", "n", "off", "0", "")


def key_of(name: str) -> str:
    """A name without its letter case or the gaps between its words.

    >>> key_of("One-way "), key_of("Camps 2")
    ('oneway', 'camps2')
    """
    return re.sub(r"[\s_-]+", "", name.lower())


class Named(Mapping[str, T]):
    """A mapping whose keys are compared by `key_of`.

    An entry may be a fault, which is raised only if it is looked up. So a map is never refused for
    a part that no game uses, and a part that a game does use is never silently left out.
    """

    def __init__(self, entries: Iterable[tuple[str, T | BadInput]] = ()) -> None:
        self.entries = {key_of(name): entry for name, entry in entries}

    def __getitem__(self, name: str) -> T:
        if isinstance(entry := self.entries[key_of(name)], BadInput):
            raise entry
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


def agreed(parts: Iterable[Named[str]], owner: str) -> Named[str]:
    """The properties of a thing that is described more than once. To differ is a fault."""
    found: dict[str, str | BadInput] = {}
    for part in parts:
        for name, value in part.entries.items():
            earlier = found.setdefault(name, value)
            if str(earlier).strip().casefold() != str(value).strip().casefold():
                found[name] = BadInput(f"{owner} is given two values of {quoted(name)}")
    return Named(found.items())


def is_set(properties: Mapping[str, str], name: str) -> bool:
    """A property that is true or false, and false if it is left out."""
    value = properties.get(name, "").strip().lower()
    if value not in _YES + _NO:
        raise BadInput(f"the property “{name}” must be true or false, not {quoted(value)}")
    return value in _YES
