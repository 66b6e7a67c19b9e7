"""Seeded damage to text, of the kinds that readers trip over."""

import json
import re

NUMBERS = ("0", "1", "-1", "2", "7", "64", "255", "1025", "99999", "1e9", "0.5", "9" * 30, "²", "")
SCRAPS = (*'"\n\0<>[]{},;:=-. /\\&é🙂', "null", "nan", "\r", "\ud800", "../", "x" * 300)
VALUES = (None, True, 0, -1, 1, 7, 999, 2**63, 0.5, "", "x", "0", [], [0], [[]], {}, {"x": 1})


def damaged(text, random):
    """A copy with one to three faults."""
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        text = random.choice((_scrap, _number, _word, _lines, _value, _value))(text or "x", random)
    return text.encode(errors="surrogatepass")


def _scrap(text, random):
    at = random.randrange(len(text))
    return text[:at] + random.choice(SCRAPS) + text[at + random.choice((0, 1, 4, len(text))) :]


def _swapped(pattern, choices, text, random):
    if not (found := list(re.finditer(pattern, text))):
        return _scrap(text, random)
    # Most of a large file is its grid, and what gives the grid meaning is at either end.
    start, end = random.choice(random.choice((found, found[:80], found[-80:]))).span()
    return text[:start] + random.choice(choices or [one[0] for one in found]) + text[end:]


def _number(text, random):
    return _swapped(r"\d+", NUMBERS, text, random)


def _word(text, random):
    return _swapped(r"[A-Za-z][\w-]*", None, text, random)


def _lines(text, random):
    lines = text.split("\n")
    at = random.randrange(len(lines))
    lines[at : at + random.randrange(2)] = random.sample(lines, random.randrange(2))
    return "\n".join(lines)


def _value(text, random):
    """In a line of JSON, change or drop one value, and leave it valid JSON."""
    lines = text.split("\n")
    at = random.choice((0, random.randrange(len(lines))))
    try:
        root = [json.loads(lines[at])]
    except ValueError:
        return _number(text, random)
    holder, key = root, 0
    while isinstance(inner := holder[key], list | dict) and inner and random.random() < 0.9:
        holder, key = (
            inner,
            random.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    if holder is not root and random.random() < 0.25:
        del holder[key]
    else:
        holder[key] = random.choice(VALUES)
    lines[at] = json.dumps(root[0])
    return "\n".join(lines)
