"""The one-word names by which actions call the places on a map."""

import re
from collections import Counter
from collections.abc import Iterable


def keys_for(names: Iterable[str]) -> list[str]:
    """One word for each name, and no two alike.

    >>> keys_for(["North Africa", "Sea", "sea", "?"])
    ['north-africa', 'sea', 'sea/2', 'land']
    """
    seen: Counter[str] = Counter()
    keys = []
    for name in names:
        key = "-".join(re.findall(r"[^\W_]+", name.casefold())) or "land"
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key}/{seen[key]}")
    return keys
